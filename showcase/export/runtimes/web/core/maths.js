// Arithmetic, randomness and noise.

/** @typedef {[x: number, y: number]} Pair */
/** @typedef {[x: number, y: number, roll: number, zoom: number]} Channels */

// Summed frame times may fall this far short of the time that they add up to.
export const HAIR = 1e-9;
export const NOISE_SIZE = 32768;
export const GOLDEN = 0x9e3779b97f4a7c15n;

/** @type {(u: number) => number} */
export const smoothstep = (u) => (u <= 0 ? 0 : u >= 1 ? 1 : u * u * (3 - 2 * u));

/**
 * How many of the rising `times` are not after `time`.
 * @type {(times: number[], time: number) => number}
 */
export function countUpTo(times, time) {
  let low = 0;
  for (let high = times.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(x: number, y: number) => Pair | null} */
export function aimAlong(x, y) {
  const length = Math.hypot(x, y);
  return length > 0 && length < Infinity ? [x / length, y / length] : null;
}

/**
 * 64 well-stirred bits for the `index`th use of `seed`. The mixer is SplitMix64's.
 * @type {(seed: bigint, index: number) => bigint}
 */
export function mix(seed, index) {
  let bits = BigInt.asUintN(64, seed * 0xd1342543de82ef95n + (BigInt(index) + 1n) * GOLDEN);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** @type {(seed: bigint, index: number) => Channels} */
export function randomChannels(seed, index) {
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
export function unpackNoise(packed) {
  let loop = unpacked.get(packed);
  if (!loop) {
    let [a, b, c, d] = [0, 0, 0, 0];
    loop = Float64Array.from(packed, (step) => (d += c += b += a += step) / 2 ** 23);
    unpacked.set(packed, loop);
  }
  return loop;
}

/** @type {(loop: Float64Array, place: number, octaves: number) => number} */
export function noiseAt(loop, place, octaves) {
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
