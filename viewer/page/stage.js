// The stage: which diagram is shown, from where, and what pointing at it does.
/** @import { Box, Node, Route, Shown, Viewpoint } from "./types" */
/** @import { Target } from "./scene.js" */
import { Camera, compose, filling, fitting, invert, seen, transform } from "./camera.js";
import { element } from "./data.js";
import { $ } from "./dom.js";
import { amend, at, beside, current, go, here, remember, remembered, replace } from "./route.js";
import { Scene, bestPicture, edgeRoute, selection, targetOf } from "./scene.js";

const surface = $("canvas");
const sheet = $("sheet");
const world = $("world");
const largestFit = 1.2;
/** With names under this many pixels high, a picture opens on a part of itself, where they have the second size. */
const [legibleNames, comfortableNames] = [9, 11.5];
/** A sequence is scrolled, so it is never set smaller than can be read. */
const smallestSequence = 0.7;
/** From this scale on, a group that is large enough opens in place. */
const openingScale = 1.8;

/** @type {Scene | undefined} */
let scene;
export const onStage = () => scene;
/** @type {Target | undefined} */
let hovered;
/** @type {number | undefined} */
let resting;
/** The selection that the camera last took note of. */
let revealed = "";
/** What tells the picture on the stage from the element's others. */
let staged = "";
/** Whether the source was open under the last view. */
let withSource = false;
/** @type {string[][]} */
let lit = [];

/** The viewpoint that the picture was last painted from. @type {Viewpoint} */
let painted = { x: 0, y: 0, k: 1 };

export const camera = new Camera(surface, () => {
  clearTimeout(resting);
  if (scene?.dense) {
    // While it moves, a dense picture is only stretched as an image.
    const { x, y, k } = compose(camera.at, invert(painted));
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  } else paint();
  if (!scene || camera.flying) return;
  openGroups();
  const { path, dense, variant } = scene;
  const address = location.hash;
  resting = setTimeout(() => {
    paint();
    if (path === current().path && address === location.hash) remember({ variant, viewpoint: camera.steered ? camera.at : null });
  }, dense ? 200 : 60);
});

function paint() {
  painted = camera.at;
  sheet.style.transform = "";
  world.setAttribute("transform", transform(painted));
  if (scene?.diagram.kind === "sequence") scene.root.style.setProperty("--scrolled", `${Math.max(0, -painted.y / painted.k)}px`);
}

/** The height of the controls below the picture. The legend wraps on a narrow screen. */
const footer = () => Math.max($("legend").offsetHeight, 34) + 14;

/** The part of the stage that no control covers. @returns {Box} */
function room() {
  const [side, top, bottom] = [surface.clientWidth < 600 ? 2 : 14, 8 + $("notices").offsetHeight, footer()];
  return { x: side, y: top, width: Math.max(surface.clientWidth - 2 * side, 50), height: Math.max(surface.clientHeight - top - bottom, 50) };
}

/** The room as it is with no source and no tour under it, so that a picture's layout does not depend on those. */
const wholeRoom = () => ({ ...room(), height: room().height + $("source").offsetHeight + $("tour").offsetHeight });

/** @type {(of: Scene) => Viewpoint} */
const fitted = (of) => fitting(of.bounds, room(), of.picture.compact ? 1 : largestFit);

/** @type {(of: Scene) => boolean} */
const fitsLegibly = (of) => fitted(of).k * of.picture.nameSize >= legibleNames;

export function fit() {
  if (!scene) return;
  // A whole picture that is too small to read is the reader's own choice, and is kept as one.
  camera.steered = !fitsLegibly(scene);
  camera.fly(fitted(scene));
}

/**
 * Asks for another picture of the diagram on the stage.
 * @param {{turned?: boolean, compact?: boolean}} flip what is to be the other way round
 */
export function vary(flip) {
  if (!scene) return;
  const { turned = false, compact = false } = scene.picture;
  const has = (/** @type {"turned" | "compact"} */ key) => scene?.diagram.pictures.some((picture) => picture[key]);
  if (flip.turned && has("turned")) amend({ turn: turned ? "0" : "1", labels: has("compact") ? (compact ? "0" : "1") : undefined });
  else if (flip.compact && has("compact")) amend({ turn: undefined, labels: compact ? "1" : "0" });
}

