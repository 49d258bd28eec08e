// Diff mode: choosing what to compare, and the list of changes.
/** @import { ChangeRow, FileChange, Route } from "./types" */
import { bases, comparison, isRevision } from "./data.js";
import { $, breakable, count, h, icon, iconButton, list, messageOf, pill, redraw, section } from "./dom.js";
import { pick } from "./picker.js";
import { placeRow } from "./places.js";
import { at, current, go, href } from "./route.js";

/** @param {string} [diff] */
const compare = (diff) => go({ path: current().path, diff });

export function chooseBase() {
  pick("Compare with a run, a revision, or a range such as main...HEAD", async (typed) => {
    const offered = ((await bases()) ?? []).filter((base) => `${base.title} ${base.detail} ${base.value}`.toLowerCase().includes(typed.toLowerCase()));
    const own = offered.find(({ value }) => value === typed) ?? { value: typed, title: typed, detail: "As typed" };
    const others = offered.filter((base) => base !== own);
    // A few letters of a branch's name or a commit's subject mean that offer.
    const meant = offered.includes(own) || typed.includes("..") || (typed && others.length && (await isRevision(typed)));
    return (!typed ? others : meant ? [own, ...others] : [...others, own])
      .map(({ value, title, detail }) => ({ icon: "diff", title, detail, choose: () => compare(value) }));
  });
}

/**
 * @param {Route} route
 * @param {() => boolean} wanted whether the view is still the current one
 */
export async function showChanges({ diff, list: side }, wanted) {
  const part = $("changes");
  part.hidden = !diff || side === "map";
  $("diff-button").ariaPressed = String(Boolean(diff));
  if (!diff) return;
  const head = (/** @type {string} */ title, /** @type {string} */ sides) =>
    h("header", {}, h("div", {}, h("h2", {}, title), h("small", { title: sides }, sides)), iconButton("close", "Leave diff mode", () => compare()));
  if (diff !== listed) redraw(part, head("Comparing…", diff));
  const found = await comparison(diff).catch(messageOf);
  if (!wanted()) return;
  listed = diff;
  if (typeof found === "string") return redraw(part, head("Changes", diff), h("p", { class: "warning failure" }, found));
  const { from, to, changes = [], touched = [], problems = [] } = found;
  const major = changes.filter((row) => !row.minor);
  const minor = changes.filter((row) => row.minor);
  const wasOpen = part.querySelector("details")?.open;
  redraw(part,
    head(major.length ? count(major.length, "change") : touched.length ? "No change of the architecture" : "No changes", `${from} → ${to}`),
    problems.map((problem) => h("p", { class: "warning" }, problem)),
    byHeading([...major, ...touched]),
    minor.length && h("details", { open: wasOpen ? "" : undefined },
      h("summary", { class: "row" }, icon("right"), h("strong", {}, count(minor.length, "minor change"))), byHeading(minor)));
}

/** The comparison that the list is of. */
let listed = "";

/** @param {ChangeRow[]} rows */
const byHeading = (rows) => [...Map.groupBy(rows, (row) => row.heading)].flatMap(([heading, some]) =>
  [h("h3", { class: "kind" }, heading, "\u00a0", h("span", { class: "tally" }, String(some.length))), list(some, changeRow, 5)]);

/**
 * For the details: what changed in an element, or at a node that stands for none.
 * @param {string} diff
 * @param {(row: ChangeRow) => boolean} belongs
 */
export async function changesOf(diff, belongs) {
  const { changes = [], touched = [] } = await comparison(diff);
  const rows = changes.filter((row) => !row.minor && belongs(row));
  const files = [...new Map(touched.filter(belongs).flatMap((row) => row.files ?? []).map((file) => [file.file, file])).values()]
    .sort((a, b) => b.lines_added + b.lines_removed - a.lines_added - a.lines_removed);
  return [
    rows.length && section("Changes", rows.length, h("div", { class: "changes" }, list(rows, changeRow, 6))),
    files.length && section("Changed files", files.length, list(files, fileRow)),
  ];
}

/** @param {FileChange} file */
const fileRow = (file) =>
  placeRow(file.status === "changed" ? file : { file: file.file }, { side: file.status === "removed" ? "before" : undefined },
    h("small", {}, `+${file.lines_added.toLocaleString("en")} −${file.lines_removed.toLocaleString("en")}`, file.status !== "changed" && ` · ${file.status}`));

/** @param {ChangeRow} row */
function changeRow({ element, change, text, detail, node, from, to, site, breaking, files = [] }) {
  const place = site && { file: site.file, line: site.line ? String(site.line) : undefined, side: change === "removed" ? "before" : undefined };
  const link = href(at(element, { node, from, to, ...place }));
  const row = h("a", { class: "row", href: link, title: detail, "aria-current": link === location.hash ? "true" : undefined },
    h("span", { class: `mark ${change}`, role: "img", "aria-label": change }),
    h("span", { class: "text" }, h("strong", {}, breakable(text)), h("small", {}, breaking && pill("removed", "breaking"), breaking && " ", breakable(detail))));
  return [row, files.length && list(files, fileRow, 3)];
}
