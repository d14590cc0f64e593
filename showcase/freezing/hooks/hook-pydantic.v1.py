"""These serve a developer's tools, and may be installed beside the game."""

excludedimports = ["hypothesis", "mypy"]
