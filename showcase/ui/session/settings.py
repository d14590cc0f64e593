"""What the window remembers about its user between runs."""

from pathlib import Path

import yaml
from platformdirs import user_config_path

from showcase.yamlio.atomic import write_atomically
from showcase.yamlio.model import Model, number
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.reader import FORMAT_VERSION, read_or_raise
from showcase.yamlio.source import read_source

MAX_INTENSITY = 100.0
SLIDER_MAX = 2.0


class Settings(Model):
    shake: bool = True
    intensity: float = number(1.0, "The shake slider.", 0, MAX_INTENSITY)
    bob: bool = True
    sound: bool = False
    gamepad: bool = False
    sidebar: bool = True
    scope: bool = True
    scope_height: int = number(0, "As it was dragged. 0 suits it to the window.", 0, 10_000)
    panel: bool = True

    @property
    def felt_intensity(self) -> float:
        return self.intensity if self.shake else 0.0


def settings_path() -> Path:
    return user_config_path("shake-showcase", appauthor=False) / "settings.yaml"


class Preferences:
    """`now` is in force. A value from the command line is in it, but is not remembered."""

    def __init__(self, path: Path | None, intensity: float | None = None) -> None:
        """With no path nothing is read or written."""
        self.complaint: str | None = None
        self._path = path
        self._remembered = self._read(Settings())
        self._unwritten: dict[str, object] = {}
        override = {} if intensity is None else {"intensity": intensity, "shake": True}
        self.now = self._remembered.model_copy(update=override)

    @property
    def intensity(self) -> float:
        return self.now.felt_intensity

    def beside(self, name: str) -> Path | None:
        """A file for something else that is remembered, or None if nothing is."""
        return self._path and self._path.with_name(name)

    def change(self, **values: object) -> None:
        """In force at once. Call `write` when the user has let go."""
        self._unwritten |= {name: v for name, v in values.items() if v != getattr(self.now, name)}
        self.now = self.now.model_copy(update=values)

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.now, name)})
        self.write()

    def toggle_shake(self) -> None:
        if self.intensity:
            self.stop_shake()
            return
        self.change(intensity=self.now.intensity or 1.0)
        self._switch_shake(on=True)

    def stop_shake(self) -> None:
        self._switch_shake(on=False)

    def step_intensity(self, step: float) -> None:
        if self.intensity or step > 0:  # asking for less never turns it on
            intensity = min(max(round(self.intensity + step, 2), 0.0), SLIDER_MAX)
            self.change(intensity=intensity, shake=True)
            self.write()

    def write(self) -> None:
        """Only what has changed here, since another window may have changed the rest."""
        if self._path is None or not self._unwritten:
            return
        settings = self._read(self._remembered).model_copy(update=self._unwritten)
        text = yaml.safe_dump({"version": FORMAT_VERSION, **settings.model_dump()}, sort_keys=False)
        self.complaint = None  # a file that could not be read is replaced
        try:
            write_atomically(self._path, text.encode(), sync=False)
            self._remembered, self._unwritten = settings, {}
        except OSError as error:
            self.complaint = f"Cannot remember your settings in {self._path}: {error.strerror}"

    def _switch_shake(self, *, on: bool) -> None:
        """Remembered even if this window was so already: the file may say otherwise."""
        self.change(shake=on)
        self._unwritten["shake"] = on
        self.write()

    def _read(self, if_missing: Settings) -> Settings:
        if self._path is None or not self._path.exists():
            return if_missing
        try:
            return read_or_raise(
                read_source(self._path), lambda reader: reader.root_model(Settings)
            )
        except ConfigError as error:
            # The file may have said "off", and shake makes some people ill.
            self.complaint = f"Shake is off, as your settings cannot be read: {error.problems[0]}"
            return Settings(shake=False)
