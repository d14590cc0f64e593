// Shakers for a page. y is down in `at`, `direction` and `listener`. shake-dom.d.ts describes them.

/** @import { Bank, Offset, PlayOptions, Point } from "./shake.js" */
/** @import * as api from "./shake-dom.js" */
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
  static knownOptions = [...Shaker.knownOptions, "referenceHeight", "snap"];

  respectReducedMotion = true;
  posing = false;
  isView = true;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {number | null} */
  #referenceHeight = null;
  #snap = 0;

  /** @param {Bank} bank @param {api.ScreenOptions} options */
  constructor(bank, options = {}) {
    super(bank, options);
    const { referenceHeight = REFERENCE_HEIGHT } = options;
    this.referenceHeight = referenceHeight;
    this.snap = options.snap ?? 0;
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

  get still() {
    const { x, y, roll, zoom } = this.offset;
    if (this.posing) return true;
    return !(x || y || roll || zoom) || (this.respectReducedMotion && this.#reducedMotion.matches);
  }

  get magnification() {
    return Math.max(1 + this.offset.zoom, SMALLEST_MAGNIFICATION);
  }

  /** @type {(centreX?: number, centreY?: number) => DOMMatrix} */
  viewMatrix(centreX = 0, centreY = 0) {
    if (this.still) return new DOMMatrix();
    const { x, y, roll } = this.offset;
    return new DOMMatrix()
      .translateSelf(centreX, centreY)
      .scaleSelf(this.magnification)
      .rotateSelf(-roll)
      .translateSelf(-centreX - x, -centreY + y);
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

/**
 * The centre of something whose size may change.
 * @type {(size: () => number[]) => Point}
 */
const centreOf = (size) => ({
  get x() {
    return size()[0] / 2;
  },
  get y() {
    return size()[1] / 2;
  },
});

/** @implements {api.ElementShaker} */
export class ElementShaker extends ScreenShaker {
  #updatedAt = performance.now();
  #asksForFrames = false;
  #effect;
  #animation;

  /** @param {Element} element @param {Bank} bank @param {api.ElementOptions} options */
  constructor(element, bank, { as = "view", ...options } = {}) {
    if (as !== "view" && as !== "object") {
      throw new RangeError(`as must be "view" or "object", not ${as}`);
    }
    super(bank, options);
    this.listener = centreOf(() => [element.clientWidth, element.clientHeight]);
    this.element = element;
    this.isView = as === "view";
    // An animation adds to the element's own transform, and leaves nothing in its style.
    this.#effect = new KeyframeEffect(element, null, { fill: "both", composite: "add" });
    this.#animation = new Animation(this.#effect);
    this.#animation.persist();
  }

  get viewWidth() {
    return this.isView ? this.element.clientWidth : super.viewWidth;
  }

  get viewHeight() {
    return this.isView ? this.element.clientHeight : super.viewHeight;
  }

  /** @param {string} name @param {PlayOptions} [options] */
  play(name, options) {
    if (!this.#asksForFrames) {
      this.#updateTo(performance.now()); // its rest counts for fatigue, and in a log
      this.#asksForFrames = true;
      requestAnimationFrame(this.#frame);
    }
    return super.play(name, options);
  }

  /** @param {number} now */
  #frame = (now) => {
    this.#updateTo(now);
    this.#show();
    this.#asksForFrames = this.active;
    if (this.active) requestAnimationFrame(this.#frame);
  };

  /** @param {number} now */
  #updateTo(now) {
    this.update(Math.max(now - this.#updatedAt, 0) / 1000);
    this.#updatedAt = now;
  }

  #show() {
    if (this.still) return this.#animation.cancel();
    const { x, y, roll } = this.offset;
    const transform = this.isView
      ? this.viewMatrix().toString()
      : `translate(${x}px, ${-y}px) rotate(${roll}deg) scale(${this.magnification})`;
    this.#effect.setKeyframes({ transform: [transform, transform] });
    this.#animation.finish();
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
    this.listener = centreOf(() => this.#size());
  }

  get viewWidth() {
    return Math.abs(this.#size()[0]);
  }

  get viewHeight() {
    return Math.abs(this.#size()[1]);
  }

  /** @param {() => void} drawWorld */
  draw(drawWorld) {
    const context = this.#context;
    this.#transform = context.getTransform();
    this.refreshOffset(); // a game that is paused may draw without updating
    const [width, height] = this.#size();
    const { a, b, c, d, e, f } = this.viewMatrix(width / 2, height / 2);
    context.save();
    try {
      context.transform(a, b, c, d, e, f);
      drawWorld();
    } finally {
      context.restore();
    }
  }

  /** @param {Point} point */
  unproject(point) {
    const [width, height] = this.#size();
    return this.unshaken(point, width / 2, height / 2);
  }

  /** In the context's units, which a game may have scaled by the device's pixel ratio. */
  #size() {
    const { canvas } = this.#context;
    const { a, d } = this.#transform ?? this.#context.getTransform();
    return [canvas.width / (a || 1), canvas.height / (d || 1)];
  }
}
