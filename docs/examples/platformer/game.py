"""A platformer with a following camera, parallax, hit-stop, a shaking HUD and shake options.

Arrow keys run and jump, and a click sets off a bomb. Hold Space to wind up a punch, and let go
beside a crate. Escape pauses and opens the options, which preview each change.
F9 saves the last 30 s as a scene, to tune with `showcase --workspace` and this folder.

    python game.py [WORKSPACE [LANDING]]

plays with another workspace laid over this one, and lands with the preset of that name.
"""

import math
import sys
from pathlib import Path

import arcade
from arcade import key

from showcase.shake import CameraShaker, PivotShaker, load_presets

HERE = Path(__file__).parent
TILE = 64
LEVEL = """\
..............................
..............................
..............................
..............................
..............................
..............###.............
.........###..........##......
....................c.........
.c...b.......c.....cc.....b...
##############################
dddddddddddddddddddddddddddddd""".splitlines()
BOUNDS = arcade.LBWH(0, 0, len(LEVEL[0]) * TILE, len(LEVEL) * TILE)
TILES = {"#": "grassMid", "d": "grassCenter", "c": "boxCrate_double", "b": "bush"}
HERO = ":resources:images/animated_characters/female_adventurer/femaleAdventurer_idle.png"
HILLS_PARALLAX = 0.3
FLASH_TIME, BLAST_RADIUS, PUNCH_REACH, FULL_CHARGE = 0.25, 160, 110, 0.6
HEALTH_BAR, RED = arcade.LBWH(20, 48, 200, 14), (235, 84, 72)


class Game(arcade.View):
    def __init__(self, workspace=HERE, landing="landing"):
        super().__init__(background_color=arcade.color.SKY_BLUE)
        self.walls, self.scenery = arcade.SpriteList(use_spatial_hash=True), arcade.SpriteList()
        self.crates = []
        for row, line in enumerate(reversed(LEVEL)):
            for column, mark in enumerate(line):
                if mark in TILES:
                    tile = arcade.Sprite(f":resources:images/tiles/{TILES[mark]}.png", 0.5)
                    tile.position = (column + 0.5) * TILE, (row + 0.5) * TILE
                    (self.scenery if mark == "b" else self.walls).append(tile)
                    if mark == "c":
                        self.crates.append(tile)
        self.player = arcade.Sprite(HERO, 0.7, center_x=200, center_y=400)
        self.scenery.append(self.player)
        self.physics = arcade.PhysicsEnginePlatformer(self.player, walls=self.walls)
        self.held = set()
        self.blast, self.flash, self.charge, self.health = (0, 0), 0.0, 0.0, 1.0
        self.hud = arcade.Text(
            "Arrows: run and jump     Space: punch     Click: bomb     F9: record     Esc: options",
            16,
            16,
            font_size=14,
        )

        self.camera, self.hills_camera = arcade.Camera2D(), arcade.Camera2D()
        presets = load_presets(HERE, workspace, built_in=True, watch=True)
        self.shake = CameraShaker(self.camera, presets, bounds=BOUNDS)
        self.shake.listener, self.landing = self.player, landing
        self.shake.record_on_key()
        # The HUD is not in the world. A child follows the player's settings by itself.
        self.bar_shake = PivotShaker(HEALTH_BAR.center, parent=self.shake)

    def on_fixed_update(self, delta_time):
        if self.shake.frozen:
            return
        falling = -self.player.change_y
        self.player.change_x = 5 * ((key.RIGHT in self.held) - (key.LEFT in self.held))
        self.physics.update()
        self.player.center_x = min(max(self.player.center_x, TILE / 2), BOUNDS.right - TILE / 2)
        on_ground = self.physics.can_jump()
        if falling > 5 and self.player.change_y == 0:
            self.shake.play(self.landing, strength=falling / 15)
        if on_ground and key.UP in self.held:
            self.physics.jump(15)
        if on_ground and self.player.change_x:
            self.shake.sustain("run")
        if key.SPACE in self.held:
            self.charge = min(self.charge + delta_time / FULL_CHARGE, 1.0)
            self.shake.sustain("charge", on=self.player, strength=self.charge)

    def on_update(self, delta_time):
        self.update_shakes(delta_time)
        delta_time = self.shake.world_dt  # less what a hit-stop has frozen
        # The game moves its camera as if there were no shake.
        half_width, half_height = self.camera.width / 2, self.camera.height / 2
        target = (
            min(max(self.player.center_x, half_width), BOUNDS.right - half_width),
            min(max(self.player.center_y, half_height), BOUNDS.top - half_height),
        )
        self.camera.position = self.camera.position.lerp(target, 1 - math.exp(-6 * delta_time))
        self.hills_camera.position = self.camera.position * HILLS_PARALLAX
        self.flash = max(self.flash - delta_time, 0)

    def update_shakes(self, delta_time):
        self.shake.update(delta_time)
        self.bar_shake.update(delta_time)

    def set_paused(self, paused):
        self.shake.paused = self.bar_shake.paused = paused

    def on_draw(self):
        self.draw_through(self.shake)

    def draw_through(self, shake):
        self.clear()
        with shake.activate(self.hills_camera, parallax=HILLS_PARALLAX):
            for index in range(-3, 8):
                height = 420 + 130 * math.sin(index * 2.4)
                arcade.draw_ellipse_filled(index * 260, -190, 460, height, (112, 178, 196))
        with shake.activate():
            self.walls.draw()
            self.scenery.draw()
            if self.flash:
                radius = 80 * self.flash / FLASH_TIME
                arcade.draw_circle_filled(*self.blast, radius, arcade.color.ORANGE_PEEL)
        with self.bar_shake.activate():
            arcade.draw_rect_filled(HEALTH_BAR, (20, 24, 32))
            left, bottom, width, height = HEALTH_BAR.lbwh
            arcade.draw_lbwh_rectangle_filled(left, bottom, width * self.health, height, RED)
        self.hud.draw()  # outside every block, so it stays still

    def on_mouse_press(self, x, y, button, modifiers):
        self.blast, self.flash = self.shake.unproject((x, y)).xy, FLASH_TIME
        self.shake.play("bomb", at=self.blast)
        if math.dist(self.blast, self.player.position) < BLAST_RADIUS:
            self.health = self.health - 0.25 or 1.0
            self.shake.play("light_hit", on=self.player, at=self.blast)
            self.bar_shake.play("ouch")

    def punch(self):
        crate, distance = arcade.get_closest_sprite(self.player, self.crates)
        if distance < PUNCH_REACH:
            swing = crate.center_x - self.player.center_x, 0
            self.shake.play("punch", on=crate, direction=swing, strength=0.5 + self.charge / 2)
        self.charge = 0.0

    def on_key_press(self, symbol, modifiers):
        self.held.add(symbol)
        if symbol == key.ESCAPE:
            self.held.clear()
            self.set_paused(True)
            self.window.show_view(Options(self))

    def on_key_release(self, symbol, modifiers):
        if symbol == key.SPACE and symbol in self.held:
            self.punch()
        self.held.discard(symbol)


