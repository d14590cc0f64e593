"""Save what the panes show, without freezing the window."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from queue import Queue

from PIL import Image

from showcase.paint.animation import FPS, LONGEST, write_frames
from showcase.ui.session.questions import Flow, Wait
from showcase.ui.session.session import Session
from showcase.yamlio.problems import short_path

Frames = Generator[Image.Image, None, None]
Capture = Callable[[list[float]], Frames]  # the panes at those times

_QUEUED = 4


class _GivenUp(Exception):
    pass


def saving_picture(session: Session, capture: Capture, suffix: str) -> Flow[None]:
    """A picture of this moment, or an animation of this lap, in the current folder."""
    manager, transport = session.manager, session.manager.transport
    time, was_paused, (start, end) = manager.time, transport.paused, transport.span
    times = [time]
    if fps := FPS.get(suffix):
        times = [start + i / fps for i in range(round(min(end - start, LONGEST) * fps))]
    paths = (Path.cwd() / f"{session.file.name}-{number}{suffix}" for number in count(1))
    path = next(each for each in paths if not each.exists())
    encoder = _Encoder(path, capture(times), len(times))
    transport.paused = True
    try:
        yield Wait(f"Saving {path.name}", encoder.step, lambda: encoder.share)
    finally:
        error = encoder.finish()
        manager.transport.paused = was_paused
        manager.seek(time)
    if error is None:
        session.notices.say(f"Saved {short_path(path)} in {path.parent}")
    elif not isinstance(error, _GivenUp):
        cause = error.strerror if isinstance(error, OSError) else error
        session.notices.say(f"Cannot write {path}: {cause}", error=True)


class _Encoder:
    """The frames are drawn on this thread, and written on another."""

    def __init__(self, path: Path, frames: Frames, total: int) -> None:
        self._frames, self._done, self._total = frames, 0, total
        self._queue: Queue[Image.Image | None] = Queue()
        self._writer = ThreadPoolExecutor(1, "showcase-encoder")
        self._writing = self._writer.submit(write_frames, path, self._queued(), total)

    @property
    def share(self) -> float:
        return self._done / self._total

    def step(self) -> bool:
        """Returns whether it is over."""
        if self._done < self._total and self._queue.qsize() < _QUEUED:
            self._queue.put(next(self._frames))
            self._done += 1
        return self._writing.done()

    def finish(self) -> BaseException | None:
        self._queue.put(None)
        self._writer.shutdown()
        self._frames.close()
        return self._writing.exception()

    def _queued(self) -> Iterator[Image.Image]:
        for _ in range(self._total):
            if (frame := self._queue.get()) is None:
                raise _GivenUp
            yield frame
