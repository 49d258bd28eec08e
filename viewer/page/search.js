// Cmd-K: elements, their text, files and symbols.
/** @import { Hit } from "./types" */
import { contents, search, served } from "./data.js";
import { factRoute } from "./facts.js";
import { pick } from "./picker.js";
import { at, beside, current, go, here, parentOf } from "./route.js";
import { onStage } from "./stage.js";

/** @type {Record<string, string | undefined>} the list that a kind of hit is in */
const lists = { entry: "entries", table: "tables", service: "services", setting: "settings" };

export function openSearch() {
  pick("Search elements, text, files and symbols", async (words) => {
    const { elements = [] } = await contents();
    const titles = new Map(elements.map(({ path, title }) => [path, title]));
    /** @type {Hit[]} */
    const hits = words ? await search(words)
      : elements.filter(({ path }) => !parentOf(parentOf(path))).slice(0, 30).map(({ path, title }) => ({ kind: "element", title, element: path }));
    return [...plainNodes(words), ...hits.map(({ kind, title, text, element, file, line }) => {
      const list = lists[kind];
      if (list) return { icon: "symbol", title, detail: text, tag: kind, choose: () => go(factRoute(list, { id: title, flow: kind === "entry" })) };
      const place = served && kind !== "element" ? { file, line: line ? String(line) : undefined } : {};
      return {
        icon: kind, title: (kind === "element" && titles.get(element ?? "")) || title, detail: file && line ? `${file}:${line}` : file ?? text,
        tag: titles.get(kind === "element" ? parentOf(element ?? "") : element ?? ""),
        choose: () => go(element ? beside(element, place) : at(current().path, place)),
      };
    })];
  });
}

/**
 * The nodes of the diagram on the stage that stand for no element, and so are nowhere else to be found.
 * @param {string} words
 */
function plainNodes(words) {
  const nodes = (words && onStage()?.diagram.nodes) || [];
  return nodes.filter(({ label, target }) => !target && label.toLowerCase().includes(words.toLowerCase())).slice(0, 8).map(({ id, label }) => {
    const [title, ...rest] = label.split("\n");
    return { icon: "element", title, detail: rest.join(" "), tag: "In this diagram", choose: () => go(here({ node: id })) };
  });
}
