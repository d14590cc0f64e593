"""Read the stages of a `showcase.yaml`, and patch their values into its text."""

from contextlib import suppress

from showcase.shake.presets.forms import stage_forms
from showcase.shake.presets.from_yaml import read_stages_file
from showcase.shake.presets.stage import Stage
from showcase.tuning.patching.sections import patch_section
from showcase.yamlio.nodes import Entry, Mapping
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.source import Source
from showcase.yamlio.values import Invalid
from showcase.yamlio.writer import Writer

Stages = tuple[Stage, ...]


def stages_in(source: Source) -> Stages:
    """Raises `ConfigError`."""
    return tuple(read_or_raise(source, read_stages_file))


def patch_stages(source: Source, stages: Stages) -> Source:
    """The text, changed as little as it takes for its `stages:` to read so. Raises `SaveError`."""
    forms = stage_forms(stages)

    def step(writer: Writer, root: Mapping, entry: Entry) -> bool:
        reader = Reader(writer.document, [])
        with suppress(Invalid):
            if stage_forms(tuple(read_stages_file(reader))) == forms and _is_written(entry):
                return True
        writer.write(root, entry, forms)
        return False

    return patch_section(source, "stages", step).source


def _is_written(entry: Entry) -> bool:
    """A bare `stages:` that was just added becomes `[]`."""
    return entry.value.end > entry.value.start
