"""Save tuned stages into a `showcase.yaml`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from showcase.shake.presets.reading import read_stages_file
from showcase.shake.presets.registry import name_of
from showcase.shake.presets.stage import Stage
from showcase.tuning.disk import saving, write
from showcase.tuning.sections import patch_section
from showcase.yamlio.nodes import Entry, Mapping
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.values import Invalid
from showcase.yamlio.writer import Form, Forms, Writer, form_of, label


def save_stages(path: Path, stages: Sequence[Stage]) -> None:
    """Patch what differs in the file's `stages:`. Raises `SaveError`."""
    forms = Forms(Form(stage=label("stage", name_of(each)), **form_of(each)) for each in stages)

    def step(writer: Writer, root: Mapping, entry: Entry) -> bool:
        reader = Reader(writer.document, [])
        with suppress(Invalid):
            found = list(map(form_of, read_stages_file(reader)))
            if found == list(map(form_of, stages)) and _is_written(entry):
                return True
        writer.write(root, entry, forms)
        return False

    with saving(path) as source:
        read_or_raise(source, read_stages_file)
        write(source, patch_section(source, "stages", step).source)


def _is_written(entry: Entry) -> bool:
    """A bare `stages:` that was just added becomes `[]`."""
    return entry.value.end > entry.value.start
