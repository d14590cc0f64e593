"""A workspace's `config/showcase.yaml`."""

import posixpath
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from showcase.scene.format.fields import PresetName
from showcase.shake.presets.from_yaml import Stages
from showcase.yamlio.model import FieldError, Model, about, number
from showcase.yamlio.problems import quote

SMALLEST_WINDOW = (960, 540)
MOST_EXPORTS = 32


class WindowSize(Model):
    width: int = number(1280, "The window's width.", SMALLEST_WINDOW[0], 8192, "px")
    height: int = number(720, "The window's height.", SMALLEST_WINDOW[1], 8192, "px")


class Defaults(Model):
    scene: str = about("explosion", "The scene that opens first.")
    seed: int = about(0, "The seed of scenes that name none, and of bake and measure.")


class Export(Model):
    to: Literal["godot", "godot4", "csharp", "love", "web"] = about(..., "The engine or language.")
    folder: str = about(..., "Where it is in your game, from the workspace's own folder.")
    presets: tuple[PresetName, ...] = about((), "Those that it has. By default all.")
    namespace: str | None = about(None, "For csharp. By default Shake.")

    @field_validator("folder")
    @classmethod
    def _as_on_any_system(cls, folder: str) -> str:
        if not folder.strip() or not folder.isprintable():
            raise ValueError("write a folder, such as ../shake_player")
        return folder.replace("\\", "/")

    @model_validator(mode="after")
    def _check_namespace(self) -> Self:
        if self.namespace is not None and self.to != "csharp":
            raise FieldError(f"an export to {self.to} has none", "namespace")
        return self


class Config(Model):
    window: WindowSize = about(WindowSize(), "The window's size.")
    defaults: Defaults = about(Defaults(), "What the command line leaves unsaid.")
    stages: Stages = about((), "Every shake passes through these, in order.")
    exports: tuple[Export, ...] = Field(
        default=(), description="Those that are kept up to date.", max_length=MOST_EXPORTS
    )

    @field_validator("exports")
    @classmethod
    def _each_folder_once(cls, exports: tuple[Export, ...]) -> tuple[Export, ...]:
        folders = [posixpath.normpath(each.folder) for each in exports]
        folded = [each.lower() for each in folders]  # as Windows and macOS see them
        if twice := next((each for each in folders if folded.count(each.lower()) > 1), None):
            raise ValueError(f"the folder {quote(twice)} is listed twice")
        return exports
