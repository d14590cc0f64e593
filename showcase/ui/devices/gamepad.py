"""Let the user feel the selected pane in a connected pad."""

from typing import Any

import arcade

from showcase.shake.adapters.haptics import Pad
from showcase.ui.session.session import Session


class Gamepad:
    """It looks for no device until its switch is on."""

    def __init__(self, session: Session) -> None:
        self._session, self._pad = session, Pad()
        self._devices: Any = None
        self._was_on, self._time = False, 0.0

    def update(self) -> None:
        session, on = self._session, self._session.preferences.now.gamepad
        if on:
            self._connect(complain=not self._was_on)
        time, selection = session.manager.time, session.selection
        playing = on and time != self._time
        self._was_on, self._time = on, time
        motors = selection.rig.camera.motors if playing else (0.0, 0.0)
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
            self._session.notices.say(
                "No gamepad was found. It will rumble once one is plugged in."
            )
