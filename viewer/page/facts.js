// The lists of entries, tables, services and settings, which take the tree's place.
/** @import { Fact, Route } from "./types" */
import { boot, facts } from "./data.js";
import { $, breakable, count, h, messageOf, put, redraw } from "./dom.js";
import { at, current, href } from "./route.js";

const names = { entries: "Entries", tables: "Tables", services: "Services", settings: "Settings" };
/** More rows than this are reached by typing, not by scrolling. */
const mostRows = 300;
const filter = /** @type {HTMLInputElement} */ ($("filter"));
/** @type {Fact[] | string} the list, or why there is none */
let shown = [];
let shownList = "";
/** @type {string | undefined} */
let shownFact;

/**
 * The view of a fact: an entry's flow, or else the picture with its parts lit.
 * @type {(list: string, fact: {id: string, flow?: boolean}) => Route}
 */
export const factRoute = (list, { id, flow }) => ({ ...at(boot.start), list, of: list, fact: id, view: flow ? "flow" : undefined });

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showFacts(route, wanted) {
  const list = route.diff || !Object.hasOwn(names, route.list ?? "") ? undefined : route.list;
  const tabs = route.diff ? { "": "Changes", map: "Map" } : { "": "Map", ...names };
  const open = route.diff ? (route.list === "map" ? "map" : "") : list ?? "";
  $("lists").hidden = Boolean(boot.top);
  redraw($("lists"), Object.entries(tabs).map(([id, name]) =>
    h("a", { class: "tab", href: href({ ...route, list: id }), "aria-current": id === open ? "true" : undefined }, name)));
  $("tree").hidden = open !== (route.diff ? "map" : "");
  $("facts").hidden = !list;
  if (!list) return;
  if (list !== shownList) {
    [shownList, filter.value, filter.placeholder] = [list, "", `Search the ${list}`];
    put($("fact-rows"), h("p", { class: "aside" }, "Reading the code…"));
  }
  const found = await facts(list).catch(messageOf);
  if (!wanted()) return;
  shown = found;
  drawRows();
  if (route.fact !== shownFact) $("fact-rows").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  shownFact = route.fact;
}

function drawRows() {
  if (typeof shown === "string") return put($("fact-rows"), h("p", { class: "warning" }, shown));
  const route = current();
  const words = filter.value.toLowerCase().split(/\s+/);
  const rows = shown.filter(({ title, detail, columns }) => words.every((word) => `${title} ${detail} ${columns ?? ""}`.toLowerCase().includes(word)));
  redraw($("fact-rows"),
    rows.slice(0, mostRows).map((fact) =>
      h("a", { class: "row stacked", href: href(factRoute(shownList, fact)), "aria-current": route.of === shownList && route.fact === fact.id ? "true" : undefined },
        h("strong", {}, breakable(fact.title)), h("small", {}, fact.detail))),
    rows.length > mostRows && h("p", { class: "aside" }, `And ${count(rows.length - mostRows, "more", "more")}; type to narrow them.`),
    !rows.length && h("p", { class: "aside" }, shown.length ? "Nothing matches." : `omm found no ${shownList}.`));
}

filter.addEventListener("input", drawRows);
filter.addEventListener("keydown", (event) => event.key === "Enter" && $("fact-rows").querySelector("a")?.click());
