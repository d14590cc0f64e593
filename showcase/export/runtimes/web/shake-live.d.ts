import type { Shaker } from "./shake.js";

/**
 * On localhost, make a shaker follow the export, and download its log when a key is pressed.
 * On any other host, and in a production build of Vite's, it does nothing.
 *
 * @param key As in `KeyboardEvent.key`, and "F9" by default. With false, the shaker only follows.
 *   Of several shakers with one key, it records the first that is still in use.
 */
export function live(shaker: Shaker<any>, key?: string | false): void;
