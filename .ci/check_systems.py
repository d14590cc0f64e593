"""Each of the README's two commands finds a wheel for all that it installs, on each system.

`uv run` takes the lock's versions, and compiles one that has no wheel instead of trying an older.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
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
FOR_TESTS_AND_FITTING = {"opencv-python-headless", "scipy", "pytest"}


def uv(*words: object) -> None:
    command, environment = [UV, *map(str, words)], {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(
        command, cwd=CHECKOUT, env=os.environ | environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(command)}\n{done.stderr}")


def checked_packages(program: str) -> set[str]:
    """Those that `uv run` installs, with the options that the README gives it."""
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    [options] = set(re.findall(rf"[/\\]uv run ((?:--\S+ )*){program}", readme))
    with tempfile.TemporaryDirectory() as folder:
        lock = Path(folder, "pylock.toml")
        uv("export", "--no-emit-project", "--output-file", lock, *options.split())
        for system, python in product(SYSTEMS, PYTHONS):
            target = ("--python-platform", system, "--python-version", python, "--target", folder)
            uv("pip", "install", "--dry-run", "--only-binary", ":all:", *target, "-r", lock)
        return {each["name"] for each in tomllib.loads(lock.read_text("utf-8"))["packages"]}


def main() -> None:
    if needless := FOR_TESTS_AND_FITTING & checked_packages("showcase"):
        sys.exit(f"Opening the showcase installs {', '.join(sorted(needless))}.")
    if missing := FOR_TESTS_AND_FITTING - checked_packages("pytest"):
        sys.exit(f"The tests lack {', '.join(sorted(missing))}.")
    print("Every system has its wheels.")


if __name__ == "__main__":
    main()
