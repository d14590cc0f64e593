"""Somebody who edits what the soak's window is tuning, and checks that no edit is lost."""

import re
from contextlib import suppress

from showcase.document.disk import write
from showcase.document.presets_page import PresetsPage
from showcase.shake import Layer, kinds
from showcase.tuning.edits.fields import with_field
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_file import presets_in, without_presets
from showcase.tuning.patching.preset_text import with_preset
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import read_source

MARK = re.compile(r"outside_\d+")


class Outsider:
    """Each change adds a layer with a name of its own, which must then stay in the files."""

    def __init__(self, root):
        self.root, self.edits, self.marks, self.gone = root, 0, set(), []

    def edit(self, dice):
        name = (self.root / "tuned").read_text().splitlines()[-1]
        for path in self.root.glob("config/presets/*.yaml"):
            with suppress(ConfigError, SaveError):  # it is broken now, or the window is writing it
                old = read_source(path)
                if name in (presets := presets_in(old)):
                    [change] = dice.choices([self.add, self.rename, self.delete], [12, 1, 1])
                    new = change(old, name, presets[name].preset, dice)
                    write(old, new)
                    before, after = (set(MARK.findall(each.text)) for each in (old, new))
                    self.marks = (self.marks - (before - after)) | (after - before)
                    self.edits += 1

    def add(self, source, name, preset, dice):
        layers = list(preset.layers)
        marked = [each for each in layers if MARK.fullmatch(each.name)]
        if len(marked) > 3:
            layers.remove(marked[0])
        layer = Layer(kind=kinds.Bob(), name=f"outside_{self.edits}", amplitude=1, duration=0.3)
        layers.insert(dice.randint(0, len(layers)), layer)
        return with_preset(source, name, with_field(preset, "layers", tuple(layers)), "")

    def rename(self, source, name, preset, dice):
        self.gone.append(name)
        return PresetsPage.read(source).renamed(name, f"renamed_{self.edits}").source

    def delete(self, source, name, preset, dice):
        self.gone.append(name)
        return without_presets(source, [name])

    def check(self):
        """Returns how many marks had to be there."""
        removed = self.root / "removed"
        wanted = self.marks - set(MARK.findall(removed.read_text() if removed.exists() else ""))
        texts = (path.read_text("utf-8") for path in self.root.glob("config/presets/*.yaml"))
        lost = wanted - set(MARK.findall("".join(texts)))
        assert not lost, f"these edits from outside were lost: {sorted(lost)}"
        return len(wanted)
