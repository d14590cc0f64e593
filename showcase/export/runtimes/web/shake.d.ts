/** Units are pixels, degrees, seconds and hertz. */

/** A pair, or anything with an `x` and a `y`, such as a sprite. */
export type Point = readonly number[] | { readonly x: number; readonly y: number };

/** How the camera moves, with y up. Its picture moves the other way. */
export interface Offset {
  x: number;
  y: number;
  /** Degrees clockwise. */
  roll: number;
  /** The size is multiplied by 1 + zoom. */
  zoom: number;
}

export interface ShakerOptions {
  /** The same seed and the same calls give the same motion. */
  seed?: number | bigint;
  intensity?: number;
  rollIntensity?: number;
}

export interface PlayOptions {
  /** Any object to shake. It gets every layer that does not say `moves: view`. */
  on?: object | null;
  /** Where its cause is. This aims it away from there and applies the falloff. */
  at?: Point;
  /** Its aim, if that is not away from `at`. */
  direction?: Point;
  /** Multiplies its size. */
  strength?: number;
  /** Multiplies the speed of its clock. */
  rate?: number;
  /** Releases it so many seconds after it arrives. */
  duration?: number;
  /** Makes its motion depend on this alone. Otherwise each play differs. */
  seed?: number | bigint;
  /** Runs on through slow motion. */
  ignoreTimeScale?: boolean;
}

export interface Change {
  strength?: number;
  rate?: number;
  /** Changes the falloff. Aim and arrival stay as they were at the play. */
  at?: Point;
  /** The seconds that it takes, 0.05 by default. */
  over?: number;
}

export interface StopOptions {
  /** The seconds that it takes, in place of each layer's release. */
  over?: number;
}

/** A game's hold on one play. It is safe to use after the play is over. */
export interface Handle {
  /** True until the play is silent for good, which is after its release. */
  readonly active: boolean;
  /** Glide to new values. The same target again changes nothing. */
  set(change: Change): void;
  /** Fall to silence over each layer's release. */
  stop(options?: StopOptions): void;
}

/** Keeps a shaker's recent calls. */
export interface Recorder {
  /** The log, which `showcase import` turns into a recording. */
  text(): string;
  /** When its shaker was last updated, as `performance.now` counts. */
  readonly updatedAt: number;
}

