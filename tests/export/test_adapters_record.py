"""A camera adapter's log bakes to what it drew, in its own pixels, with each cause in its place."""

import numpy as np
import pytest

from showcase.export.logs.importing import import_log
from showcase.export.targets import Target
from showcase.shake import load_presets
from showcase.shake.presets.loading import Defined
from tests.export.engines import DRIVERS, answers_in, godot_command, program, run
from tests.shake.recording.support import replayed, scene_in
from tests.support.exporting import export
from tests.support.files import write

NAMES = ("earthquake", "explosion", "explosion_random", "heavy_hit")
PRESETS = {name: load_presets()[name] for name in NAMES}
# In these two, one call comes between the update and the drawing.
IN_LUA = """
    local view = { width = 320, height = 180, reference_height = 720 }
    local shake = require("fx.shake_camera").new(require("fx.presets"), view)
    local recorder = shake:record()
    for frame = 0, 89 do
      if frame == 5 then shake:play("explosion", { at = { 260, 90 } }) end
      if frame == 10 then shake:play("heavy_hit", { on = { x = 160, y = 90 } }) end
      shake:update(1 / 60)
      if frame == 20 then shake:play("explosion_random") end
      local x, y = shake:unproject(160, 90)
      print("=", x - 160, 90 - y)
    end
    print("=", (recorder:text():gsub(".", function(char) return ("%02x"):format(char:byte()) end)))
"""
IN_JAVASCRIPT = """
    import bank from "./fx/presets.js";
    import { CanvasShaker } from "./fx/shake-dom.js";
    globalThis.matchMedia = () => ({});
    const twice = { a: 2, b: 0, c: 0, d: 2, e: 0, f: 0 };
    const context = { canvas: { width: 640, height: 360 }, getTransform: () => twice };
    const shake = new CanvasShaker(context, bank, { referenceHeight: 720 });
    const recorder = shake.record();
    for (let frame = 0; frame < 90; frame++) {
      if (frame === 5) shake.play("explosion", { at: [260, 90] });
      if (frame === 10) shake.play("heavy_hit", { on: { x: 160, y: 90 } });
      shake.update(1 / 60);
      if (frame === 20) shake.play("explosion_random");
      const { x, y } = shake.refreshOffset();
      console.log("=", x, y);
    }
    console.log("=", Buffer.from(recorder.text()).toString("hex"));
"""


def command_for(target, folder):
    if target == Target.love:
        return [program("luajit"), write(folder / "game.lua", IN_LUA)]
    if target == Target.web:
        return [program("node"), write(folder / "game.mjs", IN_JAVASCRIPT)]
    version, node = (3, "camera_shake") if target == Target.godot else (4, "shake_player_2d")
    write(folder / "node.txt", f"res://fx/{node}.gd")
    return [*godot_command(folder, DRIVERS / "recorded.gd", version=version), "--fixed-fps", 60]


@pytest.mark.parametrize("target", [each for each in Target if each != Target.csharp])
def test_it_bakes_to_what_was_drawn(tmp_path, target):
    export(target, tmp_path / "fx", PRESETS, [])
    *drawn, (log,) = answers_in(run(*command_for(target, tmp_path), cwd=tmp_path).stdout)
    (tmp_path / "fight.log").write_bytes(bytes.fromhex(log))
    defined = {name: Defined(each, tmp_path / "a.yaml", 1, 1) for name, each in PRESETS.items()}
    path, _ = import_log(tmp_path / "fight.log", tmp_path / "fight.yaml", defined, [])
    drawn, scene = np.array(drawn, float), scene_in(path)
    assert abs(drawn).max() > 3 and abs(replayed(path)[:90, :2] - drawn).max() < 0.01
    assert scene.camera.fit == (320, 180)
    assert [cue.at for cue in scene.timeline if cue.at] == [pytest.approx((100, 0), abs=0.01)]
    assert [cue.object.at for cue in scene.timeline if cue.object] == [pytest.approx((0, 0))]
    assert all(cue.time_scale is None for cue in scene.timeline if cue.time < 0.4), "frozen twice"
