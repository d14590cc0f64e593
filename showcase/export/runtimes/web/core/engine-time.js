// How the engine's own time runs, as an adapter reports it.

/** @import { Play } from "./play.js" */

export const PAUSE_TIME = 0.15;
const HOLD_TIME = 0.25; // for so long, an engine that stands still is taken to be in a hit-stop

export class EngineTime {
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
