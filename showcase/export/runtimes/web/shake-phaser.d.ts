import { type ScreenOptions, ScreenShaker } from "./shake-dom.js";
import type { Bank, Point } from "./shake.js";

/** A `Phaser.Cameras.Scene2D.Camera`. */
export interface Camera {
  scene: object;
  scrollX: number;
  scrollY: number;
  width: number;
  height: number;
}

/**
 * Shakes what a camera draws, and leaves its scroll, rotation and zoom alone. It updates itself
 * with the scene, and comes to rest while that is paused. Places are the world's, and the listener
 * is the centre of the view until you set another. It shakes any game object that it is played
 * `on`, holds the whole scene for a hit-stop, and keeps to the camera's own bounds.
 */
export class PhaserShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(camera: Camera, bank: Bank<Name>, options?: ScreenOptions);
  readonly camera: Camera;
  /** The point of the world that shows under a pointer. Phaser's own `worldX` ignores the shake. */
  unproject(pointer: Point): { x: number; y: number };
  /** Let go of the camera. It does so by itself when the scene shuts down. */
  destroy(): void;
}
