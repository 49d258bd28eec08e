// Which of an element's diagrams a view shows, and what it lights up.
/** @import { Page, Route, Shown } from "./types" */
import { facts, flow, otherView } from "./data.js";

/**
 * Puts the diagram that the route names in the flowchart's place.
 * @param {Route} route
 * @param {Page} page
 * @returns {Promise<Shown>}
 */
export async function viewOf(route, page) {
  const fact = route.of ? (await facts(route.of)).find(({ id }) => id === route.fact) : undefined;
  const traced = (fact?.flow && (await flow(fact.id, route.unfold))) || undefined;
  const views = route.diff && page.diagram ? [] : [...(page.views ?? []), ...(traced ? ["flow"] : [])];
  const view = views.find((name) => name === route.view) ?? views[0] ?? "diagram";
  const lit = traced?.hops ?? fact?.hops ?? fact?.parts?.map((part) => [part, part]);
  if (view === "diagram") return { ...page, views, view, fact, flow: traced, lit };
  const { diagram, problems } = (view === "flow" ? traced : await otherView(page.path, view, route.diff)) ?? {};
  return { ...page, views, view, fact, flow: traced, diagram, problems, broken: Boolean(problems) };
}
