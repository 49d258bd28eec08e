// The details of what is selected: an element, a plain node or an arrow.
/** @import { Diagram, Edge, Neighbour, Node, Page, Route } from "./types" */
/** @import { Child } from "./dom.js" */
import { element } from "./data.js";
import { $, count, h, icon, list, redraw, rendered } from "./dom.js";
import { evidenceList, placeRow } from "./places.js";
import { at, beside, href, nameOf, parentOf } from "./route.js";
import { edgeRoute, nameIn, selection } from "./scene.js";

const supports = {
  import: ["Import", "The code at one end imports the code at the other."],
  cited: ["Cited", "No import shows this link. It rests on a name that omm found in the cited file."],
  none: ["Unsupported", "omm found no import and no citation for this arrow. It may be out of date, or lie outside the code."],
};

/** @type {(title: string, n: number | undefined, ...body: (Child | Child[])[]) => HTMLElement} */
const section = (title, n, ...body) => h("section", {}, h("h3", {}, title, n && h("span", { class: "tally" }, n.toLocaleString("en"))), ...body);

/** @type {(kind: string, text: string) => HTMLElement} */
const pill = (kind, text) => h("span", { class: `pill ${kind}` }, text);

/** @type {(kind: string, title: Child[], ...rest: (Child | Child[])[]) => HTMLElement} */
const header = (kind, title, ...rest) => h("header", {}, h("p", { class: "kind" }, kind), h("h2", {}, title), ...rest);

/**
 * Gathers the panel for a view.
 * @param {Route} route
 * @param {Page} shown the element on the stage
 * @returns {Promise<{path: string, parts: (Child | Child[])[]}>} path is the element that the panel is about
 */
export async function details(route, shown) {
  const owner = (route.in && (await element(route.in, route.diff))) || shown;
  const { node, edge } = owner.diagram ? selection(owner.diagram, route) : {};
  if (owner.diagram && edge) return { path: owner.path, parts: edgeDetails(route, owner, owner.diagram, edge) };

  const target = node ? node.target : route.node && `${owner.path}/${route.node}`;
  const page = target ? await element(target, route.diff) : null;
  if (page) return { path: page.path, parts: elementDetails(route, page, owner, node) };
  if (node) {
    const [name, ...rest] = node.label.split("\n");
    const parts = [header("Node", [name], h("p", { class: "aside" }, rest.join(" ")), node.change && pill(node.change, node.change))];
    return { path: owner.path, parts: [parts, relations(route, owner, node)] };
  }
  const parent = parentOf(shown.path) ? await element(parentOf(shown.path), route.diff) : null;
  const self = parent?.diagram?.nodes.find(({ target }) => target === shown.path);
  return { path: shown.path, parts: elementDetails(route, shown, parent, self) };
}

let lastSubject = "";

/**
 * @param {Route} route
 * @param {(Child | Child[])[]} parts
 */
export function showDetails(route, parts) {
  const panel = $("panel");
  const subject = [route.path, route.in, route.node, route.from, route.to].join(" ");
  const folds = () => [...panel.querySelectorAll("details")];
  const open = folds().map((fold) => fold.open);
  redraw(panel, ...parts);
  if (subject === lastSubject) folds().forEach((fold, i) => (fold.open = open[i]));
  else panel.scrollTop = 0;
  lastSubject = subject;
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Page | null} owner whose diagram has the element's node
 * @param {Node | undefined} node
 */
function elementDetails(route, page, owner, node) {
  const { files = [], fields = [], children = [], packages = [] } = page;
  const elsewhere = owner && page.path !== route.path && parentOf(page.path) !== owner.path;
  const kind = !page.trail ? "Perspective" : elsewhere ? `In ${page.trail.at(-1)?.title}` : page.diagram ? "Group" : "Element";
  const action = page.path !== route.path && (page.diagram ? at(page.path) : elsewhere && beside(page.path));
  return [
    header(kind, [page.title],
      h("div", { class: "pills" },
        node?.change && pill(node.change, node.change),
        page.stale && pill("none", "Stale"),
        files.length && pill("", count(files.length, "file")),
        children.length && pill("", count(children.length, "element")),
        action && h("a", { class: "button primary", href: href(action) }, page.diagram ? "Open" : "Go there", icon("right")))),
    page.stale && h("p", { class: "warning" }, "The code has changed since this text was written. ", h("code", {}, "omm scan"), " brings it up to date."),
    page.path !== route.path && page.problems?.map(({ file, message }) => h("p", { class: "warning" }, `${file}: ${message}`)),
    fields.map(({ name, html }) => {
      const prose = h("div", { class: `prose ${name}`, dir: "auto" }, rendered(html));
      return name === "description" ? prose : section(name, undefined, prose);
    }),
    page.path === route.path && inside(page),
    relations(route, owner, node, page),
    packages.length && section("Packages", packages.length, h("div", { class: "pills" }, packages.map((name) => pill("", name)))),
    files.length && section("Files", files.length, list(files, (file) => placeRow({ file }))),
    !page.indexed && h("p", { class: "aside" }, "Reading the code…"),
  ];
}

