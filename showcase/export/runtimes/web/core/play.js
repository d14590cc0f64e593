// The running state of one call. Its motion is a closed form of its own time.

/** @import * as api from "../shake.js" */
/** @import { Pair } from "./maths.js" */
/** @import { Part } from "./presets.js" */
/** @import { Track } from "./track.js" */
/** @import { Trauma } from "./trauma.js" */
import { PAUSE_TIME } from "./engine-time.js";
import { Glide, GLIDE_TIME } from "./glide.js";
import { HAIR, smoothstep } from "./maths.js";
import { ceiling, nearnessAt, outline } from "./presets.js";
import { isSustained } from "./track.js";

/**
 * What a game said in `play`, and how the listener stood to it.
 * @typedef {object} Cause
 * @property {number} number of its handle, by which a log knows it
 * @property {bigint} seed
 * @property {number} strength
 * @property {number} rate
 * @property {Pair | null} at
 * @property {Pair | null} aim a unit vector; null is the view's own +x
 * @property {number} nearness what falloff leaves of it
 * @property {number} freshness what fatigue leaves of it
 * @property {number} arrival seconds until it gets here
 * @property {boolean} unscaled it ignores the time scale
 * @property {number} duration after its arrival, it is released
 * @property {Part} part
 */

export class Play {
  time = 0;
  stopAt = Infinity;
  ending = false; // it is stopped, replaced or over
  over = false;
  travelling = false; // it restarts its preset when it arrives
  weight = new Glide(1); // its side of a restart's crossfade
  reading = 0; // of its clock, at the start of the rate's glide
  hidden = 0; // seconds of its way out of view, while the engine holds it

  /**
   * @param {api.Preset} preset @param {Cause} cause @param {Track[]} tracks
   * @param {Trauma | null} trauma
   */
  constructor(preset, cause, tracks, trauma = null) {
    this.number = cause.number;
    this.part = cause.part;
    this.seed = cause.seed;
    this.falloff = preset.falloff;
    this.tracks = tracks;
    this.trauma = trauma;
    this.sustained = tracks.some(isSustained);
    this.at = cause.at;
    this.aim = cause.aim;
    this.arrival = cause.arrival;
    this.unscaled = cause.unscaled;
    this.strength = new Glide(cause.strength);
    this.nearness = new Glide(cause.nearness);
    this.freshness = cause.freshness;
    this.rate = new Glide(cause.rate, cause.rate, cause.arrival);
  }

  /**
   * The time that its layers see, which is 0 on arrival.
   * @type {(time: number) => number}
   */
  clock(time) {
    return time < this.arrival - HAIR ? -Infinity : this.reading + this.rate.area(time);
  }

  /** What its preset is now multiplied by, apart from a restart's crossfade. */
  size() {
    return this.strength.at(this.time) * this.nearness.at(this.time) * this.freshness;
  }

  /** What it can still reach, in whole millionths of a pixel, so that like plays are equal. */
  force() {
    const clock = this.clock(this.time);
    let left = 0;
    for (const track of this.tracks) left += track.force(clock - track.layer.delay);
    return Math.round(this.size() * left * 1e6);
  }

  gain() {
    const { time, trauma } = this;
    const gain = this.size() * this.weight.at(time);
    return trauma ? gain * trauma.scaleAt(time) : gain;
  }

  /** @type {(dt: number, timeScale: number) => void} */
  advance(dt, timeScale) {
    const time = (this.time += this.unscaled ? dt : dt * timeScale);
    const { trauma, weight } = this;
    if ((trauma && !trauma.land(time)) || (!weight.target && time >= weight.end - HAIR)) {
      return this.end();
    }
    if (time >= this.stopAt - HAIR) {
      this.time = Math.min(this.stopAt, time); // at that very moment, whatever the frame rate
      this.stop();
      this.time = time;
    }
    const { tracks } = this;
    const clock = this.clock(time);
    for (let i = tracks.length - 1; i >= 0; i--) {
      if (tracks[i].isOver(time, clock - tracks[i].layer.delay)) this.drop(i);
    }
  }

  /** @type {(sum: api.Offset, gains: Record<string, number>) => void} */
  addOffset(sum, gains) {
    const { time, aim } = this;
    const clock = this.clock(time);
    const gain = this.gain() * smoothstep(1 - this.hidden / PAUSE_TIME);
    for (const track of this.tracks) {
      const { layer } = track;
      const size = gain * gains[track.group] * track.level(time, clock - layer.delay);
      if (!size) continue;
      const [x, y, roll, zoom] = track.motion(Math.max(clock - layer.delay, 0));
      sum.x += size * layer.size_x * (aim && layer.aimed ? x * aim[0] - y * aim[1] : x);
      sum.y += size * layer.size_y * (aim && layer.aimed ? x * aim[1] + y * aim[0] : y);
      sum.roll += size * layer.roll * roll;
      sum.zoom += size * layer.zoom * zoom;
    }
  }

