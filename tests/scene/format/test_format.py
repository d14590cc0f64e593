"""Scenes and the config as people write them."""

import json

import jsonschema
import pytest
import yaml
from PIL import Image

from showcase.scene.workspace.checking import check_paths
from showcase.scene.workspace.starter import schema_text
from showcase.scene.workspace.workspace import Workspace
from tests.support.files import ROOT, SCENES, write

RAYCASTER = """
    world:
      raycaster:
        walls: {{"#": {{image: ":resources:images/tiles/brickGrey.png"}}}}
        start: {start}
        map:
          - "####"
          - "{row}"
          - "####"
"""

WRONG = [
    ("preset: explosoin", (1, 9), "did you mean 'explosion'"),
    ("timeline:\n  - {time: 1, play: pistl}", (2, 21), "did you mean 'pistol'"),
    ("timeline:\n  - {time: 1, stop: quake}", (2, 21), "there is no id 'quake'"),
    ("timeline:\n  - {time: 1, shake: crate}", (2, 22), "there is no actor 'crate'"),
    ("loop: 2\ntimeline:\n  - {time: 3}", (3, 12), "after the end of the loop"),
    ("timeline:\n  - {time: 1:30}", (2, 12), "1:30"),
    ("timeline:\n  - {at: [0, 0]}", (2, 5), "time"),
    ("timelin: []", (1, 1), "did you mean 'timeline'"),
    ("world:\n  background: #ff8800", (2, 14), "comment"),
    ("world:\n  background: ornage", (2, 15), "is not a colour"),
    ("world: {backdrop: levl.png}", (1, 19), "did you mean 'level.png'"),
    ("world: {backdrop: mine.yaml}", (1, 19), "is not a PNG"),
    ("compare: [pistol, pistol, pistol, pistol, pistol]", (1, 10), "at most 4"),
    ("keys: {F1: {}}", (1, 12), "one letter"),
    ("version: 2", (1, 10), "newer"),
    (RAYCASTER.format(start=[1.5, 1.5], row="#.#"), (7, 9), "ragged"),
    (RAYCASTER.format(start=[1.5, 1.5], row="#..."), (7, 9), "the map is open"),
    (RAYCASTER.format(start=[0.5, 1.5], row="#..#"), (4, 12), "inside a wall"),
]


@pytest.mark.parametrize(("text", "place", "cause"), WRONG, ids=[cause for *_, cause in WRONG])
def test_a_wrong_scene_is_explained_at_its_place(tmp_path, text, place, cause):
    Image.new("RGB", (4, 4)).save(tmp_path / "level.png")
    path = write(tmp_path / "mine.yaml", text)
    [problem] = Workspace(None, scene=path).catalog.problems
    assert cause in problem.message
    assert (problem.path, problem.line, problem.column) == (path, *place)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_an_image_that_is_cut_short_is_found_before_it_is_drawn(tmp_path, suffix):
    Image.effect_noise((200, 200), 80).save(image := tmp_path / f"level{suffix}")
    image.write_bytes(image.read_bytes()[:9000])
    [problem] = check_paths([write(tmp_path / "a.yaml", f"world: {{backdrop: {image.name}}}")])
    assert f"cannot read the image {image.name}" in problem.message


def test_an_ordinary_scene_reads_as_a_clean_one(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "art/level.png")
    clean = write(
        tmp_path / "clean.yaml",
        """
        title: Quake
        world: {backdrop: art/level.png}
        hands_over: true
        loop: 2.5
        timeline: [{time: 0.6, at: [10, -0.5], effect: blast}]
        """,
    )
    ordinary = tmp_path / "ordinary.yml"
    ordinary.write_bytes(
        "Title: Quake # é\r\nworld: {backdrop: art\\level.png}\r\nHandsOver: yes\r\nloop: 2,5\r\n"
        "timeline: [{time: 600ms, at: [010, -.5], effect: Blast}]\r\n".encode("cp1252")
    )
    scenes = [Workspace(None, scene=path).catalog.scenes[path.stem] for path in (clean, ordinary)]
    assert scenes[0].scene == scenes[1].scene
    assert scenes[1].scene.timeline[0].at == (10, -0.5)


def test_an_empty_file_is_a_scene_with_its_stem_for_a_title(tmp_path):
    catalog = Workspace(None, scene=write(tmp_path / "blank.yaml", "")).catalog
    assert (catalog.scenes["blank"].title, catalog.problems) == ("blank", [])


def test_checking_a_folder_finds_the_problems_of_all_three_sorts(tmp_path):
    write(tmp_path / "level.yaml", "loop: soon\ntimeline: [{time: 1, play: nope}]")
    write(tmp_path / "shakes.yaml", "presets:\n  hit: {kind: nois}")
    write(tmp_path / "showcase.yaml", "stages:\n  - {stage: limt}")
    found = [(problem.path.name, problem.line) for problem in check_paths([tmp_path])]
    assert found == [("level.yaml", 1), ("level.yaml", 2), ("shakes.yaml", 2), ("showcase.yaml", 2)]


@pytest.mark.parametrize(
    ("sort", "path"),
    [("config", "config/showcase.yaml"), *(("scene", f"scenes/{name}.yaml") for name in SCENES)],
)
def test_an_editor_finds_no_fault_in_a_shipped_file(sort, path):
    document = yaml.safe_load((ROOT / path).read_text("utf-8"))
    schema = json.loads(schema_text(sort))
    jsonschema.validate(document, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document | {"timelin": []}, schema)
