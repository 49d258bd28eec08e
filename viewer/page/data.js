// Where the page's data comes from: the server, or the exported file itself.
/** @import { Base, Boot, Calls, Comparison, Contents, Fact, Flow, Hit, Page, Source, Stop, View } from "./types" */
import { $ } from "./dom.js";
import { find } from "./find.js";

/** @type {Boot} */
export const boot = JSON.parse($("boot").textContent ?? "");
const { whole } = boot;
export const served = !whole;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();
let pages = new Map(Object.entries(boot.pages));

/**
 * Asks the server, once until the map changes. What does not exist is null.
 * @param {string} name
 * @param {Record<string, string | undefined>} query
 */
function ask(name, query = {}) {
  const url = `api/${name}?${new URLSearchParams(Object.entries(query).flatMap(([k, v]) => (v ? [[k, v]] : [])))}`;
  const answer = answers.get(url) ?? fetch(url).then((response) => response.json(), () => {
    answers.delete(url);
    throw new Error("The server has stopped. Start it again with omm view.");
  }).then((body) => {
    if (body.error) throw new Error(body.error);
    return body.data;
  });
  answers.set(url, answer);
  return answer;
}

/**
 * @param {string} path
 * @param {string} [diff]
 * @returns {Promise<Page | null>}
 */
export async function element(path, diff) {
  if (whole) return pages.get(path) ?? null;
  return (!diff && pages.get(path)) || ask("element", { path, diff });
}

/** @type {(path: string, kind: string, diff?: string) => Promise<View | null>} */
export const further = async (path, kind, diff) => (whole ? whole.views[`${path} ${kind}`] : ask("view", { path, kind, diff }));

/** @type {(list: string) => Promise<Fact[]>} */
export const facts = async (list) => (whole ? own(whole.facts, list) ?? [] : ask("facts", { list }));

/** @type {(entry: string, unfold?: string) => Promise<Flow | undefined>} */
export const flow = async (entry, unfold) => (whole ? own(whole.flows ?? {}, entry) : ask("flow", { entry, unfold }));

/** @type {<T>(record: Record<string, T>, key: string) => T | undefined} */
const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {(file: string, line: string) => Promise<Calls | null>} */
export const functionAt = (file, line) => ask("function", { file, line });

/** @type {(diff?: string) => Promise<Contents>} */
export const contents = async (diff) => whole?.contents ?? ask("contents", { diff });

/** @type {() => Promise<Stop[]>} */
export const tour = async () => (whole ? whole.tour : await ask("tour")) ?? [];

/** @type {(words: string) => Promise<Hit[]>} */
export const search = async (words) => (whole ? find(words, boot) : (await ask("search", { words })) ?? []);

/** @type {(file: string, diff?: string, side?: string) => Promise<Source>} */
export const source = (file, diff, side) => ask("source", { file, diff, side });

/** @type {() => Promise<Base[] | null>} */
export const bases = () => ask("bases");

/** @type {(diff: string) => Promise<Comparison>} */
export const comparison = (diff) => ask("diff", { diff });

/**
 * Calls back whenever the server has something newer.
 * @param {() => void} changed
 */
export function watch(changed) {
  if (whole) return;
  /** @type {EventSource | undefined} */
  let events;
  // A browser allows few connections to one server, so a hidden tab gives its own up.
  // Connecting also makes the server look at the code again, as the reader may have edited it.
  const connect = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("api/events");
    events.onopen = events.onerror = () => ($("offline").hidden = events?.readyState === EventSource.OPEN);
    events.onmessage = () => {
      answers.clear();
      pages = new Map();
      changed();
    };
  };
  document.addEventListener("visibilitychange", connect);
  addEventListener("focus", connect);
  connect();
}
