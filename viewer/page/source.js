// The source of one file, open at a line.
/** @import { Route } from "./types" */
import { served, source } from "./data.js";
import { $, h, icon, iconButton, messageOf, preference, put } from "./dom.js";
import { highlight } from "./highlight.js";
import { forgeURL, pathText } from "./places.js";
import { amend } from "./route.js";

/** @type {Record<string, (path: string, line: number) => string>} */
const editors = {
  "VS Code": (path, line) => `vscode://file/${path}:${line}`,
  Cursor: (path, line) => `cursor://file/${path}:${line}`,
  Zed: (path, line) => `zed://file/${path}:${line}`,
  IntelliJ: (path, line) => `idea://open?file=/${path}&line=${line}`,
};

/** Lines are laid out in blocks, and the browser skips the blocks that are out of sight. */
const blockLines = 200;
let shown = "";
let shownText = "";

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showSource({ file, line, diff, side }, wanted) {
  const drawer = $("source");
  drawer.hidden = !file || !served;
  if (!file || !served) {
    shown = "";
    return;
  }
  const number = Number(line) || 0;
  const found = await source(file, diff, side).catch((error) => messageOf(error));
  const key = JSON.stringify([file, line, found]);
  if (!wanted() || key === shown) return;
  const sameText = JSON.stringify([file, found]) === shownText && shown !== "";
  [shown, shownText] = [key, JSON.stringify([file, found])];
  const forge = forgeURL(file, number);
  const bar = h("header", {}, pathText(file, number), h("span", { class: "gap" }),
    typeof found !== "string" && found.path && editorLink(found.path, number || 1),
    forge && !diff && h("a", { class: "button", href: forge, target: "_blank", rel: "noreferrer" }, new URL(forge).host, icon("out")),
    iconButton("close", "Close the source", () => amend({ file: undefined, line: undefined, side: undefined })));
  if (typeof found === "string") {
    put($("file"), bar, h("p", { class: "warning" }, found));
    return;
  }
  if (sameText) {
    drawer.querySelector("header")?.replaceWith(bar);
    marked()?.removeAttribute("aria-current");
    drawer.querySelector(`[data-line="${number}"]`)?.setAttribute("aria-current", "true");
    if (!pointed) showLine();
    pointed = false;
    return;
  }
  const lines = highlight(found.text, found.language);
  const hunks = new Map(found.hunks?.map((hunk) => [hunk.line, hunk]));
  let changedUntil = 0;
  // The newer side has the lost lines between its own. The older marks them where they stood.
  const lineRows = (/** @type {number} */ at) => {
    const { own = 0, other = [] } = hunks.get(at) ?? {};
    changedUntil = Math.max(changedUntil, at + own);
    const change = at < changedUntil ? (found.before ? "lost" : "gained") : undefined;
    return [
      ...other.map((text) => h("div", { class: "lost" }, text)),
      lines[at - 1] && h("div", { class: change, "data-line": at, "aria-current": at === number ? "true" : undefined }, lines[at - 1]()),
    ];
  };
  const code = h("div", { class: "code", tabindex: 0, role: "region", "aria-label": file, click: pointAtLine });
  for (let start = 0; start <= lines.length; start += blockLines) {
    code.append(h("div", { class: "block" }, Array.from({ length: blockLines }, (_, i) => lineRows(start + i + 1)).flat()));
  }
  put($("file"), bar, code);
  showLine();
}

const marked = () => $("file").querySelector(".code [aria-current]");
const showLine = () => marked()?.scrollIntoView({ block: "center" });
addEventListener("again", showLine);

/** Whether the line was chosen by a click on it, and so should stay where it is. */
let pointed = false;

/** @param {MouseEvent} event */
function pointAtLine(event) {
  const row = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-line]"));
  if (!row || row === marked() || !getSelection()?.isCollapsed) return;
  pointed = true;
  amend({ line: row.dataset.line });
}

/** @type {(absolute: string, line: number) => HTMLElement} */
function editorLink(absolute, line) {
  const path = absolute.replace(/^\//, "").split("/").map(encodeURIComponent).join("/").replace(/^(\w)%3A/, "$1:");
  const link = h("a", { class: "button" }, "Open in");
  const point = () => (link.href = editors[choice.value](path, line));
  const choice = h("select", { "aria-label": "Editor", change: () => preference("editor", choice.value) && point() },
    Object.keys(editors).map((name) => h("option", { selected: name === preference("editor") ? "" : undefined }, name)));
  point();
  return h("span", { class: "joined" }, link, choice);
}
