import pytest

from showcase.document.document import Document
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import load_presets
from tests.support.files import write


class PresetsFile:
    """A workspace's one presets file, and the document of someone who has it open."""

    def __init__(self, root, text, encoding="utf-8", *, name="config/presets/shakes.yaml"):
        write(root / "config/showcase.yaml", "")
        self.root, self.path = root, write(root / name, "")
        self.write(text, encoding)
        self.start()

    def start(self):
        self.document = Document(Workspace(self.root))
        self.drafts = self.document.drafts

    def write(self, text, encoding="utf-8"):
        self.path.write_bytes(text.encode(encoding))

    @property
    def text(self):
        return self.path.read_bytes().decode()

    def presets(self):
        return dict(load_presets(self.path))

    def open(self, name="hit"):
        """Once the watcher has seen the file as it is."""
        self.drafts.refresh()
        return self.drafts.open(name)

    def save(self, draft, keep=None):
        assert self.document.save(draft, keep) is None

    def undo(self, draft):
        return self.document.undo([draft])

    def revert(self, *drafts):
        self.document.revert(drafts)


@pytest.fixture(scope="session")
def presets_file(tmp_path_factory):
    return lambda *args, **options: PresetsFile(tmp_path_factory.mktemp("game"), *args, **options)
