"""A plug-in for mypy, which no game runs."""

excludedimports = ["mypy"]
