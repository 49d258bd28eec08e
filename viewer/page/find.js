// Search for an exported page, which has no server to ask.
/** @import { Fact, Hit, Searchable } from "./types" */

/** @typedef {{hit: Hit, name: string, text: string, weight: number}} Candidate */

/** @type {(hit: Hit, text: string, weight: number) => Candidate} */
const candidate = (hit, text, weight) => ({ hit, name: hit.title.toLowerCase(), text: text.toLowerCase(), weight });

/**
 * All that can be found.
 * @param {Searchable[]} elements
 * @param {Fact[]} facts
 */
export const candidates = (elements, facts) => [
  ...facts.map(({ kind, id, detail }) => candidate({ kind: kind.replace(/.* /, ""), title: id, text: detail }, "", 2)),
  ...elements.flatMap(({ path: element, title, text, files = {} }) => [
    candidate({ kind: "element", title, text, element }, `${element} ${text}`, 3),
    ...Object.entries(files).flatMap(([file, symbols]) => [
      candidate({ kind: "file", title: file.slice(file.lastIndexOf("/") + 1), element, file }, file, 2),
      ...symbols.map(([name, line]) => candidate({ kind: "symbol", title: name, element, file, line }, "", 1)),
    ]),
  ]),
];

/**
 * Ranks by how many of the words match, and how closely.
 * @param {string} query
 * @param {Candidate[]} among
 */
export function find(query, among) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return among
    .map(({ hit, name, text, weight }) => {
      const scores = words.map((word) => (name === word ? 20 : name.startsWith(word) ? 16 : name.includes(word) ? 14 : text.includes(word) ? 10 : 0));
      const score = scores.reduce((/** @type {number} */ a, b) => a + b, 0);
      return { hit, score: score && score + weight };
    })
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .slice(0, 40)
    .map(({ hit }) => hit);
}
