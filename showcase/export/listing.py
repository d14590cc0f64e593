"""Put an export into the `exports` of a workspace's config, or take it out."""

import os
from contextlib import suppress
from pathlib import Path

from showcase.document.disk import saving, write
from showcase.export.engines.engine import DEFAULT_NAMESPACE
from showcase.export.service import Destination, folder_of
from showcase.scene.format.config import Export
from showcase.scene.format.scene_file import read_config
from showcase.shake.presets.folders import CONFIG_FILE
from showcase.tuning.edits.fields import made, with_field
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.sections import patch_section
from showcase.yamlio.nodes import Entry, Mapping
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.values import Invalid
from showcase.yamlio.writer import Forms, Writer, form_of


def add_to_list(root: Path, destination: Destination) -> None:
    """It takes the place of any entry for its folder. Raises `SaveError`."""
    _change_list(root, destination.folder, destination)


def remove_from_list(root: Path, folder: Path) -> None:
    """Raises `SaveError`."""
    _change_list(root, folder, None)


def _change_list(root: Path, folder: Path, destination: Destination | None) -> None:
    with saving(root / CONFIG_FILE) as source:
        config = read_or_raise(source, read_config)
        by_folder = {folder_of(each, root): each for each in config.exports}
        try:
            if destination:
                by_folder[folder] = _entry_for(destination, root, by_folder.get(folder))
            else:
                by_folder.pop(folder, None)
            wanted = with_field(config, "exports", tuple(by_folder.values()))
        except ValueError as error:
            raise SaveError(f"Cannot list the export: {error}") from None

        def step(writer: Writer, top: Mapping, entry: Entry) -> bool:
            with suppress(Invalid):
                is_written = entry.value.end > entry.value.start
                if is_written and read_config(Reader(writer.document, [])) == wanted:
                    return True
            writer.write(top, entry, form_of(wanted)["exports"].value or Forms())
            return False

        if wanted != config:
            write(source, patch_section(source, "exports", step).source)


def _entry_for(destination: Destination, root: Path, old: Export | None) -> Export:
    target, folder, presets, namespace = destination
    with suppress(ValueError):  # there is no way to another drive
        folder = Path(os.path.relpath(folder, root))
    has_own_namespace = target.engine.has_namespace and namespace != DEFAULT_NAMESPACE
    fields = {
        "to": target.value,
        "folder": old.folder if old else folder.as_posix(),
        "presets": presets,
        "namespace": namespace if has_own_namespace else None,
    }
    return made(Export, fields)
