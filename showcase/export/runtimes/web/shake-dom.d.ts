import { type Bank, type Point, Shaker, type ShakerOptions } from "./shake.js";

export interface ScreenOptions extends ShakerOptions {
  /** The presets' pixels are those of a view this high, 720 by default. 0 is the view's own. */
  referenceHeight?: number | null;
  /** Move by multiples of this many pixels, with no roll or zoom. 0 is smooth. */
  snap?: number;
}

/**
 * A shaker with y down in `at`, `direction` and `listener`. Its `offset` is in the view's pixels,
 * and keeps y up.
 */
export class ScreenShaker<Name extends string = string> extends Shaker<Name> {
  constructor(bank: Bank<Name>, options?: ScreenOptions);
  /** The presets' pixels are those of a view this high, 720 by default. 0 is the view's own. */
  referenceHeight: number | null;
  /** Move by multiples of this many pixels, with no roll or zoom. 0 is smooth. */
  snap: number;
  /** The height that `referenceHeight` is compared with. For an object it is the page's. */
  get viewHeight(): number;
  get viewWidth(): number;
  /** Nothing moves while the system asks for reduced motion. Turn it off if your game asks. */
  respectReducedMotion: boolean;
  /** For `live`: it shows no shake while its picture is taken. */
  posing: boolean;
  /** It shakes a view, and not an object. */
  isView: boolean;
  /** There is nothing to show in this frame. */
  readonly still: boolean;
  /** 1 + zoom, held above zero. */
  readonly magnification: number;
  /** What the shake does to the picture of a view with this centre. */
  viewMatrix(centreX?: number, centreY?: number): DOMMatrix;
  /** For adapters: where a point of that picture lies without the shake. */
  unshaken(point: Point, centreX: number, centreY: number): { x: number; y: number };
}

export interface ElementOptions extends ScreenOptions {
  /** A view's picture moves against the shake, as through a camera. An object moves with it. */
  as?: "view" | "object";
}

/**
 * Shakes any element, a canvas included. It updates itself while something plays. Places count from
 * the element's top left corner, and the listener is its centre until you set another.
 */
export class ElementShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(element: Element, bank: Bank<Name>, options?: ElementOptions);
  readonly element: Element;
}

/**
 * Shakes a part of what a 2D canvas shows. Call `update` in each frame. The listener is the centre
 * of the canvas until you set another.
 */
export class CanvasShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(context: CanvasRenderingContext2D, bank: Bank<Name>, options?: ScreenOptions);
  /** The context's canvas. */
  readonly element: HTMLCanvasElement;
  /** What `drawWorld` draws is seen through the shaken view. */
  draw(drawWorld: () => void): void;
  /** The point of the world that shows at a point of the canvas, in the context's units. */
  unproject(point: Point): { x: number; y: number };
}
