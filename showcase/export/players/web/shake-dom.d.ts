import { type Bank, Shaker, type ShakerOptions } from "./shake.js";

/** A shaker with y down in `at`, `direction` and `listener`. Its `offset` keeps y up. */
export class ScreenShaker<Name extends string = string> extends Shaker<Name> {
  /** Nothing moves while the system asks for reduced motion. Turn it off if your game asks. */
  respectReducedMotion: boolean;
  /** There is nothing to show in this frame. */
  readonly still: boolean;
  /** 1 + zoom, held above zero. */
  readonly magnification: number;
  /** What the shake does to the picture of a view with this centre. */
  viewMatrix(centreX?: number, centreY?: number): DOMMatrix;
}

export interface ElementOptions extends ShakerOptions {
  /** A view's picture moves against the shake, as through a camera. An object moves with it. */
  as?: "view" | "object";
}

/**
 * Shakes any element, a canvas included. It updates itself while something plays. Places count from
 * the element's top left corner, and the listener is its centre until you set another.
 */
export class ElementShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(element: Element, bank: Bank<Name>, options?: ElementOptions);
}

/**
 * Shakes a part of what a 2D canvas shows. Call `update` in each frame. The listener is the centre
 * of the canvas until you set another.
 */
export class CanvasShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(context: CanvasRenderingContext2D, bank: Bank<Name>, options?: ShakerOptions);
  /** What `drawWorld` draws is seen through the shaken view. */
  draw(drawWorld: () => void): void;
}
