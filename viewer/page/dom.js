// Small helpers that build the page. Strings always become text, never markup.

/** @typedef {Node | string | false | null | undefined | 0} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function is a listener for the event of that name
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  return put(element, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function put(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat()) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Parses markup that omm's own renderers wrote: a picture, or a field's Markdown.
 * @param {string} markup
 */
export function rendered(markup) {
  const template = h("template");
  template.innerHTML = markup; // eslint-disable-line no-restricted-properties
  return template.content;
}

/** @param {string} id */
export function $(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ ($(id));
}

/** @param {string} name one of the symbols in index.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#i-${name}` }));
}

/**
 * @param {string} name the icon's
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(name, label, click) {
  return h("button", { class: "quiet", "aria-label": label, title: label, click }, icon(name));
}

/**
 * Redraws a part of the page, and leaves the keyboard where it was.
 * @param {HTMLElement} part
 * @param {(Child | Child[])[]} children
 */
export function redraw(part, ...children) {
  const stops = () => [...part.querySelectorAll("a, button, summary")];
  const focused = /** @type {Element} */ (document.activeElement);
  const at = stops().indexOf(focused);
  put(part, ...children);
  if (at >= 0) /** @type {HTMLElement} */ (focused.id ? $(focused.id) ?? part : stops()[at] ?? part).focus({ preventScroll: true });
}

/** @type {Set<string>} the lists that were opened, each known by its length and first rows */
const opened = new Set();

/**
 * A list that shows its first items, and the rest on request. It stays open when it is drawn again.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Child | Child[]} row
 */
export function list(items, row, first = 8) {
  const rows = (/** @type {T[]} */ some) => some.map((item) => h("li", {}, row(item)));
  const ul = h("ul", { class: "rows" }, rows(items.slice(0, first)));
  const key = `${items.length} ${ul.textContent}`;
  if (items.length <= first + 2 || opened.has(key)) return put(ul, rows(items));
  const more = () => {
    opened.add(key);
    put(ul, rows(items)).children[first].querySelector("a")?.focus();
  };
  ul.append(h("li", {}, h("button", { class: "more", click: more }, `Show all ${items.length.toLocaleString("en")}`)));
  return ul;
}

/**
 * @param {number} n
 * @param {string} one
 */
export function count(n, one, many = `${one}s`) {
  return `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
}

/**
 * Says something briefly, to screen readers too.
 * @param {string} text
 */
export function toast(text) {
  put($("toast"), h("span", {}, text));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Reads or saves a preference. A page on file:// or in a frame may be denied storage.
 * @param {string} key
 * @param {string} [value]
 */
export function preference(key, value) {
  try {
    if (value) localStorage.setItem(`omm-${key}`, value);
    return localStorage.getItem(`omm-${key}`);
  } catch {
    return value ?? null;
  }
}

/**
 * A route or a dotted name, which may wrap before a slash, after a dot, and between the words of a long name.
 * @param {string} text
 */
export const breakable = (text) => text.split(/(?=\/)|(?<=\.)|(?<=\w{15}[a-z_])(?=[A-Z])/).flatMap((part, i) => (i ? [h("wbr"), part] : [part]));

/** @type {(title: string, n: number | undefined, ...body: (Child | Child[])[]) => HTMLElement} */
export const section = (title, n, ...body) => h("section", {}, h("h3", {}, title, n && h("span", { class: "tally" }, n.toLocaleString("en"))), ...body);

/** @type {(kind: string, text: string) => HTMLElement} */
export const pill = (kind, text) => h("span", { class: `pill ${kind}` }, text);

/** @type {(kind: string, title: Child[], ...rest: (Child | Child[])[]) => HTMLElement} */
export const header = (kind, title, ...rest) => h("header", {}, h("p", { class: "kind" }, kind), h("h2", {}, title), ...rest);
