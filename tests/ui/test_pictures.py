"""What is really drawn."""

import math

import pytest
from PIL import Image
from pytest import approx

from tests.support.files import SCENES, replace_in, write, write_map
from tests.ui.pixels import MARK, centre_of, crop, same, view_of, where

MARKED = """
    preset: lurch
    presets:
      lurch: {kind: noise, amplitude: 40, roll: 8, zoom: 0.15, frequency: 2, duration: 5}
      slide: {kind: directional, amplitude: 30, frequency: 2, duration: 5}
    camera: {fit: [500, 300]}
    click: {effect: none}
    timeline: [{time: 0}]
    world:
      parts: [{box: [8, 8], at: [120, -40], colour: magenta}]
"""


@pytest.mark.parametrize("scene", SCENES)
def test_two_panes_with_one_preset_are_equal_and_another_preset_is_not(start, scene):
    app = start(scene, size=(960, 540))
    own = app.labels[0]
    app.bench.comparison.show_presets([own, own, own, "thunder"])
    app.lay_out()
    time = 1.0 if scene == "first_person" else app.manager.latest_play().time + 0.12
    picture = app.picture(time=time)
    first, second, third, other = (
        crop(picture, (x, y, 480, 270)) for y in (0, 270) for x in (0, 480)
    )
    assert first.std() > 10
    assert same(first, second)
    assert same(first, third)
    assert not same(first, other)


@pytest.mark.parametrize("scene", SCENES)
def test_scrubbing_gives_the_picture_that_playing_gave(start, scene):
    app = start(scene, size=(960, 540))
    app.play(0.7, dt=0.023)
    app.click(("view", 0, 0), 0.3)
    app.hold("w")
    app.play(0.16, dt=0.007)
    app.let_go("w")
    time, played = app.manager.time, app.picture("labels")
    app.play(1)
    assert not same(app.picture("labels"), played)
    assert same(app.picture("labels", time), played)


def test_the_picture_moves_against_the_offset_in_screen_pixels(start, root):
    write(root / "scenes/marked.yaml", MARKED)
    app = start("marked", root=root, panes=["slide"])
    x, y = centre_of(app.picture(time=0))
    moved = centre_of(app.picture(time=0.12))
    offset = app.shaker.offset
    assert math.hypot(offset.x, offset.y) > 10
    assert moved == approx((x - offset.x, y + offset.y), abs=0.75)


@pytest.mark.parametrize("time", [0.3, 0.55, 1.1])
def test_a_click_lands_on_what_is_under_the_pointer_in_a_shaken_pane(start, root, time):
    write(root / "scenes/marked.yaml", MARKED)
    app = start("marked", root=root, panes=["slide", "lurch"])
    picture, box = app.picture("whole", time), app.slots[1].box
    x, y = centre_of(crop(picture, box))
    assert app.manager.panes[1].rigs[0].camera.offset.roll
    app.grab(box.x + x, box.y + y)
    [call] = [call for call in app.manager.take.calls if call.by_user]
    assert call.action.at == approx((120, -40), abs=1)


def test_the_interface_never_shakes(start):
    app = start()
    still, shaken = app.picture("whole", 0.3), app.picture("whole", 0.48)
    stage = app.screen.panes_box
    sidebar, panel = (0, 0, stage.x, 720), (stage.right + 16, 0, 1280, 720)
    for box in (sidebar, panel, (0, 0, 1280, stage.y)):
        assert same(crop(still, box), crop(shaken, box))
    assert not same(crop(still, stage), crop(shaken, stage))


@pytest.mark.parametrize("scene", SCENES)
def test_with_shake_off_no_preset_changes_a_pixel(start, scene):
    app = start(scene, size=(960, 540), panes=["pistol", "earthquake"], intensity=0)
    picture = app.picture(time=2.3)  # between two arrows, which show each preset's falloff
    assert same(picture[:, :480], picture[:, 480:])


def test_bob_moves_the_walls_but_not_the_minimap_or_the_hud(start):
    app = start("first_person", size=(640, 400))
    app.manager.toggle_switch("weapon")
    bobbing = app.picture(time=1.2)
    assert abs(app.manager.panes[0].rigs[0].bob.offset.y) > 2
    app.bench.preferences.toggle("bob")
    level = app.picture(time=1.2)
    walls, minimap = (200, 0, 440, 400), (16, 54, 124, 10)
    assert not same(crop(bobbing, walls), crop(level, walls))
    assert abs(crop(bobbing, minimap) - crop(level, minimap)).max() < 20  # it is not quite opaque


