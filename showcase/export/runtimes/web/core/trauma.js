// Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.

/** @import * as api from "../shake.js" */
/** @import { Cause } from "./play.js" */
import { Glide, GLIDE_TIME } from "./glide.js";
import { HAIR } from "./maths.js";

export class Trauma {
  /** @type {{time: number, amount: number}[]} The hits that are on their way, the next first. */
  hits = [];
  level = 0;
  levelTime = 0;
  felt = new Glide(1); // the share of a level that has just risen which shows already

  /** @param {api.Trauma} settings */
  constructor(settings) {
    this.settings = settings;
    this.exponent = new Glide(settings.exponent);
  }

  /** @type {(settings: api.Trauma, now: number) => void} */
  retune(settings, now) {
    this.level = this.levelAt(now);
    this.levelTime = now;
    this.settings = settings;
    this.exponent = this.exponent.towards(settings.exponent, now, GLIDE_TIME);
  }

  /** @type {(cause: Cause, now: number) => void} */
  hit(cause, now) {
    const amount = this.settings.add * cause.strength * cause.nearness * cause.freshness;
    const time = now + cause.arrival;
    let place = this.hits.length;
    while (place && this.hits[place - 1].time > time) place--;
    if (amount) this.hits.splice(place, 0, { time, amount });
  }

  /**
   * Add the hits that have arrived by `now`. Returns whether anything is left.
   * @type {(now: number) => boolean}
   */
  land(now) {
    while (this.hits.length && this.hits[0].time <= now + HAIR) {
      const { time, amount } = this.hits[0];
      const before = this.levelAt(time);
      this.hits.shift();
      this.level = Math.min(before + amount, 1);
      this.levelTime = time;
      this.felt = new Glide((before * this.felt.at(time)) / this.level, 1, time, time + GLIDE_TIME);
    }
    return this.hits.length > 0 || this.levelAt(now) > HAIR;
  }

  /** @type {(time: number) => number} */
  levelAt(time) {
    return Math.max(this.level - this.settings.decay * Math.max(time - this.levelTime, 0), 0);
  }

  /** @type {(time: number) => number} */
  scaleAt(time) {
    return (this.levelAt(time) * this.felt.at(time)) ** this.exponent.at(time);
  }
}
