// The details of what is selected: an element, a plain node or an arrow.
/** @import { Diagram, Edge, Neighbour, Node, Page, Route, Shown } from "./types" */
/** @import { Child } from "./dom.js" */
import { entityDetails, factDetails, steps } from "./behaviour.js";
import { changesOf } from "./changes.js";
import { element } from "./data.js";
import { $, count, h, header, icon, list, pill, redraw, rendered, section } from "./dom.js";
import { evidenceList, linkFiles, namedRow, placeRow } from "./places.js";
import { arrowKinds } from "./frame.js";
import { at, beside, here, href, nameOf, parentOf } from "./route.js";
import { edgeRoute, nameIn, selection } from "./scene.js";

const supports = {
  import: ["Import", "The code at one end imports the code at the other, and omm found no call to it."],
  cited: ["Cited", "No import shows this link. It rests on a name that omm found in the cited file."],
  none: ["Unsupported", "omm found no import and no citation for this arrow. It may be out of date, or lie outside the code."],
};

/**
 * Gathers the panel for a view.
 * @param {Route} route
 * @param {Shown} shown the element on the stage
 * @returns {Promise<{path: string, parts: (Child | Child[])[]}>} path is the element that the panel is about
 */
export async function details(route, shown) {
  const owner = (route.in && (await element(route.in, route.diff))) || shown;
  const { node, edge } = owner.diagram ? selection(owner.diagram, route) : {};
  const { diagram, fact, flow } = shown;
  const subject = fact && (shown.view === "flow" || shown.view === "diagram") && factDetails(fact, flow);
  if (diagram?.kind === "sequence" && !node) {
    const head = subject || [header("Sequence", [shown.title]), ...prose(shown, (name) => name === "description")];
    const rest = subject ? [h("p", { class: "aside" }, flow?.folded)] : prose(shown, (name) => name !== "description" && name !== "guide");
    return { path: shown.path, parts: [head, steps(route, diagram), rest] };
  }
  if (subject && !node && !edge && !route.node) return { path: shown.path, parts: subject };
  if (node?.entity) return { path: shown.path, parts: [await entityDetails(node.label, node.entity), relations(route, owner, node)] };
  if (owner.diagram && edge) return { path: owner.path, parts: edgeDetails(route, owner, owner.diagram, edge) };

  const target = node ? node.target : route.node && `${owner.path}/${route.node}`;
  const page = target ? await element(target, route.diff) : null;
  /** @param {string} path */
  const changesIn = async (path) => (route.diff ? changesOf(route.diff, ({ about }) => `${about}/`.startsWith(`${path}/`)) : []);
  if (page) return { path: page.path, parts: elementDetails(route, page, owner, node, await changesIn(page.path)) };
  if (node) {
    const [name, ...rest] = node.label.split("\n");
    const parts = [header("Node", [name], h("p", { class: "aside" }, rest.join(" ")), node.change && pill(node.change, node.change))];
    const changes = route.diff ? await changesOf(route.diff, (row) => row.element === owner.path && row.node === node.id) : [];
    return { path: owner.path, parts: [parts, changes, relations(route, owner, node)] };
  }
  const parent = parentOf(shown.path) ? await element(parentOf(shown.path), route.diff) : null;
  const self = parent?.diagram?.nodes.find(({ target }) => target === shown.path);
  // The changes of a whole perspective are in the list already.
  const [changes, files] = await changesIn(shown.path);
  return { path: shown.path, parts: elementDetails(route, shown, parent, self, [parent && changes, files]) };
}

let lastSubject = "";
/** @type {Map<string, number>} how far the panel was scrolled when it left each subject */
const scrolled = new Map();

/**
 * @param {Route} route
 * @param {(Child | Child[])[]} parts
 */
export function showDetails(route, parts) {
  const panel = $("panel");
  const subject = [route.path, route.diff, route.view, route.fact, route.in, route.node].join(" ");
  const folds = () => [...panel.querySelectorAll("details")];
  const open = folds().map((fold) => fold.open);
  scrolled.set(lastSubject, panel.scrollTop);
  redraw(panel, ...parts);
  // A step is shown in its list, so choosing one is no change of subject.
  const whole = panel.querySelector(".steps") ? subject : [subject, route.from, route.to].join(" ");
  if (whole === lastSubject) folds().forEach((fold, i) => (fold.open = open[i]));
  else panel.scrollTop = scrolled.get(whole) ?? 0;
  lastSubject = whole;
  panel.querySelector("[aria-current=step]")?.parentElement?.scrollIntoView({ block: "nearest" });
}

/**
 * Some of an element's texts. The guide, which has headings of its own, follows the description.
 * @param {Page} page
 * @param {(name: string) => boolean} wanted
 */
function prose({ fields = [], files = [] }, wanted) {
  const leads = ["description", "guide"];
  const rank = (/** @type {string} */ name) => (leads.includes(name) ? leads.indexOf(name) : leads.length);
  return fields.filter(({ name }) => wanted(name)).sort((a, b) => rank(a.name) - rank(b.name)).map(({ name, html }) => {
    const text = linkFiles(h("div", { class: `prose ${name}`, dir: "auto" }, rendered(html)), files);
    return leads.includes(name) ? text : section(name, undefined, text);
  });
}

