"""Freeze a pygame program with and without the library, and run it away from the checkout."""

import subprocess
import sys
import tempfile
from pathlib import Path

MOST_ADDED_MB = 20

PLAIN = "import pygame\n"
SHAKEN = """
import pygame
from showcase.shake import SurfaceShaker, load_presets

presets = load_presets(watch=True)
shaker = SurfaceShaker(presets)
shaker.record_on_key()
for name in presets:
    shaker.play(name, at=(-100, 0))
print(shaker.update(0.1), shaker.error)
"""


def run(*command: object, cwd: Path) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def freeze(name: str, code: str, folder: Path) -> float:
    """Returns the megabytes of what was built."""
    (folder / f"{name}.py").write_text(code)
    run(sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", f"{name}.py", cwd=folder)
    return sum(path.lstat().st_size for path in (folder / "dist" / name).rglob("*")) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        plain, shaken = freeze("plain", PLAIN, folder), freeze("game", SHAKEN, folder)
        frozen = run(folder / "dist" / "game" / "game", cwd=folder)
        assert frozen == run(sys.executable, "game.py", cwd=folder), frozen
    print(f"The frozen game works. The library takes it from {plain:.0f} to {shaken:.0f} MB.")
    assert shaken - plain <= MOST_ADDED_MB


if __name__ == "__main__":
    main()