  /** @type {(sum: Pair, gains: Record<string, number>) => void} */
  addMotors(sum, gains) {
    for (const track of this.tracks) {
      const { layer } = track;
      const gain = this.gain() * gains[track.group];
      const age = this.clock(this.time) - layer.delay;
      const size = gain * track.level(this.time, age) * outline(layer, Math.max(age, 0));
      sum[0] += size * layer.motor_low;
      sum[1] += size * layer.motor_high;
    }
  }

  /** @type {(rate: number, over: number) => void} */
  setRate(rate, over) {
    if (rate === this.rate.target) return;
    const start = Math.max(this.time, this.arrival);
    this.reading = this.clock(start);
    this.rate = this.rate.towards(rate, start, over);
  }

  /** @type {(at: Pair, listener: Pair, over: number) => void} */
  setPlace(at, listener, over) {
    if (this.trauma || this.part === "object") return;
    if (at[0] === this.at?.[0] && at[1] === this.at[1]) return;
    this.at = at;
    this.hearFrom(listener, over);
  }

  /**
   * Go on as another call of its preset asks.
   * @type {(cause: Cause, listener: Pair | null) => void}
   */
  steerTo({ at, strength, rate, duration }, listener) {
    this.stopAt = this.time + duration;
    if (at && listener) {
      this.setPlace(at, listener, GLIDE_TIME);
    } else {
      this.at = null;
      this.nearness = this.nearness.towards(1, this.time, GLIDE_TIME);
    }
    this.strength = this.strength.towards(strength, this.time, GLIDE_TIME);
    this.setRate(rate, GLIDE_TIME);
  }

  /** @type {(listener: Pair, over: number) => void} */
  hearFrom(listener, over) {
    if (!this.at || !this.falloff) return;
    const distance = Math.hypot(listener[0] - this.at[0], listener[1] - this.at[1]);
    this.nearness = this.nearness.towards(nearnessAt(this.falloff, distance), this.time, over);
  }

  /**
   * Crossfade its sustained layers to these. One-shot layers finish as they began.
   * @type {(preset: api.Preset, tracks: Track[]) => void}
   */
  retune(preset, tracks) {
    const { time } = this;
    this.falloff = preset.falloff;
    if (!preset.falloff) this.nearness = this.nearness.towards(1, time, GLIDE_TIME);
    if (preset.trauma) this.trauma?.retune(preset.trauma, time);
    for (const track of this.tracks.filter(isSustained)) {
      track.weight = new Glide(track.weight?.at(time) ?? 1, 0, time, time + GLIDE_TIME);
    }
    for (const track of tracks) track.weight = new Glide(0, 1, time, time + GLIDE_TIME);
    this.tracks.push(...tracks);
  }

  /** @param {number | null} over takes the place of each layer's release */
  stop(over = null) {
    const { time, tracks, trauma } = this;
    const clock = this.clock(time);
    this.ending = true;
    this.travelling = false;
    this.stopAt = Infinity;
    for (let i = tracks.length - 1; i >= 0; i--) {
      const { layer } = tracks[i];
      const release = over ?? layer.release;
      const unseen = clock < layer.delay - HAIR || (time === 0 && layer.starts_at_rest);
      if (unseen || !release) this.drop(i);
      else tracks[i].release(time, release);
    }
    if (trauma) {
      trauma.hits = [];
      if (!tracks.length || time === 0) this.end(); // at time 0, none of the level shows yet
    }
  }

  /**
   * Fade out for a restart. Returns the most of its amplitude that it can still reach.
   * @type {(to: Play) => number}
   */
  giveWay(to) {
    this.unscaled ||= to.unscaled; // or a time scale of 0 would hold this one under the new one
    if (this.time <= this.arrival + HAIR) this.end(); // it has not moved yet
    this.ending = true;
    this.weight = this.weight.towards(0, this.time, GLIDE_TIME);
    let most = 0;
    for (const { layer } of this.tracks) {
      most = Math.max(most, ceiling(layer, this.clock(this.time) - layer.delay));
    }
    return most * this.weight.at(this.time);
  }

  /** @type {(index: number) => void} */
  drop(index) {
    this.tracks.splice(index, 1);
    // A level of trauma outlives its layers.
    if (!this.tracks.length && (this.ending || !this.trauma)) this.end();
  }

  end() {
    this.tracks = [];
    this.ending = this.over = true;
  }
}
