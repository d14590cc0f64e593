"""Let the user feel the selected pane in a connected pad."""

from typing import Any

import arcade

from showcase.shake.adapters.haptics import Pad
from showcase.ui.model.window_model import WindowModel


class Gamepad:
    """It looks for no device until its switch is on."""

    def __init__(self, model: WindowModel) -> None:
        self._model, self._pad = model, Pad()
        self._devices: Any = None
        self._was_on, self._time = False, 0.0

    def update(self) -> None:
        model, on = self._model, self._model.preferences.now.gamepad
        if on:
            self._connect(complain=not self._was_on)
        time, comparison = model.manager.time, model.comparison
        playing = on and time != self._time
        self._was_on, self._time = on, time
        motors = comparison.pane.rigs[comparison.view].featured.motors if playing else (0.0, 0.0)
        self._pad.send(*motors)

    def stop(self) -> None:
        self._pad.send(0.0, 0.0)

    def _connect(self, *, complain: bool) -> None:
        try:
            if complain and self._devices is None:
                self._devices = arcade.ControllerManager()
            found = next(iter(self._devices.get_controllers()), None) if self._devices else None
            if found is not None and found is not self._pad.controller:
                found.open()
        except Exception:  # a machine with no input devices, or none that may be opened
            found = None
        self._pad.connect(found)
        if complain and found is None:
            self._model.notices.say("No gamepad was found. It will rumble once one is plugged in.")