def test_a_bump_jolts_the_minimap_leaves_the_hud_and_shows_no_void(start, root):
    hud = '{text: "HEALTH 100   AMMO 24", at: [96, 26], size: 12, plate: "#0d0f15d0"}'
    mark = "{box: [20, 20], at: [96, 26], colour: magenta}"
    replace_in(root / "scenes/first_person.yaml", hud, mark)
    app = start("first_person", root=root, size=(640, 400), intensity=4)
    app.manager.take.between(0, 4)
    bump = app.manager.latest_play("wall_bump").time
    player = (255, 209, 102)
    still, jolted = app.picture(time=bump + 0.4), app.picture(time=bump + 0.03)
    offset, (x, y) = app.shaker.offset, centre_of(still, player)
    assert math.hypot(offset.x, offset.y) > 5
    assert centre_of(jolted, player) == approx((x - offset.x, y + offset.y), abs=1)
    assert same(where(still), where(jolted))
    for edge in (jolted[:, 0], jolted[:, -1]):
        assert edge.std(axis=0).max() > 3  # bricks, not a flat strip


@pytest.mark.parametrize("keys", ["wd", "sa"])
def test_the_follow_camera_never_shows_the_outside_and_is_not_disturbed(start, root, keys):
    write(
        root / "scenes/follow.yaml",
        MARKED.replace("{fit: [500, 300]}", "{follow: tank, bounds: [1000, 700]}").replace(
            "parts: [{box: [8, 8], at: [120, -40], colour: magenta}]",
            "background: magenta\n      parts: [{box: [1002, 702], colour: green}]\n"
            "    actors: {tank: {drive: {speed: 900}}}",
        ),
    )
    app = start("follow", root=root, size=(640, 400))
    for key in keys:
        app.hold(key)
    app.play(2)
    places, offsets = set(), set()
    for _ in range(12):
        app.play(0.1)
        assert not where(app.picture(), MARK).any()
        places.add(tuple(abs(each) for each in view_of(app).camera.position))
        offsets.add(app.shaker.offset)
    assert places == {((1000 - 640) / 2, (700 - 400) / 2)}
    assert len(offsets) == 12


def test_an_object_that_moves_as_it_shakes_keeps_its_position_and_hit_box(start):
    app = start("objects")
    app.picture(time=1.5)  # halfway along its patrol
    view = view_of(app)
    cargo = view.hit_boxes["cargo"]
    assert any(view.rig.actors["cargo"].offset)
    assert (cargo.left, cargo.right, cargo.bottom, cargo.top) == approx((62, 118, -126, -70))


@pytest.mark.parametrize("size", [(640, 400), (641, 401)])
def test_a_backdrop_is_drawn_pixel_for_pixel(start, tmp_path, size):
    image = Image.effect_noise(size, 80).convert("RGB")
    image.save(tmp_path / "game.png")
    app = start(
        "random_vs_continuous", size=(640, 400), panes=["pistol"], backdrop=tmp_path / "game.png"
    )
    assert abs(app.picture(time=0) - image.crop((0, size[1] - 400, 640, size[1]))).max() <= 1


def test_a_backdrop_in_16_bit_grey_keeps_its_shade(start, tmp_path):
    Image.new("I;16", (64, 64), 100 * 257).save(tmp_path / "grey.png")
    assert list(start(backdrop=tmp_path / "grey.png").picture(time=0)[360, 640]) == [100] * 3


@pytest.mark.parametrize("scene", SCENES)
def test_any_scene_plays_on_a_dropped_screenshot(start, tmp_path, scene):
    Image.new("RGB", (2000, 1200), MARK).save(tmp_path / "game.png")
    app = start(scene)
    app.session.set_backdrop(tmp_path / "game.png")
    assert where(app.picture(time=0)).mean() > 0.8
    assert app.offsets(2, app.bench.selection.pane_index).any()


@pytest.mark.parametrize("cause", ["is not a PNG", "too large", "cannot read"])
def test_a_bad_screenshot_gets_a_message_and_changes_nothing(start, tmp_path, cause):
    path = tmp_path / "game.png"
    Image.effect_noise((8193, 1) if cause == "too large" else (200, 200), 80).save(path)
    if cause != "too large":
        path.write_bytes(path.read_bytes()[:9000] if cause == "cannot read" else b"text")
    app = start()
    before = app.picture()
    app.session.set_backdrop(path)
    assert cause in app.bench.notices.text
    assert "game.png" in app.bench.notices.text
    assert same(app.picture(), before)


def test_a_tiled_map_is_the_world(start, root):
    write(root / "scenes/level.yaml", "world: {tiled: level.json}")
    write_map(root / "scenes", backgroundcolor="#336699")
    picture = start("level", root=root, size=(640, 400)).picture(time=0)
    assert centre_of(picture) == approx((320 + 24, 200 - 8), abs=0.6)
    assert list(picture[0, 0]) == [0x33, 0x66, 0x99]


def test_a_broken_tiled_map_is_named_and_the_last_good_world_stays(start, root):
    path = write(root / "scenes/level.yaml", MARKED)
    write(root / "scenes/level.json", "{}")
    app = start("level", root=root)
    app.save_file(lambda: write(path, "world: {tiled: level.json}"))
    [trouble] = app.ui.troubles
    assert "level.yaml:1:16: tiled: cannot draw the Tiled map level.json" in trouble
    assert where(app.picture()).any()
