"""Fit a preset to a clip of a game: `measuring/` finds the shake, and `matching/` its preset.

Only `errors`, `extra`, `limits` and `spelling` can be imported without OpenCV and SciPy.
"""
