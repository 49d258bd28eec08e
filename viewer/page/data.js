// Where the page's data comes from: the server, or the exported file itself.
/** @import { Base, Boot, Calls, Comparison, Contents, Fact, Flow, Hit, Page, Source, Stop, View } from "./types" */
import { $ } from "./dom.js";
import { candidates, find } from "./find.js";
import { clickDone } from "./press.js";

/** @type {Boot} */
export const boot = JSON.parse($("boot").textContent ?? "");
export const served = !boot.chunks;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();
let pages = new Map(Object.entries(boot.pages ?? {}));

/** The chunk of an exported page that holds each answer. */
const chunks = new Map(boot.chunks?.flatMap((chunk) => chunk.keys.map((key) => [key, chunk])));

/**
 * Looks an answer up in the exported page.
 * @param {string} key
 */
async function stored(key) {
  const chunk = chunks.get(key);
  if (!chunk) return null;
  const unpack = (gzip = "") => {
    const bytes = Uint8Array.from(atob(gzip), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  };
  return (await (chunk.json ??= unpack(chunk.gzip)))[key];
}

/**
 * Asks the server, once until the map changes, or else the exported page. What does not exist is null.
 * @param {string} name
 * @param {Record<string, string | undefined>} query
 */
function ask(name, query = {}) {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []));
  if (!served) return stored([name, ...given.filter(([key]) => !["diff", "unfold"].includes(key)).map(([, value]) => value)].join(" "));
  const url = `api/${name}?${new URLSearchParams(given)}`;
  const answer = answers.get(url) ?? fetch(url).then((response) => response.json(), () => {
    answers.delete(url);
    throw new Error("The server has stopped. Start it again with omm view.");
  }).then(async (body) => {
    await clickDone();
    if (body.error) throw new Error(body.error);
    return body.data;
  });
  answers.set(url, answer);
  return answer;
}

/** @type {(path: string, diff?: string) => Promise<Page | null>} */
export const element = async (path, diff) => (!diff && pages.get(path)) || ask("element", { path, diff });

/** @type {(path: string, kind: string, diff?: string) => Promise<View | null>} */
export const otherView = (path, kind, diff) => ask("view", { path, kind, diff });

/** @type {(list: string) => Promise<Fact[]>} */
export const facts = async (list) => (await ask("facts", { list })) ?? [];

/** @type {(entry: string, unfold?: string) => Promise<Flow | null>} */
export const flow = (entry, unfold) => ask("flow", { entry, unfold });

/** @type {(file: string, line: string) => Promise<Calls | null>} */
export const functionAt = (file, line) => ask("function", { file, line });

/** @type {(diff?: string) => Promise<Contents>} */
export const contents = (diff) => ask("contents", { diff });

/** @type {() => Promise<Stop[]>} */
export const tour = async () => (await ask("tour")) ?? [];

/** @type {ReturnType<typeof candidates> | undefined} */
let findable;

/** @type {(words: string) => Promise<Hit[]>} */
export async function search(words) {
  if (served) return (await ask("search", { words })) ?? [];
  findable ??= candidates(await ask("searchable"), (await Promise.all(["entries", "tables", "services", "settings"].map(facts))).flat());
  return find(words, findable);
}

/** @type {(file: string, diff?: string, side?: string) => Promise<Source>} */
export const source = (file, diff, side) => ask("source", { file, diff, side });

/** @type {() => Promise<Base[] | null>} */
export const bases = () => ask("bases");

/** @type {(name: string) => Promise<boolean>} */
export const isRevision = (name) => ask("revision", { name });

/** @type {(diff: string) => Promise<Comparison>} */
export const comparison = (diff) => ask("diff", { diff });

/**
 * Calls back whenever the server has something newer.
 * @param {() => void} changed
 */
export function watch(changed) {
  if (!served) return;
  /** @type {EventSource | undefined} */
  let events;
  // A browser allows few connections to one server, so a hidden tab gives its own up.
  // Connecting also makes the server look at the code again, as the reader may have edited it.
  const connect = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("api/events");
    events.onopen = events.onerror = () => ($("offline").hidden = events?.readyState === EventSource.OPEN);
    events.onmessage = async () => {
      await clickDone();
      answers.clear();
      pages = new Map();
      changed();
    };
  };
  document.addEventListener("visibilitychange", connect);
  addEventListener("focus", connect);
  connect();
}
