from pathlib import Path

import pytest

from showcase.tuning.patching.preset_file import without_presets
from showcase.yamlio.source import Source

ONLY = "  hit:  # its own\n    kind: noise  # and this\n    # and this too\n    duration: 1\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"presets:\n{ONLY}", "presets: {}\n"),
        (
            f"# Mine\npresets:  # all\n{ONLY}version: 1\n",
            "# Mine\npresets: {}  # all\nversion: 1\n",
        ),
        ("presets: {hit: {kind: noise}}\n", "presets: {}\n"),
    ],
)
def test_the_last_preset_takes_its_comments_with_it_and_no_others(before, after, line_end):
    source = Source(Path("mine.yaml"), before.replace("\n", line_end))
    assert without_presets(source, ["hit"]).text == after.replace("\n", line_end)
