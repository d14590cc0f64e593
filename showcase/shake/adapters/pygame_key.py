"""Hear a recording key in pygame, and take an unshaken picture of the game."""

from __future__ import annotations

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from showcase.shake.adapters.record_key import RecordKey, holder_of
from showcase.shake.recording.recorder import Recorder

if TYPE_CHECKING:
    from PIL.Image import Image
    from pygame import Surface


class PygameKey:
    """It looks at the keyboard, since the events are the game's to take."""

    def __init__(
        self,
        key: int | None,
        recorder: Recorder,
        path: str | PathLike[str] | None,
        workspace: Path | None,
    ) -> None:
        import pygame

        self._bound = RecordKey(pygame.K_F9 if key is None else key, recorder, path, workspace)
        self._was_down = False

    def poll(self, picture: Callable[[], Image | None] = lambda: None) -> None:
        was_down, self._was_down = self._was_down, _is_down(self._bound.key)
        if self._was_down and not was_down and holder_of(self._bound.key) is self._bound:
            self._bound.save(picture())


def _is_down(key: int) -> bool:
    import pygame

    if not pygame.display.get_init():
        return False
    # Only pygame-ce also tells of a tap that was over within the frame.
    was_tapped = hasattr(pygame.key, "get_just_pressed") and pygame.key.get_just_pressed()[key]
    return bool(was_tapped or pygame.key.get_pressed()[key])


def still_picture(world: Surface, dest: complex, size: tuple[int, int]) -> Image:
    import pygame
    from PIL import Image

    still = pygame.Surface(size)
    still.blit(world, (round(dest.real), round(dest.imag)))
    return Image.frombytes("RGB", size, pygame.image.tobytes(still, "RGB"))
