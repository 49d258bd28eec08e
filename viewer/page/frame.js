// What stands around the picture: breadcrumbs, tabs, notices and the legend.
/** @import { Diagram, Page, Problem, Route, Shown } from "./types" */
import { boot } from "./data.js";
import { $, count, h, icon, put, redraw } from "./dom.js";
import { amend, at, here, href } from "./route.js";
import { vary } from "./stage.js";

/** @param {Page | null} page */
export function showTrail(page) {
  const trail = page ? [...(page.trail ?? []), page] : [];
  document.title = [page?.title, boot.name].filter(Boolean).join(" · ");
  redraw($("trail"), trail.map((step) =>
    h("li", {}, icon("right"), h("a", { href: href(at(step.path)), "aria-current": step === page ? "page" : undefined }, step.title))));
}

/** @param {Shown | null} page */
export function showTabs(page) {
  /** @type {Record<string, string | undefined>} */
  const names = { diagram: "Structure", sequence: "Sequence", entities: "Entities", flow: page?.fact?.title };
  const views = page?.views ?? [];
  $("tabs").hidden = views.length < 2;
  redraw($("tabs"), views.map((view, i) =>
    h("a", { class: "tab", href: href(here({ view: i ? view : undefined, turn: undefined, labels: undefined })), "aria-current": view === page?.view ? "true" : undefined }, names[view])));
}

/**
 * Shows what is wrong with the map's files, over the picture.
 * @param {Problem[]} problems
 * @param {string} [note]
 */
export function showProblems(problems, note) {
  const [first] = problems;
  put($("notices"), first && h("div", { class: "notice" }, icon("alert"), h("div", {},
    h("strong", {}, first.line ? `${first.file}:${first.line}` : first.file), " ", first.message,
    first.source && h("pre", {}, first.source),
    h("small", {}, note, first.fix && ` To mend it: ${first.fix}.`, problems.length > 1 && ` omm validate lists ${count(problems.length - 1, "more problem")}.`))));
}

/**
 * Says why the stage is empty, or with no title that it is not.
 * @param {string} [title]
 * @param {(string | Node)[]} text
 */
export function showEmpty(title, ...text) {
  $("empty").hidden = !title;
  put($("empty"), h("h2", {}, title), h("p", {}, text));
}

/** @type {Record<string, string>} what may cross an arrow, other than an import */
export const arrowKinds = { call: "Call", http: "HTTP", rpc: "RPC", queue: "Queue", data: "Data", link: "Other link" };

/** @type {(id: string, text: string, title: string, on: boolean, click: () => void) => HTMLElement} */
const toggle = (id, text, title, on, click) => h("button", { id, class: "key", "aria-pressed": on, title, click }, h("span", { class: "switch" }), text);

/**
 * Explains the kinds of node and arrow that the picture has.
 * @param {Route} route
 * @param {Diagram | undefined} diagram
 */
export function showLegend(route, diagram) {
  const { nodes = [], edges = [], pictures = [] } = diagram ?? {};
  const drawn = edges.filter((edge) => !edge.undrawn);
  const undrawn = edges.length - drawn.length;
  /** @type {(shape: string, names: Record<string, string>, has: (kind: string) => boolean) => HTMLElement[]} */
  const keys = (shape, names, has) =>
    Object.entries(names).filter(([kind]) => has(kind)).map(([kind, name]) => h("span", { class: "key" }, h("span", { class: `${shape} ${kind}` }), name));
  redraw($("legend"),
    route.diff
      ? keys("mark", { added: "Added", removed: "Removed", changed: "Changed" }, (kind) => [...nodes, ...edges].some(({ change }) => change === kind))
        .concat(keys("swatch", { slight: "Changed a little" }, () => nodes.some((node) => node.slight)))
      : keys("swatch", { entry: "Entry", store: "Store", external: "External", concern: "Concern" }, (kind) => !diagram?.kind && pictures[0]?.svg.includes(`f-${kind}-fill`)),
    !route.diff && keys("stroke", { import: "Import", ...arrowKinds, cited: "Cited", none: "Unsupported" }, (kind) => drawn.some((edge) => (edge.kind ?? edge.support) === kind)),
    pictures.some((picture) => picture.compact) &&
      toggle("labels-button", diagram?.kind ? "Columns" : "Labels", "Show all the text, or the names alone in larger type (L)", true, () => vary({ compact: true })),
    undrawn && toggle("deps-button", `${undrawn} not drawn`, "Show the dependencies that the picture leaves out (D)", Boolean(route.deps),
      () => amend({ deps: route.deps ? undefined : "1" })));
  $("turn").hidden = pictures.length < 2;
  $("zoom").hidden = !diagram;
}
