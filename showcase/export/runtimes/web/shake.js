// Plays the presets of presets.js, with the motion that they have in Python. It knows of no engine.
// Units are pixels, degrees, seconds and hertz; y is up. shake.d.ts describes each call.

/** @import * as api from "./shake.js" */
import { Recorder } from "./shake-recorder.js";

/** @typedef {[x: number, y: number]} Pair */
/** @typedef {[x: number, y: number, roll: number, zoom: number]} Channels */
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
 */

const BANK_VERSION = 1;
const GLIDE_TIME = 0.05;
const PAUSE_TIME = 0.15;
const HOLD_TIME = 0.25; // for so long, an engine that stands still is taken to be in a hit-stop
const PIXELS_PER_DEGREE = 6; // what roll and zoom move the edge of a view that is 720 high
const PIXELS_PER_ZOOM = 360;
const HAIR = 1e-9; // summed frame times may fall this far short of the time that they add up to
const HUGE = 1e12; // more counts as this much, so that no product overflows
const LONGEST_RECORDING = 300;
const NOISE_SIZE = 32768;
const BACKWARDS = -0.9817; // the speed of a second reading of the noise, so that no pair repeats
const GOLDEN = 0x9e3779b97f4a7c15n;

// Checks on a game's arguments. They run before anything changes.

/** @type {(name: string, value: unknown) => number} */
function nonNegative(name, value) {
  if (typeof value === "number" && value >= 0 && value < Infinity) return Math.min(value, HUGE);
  throw new RangeError(`${name} must be a finite number, 0 or more, not ${value}`);
}

/** @type {(name: string, point: any) => Pair} */
function finitePoint(name, point) {
  const x = point?.x ?? point?.[0];
  const y = point?.y ?? point?.[1];
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
  throw new RangeError(`${name} must be two finite numbers, not ${x} and ${y}`);
}

/** @type {(name: string, value: number | bigint) => bigint} */
function wholeNumber(name, value) {
  if (typeof value === "bigint" || Number.isInteger(value)) return BigInt(value);
  throw new RangeError(`${name} must be a whole number, not ${value}`);
}

/** @type {(options: object, known: string[]) => void} */
function checkOptions(options, known) {
  if (typeof options !== "object") throw new TypeError(`options must be an object, not ${options}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option "${unknown}"; choose from ${known.join(", ")}`);
  }
}

// Arithmetic

/** @type {(u: number) => number} */
const smoothstep = (u) => (u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u));

/** @type {Record<api.Layer["easing"], (u: number) => number>} */
const EASE_IN = {
  none: () => 1,
  linear: (u) => u,
  quad: (u) => u ** 2,
  cubic: (u) => u ** 3,
  quart: (u) => u ** 4,
  quint: (u) => u ** 5,
  sine: (u) => 1 - Math.cos((u * Math.PI) / 2),
  expo: (u) => (2 ** (10 * u) - 1) / 1023,
  circ: (u) => 1 - Math.sqrt(1 - u * u),
};

/** @type {(layer: api.Layer, u: number) => number} */
function ease({ easing, side }, u) {
  const easeIn = EASE_IN[easing];
  if (side === "in") return easeIn(u);
  if (side === "out") return 1 - easeIn(1 - u);
  return u < 0.5 ? easeIn(2 * u) / 2 : 1 - easeIn(2 - 2 * u) / 2;
}

/** @type {(layer: api.Layer, age: number) => number} */
function envelope(layer, age) {
  const { attack, fade_from: from, fade_until: until } = layer;
  const shape =
    age > from ? ease(layer, (until - age) / (until - from)) : age < attack ? age / attack : 1;
  return shape * 2 ** (-age / layer.half_life);
}

/**
 * How many of the rising `times` are not after `time`.
 * @type {(times: number[], time: number) => number}
 */
