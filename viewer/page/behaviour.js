// The details of what the code does: a fact, an entity, and the steps of a sequence.
/** @import { Diagram, Entity, Fact, Flow, Route } from "./types" */
import { facts, served } from "./data.js";
import { breakable, h, header, list, pill, section } from "./dom.js";
import { evidenceList, namedRow, placeRow } from "./places.js";
import { here, href } from "./route.js";
import { edgeRoute, nameIn, selection } from "./scene.js";

/**
 * @param {Fact} fact
 * @param {Flow | undefined} flow
 */
export function factDetails({ kind, title, detail, file, line, columns = [], sections = [], flow: hasFlow }, flow) {
  return [
    header(kind, breakable(title), h("p", { class: "aside" }, detail)),
    hasFlow && !flow && !served && h("p", { class: "aside" }, "This page holds only the largest flows. ", h("code", {}, "omm view"), " shows them all."),
    file && section("Declared in", undefined, list([{ file, line }], (place) => placeRow(place))),
    ...sections.map(({ title, rows }) => section(title, rows.length > 1 ? rows.length : undefined, list(rows, namedRow))),
    columns.length && section("Columns", columns.length, h("div", { class: "pills" }, columns.map((name) => pill("", name)))),
  ];
}

/**
 * What is said of an entity's fields, and who reads and writes its table.
 * @param {string} name
 * @param {Entity} entity
 */
export async function entityDetails(name, { table: id, declared, notes = [] }) {
  const table = id ? (await facts("tables")).find((fact) => fact.id === id) : undefined;
  const isTable = table?.title === name;
  const [head, ...rest] = factDetails({
    id: name, file: "", line: 0, ...table, ...declared, title: name, kind: isTable ? "table" : "entity", detail: table && (isTable ? table.detail : `Table ${table.title}`),
  }, undefined);
  const note = (/** @type {string[]} */ [field, text]) => h("span", { class: "row stacked whole" }, h("strong", {}, field), h("small", { dir: "auto" }, text));
  return [head, notes.length && section("Fields", undefined, list(notes, note)), ...rest];
}

/**
 * A sequence's messages in order. The list stays while one after another is chosen.
 * @param {Route} route
 * @param {Diagram} diagram
 */
export function steps(route, diagram) {
  const { edges = [] } = diagram;
  const { edge: chosen } = selection(diagram, route);
  // The step is chosen too, so that it stays in sight.
  const unfolding = (/** @type {number} */ i) =>
    href(here({ ...edgeRoute(diagram, edges[i]), file: undefined, line: undefined, unfold: route.unfold ? `${route.unfold},${i}` : String(i) }));
  return section("Steps", edges.length,
    h("ol", { class: "rows steps" }, edges.map((edge, i) => h("li", {},
      h("a", { class: "row", href: href(here(edgeRoute(diagram, edge))), "aria-current": edge === chosen ? "step" : undefined },
        h("span", { class: "tally" }, String(i + 1)),
        h("span", { class: "text" }, h("strong", { dir: "auto" }, breakable(edge.label ?? "")), h("small", {}, `${nameIn(diagram, edge.from)} → ${nameIn(diagram, edge.to)}`))),
      edge.folded && h("a", { class: "more unfold", href: unfolding(i), title: "Show more of what it calls" }, "Unfold"),
      edge === chosen && evidenceList(edge),
      edge === chosen && edge.near && h("p", { class: "aside" }, `omm found no line for it, and shows that of step ${edge.near}.`)))),
    route.unfold && h("a", { class: "more", href: href(here({ unfold: undefined })) }, "Fold all"));
}
