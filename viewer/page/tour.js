// The tour: the reading order, a stop at a time.
/** @import { Route } from "./types" */
import { tour } from "./data.js";
import { $, h, icon, iconButton, messageOf, redraw, toast } from "./dom.js";
import { placeRow } from "./places.js";
import { amend, beside, current, go, replace } from "./route.js";

/** @param {number} number counts from 1 */
async function goToStop(number) {
  const stops = await tour().catch(messageOf);
  if (typeof stops === "string") toast(stops);
  else if (!stops.length) toast("This map has no tour yet. Run omm scan.");
  else if (number > stops.length) amend({ tour: undefined });
  else if (number > 0) go(beside(stops[number - 1].element, { tour: String(number) }));
}

export function toggleTour() {
  if (current().tour) amend({ tour: undefined });
  else goToStop(1);
}

/** @param {number} by */
export function stepTour(by) {
  const { tour: number } = current();
  if (number) goToStop(Number(number) + by);
}

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showTour(route, wanted) {
  const stops = route.tour ? await tour() : [];
  if (!wanted()) return;
  const number = Number(route.tour);
  const stop = stops[number - 1];
  const starts = $("tour").hidden;
  $("tour").hidden = !stop;
  if (stop && starts) $("tour").focus({ preventScroll: true });
  $("tour-button").ariaPressed = String(Boolean(stop));
  if (!stop) return;
  // A link that names only the stop gets its node.
  if (Object.keys(route).length === 2) return replace(beside(stop.element, { tour: route.tour }));
  redraw($("tour"),
    h("progress", { value: number, max: stops.length, "aria-hidden": true }),
    h("div", { class: "text" },
      h("p", { class: "kind" }, `Tour · ${number} of ${stops.length}`),
      h("h2", {}, stop.title),
      h("p", {}, stop.why),
      h("div", { class: "files" }, stop.files?.map((file) => placeRow({ file })))),
    h("div", { class: "actions" },
      h("button", { id: "tour-back", "aria-disabled": number === 1, click: () => stepTour(-1) }, "Back"),
      h("button", { id: "tour-next", class: "primary", click: () => stepTour(1) }, number === stops.length ? "Finish" : ["Next", icon("right")]),
      iconButton("close", "End the tour", toggleTour)));
}
