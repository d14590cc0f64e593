"""The manual is true: its tables are fresh, its examples work and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import unquote

import pytest
from PIL import Image

from docs.generate.pages import DOCS, pages, regenerate
from docs.generate.plots import draw_plots
from showcase.scene.workspace.checking import check_paths
from showcase.scene.workspace.starter import make_workspace
from showcase.shake import Shaker
from tests.fit.clips import Film, shake_of
from tests.manual.blocks import FENCE, blocks_of, every_block
from tests.support.files import write

README = DOCS.parent / "README.md"
IMAGE_NAME = re.compile(r"(?<![\w:/.-])\w[\w/-]*\.png\b")
LINK = re.compile(r"\]\(([^)\s]+)|(?:src|href)=\"([^\"]+)")
PLUG_IN = re.compile(r"^@(kind|stage)\(", re.MULTILINE)
CHECK = """
import sys
from pathlib import Path
from showcase.scene.workspace.checking import check_paths
print(*check_paths([Path(name) for name in sys.argv[1:]]), sep="\\n", end="")
"""


@pytest.fixture
def folder(block, tmp_path, monkeypatch):
    """The current folder, with the page's files. Of two with one name, the last so far stays."""
    others = blocks_of(block.page)
    if block.page == DOCS / "python.md":
        others += blocks_of(DOCS / "getting-started.md")
    for other in [*reversed(others), *(each for each in others if each.line <= block.line)]:
        if other.file_name:
            write(tmp_path / other.file_name, other.text)
    for config in [*tmp_path.glob("config"), *tmp_path.glob("shakes/config")]:
        make_workspace(config.parent, only_config=True)  # as the save that wrote its presets did
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_python(code, *arguments):
    return run(write(Path("example.py"), code), *arguments)


def run(*arguments):
    environment = {**os.environ, "PYTHONPATH": str(DOCS.parent), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=60
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_generated_tables_are_fresh(page):
    text = page.read_text("utf-8")
    assert text == regenerate(text), "run `python -m docs.generate`"


def test_a_stale_table_is_rewritten_and_an_unclosed_one_refused():
    marker = "<!-- generated: stages -->\n"
    fresh = regenerate(f"Before\n{marker}stale\n<!-- end -->\nAfter")
    assert re.fullmatch(rf"Before\n{marker}(\|.*\|\n){{4}}<!-- end -->\nAfter", fresh)
    with pytest.raises(ValueError, match="no <!-- end -->"):
        regenerate(f"{marker}prose\n{marker}<!-- end -->")


def test_every_plot_can_be_drawn_again(tmp_path):
    def sizes(images):
        return {path.name: Image.open(path).size for path in images.glob("plot-*")}

    draw_plots(tmp_path)
    assert sizes(tmp_path) == sizes(DOCS / "images")


@pytest.mark.parametrize("block", every_block("yaml", "yml"), ids=str)
def test_yaml_has_no_problems(block, folder):
    path = write(folder / (block.file_name or "example.yaml"), block.text)
    for name in IMAGE_NAME.findall(block.text):
        (path.parent / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (64, 64)).save(path.parent / name)
    paths = sorted(folder.rglob("*.y*ml"))
    if plug_ins := [each.text for each in blocks_of(block.page) if PLUG_IN.search(each.text)]:
        assert run_python("\n".join([*plug_ins, CHECK]), *paths) == ""
    else:
        assert [str(problem) for problem in check_paths(paths) if problem.path == path] == []


def in_the_manual(language):
    return [block for block in every_block(language) if block.page != README]


def test_no_block_is_in_a_language_that_nothing_runs():
    run_here, in_engines = {"yaml", "python", "sh"}, {"gdscript", "lua", "js", "csharp"}
    others = {
        (block.page.name, block.language)
        for page in pages()
        for block in blocks_of(page)
        if block.language not in {*run_here, *in_engines, "text"}
    }
    assert others == {("README.md", "powershell")}


def test_the_readmes_three_lines_play_the_whole_hit():
    (block,) = (each for each in blocks_of(README) if each.language == "python")
    shake, enemy, world = Shaker(), Mock(position=(0, 0)), Mock()
    exec(block.text, {"shake": shake, "enemy": enemy, "swing": (1, 0), "dt": 0.02, "world": world})
    assert shake.offset.x > 1 and shake.offset_on(enemy).x > 1
    world.update.assert_called_once_with(0)


@pytest.mark.parametrize("block", in_the_manual("sh"), ids=str)
def test_commands_run(block, folder, request):
    if "render" in block.text:
        request.getfixturevalue("gl")
    if "boss.mp4" in block.text:
        Film(shake_of("recoil", 30, lead=0.4, tail=0.2), 30, height=144).write(folder / "boss.mp4")
    for line in block.text.splitlines():
        run("-m", *shlex.split(line, comments=True))


@pytest.mark.parametrize("block", in_the_manual("python"), ids=str)
def test_python_runs(block, folder, request, caplog):
    if "arcade" in block.text:
        request.getfixturevalue("gl")
    # A window, a plug-in's name and a watcher's thread would each outlive the test.
    page_has_modules = any(folder.rglob("*.py"))
    if page_has_modules or PLUG_IN.search(block.text) or re.search("arcade|watch=", block.text):
        run_python(block.text.replace(".run()", ".test(frames=5)"))
    else:
        exec(compile(block.text, str(block), "exec"), {"__name__": "__main__"})
    assert not caplog.records


def prose_of(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", re.sub(r"\]\([^)]*\)", "", prose_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    def is_broken(link):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists():
            return True
        return bool(anchor) and target.suffix == ".md" and anchor not in anchors_of(target)

    links = ("".join(groups) for groups in LINK.findall(prose_of(page)))
    assert [link for link in links if ":" not in link and is_broken(link)] == []
