"""Do slow arithmetic on another thread, but only while the main one waits for the display.

Two busy Python threads would fight for the interpreter at every OpenGL call, and drop frames.
"""

import threading
import time
from collections.abc import Iterator

Job = Iterator[None]  # it yields between short steps


class Worker:
    """Until `start`, each job is done at once, on the caller's thread."""

    def __init__(self) -> None:
        self._waiting: dict[str, Job] = {}
        self._running: dict[str, Job] = {}
        self._changed = threading.Condition()
        self._may_run = False
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="showcase-worker", daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._changed:
            thread, self._thread = self._thread, None
            self._changed.notify()
        if thread:
            thread.join()

    def submit(self, topic: str, job: Job, *, at_once: bool = False) -> None:
        """It replaces a job on the same topic that has not begun."""
        if at_once or not self._thread:
            for _ in job:
                pass
            return
        with self._changed:
            self._waiting[topic] = job

    def allow(self, may_run: bool) -> None:
        with self._changed:
            self._may_run = may_run
            if self._is_due():  # waking it for nothing costs the main thread too
                self._changed.notify()

    def _is_due(self) -> bool:
        return self._may_run and bool(self._running or self._waiting)

    def _run(self) -> None:
        running = self._running
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._thread or self._is_due())
                if not self._thread:
                    return
                for topic in self._waiting.keys() - running.keys():
                    running[topic] = self._waiting.pop(topic)
            for topic, job in list(running.items()):
                if next(job, job) is job:
                    del running[topic]
            time.sleep(0)  # lets the main thread in at once if it is back
