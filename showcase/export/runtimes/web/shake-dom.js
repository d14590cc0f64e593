// Shakers for a page. y is down in `at`, `direction` and `listener`. shake-dom.d.ts describes them.

/** @import { Bank, Offset, PlayOptions, Point } from "./shake.js" */
/** @import * as api from "./shake-dom.js" */
import { confined } from "./core/bounds.js";
import { finitePoint } from "./core/checks.js";
import { Shaker } from "./shake.js";

const REFERENCE_HEIGHT = 720; // of the view in whose pixels presets are designed
const FELT_MOVE = 1 - 1e-9; // a preset's pixel, less what rounding may have taken
const SMALLEST_MAGNIFICATION = 0.05;

/** @type {(least: number, name: string, value: number) => number} */
function atLeast(least, name, value) {
  if (Number.isFinite(value) && value >= least) return value;
  throw new RangeError(`${name} must be a finite number, ${least} or more, not ${value}`);
}

/** @implements {api.ScreenShaker} */
export class ScreenShaker extends Shaker {
  static knownOptions = [...Shaker.knownOptions, "referenceHeight", "snap", "bounds"];

  respectReducedMotion = true;
  posing = false;
  isView = true;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {number | null} */
  #referenceHeight = null;
  #snap = 0;
  /** @type {api.Bounds | null | undefined} */
  #bounds;

  /** @param {Bank} bank @param {api.ScreenOptions} options */
  constructor(bank, options = {}) {
    super(bank, options);
    const { referenceHeight = REFERENCE_HEIGHT } = options;
    this.referenceHeight = referenceHeight;
    this.snap = options.snap ?? 0;
    this.bounds = options.bounds;
  }

  get bounds() {
    return this.#bounds;
  }

  set bounds(bounds) {
    if (bounds != null) {
      const { x, y, width, height } = bounds;
      if (!([x, y, width, height].every(Number.isFinite) && width > 0 && height > 0)) {
        throw new RangeError("bounds must have a finite x and y, and a width and a height above 0");
      }
    }
    this.#bounds = bounds;
  }

  get edges() {
    return this.#bounds;
  }

  get referenceHeight() {
    return this.#referenceHeight;
  }

  set referenceHeight(height) {
    this.#referenceHeight =
      height === null || height === 0 ? height : atLeast(1, "referenceHeight", height);
  }

  get snap() {
    return this.#snap;
  }

  set snap(snap) {
    this.#snap = atLeast(0, "snap", snap);
  }

  get viewWidth() {
    return innerWidth;
  }

  get viewHeight() {
    return innerHeight;
  }

  /** @returns {api.View} */
  get view() {
    const [width, height] = [this.viewWidth, this.viewHeight];
    return { x: width / 2, y: height / 2, width, height, toWorld: new DOMMatrix() };
  }

  get still() {
    return !this.drawn();
  }

  get magnification() {
    return 1 + (this.drawn()?.zoom ?? 0);
  }

