// What a game in TypeScript writes must pass, and its mistakes must not.
import type Phaser from "phaser";
import bank from "./presets.js";
import { CanvasShaker, ElementShaker } from "./shake-dom.js";
import { live } from "./shake-live.js";
import { PhaserShaker } from "./shake-phaser.js";
import { type Handle, type Offset, Shaker } from "./shake.js";

export function game(scene: Phaser.Scene, barrel: Phaser.GameObjects.Sprite): Offset {
  const shaker = new Shaker(bank, { seed: 3 });
  const handle: Handle = shaker.play("explosion", { at: [1, 2], ignoreTimeScale: true });
  handle.set({ strength: 2 });
  shaker.sustain("charge", { on: barrel, strength: shaker.worldDt, duration: 2 }).stop({ over: 1 });
  barrel.x += shaker.offsetOn(barrel).x * shaker.hitStopScale;
  shaker.gain.bob = 0;
  shaker.rollIntensity = 0;
  new PhaserShaker(scene.cameras.main, bank).play("explosion", { at: barrel });
  const crisp = new PhaserShaker(scene.cameras.main, bank, { referenceHeight: 0, snap: 1 });
  barrel.copyPosition(crisp.unproject(scene.input.activePointer));
  crisp.bounds = scene.physics.world.bounds;
  live(crisp);
  live(shaker, false);
  shaker.setBank(bank);
  shaker.record(30).text().trim();
  new ElementShaker(document.body, bank, { as: "object" }).play("ui_no");
  new CanvasShaker(scene.game.canvas.getContext("2d")!, bank).draw(() => {});

  // @ts-expect-error: there is no such preset
  shaker.play("explosoin");
  // @ts-expect-error: there is no such option
  handle.set({ strenght: 2 });
  return shaker.update(1 / 60);
}
