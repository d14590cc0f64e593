// One layer of one play.

/** @import * as api from "../shake.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Channels } from "./maths.js" */
import { KINDS } from "./kinds.js";
import { GOLDEN, HAIR, mix, smoothstep } from "./maths.js";
import { ceiling, envelope, outline } from "./presets.js";

const PIXELS_PER_DEGREE = 6; // what roll and zoom move the edge of a view that is 720 high
const PIXELS_PER_ZOOM = 360;

export class Track {
  releasedAt = Infinity;
  releasedFrom = 1; // the share that an earlier release had left
  releaseTime = 0;
  /** @type {Glide | null} Its side of the crossfade from one bank to the next. */
  weight = null;

  /**
   * @param {api.Preset} preset @param {number} index @param {bigint} playSeed
   * @param {Float64Array} loop
   */
  constructor(preset, index, playSeed, loop) {
    const layer = preset.layers[index];
    const seed = layer.seed === undefined ? mix(playSeed, index) >> 33n : BigInt(layer.seed);
    this.layer = layer;
    this.index = index;
    this.group = preset.group;
    this.seed = seed;
    this.loop = loop;
    this.first = Number(BigInt.asUintN(15, (seed * GOLDEN) >> 24n)); // its places in the noise
    this.second = Number(BigInt.asUintN(15, (seed * GOLDEN) >> 49n));
    // A one-shot leaves along its direction. Sustained ones must not move in step.
    this.phase = layer.sustained ? 2 * Math.PI * (Number(mix(seed, 1) >> 11n) / 2 ** 53) : 0;
  }

  /** @type {(t: number) => Channels} */
  motion(t) {
    const { motion } = this.layer;
    return KINDS[motion.kind](/** @type {never} */ (motion), this, t);
  }

  /** @type {(time: number, age: number) => boolean} */
  isOver(time, age) {
    if (this.weight?.target === 0 && this.weight.at(time) <= HAIR) return true;
    return age >= this.layer.lifetime - HAIR || this.releaseTime - (time - this.releasedAt) <= HAIR;
  }

  /**
   * A second release counts only if it ends sooner.
   * @type {(time: number, over: number) => void}
   */
  release(time, over) {
    if (time + over >= this.releasedAt + this.releaseTime - HAIR) return;
    this.releasedFrom = this.#fallenTo(time);
    this.releasedAt = time;
    this.releaseTime = over;
  }

  /**
   * What its delay, envelope, release and weight leave of it.
   * @type {(time: number, age: number) => number}
   */
  level(time, age) {
    if (age <= -HAIR) return 0;
    const share = this.#fallenTo(time) * (this.weight?.at(time) ?? 1);
    return share * envelope(this.layer, Math.max(age, 0));
  }

  /**
   * The pixels that it can still reach. One that a new bank has replaced has none.
   * @type {(age: number) => number}
   */
  force(age) {
    const { layer } = this;
    if (this.weight?.target === 0) return 0;
    let reach = Math.max(layer.size_x, layer.size_y);
    reach += Math.abs(layer.roll) * PIXELS_PER_DEGREE + Math.abs(layer.zoom) * PIXELS_PER_ZOOM;
    return reach * ceiling(layer, age) * outline(layer, Math.max(age, 0));
  }

  /** @param {number} time */
  #fallenTo(time) {
    if (time < this.releasedAt) return 1;
    return this.releasedFrom * smoothstep(1 - (time - this.releasedAt) / this.releaseTime);
  }
}

/** @param {Track} track */
export const isSustained = (track) => track.layer.sustained;
