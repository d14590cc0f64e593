// A shaker for a camera of Phaser 3 or 4. shake-phaser.d.ts describes it.

/** @import { Bank, ShakerOptions } from "./shake.js" */
/** @import * as api from "./shake-phaser.js" */
import { ScreenShaker } from "./shake-dom.js";

/** @implements {api.PhaserShaker} */
export class PhaserShaker extends ScreenShaker {
  /** @type {any} Phaser's types leave out its matrices. */
  #camera;
  /** @type {number[] | null} The camera's own matrix, while it is drawn with ours. */
  #unshaken = null;
  #events;
  #preRender;

  /** @param {api.Camera} camera @param {Bank} bank @param {ShakerOptions} [options] */
  constructor(camera, bank, options) {
    super(bank, options);
    this.#camera = camera;
    this.listener = {
      get x() {
        return camera.scrollX + camera.width / 2;
      },
      get y() {
        return camera.scrollY + camera.height / 2;
      },
    };
    // Only the matrix is shaken, after the camera has followed its target and kept to its bounds.
    this.#preRender = this.#camera.preRender;
    this.#camera.preRender = () => {
      this.#preRender.call(camera);
      if (this.#events && !this.still) this.#shake();
    };
    this.#events = this.#camera.scene.sys.events;
    this.#events.on("update", this.#update, this).on("render", this.#restore, this);
    this.#camera.once("cameradestroy", this.destroy, this);
  }

  destroy() {
    this.#events?.off("update", this.#update, this).off("render", this.#restore, this);
    this.#events = null;
  }

  /** @type {(x: number, y: number) => [number, number]} */
  toView(x, y) {
    const cos = Math.cos(this.#camera.rotation);
    const sin = Math.sin(this.#camera.rotation);
    return super.toView(x * cos - y * sin, x * sin + y * cos);
  }

  /** @type {(time: number, milliseconds: number) => void} */
  #update(_, milliseconds) {
    this.update(milliseconds / 1000);
  }

  #shake() {
    const { matrix, matrixExternal, x, y, width, height } = this.#camera;
    // Phaser 4 keeps the camera's place on the canvas in a matrix of its own.
    const [left, top] = matrixExternal ? [0, 0] : [x, y];
    const own = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f];
    const shake = this.viewMatrix(left + width / 2, top + height / 2);
    const { a, b, c, d, e, f } = shake.multiplySelf(new DOMMatrix(own));
    this.#unshaken = own;
    this.#setMatrix([a, b, c, d, e, f]);
  }

  /** Input goes through the same matrix, and a pointer should not shake. */
  #restore() {
    if (this.#unshaken) this.#setMatrix(this.#unshaken);
    this.#unshaken = null;
  }

  /** @param {number[]} values */
  #setMatrix(values) {
    const { matrix, matrixExternal, matrixCombined } = this.#camera;
    matrix.setTransform(...values);
    matrixExternal?.multiply(matrix, matrixCombined);
  }
}
