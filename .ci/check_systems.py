"""Each of the README's two commands finds a wheel for all that it installs, on each system.

`uv run` takes the lock's versions, and compiles one that has no wheel instead of trying an older.
"""

import os
import re
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
UV = os.environ.get("UV") or shutil.which("uv") or "uv"

SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
)
OLDEST_MACOS = "13.0"
PYTHONS = ("3.11", "3.12", "3.13")
NOT_FOR_THE_WINDOW = {"opencv-python-headless", "scipy", "pytest"}


def uv(*words: str, given: str = "") -> str:
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(
        [UV, *words], cwd=CHECKOUT, env=environment, input=given, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"uv {' '.join(words)}\n{done.stderr}")
    return done.stdout


def locked_for(program: str) -> str:
    """The requirements that `uv run` installs, with the options that the README gives it."""
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    [options] = set(re.findall(rf"[/\\]uv run ((?:--\S+ )*){program}", readme))
    return uv("export", "--no-hashes", "--no-emit-project", "--no-annotate", *options.split())


def main() -> None:
    window, tests = locked_for("showcase"), locked_for("pytest")
    if needless := NOT_FOR_THE_WINDOW & set(re.findall(r"^(.+?)==", window, re.MULTILINE)):
        sys.exit(f"Opening the showcase installs {', '.join(sorted(needless))}.")
    for locked, system, python in product((window, tests), SYSTEMS, PYTHONS):
        target = ("--python-platform", system, "--python-version", python)
        uv("pip", "compile", "-", "--only-binary", ":all:", *target, given=locked)
    print("Every system has its wheels.")


if __name__ == "__main__":
    main()
