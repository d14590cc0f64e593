import pytest

from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import CameraShaker, Shaker


@pytest.mark.parametrize(
    ("path", "is_listed"),
    [("scenes/boss.yaml", True), ("shakes/scenes/boss.yaml", False), ("boss.yaml", False)],
)
def test_the_key_says_when_no_window_will_list_its_recording(
    gl_window, tmp_path, monkeypatch, capsys, path, is_listed
):
    import arcade
    from pyglet.event import EventDispatcher

    monkeypatch.chdir(tmp_path)
    make_workspace(tmp_path, only_config=True)
    shake = CameraShaker(arcade.Camera2D())
    shake.record_on_key(arcade.key.F9, path)
    shake.play("explosion")
    shake.update(0.5)
    EventDispatcher.dispatch_event(gl_window, "on_key_press", arcade.key.F9, 0)
    assert (tmp_path / path).exists()
    assert ("boss" in Workspace(tmp_path).catalog.scenes) == is_listed
    assert ("showcase run" not in capsys.readouterr().err) == is_listed


def test_the_picture_is_taken_with_the_whole_family_still(gl_window, tmp_path):
    import arcade
    from pyglet.event import EventDispatcher

    root, seen = Shaker(intensity=0.5), []
    shake, hud = CameraShaker(arcade.Camera2D(), parent=root), Shaker(parent=root)
    shake.record_on_key(arcade.key.F9, tmp_path / "a.yaml")
    for each in (shake, hud):
        each.play("explosion")
        each.update(0.1)
    gl_window.push_handlers(on_draw=lambda: seen.extend([*shake.offset, *hud.offset]))
    try:
        EventDispatcher.dispatch_event(gl_window, "on_key_press", arcade.key.F9, 0)
    finally:
        gl_window.pop_handlers()
    assert seen == [0] * 8 and root.intensity == 0.5 and any(hud.offset)
