import { ScreenShaker } from "./shake-dom.js";
import type { Bank, ShakerOptions } from "./shake.js";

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
 * with the scene. Places are the world's, and the listener is the centre of the view until you set
 * another.
 */
export class PhaserShaker<Name extends string = string> extends ScreenShaker<Name> {
  constructor(camera: Camera, bank: Bank<Name>, options?: ShakerOptions);
  /** Let go of the camera. It does so by itself when the scene shuts down. */
  destroy(): void;
}
