"""The code in each export's README runs in its engine, and plays the whole hit."""

import shutil
from contextlib import closing

import pytest

from showcase.export.engines.engine import RUNTIMES
from showcase.export.targets import Target
from showcase.shake import load_presets
from tests.export.engines import (
    answers_in,
    compile_for_unity,
    complaints_of_godot,
    godot_command,
    node_package,
    program,
    run,
)
from tests.export.games import Browser, plain_server
from tests.manual.blocks import blocks_of, every_block
from tests.support.exporting import export
from tests.support.files import write
from tests.support.xvfb import virtual_screen

HIT = {"heavy_hit": load_presets()["heavy_hit"]}


def code_for(target, folder):
    export(target, folder, HIT, [])
    return [block.text for block in blocks_of(folder / "README.md")]


def test_no_other_page_has_code_for_an_engine():
    pages = {block.page for block in every_block("gdscript", "lua", "js", "csharp")}
    assert pages == {RUNTIMES / target / "README.md" for target in Target}


@pytest.mark.parametrize(
    ("target", "names"),
    [
        (Target.godot, ["handle.change(", "shake.world_dt"]),
        (Target.godot4, ["handle.change(", "shake.stop_all()"]),
        (Target.love, ["handle:set(", "shake:motors()", "shake.world_dt"]),
        (Target.web, ["shake.stopAll()", "shake.hitStopScale", "ignoreTimeScale"]),
        (Target.csharp, ["handle.Set(", "shake.WorldDt", "ignoreTimeScale", "referenceHeight"]),
    ],
)
def test_each_readme_has_the_calls_in_its_own_spelling(tmp_path, target, names):
    export(target, tmp_path, HIT, [])
    readme = (tmp_path / "README.md").read_text("utf-8")
    assert [name for name in names if f"`{name}" not in readme] == []
    assert "\n## The calls\n" in readme and "](" not in readme


@pytest.mark.parametrize(
    ("target", "version", "node"),
    [(Target.godot, 3, "CameraShake"), (Target.godot4, 4, "ShakePlayer2D")],
)
def test_godot(tmp_path, target, version, node):
    (code,) = code_for(target, tmp_path / "shake_player")
    write(tmp_path / "level.gd", f"extends Node2D\n{code}")
    main = f"""extends SceneTree
var level = load("res://level.gd").new()
var node = {node}.new()
func _initialize():
	var camera = Camera2D.new()
	camera.name = "Camera2D"
	node.name = "{node}"
	camera.add_child(node)
	level.add_child(camera)
	root.add_child(level)
func {"_idle" if version == 3 else "_process"}(_delta):
	var enemy = Node2D.new()
	level.add_child(enemy)
	level._on_enemy_hit(enemy)
	level._on_shake_slider_changed(0.5)
	print("= ", node.shaker.active, " ", Engine.time_scale < 0.01)
	quit()
	return false
"""
    script = write(tmp_path / "game.gd", main)
    done = run(*godot_command(tmp_path, script, version=version), cwd=tmp_path)
    assert complaints_of_godot(done) == []
    assert [word.lower() for word in answers_in(done.stdout)[0]] == ["true", "true"]


def test_love(tmp_path):
    love, _ = program("love"), program("Xvfb")
    (code,) = code_for(Target.love, tmp_path / "shake_player")
    frames = """
        function love.run()
          love.mousepressed()
          love.update(0.02)
          love.draw()
          print("=", enemy.x, shake:offset_on(enemy) > 1, shake:offset() > 1)
          return function() return 0 end
        end
    """
    write(tmp_path / "main.lua", code + frames)
    write(tmp_path / "conf.lua", "function love.conf(t) t.modules.audio = false end")
    with virtual_screen() as environment:
        done = run(love, ".", cwd=tmp_path, env=environment)
    assert answers_in(done.stdout) == [["100", "true", "true"]]


def test_the_web(tmp_path):
    programs = code_for(Target.web, tmp_path / "shake-player")
    shutil.copy(node_package("phaser") / "dist/phaser.min.js", tmp_path)
    spy = """
        import { Shaker } from "./shake-player/shake.js";
        const { update } = Shaker.prototype;
        let isUpdating, wasHit;
        window.updating = new Promise((resolve) => (isUpdating = resolve));
        window.hit = new Promise((resolve) => (wasHit = resolve));
        Shaker.prototype.update = function (dt) {
          isUpdating(true);
          if (this.frozen) wasHit(this.objects.length);
          return update.call(this, dt);
        };
    """
    with closing(Browser(tmp_path)) as browser, plain_server(tmp_path) as site:
        for index, code in enumerate(programs):
            start = (
                '<script src="phaser.min.js"></script>' if "Phaser" in code else "<canvas></canvas>"
            )
            write(tmp_path / f"{index}.html", f'{start}<script type="module">{spy}{code}</script>')
            browser("open", f"{site}{index}.html")
            assert browser("evaluate", "updating")
            browser("click", 50, 50)
            assert browser("evaluate", "hit") == 1
        assert browser("seen")["errors"] == []


def test_csharp(tmp_path):
    in_unity, elsewhere = code_for(Target.csharp, tmp_path)
    game = f"""
        using UnityEngine;
        class Enemy {{ public Transform transform = new Transform(); }}
        class World {{ public void Update(double dt) => System.Console.WriteLine("= " + dt); }}
        static class Game
        {{
            static void Main()
            {{
                var enemy = new Enemy();
                var world = new World();
                bool isKeyDown = false;
                Camera.main.component = new Shake.CameraShake();
                foreach (string message in new[] {{ "Awake", "OnEnable" }})
                    typeof(Shake.CameraShake).GetMethod(message, Private)?.Invoke(Camera.main.component, null);
                {in_unity}
                System.Console.WriteLine("= " + shake.Shaker.Frozen);
                {elsewhere}
                System.Console.WriteLine("= " + (view.X > 1 && victim.X > 1 && !isKeyDown));
            }}
            const System.Reflection.BindingFlags Private =
                System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance;
        }}
    """  # noqa: E501
    done = run(*compile_for_unity(tmp_path, write(tmp_path / "game/Game.cs", game)), cwd=tmp_path)
    assert answers_in(done.stdout) == [["True"], ["0"], ["True"]]
