"""What a scene has that was recorded from a game."""

from showcase.scene.format.fields import PresetName
from showcase.shake.recording.start import Running, Timing
from showcase.yamlio.model import Model, about, number


class Recorded(Model):
    presets: dict[str, str] = about({}, "The file that the game had each preset from.")
    stages: tuple[str, ...] = about((), "The stages that it had.")


class RunningPlay(Running):
    play: PresetName = about(..., "Its preset.")


class TiredPreset(Model):
    preset: PresetName = about(..., "A preset with fatigue.")
    freshness: float = number(..., "What its next play would be multiplied by.", 0, 1)


class Start(Timing):
    plays: tuple[RunningPlay, ...] = about((), "The plays that are running already.")
    tired: tuple[TiredPreset, ...] = about((), "The presets that have not yet recovered.")