/** Whether the history has moved since the last view, so that its entry has the say on the viewpoint. */
let returned = false;
addEventListener("popstate", () => (returned = true));

/**
 * Puts a diagram on the stage. A newer version of the one shown leaves the viewpoint alone.
 * @param {Route} route
 * @param {Shown | null} page
 */
export function show(route, page) {
  const before = scene;
  const diagram = page?.diagram;
  if (!diagram) {
    world.replaceChildren();
    scene = undefined;
    return;
  }
  const picture = [route.path, page.view, page.view === "flow" && route.fact, route.diff].join(" ");
  const same = before && picture === staged;
  const place = remembered();
  const kept = place?.viewpoint ? place.variant : same && before.diagram.pictures.length === diagram.pictures.length ? before.variant : undefined;
  const variant = kept === undefined || route.turn || route.labels ? bestPicture(diagram, wholeRoom(), route) : kept;
  const saved = place?.variant === variant ? place.viewpoint : null;
  [staged, lit, camera.scrolls] = [picture, page.lit ?? [], diagram.kind === "sequence"];
  if (same && variant === before.variant) {
    if (diagram !== before.diagram) {
      before.update(diagram);
      refreshGroups(before);
    }
    if (returned && place) {
      camera.steered = Boolean(saved);
      camera.fly(saved ?? natural(before));
      revealed = selectionKey(route);
    } else {
      if (route.file && !withSource) uncover(before, route);
      remember({ variant, viewpoint: camera.steered ? camera.goal : null });
    }
  } else {
    scene = new Scene(route.path, diagram, variant);
    hovered = undefined;
    arrive(scene, before, saved);
    revealed = selectionKey(route);
  }
  [returned, withSource] = [false, Boolean(route.file)];
  light();
  if (scene) reveal(scene, route);
}

/**
 * Flies into a group, or out of one, so that the reader sees where the new picture lies.
 * @param {Scene} next
 * @param {Scene | undefined} before
 * @param {Viewpoint | null} saved
 */
function arrive(next, before, saved) {
  const hadKeyboard = surface.contains(document.activeElement);
  /** @type {(outer: Scene, inner: Scene) => Viewpoint | undefined} */
  const placeIn = (outer, inner) => {
    const node = outer.diagram.nodes.find(({ target }) => `${inner.path}/`.startsWith(`${target}/`) && target?.startsWith(`${outer.path}/`));
    return node && fitting(inner.bounds, outer.room(node.id), 0.22);
  };
  world.replaceChildren(...(before ? [before.root] : []), next.root);
  const inwards = before && placeIn(before, next);
  const oldInNew = inwards ? invert(inwards) : before && placeIn(next, before);
  const goal = saved ?? natural(next);
  camera.steered = Boolean(saved);
  if (before) next.root.classList.add("arriving");
  if (before && oldInNew) {
    before.root.setAttribute("transform", transform(oldInNew));
    before.root.classList.add("leaving");
    setTimeout(() => before.root.remove(), 260);
    camera.at = compose(camera.at, invert(oldInNew));
    camera.fly(goal);
  } else {
    before?.root.remove();
    camera.jump(goal);
  }
  paint();
  sheet.classList.toggle("dense", next.dense);
  if (hadKeyboard) surface.focus({ preventScroll: true });
}

/** @type {(node: Node) => boolean} */
const holdsSelection = ({ group, target }) => Boolean(group) && `${current().in}/`.startsWith(`${target}/`);

/**
 * Where the camera stands until the reader steers it: on the whole picture, or
 * on the selection or the first node where the whole would be too small to read.
 * @param {Scene} of
 * @returns {Viewpoint}
 */
function natural(of) {
  if (of.diagram.kind === "sequence") return fromTheTop(of);
  const whole = fitted(of);
  const group = of.diagram.nodes.find(holdsSelection);
  const open = group && of.inner.get(group.id);
  if (open) return compose(natural(open.scene), invert(open.place));
  if (group) return fitting(of.room(group.id), room(), 6);
  if (fitsLegibly(of)) return whole;
  const k = comfortableNames / of.picture.nameSize;
  const close = fitting(of.boxOf(current()) ?? of.opening(room().width / k, room().height / k), room(), k);
  return close.k > whole.k ? filling(close, of.bounds, room()) : whole;
}