  /** @type {(thing?: object) => Offset | null} */
  drawn(thing) {
    const { x, y, roll, zoom } = thing ? this.offsetOn(thing) : this.offset;
    if (this.posing || !(x || y || roll || zoom)) return null;
    if (this.respectReducedMotion && this.#reducedMotion.matches) return null;
    const offset = { x, y, roll, zoom: Math.max(zoom, SMALLEST_MAGNIFICATION - 1) };
    const edges = this.isView && !thing && this.edges;
    return edges ? confined(offset, this.view, edges, this.#snap) : offset;
  }

  /** @type {(centreX?: number, centreY?: number) => DOMMatrix} */
  viewMatrix(centreX = 0, centreY = 0) {
    const offset = this.drawn();
    if (!offset) return new DOMMatrix();
    return new DOMMatrix()
      .translateSelf(centreX, centreY)
      .scaleSelf(1 + offset.zoom)
      .rotateSelf(-offset.roll)
      .translateSelf(-centreX - offset.x, -centreY + offset.y);
  }

  /** @type {(x: number, y: number) => [number, number]} */
  toView(x, y) {
    return [x, -y];
  }

  /** @type {(offset: Offset) => Offset} */
  toPixels({ x, y, roll, zoom }) {
    const scale = this.#referenceHeight ? this.viewHeight / this.#referenceHeight : 1;
    if (!this.#snap) return { x: x * scale, y: y * scale, roll, zoom };
    // Roll and zoom would smear the grid.
    return { x: this.#snapped(x, scale), y: this.#snapped(y, scale), roll: 0, zoom: 0 };
  }

  describeView() {
    return [this.viewWidth, this.viewHeight, this.#referenceHeight ?? 0, this.#snap];
  }

  /** @type {(point: any, centreX: number, centreY: number) => {x: number, y: number}} */
  unshaken(point, centreX, centreY) {
    const shown = { x: point.x ?? point[0], y: point.y ?? point[1] };
    const { x, y } = this.viewMatrix(centreX, centreY).inverse().transformPoint(shown);
    return { x, y };
  }

  /** @param {number} pixels @param {number} scale */
  #snapped(pixels, scale) {
    const size = Math.abs(pixels);
    const least = size >= FELT_MOVE ? 1 : 0; // or a coarse grid would swallow it
    const steps = Math.max(Math.round((size * scale) / this.#snap), least);
    return Math.sign(pixels) * steps * this.#snap;
  }
}

/** @type {(place: () => number[]) => Point} */
export const following = (place) => ({
  get x() {
    return place()[0];
  },
  get y() {
    return place()[1];
  },
});

/** @type {(offset: Offset, pivotX?: number, pivotY?: number) => DOMMatrix} */
export function objectMatrix({ x, y, roll, zoom }, pivotX = 0, pivotY = 0) {
  return new DOMMatrix()
    .translateSelf(pivotX + x, pivotY - y)
    .rotateSelf(roll)
    .scaleSelf(1 + zoom)
    .translateSelf(-pivotX, -pivotY);
}

/** @implements {api.ElementShaker} */
export class ElementShaker extends ScreenShaker {
  #updatedAt = performance.now();
  #asksForFrames = false;
  #isUpdatedByGame = false;
  /** @type {Map<Element, Animation>} One adds to its element's transform, and leaves no style. */
  #animations = new Map();

  /** @param {Element} element @param {Bank} bank @param {api.ElementOptions} options */
  constructor(element, bank, { as = "view", ...options } = {}) {
    if (as !== "view" && as !== "object") {
      throw new RangeError(`as must be "view" or "object", not ${as}`);
    }
    super(bank, options);
    this.listener = following(() => [element.clientWidth / 2, element.clientHeight / 2]);
    this.element = element;
    this.isView = as === "view";
  }

  get viewWidth() {
    return this.isView ? this.element.clientWidth : super.viewWidth;
  }

  get viewHeight() {
    return this.isView ? this.element.clientHeight : super.viewHeight;
  }

  /** @param {string} name @param {PlayOptions} [options] */
  play(name, options) {
    if (!this.#asksForFrames && !this.#isUpdatedByGame) {
      this.#updateTo(performance.now()); // its rest counts for fatigue, and in a log
      this.#asksForFrames = true;
      requestAnimationFrame(this.#frame);
    }
    return super.play(name, options);
  }

  /** @param {number} dt */
  update(dt) {
    const offset = super.update(dt);
    this.#isUpdatedByGame = true;
    this.#show();
    return offset;
  }

  /** @type {(thing: unknown) => [number, number] | null} */
  placeOf(thing) {
    if (!(thing instanceof Element)) return super.placeOf(thing);
    const [box, frame] = [thing.getBoundingClientRect(), this.element.getBoundingClientRect()];
    return [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
  }

  /** @param {unknown} thing */
  isGone(thing) {
    return thing instanceof Element && !thing.isConnected;
  }

  /** @param {number} now */
  #frame = (now) => {
    if (this.#isUpdatedByGame) return;
    this.#updateTo(now);
    this.#show();
    this.#asksForFrames = !this.idle;
    if (this.#asksForFrames) requestAnimationFrame(this.#frame);
  };

  /** @param {number} now */
  #updateTo(now) {
    super.update(Math.max(now - this.#updatedAt, 0) / 1000);
    this.#updatedAt = now;
  }

  #show() {
    /** @type {Map<Element, DOMMatrix>} */
    const moves = new Map();
    for (const thing of this.objects) {
      const offset = thing instanceof Element && this.drawn(thing);
      if (offset) moves.set(thing, objectMatrix(offset));
    }
    const own = this.drawn();
    if (own) {
      const matrix = this.isView ? this.viewMatrix() : objectMatrix(own);
      moves.set(this.element, matrix.multiply(moves.get(this.element)));
    }
    for (const [element, animation] of this.#animations) {
      if (moves.has(element)) continue;
      animation.cancel();
      this.#animations.delete(element);
    }
    for (const [element, matrix] of moves) this.#move(element, matrix.toString());
  }

  /** @param {Element} element @param {string} transform */
  #move(element, transform) {
    let animation = this.#animations.get(element);
    if (!animation) {
      const effect = new KeyframeEffect(element, null, { fill: "both", composite: "add" });
      this.#animations.set(element, (animation = new Animation(effect)));
      animation.persist();
    }
    const effect = /** @type {KeyframeEffect} */ (animation.effect);
    effect.setKeyframes({ transform: [transform, transform] });
    animation.finish();
  }
}

/** @implements {api.CanvasShaker} */
export class CanvasShaker extends ScreenShaker {
  #context;
  /** @type {DOMMatrix | null} The context's own, when it last drew. */
  #transform = null;

  /**
   * @param {CanvasRenderingContext2D} context @param {Bank} bank
   * @param {api.ScreenOptions} [options]
   */
  constructor(context, bank, options) {
    super(bank, options);
    this.#context = context;
    this.element = context.canvas;
    this.listener = following(() => this.#centre());
  }

  get viewWidth() {
    return this.element.width / scaleOf(this.#viewTransform());
  }

  get viewHeight() {
    const { c = 0, d } = this.#viewTransform();
    return this.element.height / (Math.hypot(c, d) || 1);
  }

  get view() {
    const [x, y] = this.#centre();
    const { a, b } = this.#viewTransform();
    const toWorld = new DOMMatrix();
    if (b) toWorld.rotateFromVectorSelf(a, -b);
    return { ...super.view, x, y, toWorld };
  }

  /** @param {() => void} drawWorld */
  draw(drawWorld) {
    this.#transform = this.#context.getTransform();
    this.refreshOffset(); // a game that is paused may draw without updating
    this.#push(this.viewMatrix(...this.#centre()));
    try {
      drawWorld();
    } finally {
      this.#context.restore();
    }
  }

  /** @param {object} thing @param {Point} [pivot] */
  attach(thing, pivot) {
    const offset = this.drawn(thing);
    if (!offset) return this.#context.save();
    const place = pivot ? finitePoint("pivot", pivot) : this.placeOf(thing);
    // As large on screen as the view's, whatever the game has scaled by since.
    const unit = scaleOf(this.#viewTransform()) / scaleOf(this.#context.getTransform());
    const move = { x: offset.x * unit, y: offset.y * unit, roll: 0, zoom: 0 };
    const { roll, zoom } = offset;
    this.#push(place ? objectMatrix({ ...move, roll, zoom }, ...place) : objectMatrix(move));
  }

  detach() {
    this.#context.restore();
  }

  /** @param {Point} point */
  unproject(point) {
    return this.unshaken(point, ...this.#centre());
  }

  /** @param {DOMMatrix} matrix */
  #push({ a, b, c, d, e, f }) {
    this.#context.save();
    this.#context.transform(a, b, c, d, e, f);
  }

  #viewTransform() {
    return this.#transform ?? this.#context.getTransform();
  }

  /**
   * In the context's units, which a game may have scaled by the pixel ratio, or scrolled.
   * @returns {[number, number]}
   */
  #centre() {
    const { a, b = 0, c = 0, d, e = 0, f = 0 } = this.#viewTransform();
    const [x, y] = [this.element.width / 2 - e, this.element.height / 2 - f];
    const area = a * d - b * c || 1;
    return [(x * d - y * c) / area, (y * a - x * b) / area];
  }
}

/** @param {DOMMatrix} matrix */
const scaleOf = ({ a, b = 0 }) => Math.hypot(a, b) || 1;