/**
 * Lists an element's children, or where it has none its diagram's nodes.
 * @param {Page} page
 */
function inside({ path, children, diagram }) {
  const rows = children?.map((child) => [nameOf(child.path), child.title, child.summary])
    ?? diagram?.nodes.map(({ id, label }) => [id, ...label.split("\n")]) ?? [];
  return rows.length && section("Inside", rows.length, list(rows, ([node, title, summary]) =>
    h("a", { class: "row stacked", href: href(at(path, { node })) }, h("strong", {}, title || node), summary && h("small", {}, summary)), 14));
}

/**
 * What a node uses and what uses it: its arrows, then what its code reaches beyond this diagram.
 * @param {Route} route
 * @param {Page | null} owner
 * @param {Node | undefined} node
 * @param {Page} [page]
 */
function relations(route, owner, node, page) {
  /** @type {(title: string, near: "from" | "to", far: "from" | "to", beyond?: Neighbour[]) => Child} */
  const side = (title, near, far, beyond = []) => {
    const diagram = owner?.diagram;
    const edges = (node && diagram?.edges?.filter((edge) => edge[near] === node.id)) ?? [];
    const drawn = new Set(edges.map((edge) => diagram?.nodes.find(({ id }) => id === edge[far])?.target));
    const rows = [
      ...(owner && diagram ? edges.map((edge) => edgeRow(route, owner, diagram, edge, edge[far])) : []),
      ...beyond.filter(({ path }) => !drawn.has(path)).map(neighbourRow),
    ];
    return rows.length && section(title, rows.length, list(rows, (row) => row));
  };
  return [side("Uses", "from", "to", page?.uses), side("Used by", "to", "from", page?.usedBy)];
}

/** @type {(route: Route, owner: Page, more: Partial<Route>) => string} */
const within = (route, owner, more) => href(route.in === owner.path ? at(route.path, { in: route.in, ...more }) : at(owner.path, more));

/** @type {(route: Route, owner: Page, diagram: Diagram, edge: Edge, other: string) => HTMLElement} */
function edgeRow(route, owner, diagram, edge, other) {
  return h("a", { class: "row", href: within(route, owner, edgeRoute(diagram, edge)) },
    h("span", { class: `stroke ${edge.change ?? (edge.undrawn ? "undrawn" : edge.support ?? "")}` }),
    h("strong", {}, nameIn(diagram, other)),
    h("small", {}, edge.undrawn ? "not drawn" : edge.label),
    edge.total && h("span", { class: "tally" }, String(edge.total)));
}

/** @param {Neighbour} neighbour */
function neighbourRow(neighbour) {
  return h("details", {},
    h("summary", { class: "row" }, icon("right"), h("strong", {}, neighbour.title), h("small", {}, "outside"), h("span", { class: "tally" }, String(neighbour.total))),
    evidenceList(neighbour),
    h("a", { class: "more", href: href(beside(neighbour.path)) }, `Go to ${neighbour.title}`));
}

/** @type {(route: Route, owner: Page, diagram: Diagram, edge: Edge) => (Child | Child[])[]} */
function edgeDetails(route, owner, diagram, edge) {
  const end = (/** @type {string} */ node) => h("a", { href: within(route, owner, { node }) }, nameIn(diagram, node));
  const [name, meaning] = edge.support ? supports[edge.support] : [];
  return [
    header(edge.undrawn ? "Dependency, not drawn" : "Arrow", [end(edge.from), h("span", { class: "aside" }, " → "), end(edge.to)],
      h("div", { class: "pills" }, edge.change && pill(edge.change, edge.change), name && pill(edge.support ?? "", name))),
    edge.label && h("p", { class: "prose description", dir: "auto" }, edge.label),
    h("p", { class: "aside" }, meaning ?? (owner.indexed ? "" : "Reading the code…")),
    edge.total && section("Evidence", edge.total, evidenceList(edge)),
  ];
}