class Options(arcade.View):
    """The game is paused behind this, and its view eases to rest."""

    def __init__(self, game):
        super().__init__(background_color=game.background_color)
        self.game = game
        self.text = arcade.Text("", 330, 330, font_size=16, multiline=True, width=400)
        # A play on the paused shaker would be dropped. A child has a clock of its own.
        self.preview = CameraShaker(game.camera, bounds=BOUNDS, parent=game.shake)

    def on_update(self, delta_time):
        self.game.update_shakes(delta_time)
        self.preview.update(delta_time)

    def on_draw(self):
        shake = self.game.shake
        self.game.draw_through(self.preview if self.preview.active else shake)
        arcade.draw_lbwh_rectangle_filled(300, 176, 360, 194, (20, 24, 32, 230))
        self.text.text = (
            f"Left, Right: shake {shake.intensity:.0%}\n"
            f"R: roll {'on' if shake.roll_intensity else 'off'}\n"
            f"B: view bob {'on' if shake.gain['bob'] else 'off'}\n"
            f"H: hit-stop {'on' if shake.hit_stop_scale else 'off'}\n\n"
            "Esc: back"
        )
        self.text.draw()

    def on_key_press(self, symbol, modifiers):
        shake = self.game.shake
        if symbol in (key.LEFT, key.RIGHT):
            step = 0.25 if symbol == key.RIGHT else -0.25
            shake.intensity = min(max(shake.intensity + step, 0), 1.5)
            self.show_a_bomb()
        elif symbol == key.R:
            shake.roll_intensity = 1 - shake.roll_intensity
            self.show_a_bomb()
        elif symbol == key.B:
            shake.gain["bob"] = 1 - shake.gain["bob"]
        elif symbol == key.H:
            shake.hit_stop_scale = 1 - shake.hit_stop_scale
        elif symbol == key.ESCAPE:
            self.game.set_paused(False)
            self.window.show_view(self.game)

    def show_a_bomb(self):
        self.preview.stop_all()
        self.preview.play("bomb")


if __name__ == "__main__":
    arcade.Window(960, 540, "Platformer").run(Game(*sys.argv[1:3]))
