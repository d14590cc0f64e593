import base64
import gzip
import re
import zlib

import pytest
from PIL import Image

from showcase.scene.workspace.checking import check_paths
from tests.support.files import write, write_map

TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down"
     width="2" height="1" tilewidth="16" tileheight="16" infinite="0" nextlayerid="2"
     nextobjectid="1">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="tile.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="ground" width="2" height="1"><data encoding="csv">
1,0
</data></layer>
</map>
"""
CSV = '<data encoding="csv">\n1,0\n</data>'
TWO_TILES = b"\1\0\0\0\0\0\0\0"


def messages(folder, name="level.json"):
    problems = check_paths([write(folder / "a.yaml", f"world: {{tiled: {name}}}")])
    assert not any(re.search("Error|Exception|Unknown[A-Z]", each.message) for each in problems)
    return [each.message for each in problems]


def layer(side, tile=1, cells=None):
    data = zlib.compress(tile.to_bytes(4, "little") * (cells or side * side))
    return {
        "type": "tilelayer", "id": 1, "name": "ground", "width": side, "height": side, "x": 0,
        "y": 0, "opacity": 1, "visible": True, "encoding": "base64", "compression": "zlib",
        "data": base64.b64encode(data).decode(),
    }  # fmt: skip


def packed(form, data):
    return f'<data encoding="base64" compression="{form}">{base64.b64encode(data).decode()}</data>'


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"infinite": True}, "an infinite map; give it a size"),
        ({"orientation": "isometric"}, "only orthogonal"),
        ({"layers": 1}, "it is damaged"),
        ({"layers": [layer(2, tile=9)]}, "tile 9 of the layer 'ground' is in no tileset"),
        ({"layers": [layer(2, cells=10**6)]}, "the layer 'ground' is damaged"),
        ({"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, "gone.tsx: "),
    ],
)
def test_a_map_that_cannot_be_drawn_is_explained(tmp_path, changes, cause):
    write_map(tmp_path, **changes)
    [message] = messages(tmp_path)
    assert cause in message
    assert "use 'backdrop'" in message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (' tilecount="1"', "", "an older Tiled saved it; save it in a current Tiled, or export"),
        ("</map>", "", "not whole XML, from line 12 on"),
        (TMX, "", "not whole JSON or TMX"),
        (TMX, "<tileset/>", "it is not a map"),
        ("tile.png", "gone.png", "gone.png"),
        (CSV, packed("zstd", b""), "stored as zstd; set Tile Layer Format"),
        (CSV, '<data><tile gid="1"/><tile/></data>', "stored as XML"),
        ("</map>", '<imagelayer id="2" name="sky"/></map>', "image layers has no image"),
        (' tileheight="16" tilecount', ' tileheight="32" tilecount', "in no tileset's image"),
        (CSV, packed("gzip", gzip.compress(TWO_TILES)), None),
        ("<?xml", "\ufeff<?xml", None),
        ("1,0", f"{1 << 31 | 1},0", None),
    ],
    ids=lambda value: str(value)[:24].encode("ascii", "replace").decode(),
)
def test_tmx(tmp_path, old, new, cause):
    Image.new("RGB", (16, 16)).save(tmp_path / "tile.png")
    write(tmp_path / "level.tmx", TMX.replace(old, new))
    found = messages(tmp_path, "level.tmx")
    assert cause in found[0] if cause else not found


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ([layer(1000)], "1,000,000 tiles, and the limit is 500,000"),
        ([{"type": "group", "layers": [layer(501)] * 2}], "502,002 tiles"),
        ([layer(10**5, cells=1)], "10,000,000,000 cells, and the limit is 10,000,000"),
    ],
)
def test_a_map_past_a_limit_never_reaches_the_slow_parser(tmp_path, monkeypatch, layers, cause):
    monkeypatch.delattr("showcase.scene.format.tiled.map_file.parse_map")
    write_map(tmp_path, layers=layers)
    assert cause in messages(tmp_path)[0]


def test_empty_cells_are_not_tiles(tmp_path):
    write_map(tmp_path, layers=[layer(800, tile=0)])
    assert not messages(tmp_path)
