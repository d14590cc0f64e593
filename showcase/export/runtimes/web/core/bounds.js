// Keeps a shaken view inside a rectangle without deadening the shake.

/** @import * as api from "../shake.js" */
/** @import { Bounds, View } from "../shake-dom.js" */

const SLACK = 1e-6; // of a step, for rounding

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * How far a view's corners get from its centre, along the world's axes.
 * @type {(view: View, roll: number, size: number) => number[]}
 */
function reachOf({ width, height, toWorld }, roll, size) {
  const { a, b, c, d } = toWorld.rotate(roll);
  const [across, down] = [width / size / 2, height / size / 2];
  return [Math.abs(a * across) + Math.abs(c * down), Math.abs(b * across) + Math.abs(d * down)];
}

/**
 * A move into an edge bounces back off it. Where there is no room to move or turn, zooming in makes
 * some; but not with `snap`, since that would smear whole pixels.
 * @type {(offset: api.Offset, view: View, bounds: Bounds, snap: number) => api.Offset}
 */
export function confined({ x, y, roll, zoom }, view, bounds, snap) {
  const [still, shaken] = [reachOf(view, 0, 1), reachOf(view, roll, 1 + zoom)];
  const move = view.toWorld.transformPoint({ x, y: -y });
  const axes = [
    { from: bounds.x - view.x, length: bounds.width, move: move.x },
    { from: bounds.y - view.y, length: bounds.height, move: move.y },
  ].map(({ from, length, move }, axis) => ({
    // A view that is outside already gets no further out.
    low: Math.min(from, -still[axis]),
    high: Math.max(from + length, still[axis]),
    reach: shaken[axis],
    move,
  }));
  let further = 1;
  for (const { low, high, reach, move } of snap ? [] : axes) {
    const halfRoom = (high - low) / 2;
    further = Math.max(further, reach / Math.max(halfRoom - Math.abs(move), halfRoom / 2));
  }
  const [placeX, placeY] = axes.map(({ low, high, reach, move }) => {
    const [least, most] = [low + reach / further, high - reach / further];
    const place = clamp(0, least, most) + move;
    return clamp(2 * clamp(place, least, most) - place, least, most);
  });
  const shown = view.toWorld.inverse().transformPoint({ x: placeX, y: placeY });
  /** @param {number} pixels */
  const stepped = (pixels) =>
    snap ? Math.sign(pixels) * Math.floor(Math.abs(pixels) / snap + SLACK) * snap : pixels;
  return { x: stepped(shown.x), y: -stepped(shown.y), roll, zoom: (1 + zoom) * further - 1 };
}
