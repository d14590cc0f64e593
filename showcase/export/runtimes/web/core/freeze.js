// Hit-stop: for how long the game's world stands still. It runs on real time.

import { HAIR } from "./maths.js";

export const LONGEST_FREEZE = 1;
export const RESPITE = 0.1; // for so long the world moves, once a freeze has been cut at its limit

export class Freeze {
  left = 0;
  #lasted = 0; // since the world last moved
  #respite = 0;

  /** Of two that overlap, the later end wins. @param {number} seconds */
  start(seconds) {
    if (this.#respite || seconds <= HAIR) return;
    const room = LONGEST_FREEZE - this.#lasted;
    if (seconds > room + HAIR) {
      seconds = room > HAIR ? room : 0;
      this.#respite = RESPITE;
    }
    this.left = Math.max(this.left, seconds);
  }

  /** Returns how much of `dt` the world gets. @param {number} dt */
  advance(dt) {
    const moving = dt - this.left;
    if (moving <= HAIR) {
      this.left = moving < -HAIR ? -moving : 0;
      this.#lasted += dt;
      return 0;
    }
    this.left = this.#lasted = 0;
    this.#respite = this.#respite - moving > HAIR ? this.#respite - moving : 0;
    return moving;
  }

  end() {
    this.left = this.#lasted = this.#respite = 0;
  }
}
