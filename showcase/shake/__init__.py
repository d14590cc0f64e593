"""Screen shake for your game, from the presets that you tuned in the showcase.

    shake = CameraShaker(camera, load_presets("shakes", watch=True))
    shake.play("explosion", at=barrel.position)     # on a hit
    shake.update(delta_time)                        # in on_update
    with shake.activate():                          # in on_draw
        world.draw()

Units are pixels, degrees, seconds and hertz; y is up.
"""

from showcase.shake import kinds
from showcase.shake.adapters.camera import CameraShaker
from showcase.shake.adapters.haptics import Haptics
from showcase.shake.adapters.pivot import PivotShaker
from showcase.shake.adapters.sprite import SpriteShaker
from showcase.shake.adapters.sprite_list import SpriteListShaker
from showcase.shake.adapters.surface import SurfaceShaker
from showcase.shake.handle import Handle
from showcase.shake.offset import Offset
from showcase.shake.plugins import kind, stage
from showcase.shake.presets.layer import Kind, Layer
from showcase.shake.presets.loading import Presets, load_presets, load_stages
from showcase.shake.presets.preset import Falloff, Fatigue, Preset, Trauma
from showcase.shake.presets.stage import Stage
from showcase.shake.recording.recorder import Recorder
from showcase.shake.shaker import Shaker
from showcase.shake.stages import Axes, Limit
from showcase.yamlio.problems import ConfigError

__all__ = [
    "Axes",
    "CameraShaker",
    "ConfigError",
    "Falloff",
    "Fatigue",
    "Handle",
    "Haptics",
    "Kind",
    "Layer",
    "Limit",
    "Offset",
    "PivotShaker",
    "Preset",
    "Presets",
    "Recorder",
    "Shaker",
    "SpriteListShaker",
    "SpriteShaker",
    "Stage",
    "SurfaceShaker",
    "Trauma",
    "kind",
    "kinds",
    "load_presets",
    "load_stages",
    "stage",
]
