// The callers and callees of the function that the source is open at.
/** @import { NamedSite, Route } from "./types" */
import { functionAt, served } from "./data.js";
import { $, h, list, redraw, section } from "./dom.js";
import { namedRow } from "./places.js";

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showCalls({ file, line, diff }, wanted) {
  const found = served && file && line && !diff ? await functionAt(file, line).catch(() => null) : null;
  if (!wanted()) return;
  $("calls").hidden = !found;
  /** @type {(title: string, rows?: NamedSite[]) => HTMLElement} */
  const side = (title, rows = []) => section(title, rows.length, rows.length ? list(rows, namedRow) : h("p", { class: "aside" }, "None that omm can see."));
  redraw($("calls"), found && [h("h2", {}, found.name), side("Called by", found.callers), side("Calls", found.callees)]);
}
