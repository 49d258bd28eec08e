// The buttons, and the keys that do the same.
/** @import { Scene } from "./scene.js" */
import { chooseBase } from "./changes.js";
import { served } from "./data.js";
import { $, dialog, messageOf, preference, toast } from "./dom.js";
import { amend, at, beside, current, go, parentOf } from "./route.js";
import { copyMermaid, savePNG, saveSVG } from "./save.js";
import { openSearch } from "./search.js";
import { camera, fit, onStage, select, vary } from "./stage.js";
import { stepTour, toggleTour } from "./tour.js";

const root = document.documentElement;
/** In a narrow window the side is closed until it is needed. In a cramped one it covers the picture. */
const [narrow, cramped] = [1100, 960].map((width) => matchMedia(`(max-width: ${width}px)`));

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = preference("theme", dark ? "light" : "dark") ?? "";
}

/**
 * @param {"side" | "panel"} id
 * @param {boolean} open
 */
function setPane(id, open = Boolean($(id).hidden)) {
  $(id).hidden = !open;
  $(`${id}-button`).ariaExpanded = String(open);
}

/** Undoes one step: the source, the selection, the tour, then the level. */
function backOut() {
  const route = current();
  if (cramped.matches && !$("side").hidden) setPane("side", false);
  else if (route.file) amend({ file: undefined, line: undefined, side: undefined });
  else if (route.tour) toggleTour();
  else if (route.node ?? route.from) select(undefined);
  else if (route.fact) go(at(route.path));
  else goUp();
}

function goUp() {
  const { path } = current();
  if (parentOf(path)) go(beside(path));
}

/** @param {(scene: Scene) => Promise<void>} save */
const saving = (save) => () => {
  $("save-menu").hidePopover();
  const scene = onStage();
  if (scene) save(scene).catch((error) => toast(messageOf(error)));
};

/** @type {[button: string, keys: string[], action: () => void][]} */
const controls = [
  ["search-button", ["/"], openSearch],
  ["tour-button", ["t"], toggleTour],
  ["diff-button", ["c"], () => served && chooseBase()],
  ["theme-button", [], switchTheme],
  ["help-button", ["?"], () => dialog("help").showModal()],
  ["side-button", ["["], () => setPane("side")],
  ["panel-button", ["]"], () => setPane("panel")],
  ["zoom-in", ["+", "="], () => camera.nudge(1.5)],
  ["zoom-out", ["-"], () => camera.nudge(1 / 1.5)],
  ["fit", ["0", "f"], fit],
  ["turn", ["r"], () => vary({ turned: true })],
  ["", ["l"], () => vary({ compact: true })],
  ["save-svg", [], saving(saveSVG)],
  ["save-png", [], saving(savePNG)],
  ["copy-mermaid", [], saving(copyMermaid)],
  ["", ["d"], () => amend({ deps: current().deps ? undefined : "1" })],
  ["", ["n"], () => stepTour(1)],
  ["", ["p"], () => stepTour(-1)],
  ["", ["Backspace", "u"], goUp],
  ["", ["Escape"], backOut],
];

export function connectControls() {
  const theme = preference("theme");
  if (theme) root.dataset.theme = theme;
  $("diff-button").hidden = !served;
  $("search-key").textContent = /Mac|iP/.test(navigator.userAgent) ? "⌘K" : "Ctrl K";
  setPane("side", !narrow.matches);
  narrow.addEventListener("change", () => setPane("side", !narrow.matches));
  // The side opens for a list that has just been asked for. Where it covers the picture, it gives way to what was chosen in it.
  let shown = { list: current().list, diff: "" };
  const follow = () => {
    const { list, diff = "" } = current();
    const asked = list !== shown.list || (diff !== "" && diff !== shown.diff);
    if (cramped.matches || (narrow.matches && asked)) setPane("side", asked);
    shown = { list, diff };
  };
  addEventListener("hashchange", follow);
  follow();
  $("stage").addEventListener("click", () => cramped.matches && setPane("side", false));

  for (const [button, , action] of controls) if (button) $(button).addEventListener("click", () => action());
  for (const box of document.querySelectorAll("dialog")) box.addEventListener("click", (event) => event.target === box && box.close());
  addEventListener("keydown", (event) => {
    // The field of a dialog that has just closed keeps the keyboard until the next frame.
    const busy = document.querySelector("dialog[open], :popover-open, select:focus, input:focus:not(dialog *)");
    const action = event.metaKey || event.ctrlKey
      ? event.key.toLowerCase() === "k" && openSearch
      : !busy && !event.altKey && controls.find(([, keys]) => keys.includes(event.key))?.[2];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
