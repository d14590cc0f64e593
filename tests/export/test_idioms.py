"""What only one language can get wrong, and the code that the window offers to copy."""

import pytest

from showcase.export.bank import MOST_PARTS
from showcase.export.errors import ExportError
from showcase.export.snippets import engine_code
from showcase.export.targets import Target, export
from showcase.shake import Falloff, Layer, Preset, load_presets
from showcase.shake.kinds import Bob
from tests.export.engines import DRIVERS, answers_in, compile_csharp, godot_command, program, run
from tests.export.texts import AWKWARD
from tests.support.files import write

NAME = " ".join(AWKWARD)
PRESETS = {"hit": load_presets()["pistol"], NAME: load_presets()["earthquake"]}


def godot_script(folder, body, functions=""):
    lines = [
        "extends SceneTree",
        'const Shaker = preload("shake/shaker.gd")',
        'const Presets = preload("shake/presets.gd")',
        "func _initialize():",
        *(f"\t{line}" for line in [*body, "quit()"]),
        functions,
    ]
    return run(*godot_command(folder, write(folder / "game.gd", "\n".join(lines))), cwd=folder)


def test_wrong_calls_in_javascript(tmp_path):
    export(Target.web, tmp_path, PRESETS, [])
    script = """
        import assert from "node:assert";
        import bank from "./presets.js";
        import { Shaker } from "./shake.js";
        const shaker = new Shaker(bank);
        assert.throws(() => shaker.play("toString"), /no preset "toString"/);
        assert.throws(() => shaker.play("hit", { strenght: 2 }), /no option "strenght"/);
        assert.throws(() => shaker.play("hit", 2), /options must be/);
        assert.throws(() => shaker.play("hit", { strength: "2" }), /strength must be/);
        assert.throws(() => shaker.play("hit", { at: [1] }), /at must be/);
        assert.throws(() => shaker.play("hit", { seed: 0.5 }), /seed must be/);
        assert.throws(() => shaker.update(), /dt must be/);
        assert.throws(() => new Shaker({ ...bank, version: 2 }), /version 1/);
        assert(!shaker.active);
    """
    run(program("node"), write(tmp_path / "game.js", script), cwd=tmp_path)


def test_wrong_calls_in_lua(tmp_path):
    export(Target.love, tmp_path, PRESETS, [])
    script = """
        local shaker = require("shake").new(require("presets"))
        local function raises(words, call, ...)
          local succeeded, message = pcall(call, ...)
          assert(not succeeded and message:find(words), message)
        end
        raises("no preset 'miss'", shaker.play, shaker, "miss")
        raises("no option 'strenght'", shaker.play, shaker, "hit", { strenght = 2 })
        raises("options must be", shaker.play, shaker, "hit", 2)
        raises("strength must be", shaker.play, shaker, "hit", { strength = "2" })
        raises("at must be", shaker.play, shaker, "hit", { at = { 1 } })
        raises("seed must be", shaker.play, shaker, "hit", { seed = 0.5 })
        raises("dt must be", shaker.update, shaker)
        raises("active cannot", function() shaker.active = true end)
        raises("version 1", require("shake").new, { version = 2 })
        assert(shaker.active == false)
    """
    run(program("luajit"), write(tmp_path / "game.lua", script), cwd=tmp_path)


def test_luajit_loads_the_largest_bank_and_a_larger_one_is_refused(tmp_path):
    preset = Preset(layers=[Layer(kind=Bob())], falloff=Falloff(), stacking="trauma")
    presets = dict.fromkeys(map(str, range(MOST_PARTS)), preset)
    with pytest.raises(ExportError, match="the limit is 7,000"):
        export(Target.love, tmp_path, presets | {"more": preset}, [])
    export(Target.love, tmp_path, presets, [])
    run(program("luajit"), "presets.lua", cwd=tmp_path)


def test_wrong_calls_in_csharp(tmp_path):
    export(Target.csharp, tmp_path, PRESETS, [])
    game = """
        using System;
        static class Game
        {
            static void Main()
            {
                var shaker = new Shake.Shaker(Shake.Presets.Bank);
                try { shaker.Play("miss"); }
                catch (System.Collections.Generic.KeyNotFoundException e) { Console.Write(e.Message); }
                try { new Shake.Shaker(new Shake.Bank { Version = 2 }); }
                catch (ArgumentException e) { Console.Write(e.Message); }
                Console.Write(shaker.Active);
            }
        }
    """  # noqa: E501
    write(tmp_path / "Game.cs", game)
    said = run(*compile_csharp(tmp_path), cwd=tmp_path).stdout
    assert said == "There is no preset 'miss'.This player needs a bank of version 1.False"


