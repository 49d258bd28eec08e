// One diagram on the stage, with the groups that stand open in it.
/** @import { Box, Diagram, Edge, Node, Route, Viewpoint } from "./types" */
import { fitting, transform, union } from "./camera.js";
import { served } from "./data.js";
import { rendered, svg } from "./dom.js";

/** @typedef {{scene: Scene, node?: Node, edge?: Edge}} Target */

/** @type {WeakMap<Element, Target>} */
const targets = new WeakMap();

/**
 * The node or arrow that an event is on.
 * @param {Event} event
 */
export function targetOf(event) {
  const element = /** @type {Element} */ (event.target).closest(".node, .edge, .edge-label");
  return element ? targets.get(element) : undefined;
}

/** @type {(diagram: Diagram, id: string) => string} */
export const nameIn = (diagram, id) => diagram.nodes.find((node) => node.id === id)?.label.split("\n")[0] || new Map(Object.entries(diagram.unshown ?? {})).get(id) || id;

/** @type {(diagram: Diagram, ends: {from?: string, to?: string}) => Edge[]} */
const between = (diagram, { from, to }) => (diagram.edges ?? []).filter((edge) => edge.from === from && edge.to === to);

/**
 * What selects an arrow. A step of a sequence also opens its line.
 * @param {Diagram} diagram
 * @param {Edge} edge
 * @returns {Partial<Route>}
 */
export function edgeRoute(diagram, edge) {
  const site = served && diagram.kind === "sequence" && edge.evidence?.[0];
  return { from: edge.from, to: edge.to, nth: String(between(diagram, edge).indexOf(edge) || ""), ...(site && { file: site.file, line: String(site.line) }) };
}

/**
 * What a view selects in a diagram.
 * @param {Diagram} diagram
 * @param {Route} route
 * @returns {{node?: Node, edge?: Edge}}
 */
export function selection(diagram, route) {
  const child = `${route.in ?? route.path}/${route.node}`;
  const node = diagram.nodes.find(({ id }) => id === route.node) ?? diagram.nodes.find(({ target }) => target === child);
  return { node, edge: between(diagram, route)[Number(route.nth ?? 0)] };
}

/** Below this scale an arrow's label is under 8 pixels high. */
const labelsLegible = 0.61;

/**
 * Picks a picture for a room, unless the route does. The one as written, with its labels, stays
 * unless it would be small and another clearly larger.
 * @param {Diagram} diagram
 * @param {Box} room
 * @param {Partial<Route>} route
 * @returns {number} its place in the diagram's pictures
 */
export function bestPicture({ pictures }, room, { turn, labels } = {}) {
  const scaled = pictures.map((picture, index) => ({ ...picture, index, k: fitting({ x: 0, y: 0, ...picture }, room).k }));
  /** @param {boolean} compact */
  const best = (compact) => {
    const [written, turned] = scaled.filter((picture) => Boolean(picture.compact) === compact);
    return turned && (turn ? turn === "1" : written.k < 0.9 && turned.k > written.k * 1.12) ? turned : written;
  };
  const [full, compact] = [best(false), best(true)];
  return (compact && (labels ? labels === "0" : full.k < labelsLegible && compact.k * compact.nameSize > full.k * full.nameSize * 1.15) ? compact : full).index;
}

export class Scene {
  root = svg("g", { class: "scene" });
  /** @type {Map<string, SVGGElement>} */
  nodes = new Map();
  /** @type {Map<string, {scene: Scene, room: SVGGElement, place: Viewpoint}>} the groups that are open, by node */
  inner = new Map();
  /** @type {Map<string, Box>} */
  #boxes = new Map();
  /** @type {Element[][]} each arrow's line and label */
  #edges = [];
  /** @type {Element[]} */
  #lit = [];
  #markup = "";

  /**
   * @param {string} path
   * @param {Diagram} diagram
   * @param {number} variant which of its pictures
   */
  constructor(path, diagram, variant) {
    this.path = path;
    this.diagram = diagram;
    this.variant = variant;
    this.update(diagram);
  }

  get picture() {
    return this.diagram.pictures[this.variant] ?? this.diagram.pictures[0];
  }

  /** Whether there is too much to paint it anew for each frame. */
  get dense() {
    return this.diagram.nodes.length + (this.diagram.edges ?? []).filter((edge) => !edge.undrawn).length > 200;
  }

