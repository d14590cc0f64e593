"""Fit a preset to a clip of a game, by `reading/`, `watching/`, `measuring/` and `matching/`.

Only `errors`, `extra`, `limits` and `spelling` can be imported without OpenCV and SciPy.
"""
