import pytest

from showcase.shake.presets.loading import read_definitions
from showcase.tuning.drafts.collection import Drafts
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import read_source


class PresetsFile:
    """A presets file, and the drafts of someone who has it open."""

    def __init__(self, path, text, encoding="utf-8"):
        self.path = path
        self.drafts = Drafts()
        self.write(text, encoding)

    def write(self, text, encoding="utf-8"):
        self.path.write_bytes(text.encode(encoding))

    @property
    def text(self):
        return self.path.read_bytes().decode()

    def defined(self):
        return read_or_raise(read_source(self.path), read_definitions)

    def presets(self):
        return {name: each.preset for name, each in self.defined().items()}

    def played(self, defined):
        self.drafts.follow(defined)
        return {name: each.preset for name, each in defined.items()} | self.drafts.changes_to(
            defined
        )

    def open(self, name="hit"):
        return self.drafts.open(name, self.defined()[name])


@pytest.fixture(scope="session")
def presets_file(tmp_path_factory):
    return lambda *args: PresetsFile(tmp_path_factory.mktemp("presets_file") / "shakes.yaml", *args)
