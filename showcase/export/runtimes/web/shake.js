// Plays the presets of presets.js, with the motion that they have in Python. It knows of no engine.
// Units are pixels, degrees, seconds and hertz; y is up. shake.d.ts describes each call.

/** @import * as api from "./shake.js" */
/** @import { Pair } from "./core/maths.js" */
/** @import { Cause, Play } from "./core/play.js" */
/** @import { Part } from "./core/presets.js" */
import { Body } from "./core/body.js";
import { checkOptions, finitePoint, nonNegative, overOf, wholeNumber } from "./core/checks.js";
import { EngineTime, PAUSE_TIME } from "./core/engine-time.js";
import { Freeze } from "./core/freeze.js";
import { PlayHandle } from "./core/handle.js";
import { aimAlong, HAIR, mix, smoothstep, unpackNoise } from "./core/maths.js";
import { isIn, lasts, nearnessAt } from "./core/presets.js";
import { runStage } from "./core/stages.js";
import { Sustaining } from "./core/sustaining.js";
import { Recorder } from "./shake-recorder.js";

const BANK_VERSION = 1;
const LONGEST_RECORDING = 300;
const PLAY_OPTIONS = [
  "on", "at", "direction", "strength", "rate", "duration", "seed", "ignoreTimeScale",
];

/** @implements {api.Shaker} */
export class Shaker {
  static knownOptions = ["seed", "intensity", "rollIntensity"];