/**
 * @param {Route} route
 * @param {Page} page
 * @param {Page | null} owner whose diagram has the element's node
 * @param {Node | undefined} node
 * @param {Child[]} changes
 */
function elementDetails(route, page, owner, node, changes) {
  const { files = [], symbols = [], children = [], packages = [] } = page;
  const elsewhere = owner && page.path !== route.path && parentOf(page.path) !== owner.path;
  const kind = !page.trail ? "Perspective" : elsewhere ? `In ${page.trail.at(-1)?.title}` : page.views ? "Group" : "Element";
  const action = page.path !== route.path && (page.views ? at(page.path) : elsewhere && beside(page.path));
  return [
    header(kind, [page.title],
      h("div", { class: "pills" },
        node?.change && pill(node.change, node.change),
        page.stale && pill("none", "Stale"),
        files.length && pill("", count(files.length, "file")),
        children.length && pill("", count(children.length, "element")),
        action && h("a", { class: "button primary", href: href(action) }, page.views ? "Open" : "Go there", icon("right")))),
    page.stale && h("p", { class: "warning" }, "The code has changed since this text was written. ", h("code", {}, "omm scan"), " brings it up to date."),
    page.path !== route.path && page.problems?.map(({ file, message }) => h("p", { class: "warning" }, `${file}: ${message}`)),
    changes,
    prose(page, () => true),
    page.repaired?.map(({ file, line, message }) =>
      h("p", { class: "aside" }, `GitHub will not draw ${file}:${line}: ${message}. `, h("code", {}, "omm validate --fix"), " mends it.")),
    page.open && section("Open first", undefined, list([page.open], (file) => placeRow({ file }))),
    symbols.length && section("Symbols", symbols.length, list(symbols, namedRow)),
    page.path === route.path && inside(page),
    relations(route, owner, node, page),
    packages.length && section("Packages", packages.length, h("div", { class: "pills" }, packages.map((name) => pill("", name)))),
    files.length && section("Files", files.length, list(files, (file) => placeRow({ file }))),
    !page.indexed && h("p", { class: "aside" }, "Reading the code…"),
  ];
}

/**
 * Lists an element's children, or else the nodes of the diagram on the stage.
 * @param {Page} page
 */
function inside({ path, children: all, diagram }) {
  const children = diagram?.kind ? undefined : all;
  const detail = (/** @type {string} */ node) => diagram?.nodes.find(({ id }) => id === node)?.label.split("\n")[1];
  const rows = children?.map((child) => ({ ...child, node: nameOf(child.path), summary: child.summary ?? detail(nameOf(child.path)) }))
    ?? diagram?.nodes.map(({ id, label }) => ({ node: id, title: label.split("\n")[0], summary: label.split("\n")[1], undrawn: false })) ?? [];
  /** @type {(heading: string, some: typeof rows[0][]) => Child} */
  const part = (heading, some) => some.length && section(heading, some.length, list(some, ({ node, title, summary }) =>
    h("a", { class: "row stacked whole", href: href(children ? at(path, { node }) : here({ node })) }, h("strong", {}, title || node), summary && h("small", {}, summary)), 20));
  return [part(diagram?.kind ? "Entities" : "Inside", rows.filter((row) => !row.undrawn)), part("Not in the picture", rows.filter((row) => row.undrawn))];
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
const within = (route, owner, more) => href(owner.path === (route.in ?? route.path) ? here({ in: route.in, ...more }) : at(owner.path, more));

/** @type {(route: Route, owner: Page, diagram: Diagram, edge: Edge, other: string) => HTMLElement} */
function edgeRow(route, owner, diagram, edge, other) {
  return h("a", { class: "row", href: within(route, owner, edgeRoute(diagram, edge)) },
    h("span", { class: `stroke ${edge.change ?? (edge.undrawn ? "undrawn" : edge.kind ?? edge.support ?? "")}` }),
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
  const found = edge.kind === "call" ? "The code at one end calls the code at the other." : "omm found this link in the code or its configuration.";
  const [name, meaning] = edge.kind ? [arrowKinds[edge.kind], found] : edge.undrawn ? ["Import", "The code at one end imports the code at the other."] : edge.support ? supports[edge.support] : [];
  return [
    header(edge.undrawn ? "Dependency, not drawn" : "Arrow", [end(edge.from), h("span", { class: "aside" }, " → "), end(edge.to)],
      h("div", { class: "pills" }, edge.change && pill(edge.change, edge.change), name && pill(edge.kind ?? edge.support ?? "", name))),
    edge.label && h("p", { class: "prose description", dir: "auto" }, edge.label),
    h("p", { class: "aside" }, meaning ?? (owner.indexed ? "" : "Reading the code…")),
    edge.lost && section("Removed lines", edge.lost.total, evidenceList(edge.lost, "before")),
    edge.gained && section("Added lines", edge.gained.total, evidenceList(edge.gained)),
    !edge.lost && !edge.gained && edge.calls && section("Calls", edge.calls.total, evidenceList(edge.calls)),
    !edge.lost && !edge.gained && edge.total && section(edge.calls ? "Imports" : "Evidence", edge.total, evidenceList(edge)),
  ];
}
