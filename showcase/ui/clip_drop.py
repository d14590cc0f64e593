"""A clip that is dropped on the window: the wait, the questions, and the scene that it opens."""

import re
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from showcase.fit.errors import FitError, TooLong
from showcase.fit.limits import LONGEST, Stretch, parse_time
from showcase.ui.dialogs import Ask, Progress, Prompt
from showcase.ui.model.clip_job import ClipJob
from showcase.ui.model.clip_scene import show_fit
from showcase.ui.ui import Ui
from showcase.yamlio.causes import in_words
from showcase.yamlio.problems import printable

_CLIPS = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".csv", ".tsv")
_RANGE = re.compile(r"(.+?)(?:to|[-–]|\.\.)(.+)")


def is_clip(path: Path) -> bool:
    """A GIF or a WebP of one frame is a picture."""
    if path.suffix.lower() not in (".gif", ".webp") or not path.is_file():
        return path.suffix.lower() in _CLIPS
    try:
        with Image.open(path, formats=("GIF", "WEBP")) as image:
            return bool(getattr(image, "is_animated", False))
    except (OSError, ValueError, IndexError, Image.DecompressionBombError):
        return False  # as a picture, it is refused with the cause


class ClipDrop:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._asked: tuple[Path, Stretch] | None = None
        self._running: tuple[ClipJob, Progress] | None = None
        self._jobs: list[ClipJob] = []
        self._folder: TemporaryDirectory[str] | None = None  # for the frames that scenes show
        self._numbers = count(1)

    def take(self, path: Path) -> None:
        overlay = self._ui.overlay
        is_own = self._running and overlay is self._running[1]
        if isinstance(overlay, Ask | Progress | Prompt) and not is_own:
            self._ui.model.notices.say("Finish with this dialog, then drop the clip again")
        else:
            self._asked = (path, Stretch())

    def step(self) -> None:
        """Once in every frame."""
        if self._running:
            job, dialog = self._running
            if self._ui.overlay is not dialog or self._asked:
                job.cancel()
                self._running = None
            elif job.outcome.done():
                self._running = None
                self._ui.close()
                self._finish(job)
        if self._asked:
            self._start(*self._asked)
            self._asked = None

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
            job.join()
        if self._folder:
            self._folder.cleanup()

    def _start(self, path: Path, stretch: Stretch) -> None:
        self._folder = self._folder or TemporaryDirectory(prefix="showcase-")
        job = ClipJob(path, stretch, Path(self._folder.name, f"{next(self._numbers)}.png"))
        self._jobs = [*(each for each in self._jobs if not each.outcome.done()), job]
        self._running = job, Progress(f"Fitting {printable(path.name)}", lambda: job.share)
        self._ui.open(self._running[1])

    def _finish(self, job: ClipJob) -> None:
        try:
            outcome = job.outcome.result()
        except TooLong:
            title = f"Which part has the shake? At most {LONGEST:g} s"
            self._ui.open(Prompt(title, "0:00 to 0:10", "Fit", partial(self._take_part, job.path)))
        except Exception as error:  # whatever a decoder does, the window and its tuning stay
            cause = error if isinstance(error, FitError) else in_words(error)
            self._ui.model.notices.say(f"{job.path.name}: {cause}", error=True)
        else:
            show_fit(self._ui.tuner, job.path, outcome)

    def _take_part(self, path: Path, text: str) -> None:
        if not (ends := _RANGE.fullmatch(text)):
            raise ValueError("write it like 1:20 to 1:30")
        start, end = map(parse_time, ends.groups())
        if not 0 < end - start <= LONGEST:
            raise ValueError(f"it must end after it starts, within {LONGEST:g} s")
        self._asked = (path, Stretch(start, end))