  worldDt = 0;
  offset = { x: 0, y: 0, roll: 0, zoom: 0 };
  gain = new Proxy(/** @type {Record<string, number>} */ (Object.create(null)), {
    get: (gains, group) => (typeof group === "string" ? (gains[group] ?? 1) : undefined),
    set: (gains, group, gain) => {
      gain = nonNegative("a gain", gain);
      if (!(group in gains) && ![...this.#presets.values()].some((each) => each.group === group)) {
        console.warn(`shake: no preset is in the group "${String(group)}"`);
      }
      return Reflect.set(gains, group, gain);
    },
  });
  /** @type {Recorder | null} */
  recorder = null;

  /** @type {Map<string, api.Preset>} The last version of every preset that it has had. */
  #presets = new Map();
  /** @type {Map<string, {isLogged: boolean}>} Those that its bank no longer has. */
  #lost = new Map();
  /** @type {api.Stage[]} */
  #stages = [];
  /** @type {Float64Array} */
  #loop = new Float64Array();
  #view = new Body(null);
  /** @type {Map<unknown, Body>} Only the objects that are shaking. */
  #objects = new Map();
  #sustaining = new Sustaining();
  #freeze = new Freeze();
  /** @type {Map<string, number>} The freshness of each preset that has less than 1. */
  #tired = new Map();
  /** @type {api.Point} */
  #listener = [0, 0];
  #intensity = 1;
  #rollIntensity = 1;
  #hitStopScale = 1;
  #paused = false;
  #engine = new EngineTime();
  #timeScale = 1;
  #pausedFor = 0; // seconds of the way out
  #unseededPlays = 0;
  #calls = 0;
  #seed;

  /** @param {api.Bank} bank @param {api.ShakerOptions} options */
  constructor(bank, options = {}) {
    this.#takeUp(bank);
    checkOptions(options, new.target.knownOptions);
    this.#seed = wholeNumber("seed", options.seed ?? 0);
    this.intensity = options.intensity ?? 1;
    this.rollIntensity = options.rollIntensity ?? 1;
  }

  /** @param {api.Bank} bank */
  setBank(bank) {
    this.#takeUp(bank);
    for (const [name, stack] of this.#bodies().flatMap((body) => [...body.stacks])) {
      if (this.#lost.has(name)) for (const play of stack.plays) play.stop();
      else stack.retune(this.#lookUp(name), this.#loop);
    }
    this.#recover(0);
    this.recorder?.noteBank();
  }

  record(seconds = 30) {
    if (!(nonNegative("seconds", seconds) > 0 && seconds <= LONGEST_RECORDING)) {
      throw new RangeError(`seconds must be above 0 and at most ${LONGEST_RECORDING}`);
    }
    const state = () => ({
      bodies: this.#bodies(),
      lost: this.#lost,
      frozen: this.#freeze.left,
      tired: this.#tired,
      pausedFor: this.#pausedFor,
    });
    return (this.recorder = new Recorder(seconds, state, () => this.describeView()));
  }

  /** @type {(name: string, options?: api.PlayOptions) => api.Handle} */
  play(name, options = {}) {
    const preset = this.#lookUp(name);
    const cause = this.#causeOf(preset, options);
    // One-shots that were played in a pause would all fire together on resume.
    if (this.#isLost(name) || (this.paused && !lasts(preset))) return new PlayHandle([], this);
    const { on } = options;
    const body = on == null ? null : (this.#objects.get(on) ?? new Body(cause.number));
    const place = body && this.placeOf(on);
    // Distance weakens only the view's layers.
    const own = { ...cause, at: null, nearness: 1, arrival: 0 };
    if (place && cause.at && !this.#aimOf(options.direction)) {
      own.aim = this.#aimOf([place[0] - cause.at[0], place[1] - cause.at[1]]);
    }
    /** @type {[Body, Cause, Part][]} */
    const parts = body
      ? [[body, own, "object"], [this.#view, cause, "view"]]
      : [[this.#view, cause, "alone"]];
    const handle = this.#start(preset, cause, parts);
    if (body?.stacks.size) {
      this.#objects.set(on, body);
      if (lasts(preset)) body.keep(handle);
    }
    const { seed, unscaled, aim, strength, rate, at, duration } = cause;
    this.recorder?.note(
      "play", handle.number, name, seed, unscaled, aim, strength, rate,
      at, at && finitePoint("listener", this.#listener), at && this.toScreen(...at),
      duration, body?.number, body && own.aim, place && this.toScreen(...place),
    );
    return handle;
  }

  /** @type {(name: string, options?: api.PlayOptions) => api.Handle} */
  sustain(name, options = {}) {
    checkOptions(options, PLAY_OPTIONS);
    const { on = null, at, direction, strength = 1, rate = 1 } = options;
    this.#aimOf(direction);
    let handle = this.#sustaining.handleOf(name, on);
    if (handle) handle.set({ at, strength, rate });
    else handle = this.play(name, options);
    this.#sustaining.renew(name, on, handle);
    return handle;
  }

  /** @type {(dt: number) => api.Offset} */
  update(dt) {
    dt = nonNegative("dt", dt);
    const listener = finitePoint("listener", this.#listener);
    const [sustaining, engine] = [this.#sustaining, this.#engine];
    // A game in slow motion may call `sustain` less often.
    const pace = this.paused || engine.paused ? 0 : Math.min(engine.speed, 1);
    this.worldDt = 0;
    // In pieces, so that what is no longer sustained is released at its very moment.
    for (let isLast = false; !isLast; ) {
      const wait = pace ? this.#freeze.left + sustaining.nextEnd() / pace : Infinity;
      isLast = wait >= dt - HAIR;
      const moving = this.#step(isLast ? dt : wait, listener);
      if (pace) sustaining.spend(moving * pace, isLast);
      this.worldDt += moving;
      dt -= wait;
    }
    return this.refreshOffset();
  }

  /** @type {(thing: unknown) => api.Offset} */
  offsetOn(thing) {
    const body = this.#objects.get(thing);
    if (body) this.recorder?.noteSeen();
    return body ? this.#asShown(body.sum(this.gain)) : { x: 0, y: 0, roll: 0, zoom: 0 };
  }

  get objects() {
    return [...this.#objects.keys()];
  }

  get frozen() {
    return this.#freeze.left > 0;
  }

  get freezeLeft() {
    return this.#freeze.left;
  }

  get idle() {
    return !(this.active || this.frozen || this.#sustaining.byName.size);
  }

  get active() {
    return this.#plays().some((play) => !play.over);
  }

  /** @returns {Pair} */
  get motors() {
    /** @type {Pair} */
    const sum = [0, 0];
    for (const { plays } of this.paused ? [] : this.#view.stacks.values()) {
      for (const play of plays) if (!this.#engine.holds(play)) play.addMotors(sum, this.gain);
    }
    return [Math.min(sum[0], 1), Math.min(sum[1], 1)];
  }

  get listener() {
    return this.#listener;
  }

  set listener(listener) {
    finitePoint("listener", listener);
    this.#listener = listener;
  }

  get intensity() {
    return this.#intensity;
  }

  set intensity(intensity) {
    this.#intensity = nonNegative("intensity", intensity);
  }

  get rollIntensity() {
    return this.#rollIntensity;
  }

  set rollIntensity(rollIntensity) {
    this.#rollIntensity = nonNegative("rollIntensity", rollIntensity);
  }

  get timeScale() {
    return this.#timeScale;
  }

  set timeScale(timeScale) {
    this.#timeScale = nonNegative("timeScale", timeScale);
  }

  get hitStopScale() {
    return this.#hitStopScale;
  }

  set hitStopScale(hitStopScale) {
    this.#hitStopScale = nonNegative("hitStopScale", hitStopScale);
  }

  get paused() {
    return this.#paused;
  }

  set paused(paused) {
    this.#paused = Boolean(paused);
    if (paused) this.#freeze.end();
  }

  /** @type {(name: string, options?: {on?: unknown}) => number} */
  trauma(name, { on } = {}) {
    const preset = this.#lookUp(name);
    const body = on == null ? this.#view : this.#objects.get(on);
    const play = body?.stacks.get(preset.name)?.traumaPlays[0];
    return play?.trauma && !play.ending ? play.trauma.levelAt(play.time) : 0;
  }

  /** @param {api.StopOptions} [options] */
  stopAll(options) {
    const over = overOf(options);
    const hadWork = !this.idle;
    for (const play of this.#plays()) play.stop(over);
    this.#sustaining.byName.clear();
    this.#freeze.end();
    if (hadWork) this.recorder?.note("stop_all", over);
  }

  reset() {
    for (const play of this.#plays()) play.end();
    this.#view.stacks.clear();
    this.#objects.clear();
    this.#sustaining.byName.clear();
    this.#freeze.end();
    this.#tired.clear();
    this.#pausedFor = this.paused ? PAUSE_TIME : 0;
    this.#unseededPlays = 0;
    this.offset = { x: 0, y: 0, roll: 0, zoom: 0 };
    this.recorder?.note("reset", this.paused);
  }

  /** @type {(thing: any) => Pair | null} */
  placeOf({ x, y }) {
    return Number.isFinite(x) && Number.isFinite(y) ? [x, y] : null;
  }

  /** @type {(thing: any) => boolean} */
  isGone() {
    return false;
  }

  /** @type {(x: number, y: number) => Pair} */
  toView(x, y) {
    return [x, y];
  }

  /** @type {(offset: api.Offset) => api.Offset} */
  toPixels(offset) {
    return offset;
  }

  /** @type {(x: number, y: number) => Pair} */
  toScreen(x, y) {
    const listener = finitePoint("listener", this.#listener);
    return this.toView(x - listener[0], y - listener[1]);
  }

  /** @returns {number[] | null} */
  describeView() {
    return null;
  }

  /** @type {(dt: number, speed: number, paused: boolean) => void} */
  followEngine(dt, speed, paused) {
    this.#engine.advance(nonNegative("dt", dt), nonNegative("speed", speed), paused);
    if (paused) this.#freeze.end();
    for (const play of this.#plays()) this.#engine.ease(play, dt);
  }

  refreshOffset() {
    this.recorder?.noteSeen();
    const sum = this.#view.sum(this.gain);
    for (const stage of this.#stages) runStage(stage, sum);
    return (this.offset = this.#asShown(sum));
  }

  /** @param {api.Offset} sum */
  #asShown(sum) {
    const scale = this.#intensity * smoothstep(1 - this.#pausedFor / PAUSE_TIME);
    const { x, y, roll, zoom } = this.toPixels({
      x: sum.x * scale,
      y: sum.y * scale,
      roll: sum.roll * scale * this.#rollIntensity,
      zoom: sum.zoom * scale,
    });
    return { x: x + 0, y: y + 0, roll: roll + 0, zoom: zoom + 0 }; // adding makes -0 plain 0
  }

  /** @param {api.Preset} preset @param {api.PlayOptions} options @returns {Cause} */
  #causeOf({ falloff }, options) {
    checkOptions(options, PLAY_OPTIONS);
    const strength = nonNegative("strength", options.strength ?? 1);
    const rate = nonNegative("rate", options.rate ?? 1);
    const duration =
      options.duration == null ? Infinity : nonNegative("duration", options.duration);
    const at = options.at == null ? null : finitePoint("at", options.at);
    let [aim, nearness, arrival] = [this.#aimOf(options.direction), 1, 0];
    if (at) {
      const [x, y] = finitePoint("listener", this.#listener);
      const distance = Math.hypot(x - at[0], y - at[1]);
      if (distance < Infinity) aim ??= this.#aimOf([x - at[0], y - at[1]]);
      if (falloff) {
        nearness = nearnessAt(falloff, distance);
        arrival = Math.min(distance, falloff.far) / falloff.speed;
      }
    }
    const seed = wholeNumber("seed", options.seed ?? mix(this.#seed, this.#unseededPlays++));
    const [number, unscaled] = [this.#calls++, Boolean(options.ignoreTimeScale)];
    return {
      number, seed, strength, rate, at, aim, nearness, arrival, unscaled, duration,
      freshness: 1, part: "alone",
    };
  }

  /** @param {api.Point} [direction] */
  #aimOf(direction) {
    const aim = direction == null ? null : aimAlong(...finitePoint("direction", direction));
    return aim && this.toView(...aim);
  }

  /**
   * Start each part that has layers, or steer what goes on of them.
   * @param {api.Preset} preset @param {Cause} call @param {[Body, Cause, Part][]} parts
   */
  #start(preset, call, parts) {
    const wanted = parts.filter(
      ([, , part]) => part === "alone" || preset.layers.some((layer) => isIn(layer, part)),
    );
    const stacks = wanted.map(([body]) => body.stackFor(preset, this.#loop));
    const isNew = !stacks[0].goingOn();
    const freshness = isNew ? this.#admit(preset, call.strength * call.nearness) : 1;
    /** @type {Play[][]} */
    const held = [];
    for (const [index, [, cause, part]] of wanted.entries()) {
      const goingOn = stacks[index].goingOn();
      const number = held[0]?.[0].number ?? cause.number;
      goingOn?.steerTo(cause, cause.at && finitePoint("listener", this.#listener));
      if (goingOn) held.push([goingOn]);
      else if (isNew) held.push(stacks[index].start({ ...cause, number, freshness, part }));
    }
    return new PlayHandle(held, this);
  }

  /**
   * What a call does once: it tires its preset, and it freezes. Returns the freshness that it met.
   * @param {api.Preset} preset @param {number} size
   */
  #admit({ name, fatigue, hit_stop: hitStop }, size) {
    const freshness = this.#tired.get(name) ?? 1;
    if (fatigue) this.#tired.set(name, freshness * (1 - fatigue.drop * Math.min(size, 1)));
    if (hitStop && !this.paused && !this.#engine.paused) {
      this.#freeze.start(hitStop * Math.min(size * freshness, 1) * this.#hitStopScale);
    }
    return freshness;
  }

  /** Returns how much of `dt` the world gets. @param {number} dt @param {Pair} listener */
  #step(dt, listener) {
    const step = this.paused || this.#engine.paused ? 0 : dt;
    const timeScale = this.#timeScale * this.#engine.speed;
    for (const [thing, body] of this.#objects) if (this.isGone(thing)) body.drop();
    this.#view.advance(step, timeScale, listener);
    for (const [thing, body] of this.#objects) {
      body.advance(step, timeScale, listener);
      if (!body.stacks.size) this.#objects.delete(thing);
    }
    if (this.#tired.size) this.#recover(step * timeScale);
    const gone = this.#pausedFor + (this.paused ? dt : -dt);
    this.#pausedFor = gone > PAUSE_TIME - HAIR ? PAUSE_TIME : gone < HAIR ? 0 : gone;
    const moving = this.#freeze.advance(dt);
    const { pausedFor, stillFor } = this.#engine;
    this.recorder?.noteUpdate(dt, timeScale, this.paused, pausedFor, stillFor, listener);
    return moving;
  }

  /** @param {api.Bank} bank */
  #takeUp(bank) {
    if (bank?.version !== BANK_VERSION) {
      throw new TypeError(`this runtime needs a bank of version ${BANK_VERSION}, from presets.js`);
    }
    const presets = new Map(bank.presets.map((preset) => [preset.name, preset]));
    this.#loop = unpackNoise(bank.noise);
    this.#stages = bank.stages;
    this.#presets = new Map([...this.#presets, ...presets]);
    for (const name of this.#presets.keys()) {
      if (presets.has(name)) this.#lost.delete(name);
      else if (!this.#lost.has(name)) this.#lost.set(name, { isLogged: false });
    }
  }

  /** It says so once. @param {string} name */
  #isLost(name) {
    const loss = this.#lost.get(name);
    if (!loss) return false;
    if (!loss.isLogged) console.warn(`shake: the preset "${name}" has gone, so it does not play`);
    loss.isLogged = true;
    return true;
  }

  /** @param {number} seconds */
  #recover(seconds) {
    for (const [name, freshness] of this.#tired) {
      const { fatigue } = this.#lookUp(name);
      const rested = fatigue ? freshness + seconds / fatigue.recovery : 1;
      if (rested < 1) this.#tired.set(name, rested);
      else this.#tired.delete(name);
    }
  }

  #bodies() {
    return [this.#view, ...this.#objects.values()];
  }

  #plays() {
    return this.#bodies().flatMap((body) => body.plays());
  }

  /** @param {string} name */
  #lookUp(name) {
    const preset = this.#presets.get(name);
    if (!preset) throw new RangeError(`there is no preset "${name}"`);
    return preset;
  }
}