function countUpTo(times, time) {
  let low = 0;
  for (let high = times.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The most that a motion can still reach. Motors follow this, as swings pass through zero.
 * @type {(layer: api.Layer, age: number) => number}
 */
function outline({ outline_times: times, outline_levels: levels }, age) {
  const i = countUpTo(times, age);
  if (i === times.length) return levels[i - 1];
  const u = (age - times[i - 1]) / (times[i] - times[i - 1]);
  return levels[i - 1] + (levels[i] - levels[i - 1]) * u;
}

/**
 * No gain that is still to come is higher than this.
 * @type {(layer: api.Layer, age: number) => number}
 */
const ceiling = (layer, age) => (age < layer.attack ? 1 : envelope(layer, age));

/** A play of it goes on until it is stopped. @param {api.Preset} preset */
const lasts = ({ trauma, layers }) => (trauma ? !trauma.decay : layers.some((l) => l.sustained));

/** @type {(falloff: {near: number, far: number}, distance: number) => number} */
const nearnessAt = ({ near, far }, distance) => smoothstep((far - distance) / (far - near));

/** @type {(x: number, y: number) => Pair | null} */
function aimAlong(x, y) {
  const length = Math.hypot(x, y);
  return length > 0 && length < Infinity ? [x / length, y / length] : null;
}

/**
 * 64 well-stirred bits for the `index`th use of `seed`. The mixer is SplitMix64's.
 * @type {(seed: bigint, index: number) => bigint}
 */
function mix(seed, index) {
  let bits = BigInt.asUintN(64, seed * 0xd1342543de82ef95n + (BigInt(index) + 1n) * GOLDEN);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** @type {(seed: bigint, index: number) => Channels} */
function randomChannels(seed, index) {
  const bits = mix(seed, index);
  const low = Number(BigInt.asUintN(32, bits));
  const high = Number(bits >> 32n);
  return [
    (low & 0xffff) / 32767.5 - 1,
    (low >>> 16) / 32767.5 - 1,
    (high & 0xffff) / 32767.5 - 1,
    (high >>> 16) / 32767.5 - 1,
  ];
}

/** @type {WeakMap<number[], Float64Array>} */
const unpacked = new WeakMap();

/** @type {(packed: number[]) => Float64Array} */
function unpackNoise(packed) {
  let loop = unpacked.get(packed);
  if (!loop) {
    let [a, b, c, d] = [0, 0, 0, 0];
    loop = Float64Array.from(packed, (step) => (d += c += b += a += step) / 2 ** 23);
    unpacked.set(packed, loop);
  }
  return loop;
}

/** @type {(loop: Float64Array, place: number, octaves: number) => number} */
function noiseAt(loop, place, octaves) {
  const whole = Math.floor(place);
  const i = whole & (NOISE_SIZE - 1);
  let sum = 0;
  for (let octave = 0, stride = 1; octave < octaves; octave++, stride *= 2) {
    const entry = i * stride + octave * 7919;
    const from = loop[entry % NOISE_SIZE];
    sum += (from + (loop[(entry + stride) % NOISE_SIZE] - from) * (place - whole)) / stride;
  }
  return sum;
}

/**
 * The kinds: each channel within ±1, `t` seconds in.
 * @type {{[M in api.Motion as M["kind"]]: (motion: M, track: Track, t: number) => Channels}}
 */
const KINDS = {
  directional({ speed, x, y, triangle, stray, stray_speed }, track, t) {
    const angle = track.phase + speed * t;
    const swing = triangle ? Math.abs((((angle * 2) / Math.PI + 3) % 4) - 2) - 1 : Math.sin(angle);
    if (stray) {
      x += stray * noiseAt(track.loop, track.first + t * stray_speed, 1);
      y += stray * noiseAt(track.loop, track.second + t * stray_speed * BACKWARDS, 1);
    }
    const along = swing / Math.sqrt(x * x + y * y);
    return [x * along, y * along, swing, swing];
  },

  noise({ speed, octaves, scale }, { layer, loop, first, second }, t) {
    const p = first + t * speed;
    const q = second + t * speed * BACKWARDS;
    return [
      scale * noiseAt(loop, p, octaves),
      scale * noiseAt(loop, q, octaves),
      layer.roll && scale * noiseAt(loop, p + NOISE_SIZE / 2, octaves),
      layer.zoom && scale * noiseAt(loop, q + NOISE_SIZE / 2, octaves),
    ];
  },

  rumble({ rate, smooth }, { seed }, t) {
    const index = Math.floor(t * rate);
    const u = smooth ? smoothstep(t * rate - index) : t * rate - index;
    const channels = randomChannels(seed, index);
    const next = randomChannels(seed, index + 1);
    for (let c = 0; c < 4; c++) channels[c] += (next[c] - channels[c]) * u;
    return channels;
  },

  random({ rate, square }, { seed }, t) {
    // Summed frame times fall a hair short, and would pick the point before.
    const [x, y, roll, zoom] = randomChannels(seed, Math.floor(t * rate + 1e-6));
    if (square) return [x, y, roll, zoom];
    const radius = Math.sqrt((x + 1) / 2);
    return [radius * Math.cos(Math.PI * y), radius * Math.sin(Math.PI * y), roll, zoom];
  },

  spring({ decay, speed, crest, x, y }, _, t) {
    const swing = (Math.exp(-decay * t) * Math.sin(speed * t)) / crest;
    return [x * swing, y * swing, swing, swing];
  },

  bob({ speed, sway, sway_speed }, _, t) {
    const rise = Math.sin(speed * t);
    return [sway * Math.cos(sway_speed * t), rise, rise, rise];
  },

  curve({ loop, times, values, slopes }, _, t) {
    const last = times.length - 1;
    t = loop ? t % times[last] : Math.min(t, times[last]);
    const i = Math.min(countUpTo(times, t), last);
    const span = times[i] - times[i - 1];
    const u = (t - times[i - 1]) / span;
    const blend = u * u * (3 - 2 * u);
    const leave = span * u * (1 - u) ** 2;
    const arrive = span * u * u * (u - 1);
    /** @type {Channels} */
    const channels = [0, 0, 0, 0];
    for (let c = 0; c < 4; c++) {
      const from = values[i - 1][c];
      channels[c] =
        from + (values[i][c] - from) * blend + slopes[i - 1][c] * leave + slopes[i][c] * arrive;
    }
    return channels;
  },
};

/**
 * A soft cap: the factor that keeps `size` under `limit`, and leaves small sizes alone.
 * @type {(size: number, limit: number) => number}
 */
function shrink(size, limit) {
  const knee = limit * 0.6;
  if (size <= knee) return 1;
  const room = (limit - knee) * (1 - 1e-12);
  return room ? (knee + room * Math.tanh((size - knee) / room)) / size : 0;
}

/** @type {(stage: api.Stage, offset: api.Offset) => void} */
function runStage(stage, offset) {
  if (stage.stage === "limit") {
    const factor = shrink(Math.hypot(offset.x, offset.y), stage.pixels);
    offset.x *= factor;
    offset.y *= factor;
    offset.roll *= shrink(Math.abs(offset.roll), stage.roll);
    offset.zoom *= shrink(Math.abs(offset.zoom), stage.zoom);
  } else {
    offset.x *= stage.x;
    offset.y *= stage.y;
    offset.roll *= stage.roll;
    offset.zoom *= stage.zoom;
  }
}

// Playback: a shaker has a Stack for each preset, which has a Play for each call, which has a
// Track for each layer.

/** A value that goes in a straight line from `origin` at time `start` to `target` at `end`. */
class Glide {
  /** @param {number} origin */
  constructor(origin, target = origin, start = 0, end = start) {
    this.origin = origin;
    this.target = target;
    this.start = start;
    this.end = end;
  }

  /** @type {(time: number) => number} */
  at(time) {
    const { origin, target, start, end } = this;
    if (time >= end) return target;
    return time <= start ? origin : origin + ((target - origin) * (time - start)) / (end - start);
  }

  /** @type {(target: number, time: number, over: number) => Glide} */
  towards(target, time, over) {
    return target === this.target ? this : new Glide(this.at(time), target, time, time + over);
  }

  /**
   * The integral from `start` to `time`.
   * @type {(time: number) => number}
   */
  area(time) {
    if (time <= this.start) return (time - this.start) * this.origin;
    const gliding = Math.min(time, this.end);
    const ramp = ((gliding - this.start) * (this.origin + this.at(gliding))) / 2;
    return ramp + (time - gliding) * this.target;
  }
}

/** One layer of one play. */
class Track {
  releasedAt = Infinity;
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
    const { lifetime, release } = this.layer;
    if (this.weight?.target === 0 && this.weight.at(time) <= HAIR) return true;
    return age >= lifetime - HAIR || release - (time - this.releasedAt) <= HAIR;
  }

  /**
   * What its delay, envelope, release and weight leave of it.
   * @type {(time: number, age: number) => number}
   */
  level(time, age) {
    if (age <= -HAIR) return 0;
    const { layer, releasedAt } = this;
    const left = time < releasedAt ? 1 : smoothstep(1 - (time - releasedAt) / layer.release);
    return left * (this.weight?.at(time) ?? 1) * envelope(layer, Math.max(age, 0));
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
}

/** @param {Track} track */
const isSustained = (track) => track.layer.sustained;

/** Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake. */
class Trauma {
  /** @type {{time: number, amount: number}[]} The hits that are on their way, the next first. */
  hits = [];
  level = 0;
  levelTime = 0;
  felt = new Glide(1); // the share of a level that has just risen which shows already

  /** @param {NonNullable<api.Preset["trauma"]>} settings */
  constructor(settings) {
    this.settings = settings;
    this.exponent = new Glide(settings.exponent);
  }

  /** @type {(settings: NonNullable<api.Preset["trauma"]>, now: number) => void} */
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

/** The running state of one call. Its motion is a closed form of its own time. */
class Play {
  time = 0;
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
    const { tracks, trauma, weight } = this;
    if ((trauma && !trauma.land(time)) || (!weight.target && time >= weight.end - HAIR)) {
      return this.end();
    }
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
    if (this.trauma || (at[0] === this.at?.[0] && at[1] === this.at[1])) return;
    this.at = at;
    this.hearFrom(listener, over);
  }

  /**
   * Go on as another call of its preset asks.
   * @type {(cause: Cause, listener: Pair | null) => void}
   */
  steerTo({ at, strength, rate }, listener) {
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

  stop() {
    const { time, tracks, trauma } = this;
    const clock = this.clock(time);
    this.ending = true;
    for (let i = tracks.length - 1; i >= 0; i--) {
      const { layer, releasedAt } = tracks[i];
      const unseen = clock < layer.delay - HAIR || (time === 0 && layer.starts_at_rest);
      if (unseen || !layer.release) this.drop(i);
      else tracks[i].releasedAt = Math.min(releasedAt, time);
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
    this.unscaled ||= to.unscaled; // or a hit-stop would hold this one under the new one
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

/** @implements {api.Handle} */
class PlayHandle {
  /**
   * @param {Play[]} plays With trauma, the one-shots of each hit follow the main play.
   * @param {Shaker} shaker
   */
  constructor(plays, shaker) {
    this.plays = plays;
    this.shaker = shaker;
  }

  get active() {
    return this.plays.some((play) => !play.over);
  }

  /** @param {api.Change} change */
  set(change = {}) {
    checkOptions(change, ["strength", "rate", "at", "over"]);
    const [play] = this.plays;
    const over = nonNegative("over", change.over ?? GLIDE_TIME);
    const strength = nonNegative("strength", change.strength ?? play.strength.target);
    const rate = nonNegative("rate", change.rate ?? play.rate.target);
    const at = change.at == null ? null : finitePoint("at", change.at);
    const listener = at && finitePoint("listener", this.shaker.listener);
    if (play.over) return;
    if (listener) play.setPlace(at, listener, over);
    play.strength = play.strength.towards(strength, play.time, over);
    play.setRate(rate, over);
    this.shaker.recorder?.note("set", play.number, strength, rate, at, listener, over);
  }

  stop() {
    if (!this.active) return;
    for (const play of this.plays) play.stop();
    this.shaker.recorder?.note("stop", this.plays[0].number);
  }
}

/** The plays of one preset, and what a new play does to the others. */
class Stack {
  /** @type {Play[]} Oldest first. */
  plays = [];
  /** @type {PlayHandle | null} Hits on one level of trauma share it. */
  traumaHandle = null;

  /** @param {api.Preset} preset @param {Float64Array} loop */
  constructor(preset, loop) {
    this.preset = preset;
    this.loop = loop;
  }

  /** @type {(cause: Cause, shaker: Shaker) => PlayHandle} */
  start(cause, shaker) {
    const { preset } = this;
    const tracks = this.tracksFor(cause.seed);
    if (!preset.trauma) return new PlayHandle([this.add(new Play(preset, cause, tracks))], shaker);

    if (!this.traumaHandle || this.traumaHandle.plays[0].ending) {
      // Strength, distance and fatigue go into the level, hit by hit.
      const plain = { ...cause, strength: 1, at: null, nearness: 1, freshness: 1, arrival: 0 };
      const play = new Play(preset, plain, tracks.filter(isSustained), new Trauma(preset.trauma));
      this.plays.push(play);
      this.traumaHandle = new PlayHandle([play], shaker);
    }
    const handle = this.traumaHandle;
    const [main] = handle.plays;
    main.trauma?.hit(cause, main.time);
    main.advance(0, 0);
    const oneShots = tracks.filter((track) => !track.layer.sustained);
    const shared = { ...cause, number: main.number };
    if (oneShots.length) handle.plays.push(this.add(new Play(preset, shared, oneShots)));
    handle.plays = handle.plays.filter((play) => play === main || !play.over);
    return handle;
  }

  /** @type {(preset: api.Preset, loop: Float64Array) => void} */
  retune(preset, loop) {
    this.preset = preset;
    this.loop = loop;
    for (const play of this.plays) {
      if (play.ending || !(play.sustained || play.trauma)) continue;
      if (play.trauma && !preset.trauma) play.stop();
      else play.retune(preset, this.tracksFor(play.seed).filter(isSustained));
    }
  }

  /** @param {bigint} seed */
  tracksFor(seed) {
    return this.preset.layers.map((_, index) => new Track(this.preset, index, seed, this.loop));
  }

  /** @type {(play: Play) => Play} */
  add(play) {
    if (!play.nearness.target && !play.sustained) {
      play.end(); // out of earshot, so it must not displace a play that is felt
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

/** How the engine's own time runs, as an adapter reports it. */
class EngineTime {
  speed = 1;
  paused = false;
  pausedFor = 0;
  stillFor = 0; // paused, or at a speed of 0

  /** @type {(dt: number, speed: number, paused: boolean) => void} */
  advance(dt, speed, paused) {
    this.speed = speed;
    this.paused = paused;
    this.pausedFor = paused ? this.pausedFor + dt : 0;
    this.stillFor = paused || speed === 0 ? this.stillFor + dt : 0;
  }

  /** @type {(play: Play) => boolean} */
  holds(play) {
    return this.paused || (this.speed === 0 && !play.unscaled);
  }

  /**
   * Ease a play out of view once it has been held for a while, and back when it goes on.
   * @type {(play: Play, dt: number) => void}
   */
  ease(play, dt) {
    if (this.holds(play)) {
      const heldFor = play.unscaled ? this.pausedFor : this.stillFor;
      play.hidden = Math.max(play.hidden, Math.min(heldFor - HOLD_TIME, PAUSE_TIME));
    } else {
      // One that has not begun keeps its attack.
      play.hidden = play.time === 0 ? 0 : Math.max(play.hidden - dt, 0);
    }
  }
}

/** @implements {api.Shaker} */
export class Shaker {
  static knownOptions = ["seed", "intensity", "rollIntensity"];

  paused = false;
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
  /** @type {Map<string, Stack>} Only those that are playing. */
  #stacks = new Map();
  /** @type {Map<string, number>} The freshness of each preset that has less than 1. */
  #tired = new Map();
  /** @type {api.Point} */
  #listener = [0, 0];
  #intensity = 1;
  #rollIntensity = 1;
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
    for (const [name, stack] of this.#stacks) {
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
      stacks: [...this.#stacks.values()].filter(({ preset }) => !this.#lost.has(preset.name)),
      tired: this.#tired,
      pausedFor: this.#pausedFor,
    });
    return (this.recorder = new Recorder(seconds, state, () => this.describeView()));
  }

  /** @type {(name: string, options?: api.PlayOptions) => api.Handle} */
  play(name, options = {}) {
    const preset = this.#lookUp(name);
    checkOptions(options, ["at", "direction", "strength", "rate", "seed", "ignoreTimeScale"]);
    const strength = nonNegative("strength", options.strength ?? 1);
    const rate = nonNegative("rate", options.rate ?? 1);
    const at = options.at == null ? null : finitePoint("at", options.at);
    const { direction } = options;
    let aim = direction == null ? null : aimAlong(...finitePoint("direction", direction));
    let [nearness, arrival] = [1, 0];
    const listener = at && finitePoint("listener", this.#listener);
    if (listener) {
      const [x, y] = listener;
      aim ??= aimAlong(x - at[0], y - at[1]);
      if (preset.falloff) {
        const distance = Math.hypot(x - at[0], y - at[1]);
        nearness = nearnessAt(preset.falloff, distance);
        arrival = Math.min(distance, preset.falloff.far) / preset.falloff.speed;
      }
    }
    aim &&= this.toView(...aim);
    const seed = wholeNumber("seed", options.seed ?? mix(this.#seed, this.#unseededPlays++));
    const unscaled = Boolean(options.ignoreTimeScale);
    const number = this.#calls++;
    const freshness = 1;
    const cause = { number, seed, strength, rate, at, aim, nearness, freshness, arrival, unscaled };
    // One-shots that were played in a pause would all fire together on resume.
    if (this.#isLost(name) || (this.paused && !lasts(preset))) {
      const unstarted = new Play(preset, cause, []);
      unstarted.end();
      return new PlayHandle([unstarted], this);
    }
    const stack = this.#stacks.get(name) ?? new Stack(preset, this.#loop);
    this.#stacks.set(name, stack);
    const goingOn = stack.goingOn();
    if (goingOn) goingOn.steerTo(cause, listener);
    else cause.freshness = this.#tire(preset, strength * nearness);
    const handle = goingOn ? new PlayHandle([goingOn], this) : stack.start(cause, this);
    this.recorder?.note(
      "play", handle.plays[0].number, name, seed, unscaled, aim,
      strength, rate, at, listener, at && this.toScreen(...at),
    );
    return handle;
  }

  /** @type {(dt: number) => api.Offset} */
  update(dt) {
    dt = nonNegative("dt", dt);
    const listener = finitePoint("listener", this.#listener);
    const step = this.paused || this.#engine.paused ? 0 : dt;
    const timeScale = this.#timeScale * this.#engine.speed;
    for (const stack of this.#stacks.values()) {
      for (const play of stack.plays) if (play.sustained) play.hearFrom(listener, GLIDE_TIME);
      stack.advance(step, timeScale);
      if (!stack.plays.length) this.#stacks.delete(stack.preset.name);
    }
    if (this.#tired.size) this.#recover(step * timeScale);
    const gone = this.#pausedFor + (this.paused ? dt : -dt);
    this.#pausedFor = gone > PAUSE_TIME - HAIR ? PAUSE_TIME : gone < HAIR ? 0 : gone;
    const { pausedFor, stillFor } = this.#engine;
    this.recorder?.noteUpdate(dt, timeScale, this.paused, pausedFor, stillFor, listener);
    return this.refreshOffset();
  }

  get active() {
    return this.#plays().some((play) => !play.over);
  }

  /** @returns {Pair} */
  get motors() {
    /** @type {Pair} */
    const sum = [0, 0];
    for (const { plays } of this.paused ? [] : this.#stacks.values()) {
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

  /** @type {(name: string) => number} */
  trauma(name) {
    const play = this.#stacks.get(this.#lookUp(name).name)?.traumaHandle?.plays[0];
    return play?.trauma && !play.ending ? play.trauma.levelAt(play.time) : 0;
  }

  stopAll() {
    for (const play of this.#plays()) play.stop();
    if (this.#stacks.size) this.recorder?.note("stop_all");
  }

  reset() {
    for (const play of this.#plays()) play.end();
    this.#stacks.clear();
    this.#tired.clear();
    this.#pausedFor = this.paused ? PAUSE_TIME : 0;
    this.#unseededPlays = 0;
    this.offset = { x: 0, y: 0, roll: 0, zoom: 0 };
    this.recorder?.note("reset", this.paused);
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
    for (const { plays } of this.#stacks.values()) {
      for (const play of plays) this.#engine.ease(play, dt);
    }
  }

  refreshOffset() {
    const sum = { x: 0, y: 0, roll: 0, zoom: 0 };
    this.recorder?.noteSeen();
    for (const { plays } of this.#stacks.values()) {
      for (const play of plays) play.addOffset(sum, this.gain);
    }
    for (const stage of this.#stages) runStage(stage, sum);
    const scale = this.#intensity * smoothstep(1 - this.#pausedFor / PAUSE_TIME);
    const { x, y, roll, zoom } = this.toPixels({
      x: sum.x * scale,
      y: sum.y * scale,
      roll: sum.roll * scale * this.#rollIntensity,
      zoom: sum.zoom * scale,
    });
    // Adding makes -0 plain 0.
    return (this.offset = { x: x + 0, y: y + 0, roll: roll + 0, zoom: zoom + 0 });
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

  /**
   * Returns the freshness that the preset had.
   * @param {api.Preset} preset @param {number} size
   */
  #tire({ name, fatigue }, size) {
    if (!fatigue) return 1;
    const freshness = this.#tired.get(name) ?? 1;
    this.#tired.set(name, freshness * (1 - fatigue.drop * Math.min(size, 1)));
    return freshness;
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

  #plays() {
    return [...this.#stacks.values()].flatMap((stack) => stack.plays);
  }

  /** @param {string} name */
  #lookUp(name) {
    const preset = this.#presets.get(name);
    if (!preset) throw new RangeError(`there is no preset "${name}"`);
    return preset;
  }
}
