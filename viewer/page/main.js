// Draws the view that the URL names, again whenever the URL or the map changes.
/** @import { Diagram, Route, Shown } from "./types" */
import { showCalls } from "./calls.js";
import { showChanges } from "./changes.js";
import { connectControls } from "./controls.js";
import { boot, contents, element, watch } from "./data.js";
import { $, h, messageOf } from "./dom.js";
import { showFacts } from "./facts.js";
import { showEmpty, showLegend, showProblems, showTabs, showTrail } from "./frame.js";
import { details, showDetails } from "./panel.js";
import { beside, current, href, parentOf, replace } from "./route.js";
import { showSource } from "./source.js";
import { onStage, show } from "./stage.js";
import { showTour } from "./tour.js";
import { showTree } from "./tree.js";
import { viewOf } from "./view.js";

/** @type {Map<string, Diagram>} each element's diagram, as it last parsed */
const lastGood = new Map();
let latest = 0;

async function render() {
  const route = current();
  const ticket = ++latest;
  const wanted = () => ticket === latest;
  document.body.ariaBusy = "true";
  try {
    await Promise.all([showElement, showSource, showCalls, showTour, showChanges, showFacts].map((part) => part(route, wanted)));
  } catch (error) {
    if (!wanted()) return;
    showPage(route, null);
    showEmpty(route.diff ? "These cannot be compared" : "The map cannot be shown", messageOf(error), " ",
      h("a", { href: href({ path: route.path }) }, route.diff ? "Leave diff mode" : "Start again"));
  }
  if (wanted()) document.body.ariaBusy = "false";
}

/**
 * Shows the picture first; the panel and the tree may have to wait for more.
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
async function showElement(route, wanted) {
  const found = await element(route.path, route.diff);
  let page = found && (await viewOf(route, found));
  if (!wanted()) return;
  const key = `${route.path} ${page?.view}`;
  const good = page?.broken && lastGood.get(key);
  if (page && good) page = { ...page, diagram: good };
  else if (page?.diagram && !page.broken && !route.diff) lastGood.set(key, page.diagram);
  if (page && !page.diagram && !page.broken && !page.views?.length && parentOf(page.path)) {
    return replace(beside(page.path, { file: route.file, line: route.line, tour: route.tour }));
  }
  showPage(route, page, page?.broken && page.diagram ? (good ? "This is the last picture that could be drawn." : "This is as much as could be read.") : "");

  const { path, parts } = page ? await details(route, page) : { path: "", parts: [] };
  if (!wanted()) return;
  showDetails(route, parts);

  const all = await contents(route.diff);
  if (!wanted()) return;
  showTree(all, path, route.path);
  if (!page?.problems) showProblems(all.problems ?? []);
  if (page) return;
  const [first] = all.elements ?? [];
  if (!first) showEmpty("There is no map yet", "Run ", h("code", {}, "omm scan"), " in this repository. The map appears here as soon as it is written.");
  else if (route.path === boot.start) replace({ ...route, path: first.path });
  else showEmpty("No such element", `The map has no ${route.path}. `, h("a", { href: href({ path: first.path, diff: route.diff }) }, `Go to ${first.title}`));
}

/** @type {(route: Route, page: Shown | null, note?: string) => void} */
function showPage(route, page, note) {
  showTrail(page);
  showTabs(page);
  showProblems(page?.problems ?? [], note);
  showEmpty(page && !page.diagram ? "No diagram" : undefined, "This element has nothing to draw yet.");
  // The legend takes room from the picture, and then tells which picture was chosen for the rest.
  showLegend(route, page?.diagram);
  show(route, page);
  $("labels-button")?.setAttribute("aria-pressed", String(!onStage()?.picture.compact));
}

$("name").textContent = boot.name;
connectControls();
addEventListener("hashchange", render);
render();
// Listening can wait until the first picture is painted.
requestAnimationFrame(() => setTimeout(() => watch(render)));