def test_wrong_calls_in_gdscript_give_a_handle_that_is_over(tmp_path):
    export(Target.godot, tmp_path / "shake", PRESETS, [])
    calls = {
        '"miss"': "no preset 'miss'",
        '"hit", {"strenght": 2}': "no option 'strenght'",
        '"hit", {"strength": "2"}': "strength must be",
        '"hit", {"at": [1, 2]}': "at must be",
        '"hit", {"seed": 0.5}': "seed must be",
        '"hit", {"ignore_time_scale": 1}': "ignore_time_scale must be",
    }
    body = ["var shaker = Shaker.new(Presets.BANK)", "var handle"]
    for arguments in calls:
        body += [
            f"handle = shaker.play({arguments})",
            'handle.change({"rate": 2})',
            "handle.stop()",
        ]
        body.append('print("= ", handle.active or shaker.active)')
    done = godot_script(tmp_path, body)
    assert answers_in(done.stdout) == [["False"]] * len(calls)
    errors = [line for line in done.stderr.splitlines() if "ERROR" in line]
    assert all(words in error for words, error in zip(calls.values(), errors, strict=True))


@pytest.mark.parametrize("name", PRESETS, ids=["one-shot", "sustained"])
class TestCopiedCodePlays:
    @pytest.fixture
    def code(self, tmp_path, name):
        def code(target, folder="shake"):
            export(target, tmp_path / folder, PRESETS, [])
            return engine_code(target, name, PRESETS[name], tmp_path / folder)

        return code

    def test_in_godot(self, code, tmp_path):
        lines = code(Target.godot).splitlines()
        game = ["extends Node2D", "func hit(cause):", *(f"\t{line}" for line in lines)]
        write(tmp_path / "level.gd", "\n".join(game))
        body = [
            'var level = load("level.gd").new()',
            "var camera = Camera2D.new()",
            'var shake = load("shake/camera_shake.gd").new()',
            'camera.name = "Camera2D"',
            'shake.name = "CameraShake"',
            "camera.add_child(shake)",
            "level.add_child(camera)",
            "root.add_child(level)",
            'yield(self, "idle_frame")',
            "level.hit(level)",
            'print("= ", shake.shaker.active)',
        ]
        done = godot_script(tmp_path, body)
        assert (answers_in(done.stdout), done.stderr) == ([["True"]], "")

    def test_in_csharp_it_compiles(self, code, tmp_path):
        body = code(Target.csharp, ".")
        body += "shaking.Stop();" * ("shaking" in body)
        members = f"public void Hit(Transform cause) {{ {body} }}"
        write(tmp_path / "Level.cs", f"using UnityEngine; public class Level {{ {members} }}")
        compile_csharp(tmp_path, DRIVERS / "Unity.cs", define="UNITY_5_3_OR_NEWER")

    @pytest.mark.parametrize("folder", ["shake", "lib/fx", "tools/../lib/fx", "."])
    def test_in_lua(self, code, tmp_path, folder):
        write(tmp_path / "main.lua", "")
        (tmp_path / "tools").mkdir()
        stand_ins = """
            local anything = { __index = function() return function() return 1 end end }
            love, world = { graphics = setmetatable({}, anything) }, setmetatable({}, anything)
            cause, dt = { x = 0, y = 0 }, 0.01
        """
        lines = code(Target.love, folder)
        game = write(tmp_path / "main.lua", f"{stand_ins}{lines}assert(shake.active)")
        run(program("luajit"), game, cwd=tmp_path)

    def test_in_javascript(self, code, tmp_path):
        imports, _, body = code(Target.web).partition("\n\n")
        script = f"""
            {imports}
            globalThis.matchMedia = () => ({{}});
            const events = {{ on: () => events }};
            const view = {{ scrollX: 0, scrollY: 0, width: 8, height: 6, rotation: 0 }};
            const scene = {{ cameras: {{ main: {{ ...view, scene: {{ sys: {{ events }} }}, once() {{}} }} }} }};
            (function (cause) {{ {body} }}).call(scene, {{ x: 0, y: 0 }});
            process.exit(scene.shake.active ? 0 : 1);
        """  # noqa: E501
        run(program("node"), write(tmp_path / "game.mjs", script), cwd=tmp_path)
