"""The demos' sounds. A machine with no audio is simply silent."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

if TYPE_CHECKING:
    from pyglet.media import Player

from showcase.scene.simulation.calls import Call
from showcase.ui.system.audio import open_device
from showcase.yamlio.causes import in_words
from showcase.yamlio.consulted import stamp_of

_VOLUME = 0.35
_MOST_AT_ONCE = 8


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[tuple[Path, object], arcade.Sound | None] = {}
        self._playing: list[tuple[arcade.Sound, Player]] = []

    def play(self, calls: Iterable[Call]) -> str | None:
        """Returns a message the first time that a sound fails."""
        for call in calls:
            path = call.action.sound
            if path is None or call.verb != "play":
                continue
            version = (path, stamp_of(path))
            try:
                open_device()
                if version not in self._sounds:
                    self._sounds[version] = arcade.Sound(path)
                if sound := self._sounds[version]:
                    self._playing.append((sound, sound.play(min(_VOLUME * call.strength, 1))))
                if len(self._playing) > _MOST_AT_ONCE:
                    oldest, player = self._playing.pop(0)
                    oldest.stop(player)
            except Exception as error:  # audio drivers raise all sorts
                loaded, self._sounds[version] = version in self._sounds, None
                cause = in_words(error) if loaded else "it cannot be read; a WAV file always can"
                return f"Cannot play {path.name}: {cause}"
        return None
