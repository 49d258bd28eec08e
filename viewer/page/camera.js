// Pan, zoom, pinch and the animations between viewpoints.
/** @import { Box, Viewpoint } from "./types" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const animationTime = 380;

/**
 * The viewpoint that centres one box in another.
 * @param {Box} box
 * @param {Box} room
 * @returns {Viewpoint}
 */
export function fitting(box, room, largest = Infinity) {
  const k = Math.min(room.width / box.width, room.height / box.height, largest);
  return { k, x: room.x + room.width / 2 - (box.x + box.width / 2) * k, y: room.y + room.height / 2 - (box.y + box.height / 2) * k };
}

/**
 * Slides a viewpoint so that no room is spent beyond the picture's edges.
 * @type {(from: Viewpoint, picture: Box, room: Box) => Viewpoint}
 */
export function filling({ x, y, k }, picture, room) {
  /** @type {(at: number, start: number, spare: number) => number} */
  const slide = (at, start, spare) => start + (spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, at - start)));
  return { k, x: slide(x, room.x, room.width - picture.width * k), y: slide(y, room.y, room.height - picture.height * k) };
}

/** @type {(a: Box, b: Box) => Box} */
export function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** @type {(box: Box, from: Viewpoint) => Box} */
export const seen = (box, { x, y, k }) => ({ x: x + box.x * k, y: y + box.y * k, width: box.width * k, height: box.height * k });

/** @type {(outer: Viewpoint, inner: Viewpoint) => Viewpoint} */
export const compose = (outer, inner) => ({ x: outer.x + inner.x * outer.k, y: outer.y + inner.y * outer.k, k: outer.k * inner.k });

/** @type {(v: Viewpoint) => Viewpoint} */
export const invert = ({ x, y, k }) => ({ x: -x / k, y: -y / k, k: 1 / k });

/** @type {(v: Viewpoint) => string} */
export const transform = ({ x, y, k }) => `translate(${x} ${y}) scale(${k})`;

export class Camera {
  /** @type {Viewpoint} */
  at = { x: 0, y: 0, k: 1 };
  /** Where the camera is flying to, or else where it is. */
  goal = this.at;
  /** Whether the reader has moved it since the picture was fitted. */
  steered = false;
  /** Whether the last press moved the picture, so that its click is none. */
  dragged = false;
  /** Whether the wheel scrolls, as on a long page, and zooms only with Ctrl. */
  scrolls = false;
  limits = { min: 0.05, max: 6 };
  #frame = 0;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} surface
   * @param {() => void} moved
   */
  constructor(surface, moved) {
    this.surface = surface;
    this.moved = moved;
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("pointerdown", (event) => {
      if (event.button > 1) return;
      if (event.isPrimary) this.dragged = false;
      this.#pointers.set(event.pointerId, this.#place(event));
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => {
        this.#pointers.delete(event.pointerId);
        surface.classList.remove("dragging");
      });
    }
  }

  get flying() {
    return this.at !== this.goal;
  }

  /** @param {Viewpoint} to */
  jump(to) {
    cancelAnimationFrame(this.#frame);
    this.at = this.goal = to;
    this.moved();
  }

  /** @param {Viewpoint} to */
  fly(to, time = animationTime) {
    if (reducedMotion.matches || document.hidden) return this.jump(to);
    cancelAnimationFrame(this.#frame);
    this.goal = to;
    const from = this.at;
    const start = performance.now();
    const step = () => {
      const t = (performance.now() - start) / time;
      if (t >= 1) return this.jump(to);
      const eased = 1 - (1 - t) ** 3;
      // The scale grows by a steady factor, and the offset keeps step with it, so the camera moves straight.
      const k = from.k * (to.k / from.k) ** eased;
      const along = Math.abs(to.k - from.k) > 1e-4 ? (k - from.k) / (to.k - from.k) : eased;
      this.at = { k, x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
      this.moved();
      this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
  }

  /**
   * Zooms on the middle of the stage, and pans, as keys and buttons do.
   * @param {number} factor
   */
  nudge(factor, dx = 0, dy = 0) {
    const centre = { x: this.surface.clientWidth / 2, y: this.surface.clientHeight / 2 };
    this.fly(this.#steer(this.goal, factor, centre, dx, dy), 180);
  }

  /** @type {(from: Viewpoint, factor: number, about: {x: number, y: number}, dx?: number, dy?: number) => Viewpoint} */
  #steer = (from, factor, about, dx = 0, dy = 0) => {
    this.steered = true;
    const k = Math.min(Math.max(from.k * factor, Math.min(this.limits.min, from.k)), Math.max(this.limits.max, from.k));
    return { k, x: about.x + dx - ((about.x - from.x) * k) / from.k, y: about.y + dy - ((about.y - from.y) * k) / from.k };
  };

  /** @param {MouseEvent} event */
  #place(event) {
    const corner = this.surface.getBoundingClientRect();
    return { x: event.clientX - corner.x, y: event.clientY - corner.y };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode ? 30 : 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (this.scrolls && !event.ctrlKey) return this.jump(this.#steer(this.at, 1, this.#place(event), -dx, -dy));
    if (Math.abs(dx) > Math.abs(dy)) return this.jump(this.#steer(this.at, 1, this.#place(event), -dx));
    // A pinch on a trackpad comes as small steps of the wheel with Ctrl.
    const power = Math.max(-0.5, Math.min(0.5, -dy * (event.ctrlKey ? 0.01 : 0.002)));
    this.jump(this.#steer(this.at, Math.exp(power), this.#place(event)));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#place(event);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    if (!this.dragged && Math.hypot(dx, dy) < 5) return;
    this.dragged = true;
    this.surface.classList.add("dragging");
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== now);
    if (!other) return this.jump(this.#steer(this.at, 1, now, dx, dy));
    const factor = Math.hypot(now.x - other.x, now.y - other.y) / (Math.hypot(before.x - other.x, before.y - other.y) || 1);
    this.jump(this.#steer(this.at, factor, { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 }, dx / 2, dy / 2));
  }
}
