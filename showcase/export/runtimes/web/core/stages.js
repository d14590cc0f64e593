// The steps that the view's sum passes through.

/** @import * as api from "../shake.js" */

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
export function runStage(stage, offset) {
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
