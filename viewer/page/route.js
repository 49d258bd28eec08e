// Every view is a URL: "#/", the element's path, then the rest of the Route as a query.
/** @import { Place, Route } from "./types" */
import { boot } from "./data.js";

/** @returns {Route} */
export function current() {
  const [, path = "", query = ""] = /^#\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const decoded = new URLSearchParams(`p=${path.replace(/[+&]/g, encodeURIComponent)}`).get("p");
  return { ...Object.fromEntries(new URLSearchParams(query)), path: decoded?.replace(/\/$/, "") || boot.start };
}

/** @param {Route} route */
export function href({ path, ...rest }) {
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value)).toString().replaceAll("%2F", "/");
  return `#/${path.split("/").map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

/**
 * The element above another. An export of one element has none above that.
 * @param {string} path
 */
export const parentOf = (path) => (path === boot.top ? "" : path.slice(0, Math.max(0, path.lastIndexOf("/"))));

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * The view of an element's diagram, in the modes that are on now.
 * @param {string} path
 * @param {Partial<Route>} more
 * @returns {Route}
 */
export function at(path, more = {}) {
  const now = current();
  return { path, ...more, diff: now.diff, deps: now.deps, list: now.list, ...(path === now.path && !now.view && { turn: now.turn, labels: now.labels }) };
}

/**
 * The view of the same picture, with another selection.
 * @param {Partial<Route>} more
 * @returns {Route}
 */
export function here(more = {}) {
  const { path, view, of, fact, unfold, turn, labels, tour } = current();
  return { ...at(path), view, of, fact, unfold, turn, labels, tour, ...more };
}

/**
 * The view of an element among its siblings.
 * @param {string} path
 * @param {Partial<Route>} more
 */
export function beside(path, more = {}) {
  return parentOf(path) ? at(parentOf(path), { node: nameOf(path), ...more }) : at(path, more);
}

/**
 * Goes to a view that Back will leave again.
 * @param {Route} route
 */
export function go(route) {
  if (location.hash === href(route)) dispatchEvent(new Event("again"));
  location.hash = href(route);
}

/**
 * Changes the view in place.
 * @param {Route} route
 */
export function replace(route) {
  history.replaceState(route.path === current().path && route.view === current().view ? history.state : null, "", href(route));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Partial<Route>} changes */
export function amend(changes) {
  replace({ ...current(), ...changes });
}

/**
 * Keeps the picture and the viewpoint with the history's entry, for Back and for a reload.
 * @param {Place} place whose viewpoint is null when the picture is simply fitted
 */
export function remember(place) {
  history.replaceState(place, "");
}

/** @returns {Place | null} */
export const remembered = () => history.state;