/** Plays presets and sums them into one offset. A wrong call throws and changes nothing. */
export class Shaker<Name extends string = string> {
  constructor(bank: Bank<Name>, options?: ShakerOptions);
  /** Who feels the shakes. An object is followed as it moves. */
  listener: Point;
  /** The player's setting for all shake. 0 is exactly still. */
  intensity: number;
  /** The player's setting for roll alone, since some people mind only that. */
  rollIntensity: number;
  /** The player's setting for each group, as in `shaker.gain.bob = 0`. */
  readonly gain: Record<string, number>;
  /** The player's setting for hit-stop, which `intensity` and `gain` leave alone. */
  hitStopScale: number;
  /** The last `dt`, less the part that hit-stop froze. Move your world by this. */
  readonly worldDt: number;
  /** Whether a hit-stop is on. A game with fixed steps skips them meanwhile. */
  readonly frozen: boolean;
  /** Multiplies `dt`, for slow motion. */
  timeScale: number;
  /** Holds every play, and eases the offset to zero. Keep calling `update` meanwhile. */
  paused: boolean;
  /** What the last `update` gave. */
  readonly offset: Offset;
  /** Whether any play is still going, or is yet to arrive. */
  readonly active: boolean;
  /** For a gamepad's heavy and light motor, each from 0 to 1. It ignores the intensity. */
  readonly motors: [low: number, high: number];
  play(name: Name, options?: PlayOptions): Handle;
  /** Call it in each frame in which its cause lasts. It is released 0.1 s after the last call. */
  sustain(name: Name, options?: PlayOptions): Handle;
  /** How an object that was played `on` is moved now. It is zero for any other. */
  offsetOn(thing: object): Offset;
  /** Advance by `dt` seconds. */
  update(dt: number): Offset;
  /** The level of a preset with `stacking: trauma`, from 0 to 1. */
  trauma(name: Name, options?: { on?: object }): number;
  /** Release every play, and end any hit-stop. */
  stopAll(options?: StopOptions): void;
  /** Be at rest at once, as if newly made. Every setting and the listener stay. */
  reset(): void;
  /** Take up other presets and stages. Sustained plays crossfade, and all else stays. */
  setBank(bank: Bank): void;
  /** Keep the calls of the last seconds: 30 by default, 300 at most. An earlier recorder stops. */
  record(seconds?: number): Recorder;
  /** What `record` last gave. */
  readonly recorder: Recorder | null;
  /** For adapters: the objects that are shaking. */
  readonly objects: any[];
  /** For adapters: the seconds that are left of a hit-stop. */
  readonly freezeLeft: number;
  /** For adapters: nothing is playing, frozen or sustained. */
  readonly idle: boolean;
  /** For adapters: where an object is, if it says so. */
  placeOf(thing: any): [x: number, y: number] | null;
  /** For adapters: whether an object has been destroyed. */
  isGone(thing: any): boolean;
  /** For adapters: a direction in the game's world, in the view's axes with y up. */
  toView(x: number, y: number): [x: number, y: number];
  /** For adapters: an offset in the presets' pixels, as the view shows it. */
  toPixels(offset: Offset): Offset;
  /** For adapters, in a log: where a place shows, in pixels from the view's centre with y up. */
  toScreen(x: number, y: number): [x: number, y: number];
  /** For adapters, in a log: the view's width and height, the reference height and the snap. */
  describeView(): number[] | null;
  /** For adapters, before `update`: the real seconds, and the engine's time scale and pause. */
  followEngine(dt: number, speed: number, paused: boolean): void;
  /** For adapters: work `offset` out again, with the settings as they are now. */
  refreshOffset(): Offset;
  /** For adapters: the options that the constructor accepts. */
  static knownOptions: string[];
}

/** What `presets.js` holds. The specification of runtimes says what each field means. */
export interface Bank<Name extends string = string> {
  version: number;
  stages: Stage[];
  presets: Preset<Name>[];
  noise: number[];
}

export type Stage =
  | { stage: "limit"; pixels: number; roll: number; zoom: number }
  | { stage: "axes"; x: number; y: number; roll: number; zoom: number };

export interface Preset<Name extends string = string> {
  name: Name;
  description: string;
  group: string;
  stacking: "add" | "restart" | "trauma";
  max_plays: number;
  falloff?: { near: number; far: number; speed: number };
  trauma?: Trauma;
  fatigue?: { drop: number; recovery: number };
  hit_stop?: number;
  layers: Layer[];
}

export interface Trauma {
  add: number;
  decay: number;
  exponent: number;
}

export interface Layer {
  motion: Motion;
  size_x: number;
  size_y: number;
  roll: number;
  zoom: number;
  delay: number;
  attack: number;
  fade_from: number;
  fade_until: number;
  easing: "none" | "linear" | "quad" | "cubic" | "quart" | "quint" | "sine" | "expo" | "circ";
  side: "in" | "out" | "in_out";
  half_life: number;
  lifetime: number;
  release: number;
  aimed: boolean;
  sustained: boolean;
  starts_at_rest: boolean;
  seed?: number;
  moves?: "view" | "object";
  motor_low: number;
  motor_high: number;
  outline_times: number[];
  outline_levels: number[];
}

export type Motion =
  | {
      kind: "directional";
      speed: number;
      x: number;
      y: number;
      triangle: boolean;
      stray: number;
      stray_speed: number;
    }
  | { kind: "noise"; speed: number; octaves: number; scale: number }
  | { kind: "rumble"; rate: number; smooth: boolean }
  | { kind: "random"; rate: number; square: boolean }
  | { kind: "spring"; decay: number; speed: number; crest: number; x: number; y: number }
  | { kind: "bob"; speed: number; sway: number; sway_speed: number }
  | { kind: "curve"; loop: boolean; times: number[]; values: number[][]; slopes: number[][] };
