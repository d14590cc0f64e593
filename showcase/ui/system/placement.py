"""Fit the window to its screen. Sizes are in the interface's units, which scaling enlarges."""

from typing import NamedTuple

_TITLE_BAR = 32
_TASK_BAR = 48

Size = tuple[int, int]


class Monitor(NamedTuple):
    """In the system's own units: pixels, but points on macOS."""

    x: int
    y: int
    width: int
    height: int
    scale: float  # of those to one of ours

    def fit(self, size: Size) -> Size:
        width, height = self.width / self.scale, self.height / self.scale - _TITLE_BAR - _TASK_BAR
        return min(size[0], int(width)), min(size[1], int(height))

    def scaled(self, size: Size) -> Size:
        return round(size[0] * self.scale), round(size[1] * self.scale)

    def centre(self, size: Size) -> tuple[int, int]:
        """Where the top left of a window of this size goes, below its title bar."""
        width, height = self.scaled((size[0], size[1] + _TASK_BAR - _TITLE_BAR))
        return self.x + (self.width - width) // 2, self.y + (self.height - height) // 2

    def overlap(self, corner: tuple[int, int], size: Size) -> int:
        """The area that it shares with a window, whose place and size are in the system's units."""
        across = min(self.x + self.width, corner[0] + size[0]) - max(self.x, corner[0])
        down = min(self.y + self.height, corner[1] + size[1]) - max(self.y, corner[1])
        return max(across, 0) * max(down, 0)
