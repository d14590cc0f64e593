"""Fit a preset to a clip of a game, by `reading/`, `watching/`, `measuring/` and `matching/`.

Only `errors`, `extra`, `limits` and `spelling` can be imported without OpenCV and SciPy.
"""

import os

# Their own complaints would go straight to the terminal. Ours name the cause.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")  # read once, when OpenCV is imported
