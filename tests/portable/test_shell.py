from types import SimpleNamespace

import pytest

from showcase.portable import shell


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["showcase", "--seed=1", r"D:\Zoë\game-2"], r"showcase --seed=1 D:\Zoë\game-2"),
        (["showcase", "my game", "Tom&Jerry", "(1)"], 'showcase "my game" "Tom&Jerry" "(1)"'),
        (["pip", "scipy<2,>=1.13", "-a.b", "@a", ""], 'pip "scipy<2,>=1.13" "-a.b" "@a" ""'),
        (
            ["showcase", "Bob's", "$5 of Bob's", "“it’s”"],
            """showcase "Bob's" '$5 of Bob''s' '“it’’s”'""",
        ),
        ([r"C:\Program Files\python.exe", "-m"], r'& "C:\Program Files\python.exe" -m'),
    ],
)
def test_powershell_takes_each_word_as_it_is(monkeypatch, words, line):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform="win32"))
    assert shell.shell_line(words) == line
