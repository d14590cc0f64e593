// The plays of one preset, and what a new play does to the others.

/** @import * as api from "../shake.js" */
/** @import { Cause } from "./play.js" */
/** @import { Part } from "./presets.js" */
import { Glide, GLIDE_TIME } from "./glide.js";
import { HAIR } from "./maths.js";
import { Play } from "./play.js";
import { isIn, lasts } from "./presets.js";
import { isSustained, Track } from "./track.js";
import { Trauma } from "./trauma.js";

export class Stack {
  /** @type {Play[]} Oldest first. */
  plays = [];
  /** @type {Play[]} The play of a trauma's level, and then the one-shots of its hits. */
  traumaPlays = [];

  /** @param {api.Preset} preset @param {Float64Array} loop */
  constructor(preset, loop) {
    this.preset = preset;
    this.loop = loop;
  }

  /**
   * Returns what its handle holds. Hits on one level of trauma get the same list.
   * @type {(cause: Cause) => Play[]}
   */
  start(cause) {
    const { preset } = this;
    const tracks = this.tracksFor(cause);
    const plays = preset.trauma
      ? this.hit(cause, tracks, preset.trauma)
      : [this.add(new Play(preset, cause, tracks))];
    if (cause.duration < Infinity) {
      for (const play of plays) play.stopAt = play.time + (cause.arrival + cause.duration);
    }
    return plays;
  }

  /** @type {(cause: Cause, tracks: Track[], settings: api.Trauma) => Play[]} */
  hit(cause, tracks, settings) {
    const { preset } = this;
    if (this.traumaPlays[0]?.ending ?? true) {
      // Strength, distance and fatigue go into the level, hit by hit.
      const plain = { ...cause, strength: 1, at: null, nearness: 1, freshness: 1, arrival: 0 };
      const play = new Play(preset, plain, tracks.filter(isSustained), new Trauma(settings));
      this.plays.push(play);
      this.traumaPlays = [play];
    }
    const [main, ...oneShots] = this.traumaPlays;
    main.stopAt = Infinity; // the latest hit decides
    main.trauma?.hit(cause, main.time);
    if (!main.trauma?.land(main.time)) main.end();
    const brief = tracks.filter((track) => !isSustained(track));
    oneShots.push(this.add(new Play(preset, { ...cause, number: main.number }, brief)));
    this.traumaPlays.splice(1, Infinity, ...oneShots.filter((play) => !play.over));
    return this.traumaPlays;
  }

  /** @type {(preset: api.Preset, loop: Float64Array) => void} */
  retune(preset, loop) {
    this.preset = preset;
    this.loop = loop;
    for (const play of this.plays) {
      if (play.ending || !(play.sustained || play.trauma)) continue;
      if (play.trauma && !preset.trauma) play.stop();
      else play.retune(preset, this.tracksFor(play).filter(isSustained));
    }
  }

  /** @param {{seed: bigint, part: Part}} cause */
  tracksFor({ seed, part }) {
    const { preset, loop } = this;
    return preset.layers.flatMap((layer, index) =>
      isIn(layer, part) ? new Track(preset, index, seed, loop) : [],
    );
  }

  /** @type {(play: Play) => Play} */
  add(play) {
    if (!play.tracks.length || (!play.nearness.target && !play.sustained)) {
      play.end(); // it is not felt, so it must not displace a play that is
      return play;
    }
    this.plays.push(play);
    if (this.preset.stacking === "restart") {
      if (play.arrival) play.travelling = true;
      else this.restart(play);
    }
    if (this.plays.length > this.preset.max_plays) this.releaseWeakest();
    return play;
  }

  /** The sustained play that a restart would cut, and so steers instead. */
  goingOn() {
    if (this.preset.stacking !== "restart" || !lasts(this.preset)) return undefined;
    return this.counted().find((play) => play.sustained);
  }

  /** Those that count towards `max_plays`. */
  counted() {
    return this.plays.filter((play) => !play.ending && !play.trauma);
  }

  releaseWeakest() {
    const ranked = this.counted().map((play) => ({ play, force: play.force() }));
    ranked.sort((one, other) => one.force - other.force); // of equals, the oldest stays in front
    for (const { play } of ranked.slice(0, -this.preset.max_plays)) {
      if (play.time) play.stop();
      else play.end(); // played within this frame, so that a flood of plays cannot pile up
    }
    this.prune();
  }

  /**
   * Crossfade to `play`, or end it if it is weaker than what it would cut.
   * @type {(play: Play) => void}
   */
  restart(play) {
    const others = this.plays.filter((other) => other !== play && !other.travelling);
    if (!play.sustained && others.some((other) => !other.ending && other.force() > play.force())) {
      play.end();
      return this.prune();
    }
    let left = 0; // what the others have left bounds what it starts with
    for (const other of others) left += other.giveWay(play);
    play.travelling = false;
    play.weight = new Glide(1 - Math.min(left, 1), 1, play.time, play.time + GLIDE_TIME);
    this.prune();
  }

  /** @type {(dt: number, timeScale: number) => void} */
  advance(dt, timeScale) {
    // A restart happens at the very moment of its arrival, which may be within `dt`.
    for (;;) {
      let next = null;
      let soonest = Infinity;
      for (const play of this.plays) {
        const speed = play.unscaled ? 1 : timeScale;
        if (!play.travelling || play.ending || !speed) continue;
        const wait = (play.arrival - play.time) / speed;
        if (wait < soonest) [next, soonest] = [play, wait];
      }
      if (!next || soonest > dt + HAIR) break;
      const wait = Math.min(Math.max(soonest, 0), dt);
      for (const play of this.plays) play.advance(wait, timeScale);
      dt -= wait;
      if (!next.ending) this.restart(next);
    }
    for (const play of this.plays) play.advance(dt, timeScale);
    this.prune();
  }

  prune() {
    if (this.plays.some((play) => play.over)) this.plays = this.plays.filter((play) => !play.over);
  }
}
