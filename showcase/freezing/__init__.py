"""Lets a plain `pyinstaller game.py` pack the library. PyInstaller finds it by an entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).with_name("hooks"))]
