// Shakes Phaser's game objects. Only the camera's matrix changes, while it draws one of them, so
// the object, its body and its hit area stay where they are.

/** @import { ScreenShaker } from "./shake-dom.js" */
import { objectMatrix } from "./shake-dom.js";

/** @type {WeakMap<object, Set<ScreenShaker>>} For each object whose drawing is wrapped. */
const shakersOf = new WeakMap();

/** @type {(camera: any) => number[]} */
export const matrixOf = ({ matrix: { a, b, c, d, e, f } }) => [a, b, c, d, e, f];

/** @type {(camera: any, values: number[]) => void} */
export function setMatrix({ matrix, matrixExternal, matrixCombined }, values) {
  matrix.setTransform(...values);
  matrixExternal?.multiply(matrix, matrixCombined); // Phaser 4 has these two
}

/** @type {(camera: any, shake: DOMMatrix) => void} */
export function layOver(camera, shake) {
  const { a, b, c, d, e, f } = shake.multiply(new DOMMatrix(matrixOf(camera)));
  setMatrix(camera, [a, b, c, d, e, f]);
}

/** @type {(thing: any) => {x: number, y: number}} */
export function worldPlaceOf(thing) {
  const { tx = thing.x, ty = thing.y } = thing.getWorldTransformMatrix?.() ?? {};
  return { x: tx, y: ty };
}

/**
 * From now on it is drawn with this shaker's offset.
 * @type {(thing: any, shaker: ScreenShaker) => void}
 */
export function watch(thing, shaker) {
  if (!shakersOf.has(thing)) {
    shakersOf.set(thing, new Set());
    wrap(thing, thing.renderWebGLStep ? "renderWebGLStep" : "renderWebGL");
    wrap(thing, "renderCanvas");
  }
  shakersOf.get(thing)?.add(shaker);
}

/** @type {(thing: any, method: string) => void} */
function wrap(thing, method) {
  const render = thing[method];
  if (!render) return;
  let isDrawing = false; // Phaser 4 comes back for each step of a filter
  thing[method] = (/** @type {any[]} */ ...values) => {
    const shakers = shakersOf.get(thing);
    if (isDrawing || !shakers?.size) return render.apply(thing, values);
    const camera = values[2].camera ?? values[2];
    const own = matrixOf(camera);
    for (const shaker of shakers) {
      const offset = shaker.drawn(thing);
      if (offset) layOver(camera, objectMatrix(offset, ...onScreen(thing, camera)));
      else if (shaker.idle) shakers.delete(shaker);
    }
    isDrawing = true;
    try {
      return render.apply(thing, values);
    } finally {
      isDrawing = false;
      setMatrix(camera, own);
    }
  };
}

/** @type {(thing: any, camera: any) => [number, number]} */
function onScreen(thing, { matrix, matrixExternal, scrollX, scrollY }) {
  const { x = 0, y = 0 } = worldPlaceOf(thing);
  const { scrollFactorX = 1, scrollFactorY = 1 } = thing;
  const included = matrixExternal ? 1 : 0; // Phaser 4 has the scroll in its matrix
  const left = x + scrollX * (included - scrollFactorX);
  const top = y + scrollY * (included - scrollFactorY);
  return [matrix.getX(left, top), matrix.getY(left, top)];
}
