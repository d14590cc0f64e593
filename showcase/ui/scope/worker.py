"""Do slow arithmetic on another thread, but only while the main one waits for the display.

Two busy Python threads would fight for the interpreter at every OpenGL call, and drop frames.
"""

import threading
import time
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from showcase.scene.playback.forecast import finished

T = TypeVar("T")
Job = Generator[None, None, T]  # it yields between short steps


class _Task(NamedTuple):
    job: Job[Any]
    publish: Callable[[Any], None]


class Worker:
    """Until `start`, each job is done at once, on the caller's thread."""

    def __init__(self) -> None:
        self._waiting: dict[str, _Task] = {}
        self._running: dict[str, _Task] = {}
        self._changed = threading.Condition()
        self._may_run = False
        self._thread: threading.Thread | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._running or self._waiting)

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="showcase-worker", daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._changed:
            thread, self._thread = self._thread, None
            self._changed.notify()
        if thread:
            thread.join()

    def submit(
        self, topic: str, job: Job[T], publish: Callable[[T], None], *, at_once: bool = False
    ) -> None:
        """The results on a topic are published in order, though some may be left out."""
        task = _Task(job, publish)
        with self._changed:
            if self._thread and not at_once:
                self._waiting[topic] = task
                return
            self._waiting.pop(topic, None)
            self._running.pop(topic, None)
        publish(finished(job))

    def allow(self, may_run: bool) -> None:
        with self._changed:
            self._may_run = may_run
            if self._is_due():  # waking it for nothing costs the main thread too
                self._changed.notify()

    def _is_due(self) -> bool:
        return self._may_run and self.is_busy

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._thread or self._is_due())
                if not self._thread:
                    return
                for topic in self._waiting.keys() - self._running.keys():
                    self._running[topic] = self._waiting.pop(topic)
                tasks = list(self._running.items())
            for topic, task in tasks:
                self._step(topic, task)
            time.sleep(0)  # lets the main thread in at once if it is back

    def _step(self, topic: str, task: _Task) -> None:
        try:
            next(task.job)
        except StopIteration as end:
            with self._changed:
                if self._running.get(topic) is task:  # or else a newer one has overtaken it
                    task.publish(end.value)
                    del self._running[topic]
