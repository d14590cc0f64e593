// How a change comes in.

export const GLIDE_TIME = 0.05;

/** A value that goes in a straight line from `origin` at time `start` to `target` at `end`. */
export class Glide {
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
