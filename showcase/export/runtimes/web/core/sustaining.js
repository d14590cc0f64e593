// The plays that `sustain` keeps going for as long as it is called.

/** @import * as api from "../shake.js" */
import { HAIR } from "./maths.js";

const GRACE = 0.1; // seconds after the last call

/** @typedef {{handle: api.Handle, left: number, isFresh: boolean}} Entry */

export class Sustaining {
  /** @type {Map<string, Map<unknown, Entry>>} By the preset, and then by the object. */
  byName = new Map();

  /** @type {(name: string, thing: unknown) => api.Handle | undefined} */
  handleOf(name, thing) {
    return this.byName.get(name)?.get(thing)?.handle;
  }

  /** @type {(name: string, thing: unknown, handle: api.Handle) => void} */
  renew(name, thing, handle) {
    const entries = this.byName.get(name) ?? new Map();
    this.byName.set(name, entries.set(thing, { handle, left: GRACE, isFresh: true }));
  }

  /** None ends in the frame of its call, or one long frame would start it again. */
  nextEnd() {
    let soonest = Infinity;
    for (const entries of this.byName.values()) {
      for (const { left, isFresh } of entries.values()) {
        if (!isFresh) soonest = Math.min(soonest, left);
      }
    }
    return soonest;
  }

  /** @param {number} seconds @param {boolean} endsFrame */
  spend(seconds, endsFrame) {
    for (const [name, entries] of this.byName) {
      for (const [thing, entry] of entries) {
        entry.left = Math.max(entry.left - seconds, 0);
        if (entry.left <= HAIR && !entry.isFresh) {
          entries.delete(thing);
          entry.handle.stop();
        }
        if (endsFrame) entry.isFresh = false;
      }
      if (!entries.size) this.byName.delete(name);
    }
  }
}
