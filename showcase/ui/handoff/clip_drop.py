"""A clip that is dropped on the window: the wait, the questions, and the scene that it opens."""

import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from showcase.fit.errors import CannotTell, FitError, MissingLibrary, TooLong
from showcase.fit.limits import LONGEST, Stretch, parse_time
from showcase.ui.handoff.clip_job import ClipJob, Outcome
from showcase.ui.handoff.clip_scene import show_fit
from showcase.ui.session.questions import CANCEL, Flow, Prompt, Question, Remedy, Wait, typed_for
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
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
    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner = session, tuner
        self._jobs: list[ClipJob] = []
        self._folder: TemporaryDirectory[str] | None = None  # for the frames that scenes show
        self._numbers = count(1)

    def take(self, path: Path) -> None:
        """It takes the place of a clip that is still being fitted."""
        self._session.questions.start(self._fitting(path), topic="clip")

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()
            job.join()
        if self._folder:
            self._folder.cleanup()

    def _fitting(self, path: Path) -> Flow[None]:
        stretch: Stretch | None = Stretch()
        while stretch is not None:
            try:
                outcome = yield from self._fit(path, stretch)
            except TooLong:
                stretch = yield from _asking_for_a_part()
                continue
            except CannotTell as error:
                text, answers = f"{path.name}: {error}.", ["Try a part of it", CANCEL]
                goes_on = yield Question("The shake cannot be measured", printable(text), answers)
                stretch = (yield from _asking_for_a_part()) if goes_on else None
                continue
            except MissingLibrary as error:
                text = f"{error}. Quit the showcase, and run this in a terminal:"
                if (yield Remedy("A library is missing", text, error.command)):
                    self._session.notices.say("Copied the command")
                return
            except Exception as error:  # whatever a decoder does, the window and its tuning stay
                cause = error if isinstance(error, FitError) else in_words(error)
                self._session.notices.say(f"{path.name}: {cause}", error=True)
                return
            if outcome:
                show_fit(self._session, self._tuner, path, outcome)
            return

    def _fit(self, path: Path, stretch: Stretch) -> Flow[Outcome | None]:
        self._folder = self._folder or TemporaryDirectory(prefix="showcase-")
        job = ClipJob(path, stretch, Path(self._folder.name, f"{next(self._numbers)}.png"))
        self._jobs = [*(each for each in self._jobs if not each.outcome.done()), job]
        try:
            over = yield Wait(
                f"Fitting {printable(path.name)}", job.outcome.done, lambda: job.share
            )
        finally:
            job.cancel()
        return job.outcome.result() if over else None


def _asking_for_a_part() -> Flow[Stretch | None]:
    title = f"Which part has the shake? At most {LONGEST:g} s"
    return typed_for(Prompt(title, "0:00 to 0:10", "Fit"), _stretch_in)


def _stretch_in(text: str) -> Stretch:
    if not (ends := _RANGE.fullmatch(text)):
        raise ValueError("write it like 1:20 to 1:30")
    start, end = map(parse_time, ends.groups())
    if not 0 < end - start <= LONGEST:
        raise ValueError(f"it must end after it starts, within {LONGEST:g} s")
    return Stretch(start, end)
