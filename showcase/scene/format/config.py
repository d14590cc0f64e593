"""A workspace's `config/showcase.yaml`."""

from showcase.shake.presets.reading import Stages
from showcase.yamlio.model import Model, about, number

SMALLEST_WINDOW = (960, 540)


class WindowSize(Model):
    width: int = number(1280, "The window's width.", SMALLEST_WINDOW[0], 8192, "px")
    height: int = number(720, "The window's height.", SMALLEST_WINDOW[1], 8192, "px")


class Defaults(Model):
    scene: str = about("explosion", "The scene that opens first.")
    seed: int = about(0, "The seed of scenes that name none, and of bake and measure.")


class Config(Model):
    window: WindowSize = about(WindowSize(), "The window's size.")
    defaults: Defaults = about(Defaults(), "What the command line leaves unsaid.")
    stages: Stages = about((), "Every shake passes through these, in order.")
