import { type Bank, type Offset, type Point, Shaker, type ShakerOptions } from "./shake.js";

/** A rectangle of the world. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** For adapters: the unshaken view's centre in the world, its size, and its axes in the world. */
export interface View extends Bounds {
  toWorld: DOMMatrix;
}

/** For adapters: a point that is asked for anew each time. */
export function following(place: () => number[]): Point;

/** For adapters: what an offset does to an object that turns about this point. */
export function objectMatrix(offset: Offset, pivotX?: number, pivotY?: number): DOMMatrix;

export interface ScreenOptions extends ShakerOptions {
  /** The presets' pixels are those of a view this high, 720 by default. 0 is the view's own. */
  referenceHeight?: number | null;
  /** Move by multiples of this many pixels, with no roll or zoom. 0 is smooth. */
  snap?: number;
  /** The shaken view never shows what lies outside this. */
  bounds?: Bounds | null;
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
  /** The shaken view never shows what lies outside this. In Phaser, null turns the camera's off. */
  bounds: Bounds | null | undefined;
  /** For adapters: the bounds that are in force. */
  get edges(): Bounds | null | undefined;
  get view(): View;
  /** The height that `referenceHeight` is compared with. For an object it is the page's. */
  get viewHeight(): number;
  get viewWidth(): number;
  /** Nothing moves while the system asks for reduced motion. Turn it off if your game asks. */
  respectReducedMotion: boolean;
  /** For `live`: it shows no shake while its picture is taken. */
  posing: boolean;
  /** It shakes a view, and not an object. */
  isView: boolean;
  /** There is nothing to show of the view in this frame. */
  readonly still: boolean;
  /** 1 + zoom, held above zero. */
  readonly magnification: number;
  /** How the view or an object is drawn in this frame, or null if it is still. */
  drawn(thing?: object): Offset | null;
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
 * Shakes any element, a canvas included, and the elements that it is played `on`. It updates itself
 * unless you call `update`, as a game that wants `worldDt` does. Places count from the element's
 * top left corner, and the listener is its centre until you set another.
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
  /** What is drawn until `detach` shakes as that object. It turns about `pivot`, or its place. */
  attach(thing: object, pivot?: Point): void;
  detach(): void;
  /** The point of the world that shows at a point of the canvas, in the context's units. */
  unproject(point: Point): { x: number; y: number };
}