/**
 * A sequence as wide as the room, from its top, or else scrolled to the chosen step.
 * @param {Scene} of
 * @returns {Viewpoint}
 */
function fromTheTop(of) {
  const space = room();
  const k = Math.min(Math.max(space.width / of.bounds.width, smallestSequence), 1.05);
  const top = { k, x: space.x + Math.max(0, (space.width - of.bounds.width * k) / 2), y: space.y };
  const box = of.boxOf(current());
  if (!box) return top;
  const { x, y, width, height } = seen(box, top);
  const below = y + height - space.height * 0.8;
  return { k, x: top.x - Math.max(0, Math.min(x + width - space.width, x - 40)), y: top.y - Math.max(0, below) };
}

/** @type {(route: Route) => string} */
const selectionKey = ({ node, from, to, nth }) => [node, from, to, nth].join(" ");

/**
 * Brings a new selection into view.
 * @param {Scene} of
 * @param {Route} route
 */
function reveal(of, route) {
  const box = of.boxOf(route);
  if (selectionKey(route) === revealed) return;
  revealed = selectionKey(route);
  if (!camera.steered && (box ?? fitsLegibly(of))) camera.fly(natural(of));
  else if (box) {
    const { x, y, width, height } = seen(box, camera.goal);
    const cut = x < 0 || x + width > surface.clientWidth || y < 0 || y + height > surface.clientHeight;
    const lost = x + width < 0 || x > surface.clientWidth || y + height < 0 || y > surface.clientHeight;
    // What was clicked is in sight, and should not move from under the pointer.
    if (lost || (cut && !surface.matches(":hover, :active")) || (cut && route.tour)) camera.fly(fitting(box, room(), camera.goal.k));
  }
}

/**
 * Slides the selection up from under the source that has just opened.
 * @param {Scene} of
 * @param {Route} route
 */
function uncover(of, route) {
  const box = camera.steered && of.boxOf(route);
  if (!box) return;
  const [space, { y, height }] = [room(), seen(box, camera.goal)];
  const by = Math.min(y + height - space.y - space.height, y - space.y);
  if (by > 0 && y < surface.clientHeight + $("source").offsetHeight) camera.fly({ ...camera.goal, y: camera.goal.y - by });
}

function light() {
  const route = current();
  for (const each of scene?.all() ?? []) {
    const chosen = each.path === (route.in ?? route.path) ? selection(each.diagram, route) : {};
    each.light(chosen, hovered?.scene === each ? hovered : {}, Boolean(route.deps), lit);
  }
  surface.classList.toggle("with-undrawn", Boolean(route.deps));
  surface.classList.toggle("comparing", Boolean(route.diff));
}

/** Opens the groups that have grown large on the screen, and closes those that have not. */
function openGroups() {
  if (!scene) return;
  const { clientWidth, clientHeight } = surface;
  camera.limits = { min: fitted(scene).k / 3, max: 0 };
  /** @type {(each: Scene, from: Viewpoint) => void} */
  const visit = (each, from) => {
    camera.limits.max = Math.max(camera.limits.max, (6 * camera.at.k) / from.k);
    for (const node of each.diagram.nodes) {
      const open = each.inner.get(node.id);
      if (!node.group || (from.k < openingScale && !open)) continue;
      const box = seen(each.box(node.id), from);
      const visible = box.x < clientWidth && box.y < clientHeight && box.x + box.width > 0 && box.y + box.height > 0;
      const large = from.k >= openingScale && (box.width > Math.min(340, clientWidth * 0.7) || holdsSelection(node));
      if (open && large) visit(open.scene, compose(from, open.place));
      else if (open) each.close(node.id);
      else if (large && visible) openGroup(each, node);
    }
    each.root.classList.toggle("deep", each.inner.size > 0);
  };
  visit(scene, camera.at);
}

/** @type {WeakSet<Node>} */
const opening = new WeakSet();

/** @type {(outer: Scene, node: Node) => Promise<void>} */
async function openGroup(outer, node) {
  if (opening.has(node) || !node.target) return;
  opening.add(node);
  const page = await element(node.target, current().diff).catch(() => null);
  if (!page?.diagram) return;
  opening.delete(node);
  if (outer.inner.has(node.id) || !outer.root.isConnected) return;
  outer.open(node, new Scene(page.path, page.diagram, bestPicture(page.diagram, outer.room(node.id), { labels: "1" })));
  if (holdsSelection(node)) refit();
  openGroups();
  light();
}

