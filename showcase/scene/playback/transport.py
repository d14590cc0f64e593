"""The clock that all panes share."""

import math

SPEEDS = (0.1, 0.25, 1.0)
LONGEST_TAKE = 300.0  # seconds; a take then starts over, so that its record stays small
_SHORTEST_STRETCH = 0.1


class Transport:
    """Time runs on from lap to lap, so that a loop has no seam. `span` is what can be scrubbed."""

    def __init__(self, lap: float) -> None:
        self.lap = lap
        self.time = 0.0
        self.paused = False
        self.speed = 1.0
        self.span = (0.0, lap)
        self.stretch: tuple[float, float] | None = None  # that repeats, in seconds into a lap
        self._last_input = -math.inf

    @property
    def spent(self) -> bool:
        return self.span[0] >= LONGEST_TAKE

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def advance(self, dt: float) -> None:
        if not self.paused:
            self.go_to(self.time + dt * self.speed)

    def go_to(self, time: float) -> None:
        self.time = max(time, 0.0)
        if not self.span[0] <= self.time <= self.span[1]:
            start = self.time // self.lap * self.lap
            # The lap before stays within reach if the user did something in it.
            kept = self.lap if start - self.lap <= self._last_input < start else 0.0
            self.span = (start - kept, start + self.lap)

    def loop(self, one_end: float, other_end: float) -> None:
        """Ends that are too close to feel anything between them end the looping."""
        first, last = sorted(min(max(end, 0.0), self.lap) for end in (one_end, other_end))
        self.stretch = (first, last) if last - first >= _SHORTEST_STRETCH else None

    def mark(self) -> None:
        """The first call begins a stretch now, the second ends it, and the third lets it go."""
        now, stretch = self.time % self.lap, self.stretch
        if stretch is None:
            self.loop(now, self.lap)
        elif stretch[1] == self.lap:
            self.loop(stretch[0], now)
        else:
            self.stretch = None

    def repeat_from(self, before: float) -> float | None:
        """Where to go back to, if the time has left the stretch since `before`."""
        if self.stretch is None or self.time == before:
            return None
        lap = max(before - 1e-9, 0.0) // self.lap * self.lap
        return lap + self.stretch[0] if self.time >= lap + self.stretch[1] else None

    def note_input(self) -> None:
        self._last_input = self.time
