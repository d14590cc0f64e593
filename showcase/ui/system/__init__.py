"""Where Linux, Windows and macOS differ, and all that leans on private names of Arcade and pyglet.

`pyproject.toml` bounds both to the releases whose source this was checked against.
"""
