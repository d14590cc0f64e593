// Hit-stop for a Phaser scene. Its steps are held back, so none of its time scales is touched.

/** @import { Shaker } from "./shake.js" */
import { LONGEST_FREEZE, RESPITE } from "./core/freeze.js";
import { HAIR } from "./core/maths.js";

/** @type {WeakMap<object, SceneFreeze>} */
const freezes = new WeakMap();

/** All of a scene's shakers share one. */
export class SceneFreeze {
  /** @type {Map<Shaker, number>} What each has frozen, and the scene has yet to lose. */
  #owed = new Map();
  #lost = 0; // by the scene, in this frame
  #lasted = 0; // since it last moved
  #respite = 0;
  #systems;

  /** @param {any} systems */
  static of(systems) {
    const freeze = freezes.get(systems) ?? new SceneFreeze(systems);
    freezes.set(systems, freeze);
    return freeze;
  }

  /** @param {any} systems */
  constructor(systems) {
    const { step } = (this.#systems = systems);
    systems.step = (/** @type {number} */ time, /** @type {number} */ milliseconds) => {
      const lost = this.#take(milliseconds / 1000) * 1000;
      if (lost) this.#catchClocksUp(time - (milliseconds - lost));
      if (!lost || milliseconds - lost > 1e-3) step.call(systems, time, milliseconds - lost);
    };
  }

  /** @param {Shaker} shaker */
  join(shaker) {
    this.#owed.set(shaker, 0);
  }

  /** @param {Shaker} shaker */
  leave(shaker) {
    this.#owed.delete(shaker);
  }

  /**
   * After its update. A play from within the scene's step came too late for that step.
   * @param {Shaker} shaker @param {number} dt
   */
  settle(shaker, dt) {
    const frozen = dt - shaker.worldDt;
    const owed = (this.#owed.get(shaker) ?? 0) + frozen - this.#lost;
    this.#owed.set(shaker, frozen > HAIR && owed > HAIR ? owed : 0);
  }

  /** Returns how much of `dt` the scene loses. @param {number} dt */
  #take(dt) {
    let wanted = 0;
    for (const [shaker, owed] of this.#owed) wanted = Math.max(wanted, owed + shaker.freezeLeft);
    // Two shakers that take turns must not hold it for ever.
    const room = this.#respite > HAIR ? 0 : Math.max(LONGEST_FREEZE - this.#lasted, 0);
    this.#lost = Math.min(wanted, dt, room);
    this.#respite -= dt - this.#lost;
    if (Math.min(wanted, dt) > room + HAIR && this.#lasted) this.#respite = RESPITE;
    this.#lasted = this.#lost < dt - HAIR ? 0 : this.#lasted + dt;
    return this.#lost;
  }

  /**
   * Tweens and Matter read the clock themselves, and would make up for the time.
   * @param {number} time
   */
  #catchClocksUp(time) {
    const { tweens, matterPhysics } = this.#systems;
    tweens?.getDelta?.(true);
    if (matterPhysics?.world) matterPhysics.world.runner.timeLastTick = time;
  }
}
