"""What only one language can get wrong, and the code that the window offers to copy."""

import pytest

from showcase.export.bank import MOST_PARTS
from showcase.export.engines.csharp import check_namespace
from showcase.export.engines.engine import has_place
from showcase.export.errors import ExportError
from showcase.export.snippets import engine_code
from showcase.export.targets import Target
from showcase.shake import Falloff, Kind, Layer, Preset, load_presets
from showcase.shake.kinds import Bob, Spring
from showcase.tuning.edits.starters import starter_for
from tests.export.engines import (
    answers_in,
    compile_csharp,
    compile_for_unity,
    complaints_of_godot,
    godot_command,
    program,
    run,
)
from tests.export.texts import AWKWARD
from tests.support.exporting import export
from tests.support.files import write

NAME = " ".join(AWKWARD)
PRESETS = {"hit": load_presets()["pistol"], NAME: load_presets()["earthquake"]}
PRESETS["whole"] = load_presets()["heavy_hit"]


def godot_script(folder, body, version=3):
    lines = [
        "extends SceneTree",
        "func _initialize():",
        *(f"\t{line}" for line in body),
        "\tquit()",
    ]
    script = write(folder / "game.gd", "\n".join(lines))
    return run(*godot_command(folder, script, version=version), cwd=folder)


def test_wrong_calls_in_javascript(tmp_path):
    export(Target.web, tmp_path, PRESETS, [])
    script = """
        import assert from "node:assert";
        import bank from "./presets.js";
        import { Shaker } from "./shake.js";
        import { CanvasShaker } from "./shake-dom.js";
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
        assert.throws(() => new Shaker(bank, { snap: 1 }), /no option "snap"/);
        assert.equal(new Shaker(bank, { rollIntensity: 0 }).rollIntensity, 0);
        globalThis.matchMedia = () => ({});
        const unit = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
        const context = { canvas: { width: 8, height: 6 }, getTransform: () => unit };
        assert.throws(() => new CanvasShaker(context, bank, { snaps: 1 }), /referenceHeight, snap/);
        const shake = new CanvasShaker(context, bank, { referenceHeight: 720, snap: 2 });
        assert.throws(() => (shake.referenceHeight = -1), /referenceHeight must be/);
        assert.throws(() => (shake.snap = "1"), /snap must be/);
        assert.deepEqual([shake.referenceHeight, shake.snap], [720, 2]);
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
        local new, bank = require("shake_camera").new, require("presets")
        raises("no option 'snaps'", new, bank, { snaps = 1 })
        raises("options must be", new, bank, 2)
        raises("as must be", new, bank, { as = "sprite" })
        local shake = new(bank, { width = 480, height = 270, snap = 2, roll_intensity = 0 })
        raises("reference_height must be", function() shake.reference_height = -1 end)
        raises("snap must be", function() shake.snap = "1" end)
        raises("intensity must be", function() shake.intensity = -1 end)
        assert(shake.reference_height == 720 and shake.snap == 2 and shake.roll_intensity == 0)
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
    assert said == "There is no preset 'miss'.This runtime needs a bank of version 1.False"


@pytest.mark.parametrize("namespace", ["Juice", "My_Game.Camera.Math"])
def test_another_namespace_builds_beside_a_games_own_names(tmp_path, namespace):
    export(Target.csharp, tmp_path, PRESETS, [], namespace=namespace)
    copied = engine_code(Target.csharp, NAME, PRESETS[NAME], tmp_path, namespace=namespace)
    game = f"""
        using UnityEngine;
        public class Shake {{ }}
        public class Time {{ }}
        public static class Level
        {{
            public static void Hit(Transform cause) {{ {copied} }}
            static void Main() {{ }}
        }}
    """
    write(tmp_path / "Level.cs", game)
    compile_for_unity(tmp_path)
    readme = (tmp_path / "README.md").read_text("utf-8")
    assert f"<{namespace}.CameraShake>" in readme and f"namespace `{namespace}`" in readme
    assert " Shake." not in readme and "`Shake.cs`" in readme


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "write it like"),
        ("My Game", "write it like"),
        ("Game.", "write it like"),
        ("2D.Shake", "write it like"),
        ("Game\n", "'Game\\n' cannot be"),
        ("A { } class B", "write it like"),
        ("Game.event", "'event' is a keyword"),
        ("UnityEngine.Shake", "'UnityEngine' is taken"),
        ("a" * 201, "the limit is 200"),
    ],
)
def test_a_name_that_cannot_be_a_namespace_is_refused(tmp_path, name, cause):
    for refusing in (
        lambda: check_namespace(name),
        lambda: export(Target.csharp, tmp_path, PRESETS, [], namespace=name),
        lambda: engine_code(Target.csharp, "hit", PRESETS["hit"], tmp_path, namespace=name),
    ):
        with pytest.raises(ExportError) as refusal:
            refusing()
        assert cause in refusal.value.args[0]
    assert not any(tmp_path.iterdir())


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


@pytest.mark.parametrize("name", PRESETS, ids=["one-shot", "sustained", "whole"])
class TestCopiedCodePlays:
    @pytest.fixture
    def code(self, tmp_path, name):
        def code(target, folder="shake"):
            export(target, tmp_path / folder, PRESETS, [])
            return engine_code(target, name, PRESETS[name], tmp_path / folder)

        return code

    @pytest.mark.parametrize(
        ("target", "version", "node"),
        [(Target.godot, 3, "CameraShake"), (Target.godot4, 4, "ShakePlayer2D")],
    )
    def test_in_godot(self, code, tmp_path, target, version, node):
        lines = code(target).splitlines()
        game = ["extends Node2D", "func hit(cause, victim):", *(f"\t{line}" for line in lines)]
        write(tmp_path / "level.gd", "\n".join(game))
        body = [
            'var level = load("level.gd").new()',
            "var camera = Camera2D.new()",
            f"var shake = {node}.new()",
            'camera.name = "Camera2D"',
            f'shake.name = "{node}"',
            "camera.add_child(shake)",
            "level.add_child(camera)",
            "root.add_child(level)",
            'yield(self, "idle_frame")' if version == 3 else "await process_frame",
            "level.hit(level, level)",
            'print("= ", int(shake.shaker.active), " ", int(shake.reference_height))',
        ]
        done = godot_script(tmp_path, body, version)
        assert (answers_in(done.stdout), complaints_of_godot(done)) == ([["1", "720"]], [])

    def test_in_csharp_it_compiles(self, code, tmp_path):
        body = code(Target.csharp, ".")
        hit = f"public void Hit(Transform cause, Transform victim) {{ {body} }}"
        members = f"{hit} static void Main() {{ }}"
        write(tmp_path / "Level.cs", f"using UnityEngine; public class Level {{ {members} }}")
        compile_for_unity(tmp_path)

    @pytest.mark.parametrize("folder", ["shake", "lib/fx", "tools/../lib/fx", "."])
    def test_in_lua(self, code, tmp_path, folder):
        write(tmp_path / "main.lua", "")
        (tmp_path / "tools").mkdir()
        stand_ins = """
            local anything = { __index = function() return function() return 1, 1 end end }
            love, world = { graphics = setmetatable({}, anything) }, setmetatable({}, anything)
            love.graphics.getCanvas = function() end
            love.filesystem = { getSource = function() return "game.love" end }
            setmetatable(love.filesystem, anything)
            local depth = 0
            love.graphics.push = function() depth = depth + 1 end
            love.graphics.pop = function() depth = depth - 1 end
            victim = { draw = function() assert(depth == 2, "it must move with the view too") end }
            cause, dt = { x = 0, y = 0 }, 0.01
        """
        lines = code(Target.love, folder)
        check = "assert(shake.active and shake.reference_height == 720 and depth == 0)"
        game = write(tmp_path / "main.lua", stand_ins + lines + check)
        run(program("luajit"), game, cwd=tmp_path)

    def test_in_javascript(self, code, tmp_path):
        imports, _, body = code(Target.web).partition("\n\n")
        script = f"""
            {imports}
            globalThis.matchMedia = () => ({{}});
            const events = {{ on: () => events }};
            const view = {{ scrollX: 0, scrollY: 0, width: 8, height: 6, rotation: 0 }};
            const scene = {{ cameras: {{ main: {{ ...view, scene: {{ sys: {{ events, game: {{ events }} }} }}, once() {{}} }} }} }};
            (function (cause, victim) {{ {body} }}).call(scene, {{ x: 0, y: 0 }}, {{}});
            process.exit(scene.shake.active && scene.shake.referenceHeight === 720 ? 0 : 1);
        """  # noqa: E501
        run(program("node"), write(tmp_path / "game.mjs", script), cwd=tmp_path)


@pytest.mark.parametrize(
    ("direction", "falloff", "has_cause"),
    [((1, 0), None, True), ((0, -1), None, False), ((0, -1), Falloff(), True)],
)
@pytest.mark.parametrize("target", Target)
def test_the_lines_give_no_cause_to_a_shake_that_it_would_only_turn_aside(
    target, direction, falloff, has_cause, tmp_path
):
    preset = Preset(layers=(Layer(kind=Spring(direction=direction)),), falloff=falloff)
    assert ("cause" in engine_code(target, "stomp", preset, tmp_path / "fx")) == has_cause


@pytest.mark.parametrize("target", Target)
def test_the_lines_aim_a_blow_by_its_direction_unless_distance_matters(target, tmp_path):
    layers = (Layer(kind=Spring(), moves="view"), Layer(kind=Spring(), moves="object"))
    blow, blast = Preset(layers=layers), Preset(layers=layers, falloff=Falloff())
    for preset, option, other in ((blow, "direction", "cause"), (blast, "cause", "direction")):
        code = engine_code(target, "hit", preset, tmp_path / "fx")
        assert option in code and other not in code


class Lurch(Kind):
    direction: str = "left"


def test_a_plug_ins_direction_need_not_be_a_pair():
    lurching, bobbing = (Preset(layers=(Layer(kind=each),)) for each in (Lurch(), Bob()))
    assert has_place(lurching)
    assert starter_for(lurching, Spring) == starter_for(bobbing, Spring)
    assert starter_for(load_presets()["pistol"], Lurch).kind.direction == "left"
