// Links to places in the code.
/** @import { Lines, NamedSite, Route } from "./types" */
import { boot, served } from "./data.js";
import { count, h, list, put } from "./dom.js";
import { current, href } from "./route.js";

/**
 * The address of a line on the forge, if the repository has one.
 * @param {string} file
 * @param {number} [line]
 */
export function forgeURL(file, line) {
  const { forge } = boot;
  return forge && forge.file + file.split("/").map(encodeURIComponent).join("/") + (line ? forge.line + line : "");
}

/**
 * A path with its folder set quieter, and cut first when there is no room.
 * @param {string} file
 * @param {number} [line]
 */
export function pathText(file, line) {
  const cut = file.lastIndexOf("/") + 1;
  return h("span", { class: "path", title: file },
    h("span", { class: "folder" }, file.slice(0, cut)),
    h("span", { class: "base" }, file.slice(cut), line && h("span", { class: "folder" }, `:${line}`)));
}

/**
 * A row that opens a file: in the page when it is served, else on the forge.
 * @param {{file: string, line?: number}} place
 * @param {Partial<Route>} more
 * @param {(Node | false | undefined)[]} extra
 */
export function placeRow({ file, line }, more = {}, ...extra) {
  const route = current();
  const here = route.file === file && Number(route.line ?? 0) === (line ?? 0);
  const link = served
    ? { href: href({ ...route, side: undefined, ...more, file, line: line ? String(line) : undefined }), "aria-current": here ? "true" : undefined }
    : { href: forgeURL(file, line), target: "_blank", rel: "noreferrer" };
  return h("a", { class: "row stacked", ...link }, pathText(file, line), extra);
}

/**
 * A row that names what stands at a place.
 * @param {NamedSite} site
 */
export function namedRow({ name, possible, ...place }) {
  const title = h("strong", {}, name, possible && h("small", {}, " possibly"));
  const row = place.file ? placeRow(place) : h("span", { class: "row stacked" });
  row.prepend(title);
  return row;
}

/**
 * Links the files that a text names by their paths, each with its line if it has one.
 * @param {HTMLElement} prose
 * @param {string[]} files
 */
export function linkFiles(prose, files) {
  const known = new Set(files);
  /** @param {string} word */
  const linked = (word) => {
    const [file, line] = word.split(":");
    if (!known.has(file)) return word;
    return put(Object.assign(placeRow({ file, line: Number(line) || undefined }), { className: "" }), word);
  };
  const texts = [...prose.querySelectorAll(":not(a, a *, pre, pre *)")].flatMap((part) => [...part.childNodes]).filter((node) => node instanceof Text);
  for (const text of texts) {
    const parts = text.data.split(/([\w@./-]{1,300}\.\w+(?::\d+)?)/).map(linked);
    if (parts.some((part) => typeof part !== "string")) text.replaceWith(...parts);
  }
  return prose;
}

/**
 * The lines that show a dependency.
 * @param {Lines} of
 * @param {"before"} [side] for lines of a diff's older side
 */
export function evidenceList({ evidence = [], total = 0 }, side) {
  return [
    list(evidence, (site) => placeRow(site, { side }, Boolean(site.names ?? site.to) && h("small", {}, site.names?.join(", ") ?? site.to)), 12),
    total > evidence.length && h("p", { class: "aside" }, `And ${count(total - evidence.length, "more place")}.`),
  ];
}