/** @param {Scene} outer */
async function refreshGroups(outer) {
  for (const each of outer.all().slice(1)) {
    const page = await element(each.path, current().diff).catch(() => null);
    if (page?.diagram && !page.broken) each.update(page.diagram);
  }
  light();
}

/**
 * Goes where a node leads: into its group, or to the element that it stands for elsewhere.
 * @param {Target} picked
 */
function follow({ scene: owner, node }) {
  if (!node?.target) return;
  if (node.group) go(at(node.target));
  else if (!node.target.startsWith(`${owner.path}/`)) go(beside(node.target));
}

/** @param {Target | undefined} picked */
export function select(picked) {
  const within = picked?.scene === scene ? undefined : picked?.scene.path;
  const edge = picked?.edge && edgeRoute(picked.scene.diagram, picked.edge);
  replace(here({ in: within, node: picked?.node?.id, ...edge }));
}

/** @type {Target | undefined} */
let clicked;

surface.addEventListener("click", (event) => {
  if (camera.dragged) return;
  // The first click of two may have moved the picture from under the second, or have left it.
  if (event.detail > 1) return clicked?.node && !clicked.node.ref && scene?.all().includes(clicked.scene) && follow(clicked);
  const picked = (clicked = targetOf(event));
  const route = current();
  const again = !route.tour && picked?.node && picked.node.id === route.node && picked.scene.path === (route.in ?? route.path);
  if (picked?.node?.ref || again) follow(picked);
  else select(picked);
});

/** @param {Target} [picked] */
function hover(picked) {
  if (picked === hovered) return;
  hovered = picked;
  light();
}

// Only the pointer's own moves count: what a zoom carries under it was not pointed at.
surface.addEventListener("pointermove", (event) => hover(event.pointerType === "touch" || event.buttons ? undefined : targetOf(event)));
for (const type of ["pointerleave", "wheel"]) surface.addEventListener(type, () => hover(), { passive: true });

/** @type {Record<string, [number, number] | undefined>} */
const headings = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The keys work on the picture also while nothing has the keyboard, as after a load or a search.
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const mine = target.matches("body, #tour") || surface.contains(target) || (headings[event.key] && target.matches("#bar > button"));
  if (!mine || !scene || event.altKey || event.metaKey || event.ctrlKey) return;
  const { node } = selection(scene.diagram, { ...current(), in: undefined });
  const heading = headings[event.key];
  if (heading && event.shiftKey) camera.nudge(1, heading[0] * -120, heading[1] * -120);
  else if (heading) step(scene, node, heading);
  else if (event.key === "Enter" || event.key === " ") follow({ scene, node });
  else return;
  event.preventDefault();
});

/**
 * Moves the selection to the nearest node in a direction.
 * @param {Scene} within
 * @param {Node | undefined} from
 * @param {[number, number]} heading
 */
function step(within, from, [dx, dy]) {
  const centre = (/** @type {Node} */ node) => {
    const { x, y, width, height } = within.box(node.id);
    return [x + width / 2, y + height / 2];
  };
  const cost = (/** @type {Node} */ node) => {
    if (!from) return 0;
    const [[x0, y0], [x1, y1]] = [centre(from), centre(node)];
    const ahead = (x1 - x0) * dx + (y1 - y0) * dy;
    return ahead < 1 ? Infinity : ahead + 2 * Math.abs((x1 - x0) * dy - (y1 - y0) * dx);
  };
  const [node] = within.diagram.nodes.filter((node) => cost(node) < Infinity).sort((a, b) => cost(a) - cost(b));
  if (!node) return;
  hovered = undefined;
  within.nodes.get(node.id)?.focus({ preventScroll: true });
  select({ scene: within, node });
}

function refit() {
  if (scene && !camera.steered) camera[camera.flying ? "fly" : "jump"](natural(scene));
}

new ResizeObserver(refit).observe(surface);
let lastFooter = footer();
new ResizeObserver(() => {
  if (footer() !== lastFooter) refit();
  lastFooter = footer();
}).observe($("legend"));
