// A shaker for a camera of Phaser 3 or 4. shake-phaser.d.ts describes it.

/** @import { Bank, Offset, PlayOptions, Point } from "./shake.js" */
/** @import { ScreenOptions } from "./shake-dom.js" */
/** @import * as api from "./shake-phaser.js" */
import { following, ScreenShaker } from "./shake-dom.js";
import { SceneFreeze } from "./shake-phaser-freeze.js";
import { layOver, matrixOf, setMatrix, watch, worldPlaceOf } from "./shake-phaser-objects.js";

/** @implements {api.PhaserShaker} */
export class PhaserShaker extends ScreenShaker {
  /** @type {any} Phaser's types leave out its matrices. */
  #camera;
  /** @type {{matrix: number[], view: number[]} | null} The camera's own, while ours are drawn. */
  #own = null;
  /** @type {any} The scene's systems, until it lets go. */
  #systems;
  #freeze;
  #preRender;
  /** @type {any} The camera's target, and where both stood when it last drew. */
  #followed = null;

  /** @param {api.Camera} camera @param {Bank} bank @param {ScreenOptions} [options] */
  constructor(camera, bank, options) {
    super(bank, options);
    this.#camera = this.camera = camera;
    this.listener = following(() => this.#centre());
    // Only the matrix is shaken, after the camera has followed its target and kept to its bounds.
    this.#preRender = this.#camera.preRender;
    this.#camera.preRender = () => {
      this.#preRender.call(camera);
      const { _follow: target, scrollX, scrollY } = this.#camera;
      this.#followed = target && { target, x: target.x, y: target.y, scrollX, scrollY };
      const offset = this.#systems && this.drawn();
      if (offset) this.#shake(offset);
    };
    this.#systems = this.#camera.scene.sys;
    this.#freeze = SceneFreeze.of(this.#systems);
    this.#freeze.join(this);
    this.#systems.events.on("render", this.#restore, this);
    // A paused scene is still drawn, but only the game goes on stepping.
    this.#systems.game.events.on("poststep", this.#step, this);
    this.#camera.once("cameradestroy", this.destroy, this);
  }

  destroy() {
    this.#systems?.events.off("render", this.#restore, this);
    this.#systems?.game.events.off("poststep", this.#step, this);
    this.#systems = null;
    this.#freeze.leave(this);
    this.reset();
  }

  /** @param {string} name @param {PlayOptions} [options] */
  play(name, options) {
    const handle = super.play(name, options);
    if (options?.on && "renderFlags" in options.on && this.#systems) watch(options.on, this);
    return handle;
  }

  /** @param {any} thing */
  placeOf(thing) {
    return super.placeOf(worldPlaceOf(thing));
  }

  /** @param {any} thing */
  isGone(thing) {
    return "renderFlags" in thing && !thing.scene;
  }

  get edges() {
    const { bounds } = this;
    return bounds === undefined && this.#camera.useBounds ? this.#camera.getBounds() : bounds;
  }

  get view() {
    const { width, height, midPoint, rotation, zoomX, zoomY } = this.#camera;
    const toWorld = new DOMMatrix().scale(1 / zoomX, 1 / zoomY).rotate((-rotation * 180) / Math.PI);
    return { x: midPoint.x, y: midPoint.y, width, height, toWorld };
  }

  get viewWidth() {
    return this.#camera.width;
  }

  get viewHeight() {
    return this.#camera.height;
  }

  /** @param {Point} pointer */
  unproject(pointer) {
    const { x: left, y: top, width, height } = this.#camera;
    const { x, y } = this.unshaken(pointer, left + width / 2, top + height / 2);
    return this.#camera.getWorldPoint(x, y);
  }

  /** @type {(x: number, y: number) => [number, number]} */
  toView(x, y) {
    const cos = Math.cos(this.#camera.rotation);
    const sin = Math.sin(this.#camera.rotation);
    return super.toView(x * cos - y * sin, x * sin + y * cos);
  }

  /** @type {(x: number, y: number) => [number, number]} */
  toScreen(x, y) {
    const [centreX, centreY] = this.#centre();
    return this.toView((x - centreX) * this.#camera.zoomX, (y - centreY) * this.#camera.zoomY);
  }

  /** A camera follows and keeps to its bounds only as it draws, too late for a teleport. */
  #centre() {
    const camera = this.#camera;
    const followed = this.#followed;
    let { scrollX: x, scrollY: y } = camera;
    const isUnmoved = followed && followed.scrollX === x && followed.scrollY === y;
    if (isUnmoved && followed.target === camera._follow) {
      x += followed.target.x - followed.x;
      y += followed.target.y - followed.y;
    }
    if (camera.useBounds) [x, y] = [camera.clampX(x), camera.clampY(y)];
    return [x + camera.width / 2, y + camera.height / 2];
  }

  /** @type {(time: number, milliseconds: number) => void} */
  #step(_, milliseconds) {
    const systems = this.#systems;
    if (!systems) return; // an earlier listener of this step has destroyed it
    const dt = milliseconds / 1000;
    // Phaser has no one time scale, so only a clock that stands still is followed.
    const speed = systems.time?.timeScale === 0 ? 0 : 1;
    this.followEngine(dt, speed, !systems.isActive());
    this.update(dt);
    this.#freeze.settle(this, dt);
  }

  /** @param {Offset} offset */
  #shake(offset) {
    const { matrixExternal, worldView, x, y, width, height } = this.#camera;
    this.#own = {
      matrix: matrixOf(this.#camera),
      view: [worldView.x, worldView.y, worldView.width, worldView.height],
    };
    // Phaser 4 keeps the camera's place on the canvas in a matrix of its own.
    const [left, top] = matrixExternal ? [0, 0] : [x, y];
    layOver(this.#camera, this.viewMatrix(left + width / 2, top + height / 2));
    this.#widenWorldView(offset);
  }

  /**
   * Tiles and lights outside `worldView` are not drawn, so it must hold all that now shows.
   * @param {Offset} offset
   */
  #widenWorldView({ x, y, roll, zoom }) {
    const { worldView, width, height, zoomX, zoomY } = this.#camera;
    const toCorner = Math.hypot(width, height) / 2;
    const toShakenCorner = toCorner / (1 + zoom);
    const byZoom = Math.max(toShakenCorner - toCorner, 0);
    const byRoll = toShakenCorner * Math.min((Math.abs(roll) * Math.PI) / 180, 1);
    const pixels = Math.hypot(x, y) + byZoom + byRoll;
    const [marginX, marginY] = [pixels / Math.abs(zoomX), pixels / Math.abs(zoomY)];
    worldView.x -= marginX;
    worldView.y -= marginY;
    worldView.width += 2 * marginX;
    worldView.height += 2 * marginY;
  }

  /** Input goes through the same matrix, and a pointer should not shake. */
  #restore() {
    if (!this.#own) return;
    setMatrix(this.#camera, this.#own.matrix);
    this.#camera.worldView.setTo(...this.#own.view);
    this.#own = null;
  }
}
