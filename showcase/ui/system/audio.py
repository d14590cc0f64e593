"""Open the audio device, which `showcase.ui` kept shut while Arcade was imported."""

import atexit
import importlib
from functools import cache

from pyglet.media import drivers


@cache
def open_device() -> None:
    """pyglet chooses a driver only while its module loads. Arcade has named the usual ones."""
    atexit.unregister(drivers._delete_audio_driver)
    drivers._audio_driver.delete()
    importlib.reload(drivers)
