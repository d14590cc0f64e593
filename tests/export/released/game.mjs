import bank from "./shake/presets.js";
import { CanvasShaker, ElementShaker, ScreenShaker } from "./shake/shake-dom.js";
import { PhaserShaker } from "./shake/shake-phaser.js";
import { Shaker } from "./shake/shake.js";

const shaker = new Shaker(bank, { seed: 3, intensity: 0.5 });
Object.assign(shaker, { listener: [5, 5], timeScale: 0.5, paused: false });
shaker.gain.shake = 2;
const handle = shaker.play("hit", { at: [-200, 0], strength: 1.5, ignoreTimeScale: false });
handle.set({ rate: 2, over: 0 });
console.log("=", ...Object.values(shaker.update(0.04)), ...shaker.motors);
handle.stop();
shaker.stopAll();
shaker.reset();
console.log("=", Number(handle.active || shaker.active), shaker.trauma("hit"), shaker.offset.x);

// The adapters meet a real page in test_cameras.py.
globalThis.matchMedia = () => ({ matches: false });
const context = { canvas: { width: 400, height: 300 }, getTransform: () => ({ a: 1, d: 1 }) };
const shake = new CanvasShaker(context, bank, { seed: 1 });
shake.play("hit", { at: [100, 50] });
console.log("=", ...Object.values(shake.update(0.04)), shake.magnification, Number(shake.still));
console.log("=", ...[ElementShaker, PhaserShaker].map((each) => Number(each.prototype instanceof ScreenShaker)));
