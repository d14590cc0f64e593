// Checks on a game's arguments. They run before anything changes.

/** @import { Pair } from "./maths.js" */

const HUGE = 1e12; // more counts as this much, so that no product overflows

/** @type {(name: string, value: unknown) => number} */
export function nonNegative(name, value) {
  if (typeof value === "number" && value >= 0 && value < Infinity) return Math.min(value, HUGE);
  throw new RangeError(`${name} must be a finite number, 0 or more, not ${value}`);
}

/** @type {(name: string, point: any) => Pair} */
export function finitePoint(name, point) {
  const x = point?.x ?? point?.[0];
  const y = point?.y ?? point?.[1];
  if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
  throw new RangeError(`${name} must be two finite numbers, not ${x} and ${y}`);
}

/** @type {(name: string, value: number | bigint) => bigint} */
export function wholeNumber(name, value) {
  if (typeof value === "bigint" || Number.isInteger(value)) return BigInt(value);
  throw new RangeError(`${name} must be a whole number, not ${value}`);
}

/** @type {(options: object, known: string[]) => void} */
export function checkOptions(options, known) {
  if (typeof options !== "object") throw new TypeError(`options must be an object, not ${options}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option "${unknown}"; choose from ${known.join(", ")}`);
  }
}

/**
 * The `over` of a stop. Any other key is let be, since a stop may serve as an event's listener.
 * @type {(options?: {over?: number}) => number | null}
 */
export function overOf(options) {
  return options?.over == null ? null : nonNegative("over", options.over);
}
