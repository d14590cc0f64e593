// Shoot the drones, and press F9 to download the fight for the showcase. In the folder above:
//   showcase export --to web -o src/shake-player
//   npm install
//   npm run dev

import * as Phaser from "phaser";
import bank from "./shake-player/presets.js";
import { live } from "./shake-player/shake-live.js";
import { PhaserShaker } from "./shake-player/shake-phaser.js";

const [WIDTH, HEIGHT, TILE] = [960, 540, 60];
const [SHIP_SPEED, DRONE_SPEED, BULLET_SPEED] = [260, 110, 900];
const [RELOAD, DRONE_EVERY, BLAST_TIME, REACH] = [0.16, 1.1, 0.45, 24];
const [CYAN, RED, GOLD, LINES] = [0x59d1e6, 0xff6b6b, 0xffd166, 0x3d4d70];
const SHIP = [-7, 0, -15, 16, 24, 0, -15, -16];
const DRONE = [20, 0, -4, 12, -14, 0, -4, -12];
const BULLET = [6, 0, 0, 2, -12, 0, 0, -2];
const { Angle, Clamp, Distance } = Phaser.Math;

function move(thing, angle, pixels) {
  thing.x += Math.cos(angle) * pixels;
  thing.y += Math.sin(angle) * pixels;
}

const touches = (a, b) => Distance.BetweenPoints(a, b) < REACH;

class Fight extends Phaser.Scene {
  create() {
    this.shake = new PhaserShaker(this.cameras.main, bank);
    live(this.shake); // Live and F9 to record; off in a shipped game

    this.addFloor();
    this.ship = this.addShape(WIDTH / 2, HEIGHT / 2, SHIP, CYAN).setDepth(1);
    this.drones = this.add.group([this.addShape(WIDTH - 160, HEIGHT / 2, DRONE, RED)]);
    this.bullets = this.add.group();
    this.shake.listener = this.ship;
    this.motor = this.shake.play("motor", { strength: 0.2 });
    this.reloading = 0;
    this.registry.set("score", 0);
    this.keys = this.input.keyboard.addKeys("W,A,S,D");
    this.input.on("pointerdown", () => this.fire());
    this.time.addEvent({ delay: DRONE_EVERY * 1000, loop: true, callback: () => this.addDrone() });
    this.scene.launch("hud");
  }

  update(_, milliseconds) {
    const dt = Math.min(milliseconds / 1000, 1 / 30); // or a bullet could leap over a drone
    this.reloading -= dt;
    this.fly(dt);
    if (this.reloading <= 0 && this.input.activePointer.isDown) this.fire();
    const bullets = this.bullets.getChildren();
    for (const bullet of bullets) move(bullet, bullet.rotation, BULLET_SPEED * dt);
    for (const drone of [...this.drones.getChildren()]) {
      drone.rotation = Angle.BetweenPoints(drone, this.ship);
      move(drone, drone.rotation, DRONE_SPEED * dt);
      const bullet = bullets.find((each) => touches(each, drone));
      bullet?.destroy();
      if (bullet) this.blowUp(drone, "blast", GOLD, this.registry.get("score") + 1);
      else if (touches(this.ship, drone)) this.blowUp(drone, "hurt", RED, 0);
    }
  }

  fly(dt) {
    const { ship, keys } = this;
    const [x, y] = [keys.D.isDown - keys.A.isDown, keys.S.isDown - keys.W.isDown];
    if (x || y) move(ship, Math.atan2(y, x), SHIP_SPEED * dt);
    ship.setPosition(Clamp(ship.x, 0, WIDTH), Clamp(ship.y, 0, HEIGHT)).setRotation(this.aim());
    this.motor.set({ strength: x || y ? 1 : 0.2, over: 0.3 });
  }

  aim() {
    return Angle.BetweenPoints(this.ship, this.shake.unproject(this.input.activePointer));
  }

  fire() {
    const angle = this.aim();
    const bullet = this.addShape(this.ship.x, this.ship.y, BULLET, GOLD).setRotation(angle);
    this.bullets.add(bullet);
    this.time.delayedCall(1200, () => bullet.destroy());
    this.reloading = RELOAD;
    this.shake.play("shot", { direction: [Math.cos(angle), Math.sin(angle)] });
  }

  blowUp(drone, preset, colour, score) {
    this.shake.play(preset, { at: drone });
    this.registry.set("score", score);
    const ring = this.add.circle(drone.x, drone.y, 10).setStrokeStyle(3, colour);
    const core = this.add.circle(drone.x, drone.y, 26, colour);
    for (const [shape, radius] of [[ring, 70], [core, 1]]) {
      const [duration, onComplete] = [BLAST_TIME * 1000, () => shape.destroy()];
      this.tweens.add({ targets: shape, radius, alpha: 0, ease: "Quad", duration, onComplete });
    }
    drone.destroy();
  }

  addDrone() {
    const drone = this.addShape(WIDTH / 2, HEIGHT / 2, DRONE, RED);
    move(drone, Angle.Random(), 580);
    this.drones.add(drone);
  }

  addShape(x, y, points, colour) {
    return this.add.polygon(x, y, points, colour, 0.35).setStrokeStyle(3, colour).setOrigin(0);
  }

  addFloor() {
    const floor = this.add.graphics();
    for (let column = -3; column < WIDTH / TILE + 3; column++) {
      for (let row = -3; row < HEIGHT / TILE + 3; row++) {
        floor.fillStyle((column + row) % 2 ? 0x202537 : 0x1c2133);
        floor.fillRect(column * TILE + 1, row * TILE + 1, TILE - 2, TILE - 2);
      }
    }
    floor.lineStyle(3, LINES).strokeCircle(WIDTH / 2, HEIGHT / 2, 2 * TILE);
    floor.strokeRect(TILE, TILE, WIDTH - 2 * TILE, HEIGHT - 2 * TILE);
  }
}

// A scene of its own has a camera of its own, which does not shake.
class Hud extends Phaser.Scene {
  create() {
    const style = { font: "16px sans-serif", color: "#ccd9f2" };
    const score = this.add.text(TILE, 22, "Score 0", style);
    this.add.text(TILE, HEIGHT - 40, "WASD flies, the mouse shoots, F9 records", style);
    this.registry.events.on("changedata-score", (_, value) => score.setText(`Score ${value}`));
  }
}

export const game = new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: 0x121421,
  scene: [new Fight("fight"), new Hud("hud")],
});