  /** @returns {Box} */
  get bounds() {
    return { x: 0, y: 0, width: this.picture.width, height: this.picture.height };
  }

  /** How much of a sequence's top its participants take: they stand in the middle of that, but for the margin. */
  get headroom() {
    const [first] = this.nodes.values();
    return first ? 2 * first.transform.baseVal.getItem(0).matrix.f - 10 : 0;
  }

  /**
   * Shows a newer version of the diagram. Open groups stay open, and the keyboard stays on its node.
   * @param {Diagram} diagram
   */
  update(diagram) {
    this.diagram = diagram;
    const focused = [...this.nodes].find(([, element]) => element === document.activeElement)?.[0];
    if (this.#markup !== this.picture.svg) {
      this.#markup = this.picture.svg;
      this.root.replaceChildren(rendered(this.#markup));
      this.#boxes.clear();
      this.nodes.clear();
      for (const element of /** @type {NodeListOf<SVGGElement>} */ (this.root.querySelectorAll(".node, .subgraph"))) {
        this.nodes.set(element.dataset.id ?? "", element);
      }
      // A line is too thin to click.
      for (const line of this.root.querySelectorAll(".line")) line.after(svg("path", { class: "reach", d: line.getAttribute("d") ?? "" }));
      // The participants stay in sight, over the steps that are scrolled under them.
      if (diagram.kind === "sequence") this.root.firstElementChild?.append(svg("rect", { class: "heads", width: this.picture.width, height: this.headroom }), ...this.nodes.values());
    }
    this.root.classList.toggle("dense", this.dense);
    this.root.classList.toggle("sequence", diagram.kind === "sequence");
    this.#describe();
    for (const [id, { scene }] of [...this.inner]) {
      this.close(id);
      const node = diagram.nodes.find((node) => node.id === id && node.target === scene.path);
      if (node) this.open(node, scene);
    }
    if (focused) this.nodes.get(focused)?.focus({ preventScroll: true });
  }

  #describe() {
    const { nodes, edges = [] } = this.diagram;
    const names = new Map(nodes.map((node) => [node.id, node.label.split("\n")[0]]));
    for (const node of nodes) {
      const element = this.nodes.get(node.id);
      if (!element) continue;
      targets.set(element, { scene: this, node });
      element.setAttribute("role", node.ref ? "link" : "button");
      element.setAttribute("tabindex", "-1");
      element.setAttribute("aria-label", [node.label.replaceAll("\n", ", "), node.group && "group", node.change].filter(Boolean).join(", "));
    }
    this.#edges = edges.map(() => []);
    for (const element of /** @type {NodeListOf<SVGGElement>} */ (this.root.querySelectorAll(":scope > svg > [data-index]"))) {
      const index = Number(element.dataset.index);
      const edge = edges[index];
      this.#edges[index].push(element);
      targets.set(element, { scene: this, edge });
      if (element.matches(".edge-label")) element.setAttribute("aria-hidden", "true");
      else {
        element.setAttribute("role", "img");
        element.setAttribute("aria-label", `${names.get(edge.from) ?? edge.from} to ${names.get(edge.to) ?? edge.to}: ${edge.label ?? "uses"}`);
      }
    }
  }

  /**
   * A node's box in the picture.
   * @param {string} id
   * @returns {Box}
   */
  box(id) {
    const element = this.nodes.get(id);
    if (element && !this.#boxes.has(id)) {
      const { e, f } = element.transform.baseVal.getItem(0).matrix;
      const { x, y, width, height } = /** @type {SVGPathElement} */ (element.querySelector(".shape")).getBBox();
      this.#boxes.set(id, { x: x + e, y: y + f, width, height });
    }
    return this.#boxes.get(id) ?? this.bounds;
  }

  /**
   * The box around what a view selects here: a node, or both ends of an arrow.
   * @param {Route} route
   * @returns {Box | undefined}
   */
  boxOf(route) {
    const { node, edge } = (route.in ?? route.path) === this.path ? selection(this.diagram, route) : {};
    if (!edge) return node && this.box(node.id);
    if (this.diagram.kind === "sequence") return /** @type {SVGGElement} */ (this.#edges[this.diagram.edges?.indexOf(edge) ?? 0][0]).getBBox();
    return union(this.box(edge.from), this.box(edge.to));
  }

  /**
   * The box around the first node and as many near it as fit a size.
   * @type {(width: number, height: number) => Box}
   */
  opening = (width, height) => {
    const [first, ...rest] = this.diagram.nodes.slice(0, 200).map(({ id }) => this.box(id));
    const away = (/** @type {Box} */ box) => Math.hypot(box.x - first.x, box.y - first.y);
    return rest.sort((a, b) => away(a) - away(b)).reduce((all, box) => {
      const more = union(all, box);
      return more.width < width && more.height < height ? more : all;
    }, first);
  };

  /**
   * The part of the picture that a group's own diagram gets. It borrows from the gap around the node.
   * @param {string} id
   * @returns {Box}
   */
  room(id) {
    const { x, y, width, height } = this.box(id);
    return { x, y: y - 3, width, height: height + 13 };
  }

  /**
   * Shows a group's diagram in its node.
   * @param {Node} node
   * @param {Scene} scene
   */
  open(node, scene) {
    const inside = this.room(node.id);
    const frame = { x: inside.x - 3, y: inside.y - 9, width: inside.width + 6, height: inside.height + 11 };
    const place = fitting(scene.bounds, inside, 0.22);
    scene.root.setAttribute("transform", transform(place));
    const room = svg("g", { class: "node room" },
      svg("rect", { ...frame, rx: 4 }),
      svg("text", { x: frame.x + 4, y: frame.y + 6.5 }, nameIn(this.diagram, node.id)),
      scene.root);
    targets.set(room, { scene: this, node });
    this.root.append(room);
    this.nodes.get(node.id)?.classList.add("open");
    this.inner.set(node.id, { scene, room, place });
  }

  /** @param {string} id */
  close(id) {
    this.inner.get(id)?.room.remove();
    this.inner.delete(id);
    this.nodes.get(id)?.classList.remove("open");
  }

  /**
   * This scene and those open in it, at any depth.
   * @returns {Scene[]}
   */
  all() {
    return [this, ...[...this.inner.values()].flatMap(({ scene }) => scene.all())];
  }

  /**
   * Dims all but what is chosen or pointed at, and the neighbours of those.
   * @param {{node?: Node, edge?: Edge}} chosen
   * @param {{node?: Node, edge?: Edge}} hovered
   * @param {boolean} withUndrawn
   * @param {string[][]} hops pairs of elements, which are lit with their arrows while nothing else is
   */
  light(chosen, hovered, withUndrawn, hops) {
    for (const element of this.#lit) element.classList.remove("near", "chosen");
    this.#lit = [];
    /** @type {(name: string, ...elements: (Element | undefined)[]) => void} */
    const mark = (name, ...elements) => {
      for (const element of elements.filter((element) => element !== undefined)) {
        element.classList.add(name);
        this.#lit.push(element);
      }
    };
    const ids = [chosen.node, hovered.node].flatMap((node) => node?.id ?? []);
    for (const [index, edge] of (this.diagram.edges ?? []).entries()) {
      const touches = (ids.includes(edge.from) || ids.includes(edge.to)) && (withUndrawn || !edge.undrawn);
      if (touches || edge === chosen.edge || edge === hovered.edge) mark("near", ...this.#edges[index], this.nodes.get(edge.from), this.nodes.get(edge.to));
      if (edge === chosen.edge) mark("chosen", ...this.#edges[index]);
    }
    mark("near", ...ids.map((id) => this.nodes.get(id)));
    if (chosen.node) mark("chosen", this.nodes.get(chosen.node.id));
    this.root.classList.toggle("by-fact", !this.#lit.length);
    for (const hop of this.#lit.length ? [] : hops) {
      const [from, to] = hop.map((part) => this.diagram.nodes.find(({ target }) => target && `${part}/`.startsWith(`${target}/`))?.id ?? "");
      const arrows = (this.diagram.edges ?? []).flatMap((edge, index) => (edge.from === from && edge.to === to ? this.#edges[index] : []));
      mark("near", this.nodes.get(from), this.nodes.get(to), ...arrows);
    }
    this.root.classList.toggle("dimmed", this.#lit.length > 0 && !this.inner.size);
  }
}
