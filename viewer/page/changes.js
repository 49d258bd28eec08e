// Diff mode: choosing what to compare, and the list of changes.
/** @import { ChangeRow, Route } from "./types" */
import { bases, comparison } from "./data.js";
import { $, count, h, iconButton, list, messageOf, pill, redraw } from "./dom.js";
import { pick } from "./picker.js";
import { placeRow } from "./places.js";
import { at, current, go, href } from "./route.js";

/** @param {string} [diff] */
const compare = (diff) => go({ path: current().path, diff });

export function chooseBase() {
  pick("Compare with a run, a revision, or a range such as main...HEAD", async (typed) => {
    const offered = ((await bases()) ?? []).filter((base) => `${base.title} ${base.detail} ${base.value}`.toLowerCase().includes(typed.toLowerCase()));
    return [...offered, ...(typed ? [{ value: typed, title: typed, detail: "As typed" }] : [])]
      .sort((a, b) => Number(b.value === typed) - Number(a.value === typed))
      .map(({ value, title, detail }) => ({ icon: "diff", title, detail, choose: () => compare(value) }));
  });
}

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showChanges({ diff }, wanted) {
  const part = $("changes");
  part.hidden = !diff;
  $("diff-button").ariaPressed = String(Boolean(diff));
  if (!diff) return;
  const found = await comparison(diff).catch(messageOf);
  if (!wanted()) return;
  const head = (/** @type {string} */ title, /** @type {string} */ sides) =>
    h("header", {}, h("div", {}, h("h2", {}, title), h("small", { title: sides }, sides)), iconButton("close", "Leave diff mode", () => compare()));
  if (typeof found === "string") return redraw(part, head("Changes", diff));
  const { from, to, changes = [], touched = [], problems = [] } = found;
  redraw(part,
    head(changes.length ? count(changes.length, "change") : "No changes", `${from} → ${to}`),
    problems.map((problem) => h("p", { class: "warning" }, problem)),
    ...[...Map.groupBy([...changes, ...touched], (row) => row.heading)].map(([heading, rows]) =>
      [h("h3", { class: "kind" }, heading), list(rows, changeRow, 12)]));
}

/** @param {ChangeRow} row */
function changeRow({ element, change, text, detail, node, from, to, site, breaking, files = [] }) {
  const place = site && { file: site.file, line: site.line ? String(site.line) : undefined, side: change === "removed" ? "before" : undefined };
  const link = href(at(element, { node, from, to, ...place }));
  const row = h("a", { class: "row", href: link, title: detail, "aria-current": link === location.hash ? "true" : undefined },
    h("span", { class: `mark ${change}`, role: "img", "aria-label": change }),
    h("span", { class: "text" }, h("strong", {}, text, breaking && " ", breaking && pill("removed", "breaking")), h("small", {}, detail)));
  return [row, files.length && list(files, (file) =>
    placeRow(file, { side: file.status === "removed" ? "before" : undefined }, h("small", {}, `+${file.lines_added} −${file.lines_removed}`)), 3)];
}
