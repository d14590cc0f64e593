// What is shaken: the view, or one object. It has a stack for each preset that plays on it.

/** @import * as api from "../shake.js" */
/** @import { Pair } from "./maths.js" */
/** @import { PlayHandle } from "./handle.js" */
import { GLIDE_TIME } from "./glide.js";
import { Stack } from "./stack.js";

export class Body {
  /** @type {Map<string, Stack>} */
  stacks = new Map();
  /** @type {Map<number, PlayHandle>} The calls that would outlast their object, by number. */
  #lasting = new Map();

  /** @param {number | null} number by which a log knows an object */
  constructor(number) {
    this.number = number;
  }

  /** @type {(preset: api.Preset, loop: Float64Array) => Stack} */
  stackFor(preset, loop) {
    const stack = this.stacks.get(preset.name) ?? new Stack(preset, loop);
    this.stacks.set(preset.name, stack);
    return stack;
  }

  plays() {
    return [...this.stacks.values()].flatMap((stack) => stack.plays);
  }

  /** @type {(dt: number, timeScale: number, listener: Pair) => void} */
  advance(dt, timeScale, listener) {
    for (const stack of this.stacks.values()) {
      for (const play of stack.plays) if (play.sustained) play.hearFrom(listener, GLIDE_TIME);
      stack.advance(dt, timeScale);
      if (!stack.plays.length) this.stacks.delete(stack.preset.name);
    }
  }

  /** @type {(gains: Record<string, number>) => api.Offset} */
  sum(gains) {
    const sum = { x: 0, y: 0, roll: 0, zoom: 0 };
    for (const { plays } of this.stacks.values()) {
      for (const play of plays) play.addOffset(sum, gains);
    }
    return sum;
  }

  /** @param {PlayHandle} handle */
  keep(handle) {
    for (const [number, each] of this.#lasting) if (!each.active) this.#lasting.delete(number);
    this.#lasting.set(handle.number, handle);
  }

  /** Its object is gone. What was sustained on it must not go on shaking the view. */
  drop() {
    for (const handle of this.#lasting.values()) handle.stop();
    for (const play of this.plays()) play.end();
    this.stacks.clear();
  }
}
