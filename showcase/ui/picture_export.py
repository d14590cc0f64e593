"""Save what the panes show, without freezing the window."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from queue import Queue

from arcade.gl import Context
from PIL import Image

from showcase.paint.animation import FPS, LONGEST, write_frames
from showcase.ui.capture import capture
from showcase.ui.dialogs import Progress
from showcase.ui.screen import Screen
from showcase.yamlio.problems import short_path

_QUEUED = 4


class _GivenUp(Exception):
    pass


class PictureExport:
    """A picture of this moment, or an animation of this lap, in the current folder."""

    def __init__(self, screen: Screen, ctx: Context, suffix: str) -> None:
        self._ui, manager = screen.ui, screen.ui.manager
        self._return_to = (manager.time, manager.transport.paused)
        start, end = manager.transport.span
        times = [manager.time]
        if fps := FPS.get(suffix):
            times = [start + i / fps for i in range(round(min(end - start, LONGEST) * fps))]
        name = self._ui.model.file.name
        paths = (Path.cwd() / f"{name}-{number}{suffix}" for number in count(1))
        self._path = next(path for path in paths if not path.exists())
        size = (int(screen.panes_box.width), int(screen.panes_box.height))
        self._frames = capture(screen, ctx, size, "labels", times)
        self._done, self._total = 0, len(times)
        self._queue: Queue[Image.Image | None] = Queue()
        self._writer = ThreadPoolExecutor(1, "showcase-encoder")
        self._writing = self._writer.submit(write_frames, self._path, self._queued(), len(times))
        self._dialog = Progress(f"Saving {self._path.name}", lambda: self._done / self._total)
        manager.transport.paused = True
        self._ui.open(self._dialog)

    def step(self) -> bool:
        """Returns whether there is more to do."""
        if self._ui.overlay is not self._dialog or self._writing.done():
            self.finish()
            return False
        if self._done < self._total and self._queue.qsize() < _QUEUED:
            self._queue.put(next(self._frames))
            self._done += 1
        return True

    def finish(self) -> None:
        self._queue.put(None)
        self._writer.shutdown()
        self._frames.close()
        if self._ui.overlay is self._dialog:
            self._ui.close()
        model = self._ui.model
        time, model.manager.transport.paused = self._return_to
        model.manager.seek(time)
        error = self._writing.exception()
        if error is None:
            model.notices.say(f"Saved {short_path(self._path)} in {self._path.parent}")
        elif not isinstance(error, _GivenUp):
            cause = error.strerror if isinstance(error, OSError) else error
            model.notices.say(f"Cannot write {self._path}: {cause}", error=True)

    def _queued(self) -> Iterator[Image.Image]:
        for _ in range(self._total):
            if (frame := self._queue.get()) is None:
                raise _GivenUp
            yield frame
