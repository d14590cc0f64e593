"""Images and maps are followed as YAML files are."""

import pytest
from PIL import Image

from tests.scene.format.test_tiled import layer
from tests.support.files import wait_for, write, write_map
from tests.ui.pixels import where

MAGENTA, LIME = (255, 0, 255), (0, 255, 0)


def paint(path, colour):
    Image.new("RGB", (16, 16), colour).save(path)


def shows(app, colour):
    return wait_for(lambda: where(app.picture(), colour).any(), f"the colour {colour}")


@pytest.mark.parametrize(
    "world", ["backdrop: tile.png", "parts: [{sprite: tile.png}]", "tiled: level.json"]
)
def test_a_changed_image_shows(start, root, world):
    write_map(root / "scenes")
    write(root / "scenes/level.yaml", f"world: {{{world}}}")
    app = start("level", root=root, size=(640, 400))
    assert where(app.picture(), MAGENTA).any()
    paint(root / "scenes/tile.png", LIME)
    assert shows(app, LIME)


def test_a_changed_map_shows(start, root):
    write_map(root / "scenes")
    write(root / "scenes/level.yaml", "world: {tiled: level.json}")
    app = start("level", root=root, size=(640, 400))
    write_map(root / "scenes", backgroundcolor="#00ff00")
    assert shows(app, LIME)


def test_a_broken_screenshot_is_named_until_it_is_mended_and_the_old_one_stays(start, tmp_path):
    paint(path := tmp_path / "game.png", MAGENTA)
    app = start(backdrop=path, size=(640, 400))
    path.write_bytes(b"half")
    wait_for(lambda: shows(app, MAGENTA) and app.ui.troubles)
    assert "game.png" in app.ui.troubles[0]
    paint(path, LIME)
    assert shows(app, LIME)
    assert not app.ui.troubles


def test_a_missing_image_shows_when_it_arrives(start, root):
    write(root / "scenes/level.yaml", "world: {backdrop: late.png}")
    app = start("level", root=root, size=(640, 400))
    assert "late.png" in app.ui.troubles[0]
    app.save_file(lambda: paint(root / "scenes/late.png", LIME))
    app.play(0.02)
    assert where(app.picture(), LIME).any()
    assert not app.ui.troubles


def test_a_large_map_has_no_gap_between_chunks_and_layers_may_share_a_name(start, root):
    write_map(root / "scenes", width=200, height=200, layers=[layer(200), layer(200, tile=0)])
    write(root / "scenes/level.yaml", "world: {tiled: level.json}\ncamera: {at: [900, -1200]}")
    assert where(start("level", root=root, size=(640, 400)).picture(time=0), MAGENTA).all()
