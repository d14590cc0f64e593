import re
from importlib import metadata

import pytest


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


def summaries(showcase):
    rows = showcase("--help").out.partition("Commands:\n")[2].splitlines()
    return dict(row.split(maxsplit=1) for row in rows)


def test_version(showcase):
    assert showcase("--version") == (0, f"showcase {metadata.version('shake-showcase')}\n", "")


def test_no_summary_is_cut_off(showcase):
    assert [each for each in summaries(showcase).values() if each.endswith("...")] == []


def test_each_argument_and_option_is_described_and_shows_no_python_type(showcase):
    for command in summaries(showcase):
        text = showcase(command, "--help").out
        assert not re.search(r"[<{]|\[\[", text), text
        for row in re.split(r"\n  (?=\S)", re.split("Arguments:|Options:", text, maxsplit=1)[1])[
            1:
        ]:
            assert re.match(r"\S.*?\s{2,}[A-Z]", row), (command, row)


@pytest.mark.parametrize(
    "usage", ["compare [OPTIONS] A B [C D]", "export [OPTIONS] [PRESET...]", "fit [OPTIONS] CLIP"]
)
def test_usage_is_spelt_as_in_the_manual(showcase, usage):
    assert showcase(usage.split()[0], "-h").out.startswith(f"Usage: showcase {usage}\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("export --to unity -o out", "For Unity or MonoGame it is csharp"),
        ("bake pistol --format xml", "'--format': 'xml' is not one of csv, json."),
        ("schema stage", ": 'stage' is not one of presets, scene, config."),
        ("measure pistol --seeds 0", "'--seeds': it must be from 1 to 10,000"),
        ("fit a.mp4 --from soon", "'--from'"),
    ],
)
def test_a_wrong_value_is_refused_in_plain_words(showcase, words, message):
    status, _, err = showcase(*words.split())
    assert status == 2 and message in err and "Value error" not in err
