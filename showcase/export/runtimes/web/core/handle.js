// A game's hold on one call.

/** @import * as api from "../shake.js" */
/** @import { Play } from "./play.js" */
import { checkOptions, finitePoint, nonNegative, overOf } from "./checks.js";
import { GLIDE_TIME } from "./glide.js";

/** @implements {api.Handle} */
export class PlayHandle {
  /**
   * @param {Play[][]} parts The object's and the view's. The first play of each is its main one.
   * @param {{listener: api.Point, recorder: {note(...line: unknown[]): void} | null}} shaker
   */
  constructor(parts, shaker) {
    this.parts = parts;
    this.shaker = shaker;
    this.number = parts[0]?.[0].number; // by which a log knows it
  }

  get active() {
    return this.parts.some((plays) => plays.some((play) => !play.over));
  }

  /** @param {api.Change} change */
  set(change = {}) {
    checkOptions(change, ["strength", "rate", "at", "over"]);
    const over = nonNegative("over", change.over ?? GLIDE_TIME);
    const strength = change.strength == null ? null : nonNegative("strength", change.strength);
    const rate = change.rate == null ? null : nonNegative("rate", change.rate);
    const at = change.at == null ? null : finitePoint("at", change.at);
    const listener = at && finitePoint("listener", this.shaker.listener);
    const mains = this.parts.map(([main]) => main).filter((main) => !main.over);
    if (!mains.length) return;
    for (const play of mains) {
      if (listener) play.setPlace(at, listener, over);
      if (strength !== null) play.strength = play.strength.towards(strength, play.time, over);
      if (rate !== null) play.setRate(rate, over);
    }
    this.shaker.recorder?.note("set", this.number, strength, rate, at, listener, over);
  }

  /** @param {api.StopOptions} [options] */
  stop(options) {
    const over = overOf(options);
    if (!this.active) return;
    for (const play of this.parts.flat()) play.stop(over);
    this.shaker.recorder?.note("stop", this.number, over);
  }
}
