// What follows from a preset's numbers alone.

/** @import * as api from "../shake.js" */
import { countUpTo, smoothstep } from "./maths.js";

/**
 * A call with no object makes one play. One with an object makes up to two.
 * @typedef {"alone" | "view" | "object"} Part
 */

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
export function envelope(layer, age) {
  const { attack, fade_from: from, fade_until: until } = layer;
  const shape =
    age > from ? ease(layer, (until - age) / (until - from)) : age < attack ? age / attack : 1;
  return shape * 2 ** (-age / layer.half_life);
}

/**
 * The most that a motion can still reach. Motors follow this, as swings pass through zero.
 * @type {(layer: api.Layer, age: number) => number}
 */
export function outline({ outline_times: times, outline_levels: levels }, age) {
  const i = countUpTo(times, age);
  if (i === times.length) return levels[i - 1];
  const u = (age - times[i - 1]) / (times[i] - times[i - 1]);
  return levels[i - 1] + (levels[i] - levels[i - 1]) * u;
}

/**
 * No gain that is still to come is higher than this.
 * @type {(layer: api.Layer, age: number) => number}
 */
export const ceiling = (layer, age) => (age < layer.attack ? 1 : envelope(layer, age));

/** A play of it goes on until it is stopped. @param {api.Preset} preset */
export const lasts = ({ trauma, layers }) =>
  trauma ? !trauma.decay : layers.some((layer) => layer.sustained);

/** @type {(falloff: {near: number, far: number}, distance: number) => number} */
export const nearnessAt = ({ near, far }, distance) =>
  smoothstep((far - distance) / (far - near));

/** @type {(layer: api.Layer, part: Part) => boolean} */
export function isIn({ moves }, part) {
  return part === "alone" ? moves !== "object" : (moves ?? "object") === part;
}
