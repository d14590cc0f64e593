"""Read the presets of a presets file or a scene, and patch their values into its text."""

from collections.abc import Collection
from collections.abc import Mapping as Table
from contextlib import suppress

from showcase.shake.presets.forms import one_layer_form, preset_form
from showcase.shake.presets.from_yaml import keys_of_preset, read_preset, read_presets
from showcase.shake.presets.loading import Defined, definitions
from showcase.shake.presets.preset import Preset, Trauma
from showcase.tuning.patching.sections import patch_section
from showcase.yamlio.layout import descendants
from showcase.yamlio.nodes import Alias, Entry, Mapping, Scalar, merged_by, resolve
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.scalars import fold
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import indent, spell_flow
from showcase.yamlio.values import Invalid
from showcase.yamlio.writer import Writer, find


def read_section(reader: Reader) -> dict[str, Defined]:
    fields = reader.root_fields(["presets"], skip_others=True)
    return definitions(read_presets(fields["presets"].value, reader), reader) if fields else {}


def presets_in(source: Source) -> dict[str, Defined]:
    """Raises `ConfigError`."""
    return read_or_raise(source, read_section)


def patch_presets(source: Source, wanted: Table[str, Preset]) -> Source:
    """The text, changed as little as it takes for these presets to read so. Raises `SaveError`.

    A preset that inherits from a changed one differs in the next pass, and gets an override.
    """

    def step(writer: Writer, root: Mapping, section: Entry) -> bool:
        presets = resolve(section.value)
        entries = {e.key.text: e for e in presets.entries} if isinstance(presets, Mapping) else {}
        stale = [name for name in wanted if _read(writer, entries.get(name)) != wanted[name]]
        if missing := [name for name in stale if name not in entries or entries[name].merged]:
            add_name(writer, root, section, missing[0])
        elif stale and presets is not section.value:
            add_name(writer, root, section, stale[0])
        elif stale and isinstance(presets, Mapping):
            for entry in _independent([entries[name] for name in stale]):
                _write_preset(writer, presets, entry, wanted[entry.key.text])
        return not stale

    return patch_section(source, "presets", step).source


def without_presets(source: Source, names: Collection[str]) -> Source:
    """Whatever the others had from these through an alias is written out. Raises `SaveError`."""

    def step(writer: Writer, root: Mapping, section: Entry) -> bool:
        presets = section.value
        written = presets.written if isinstance(presets, Mapping) else []
        leaving = [index for index, entry in enumerate(written) if entry.key.text in names]
        is_emptied = isinstance(presets, Scalar) and presets.empty
        # Replacing a block would keep the comments of its presets, so it is emptied first.
        if (
            isinstance(presets, Mapping)
            and leaving
            and (not presets.flow or len(leaving) < len(written))
        ):
            writer.remove(presets, leaving)
        elif leaving or is_emptied:
            writer.replace(root, section, {})
        return not (leaving or is_emptied)

    return patch_section(source, "presets", step).source


def add_name(writer: Writer, root: Mapping, section: Entry, name: str, after: str = "") -> None:
    """A step towards an empty entry of the file's own for `name`."""
    presets, layout = section.value, writer.layout
    if section.merged:
        writer.add_text(root, "presets", " {}" if root.flow else "")
    elif isinstance(presets, Alias):
        writer.open_alias(presets)
    elif isinstance(presets, Mapping) and (presets.written or root.flow):
        neighbour = next((entry for entry in presets.written if entry.key.text == after), None)
        writer.add_text(presets, name, " {}" if presets.flow else "", neighbour)
    elif root.flow:
        writer.replace(root, section, {})
    else:
        start, end = layout.after_colon(section.key) or section.key.end, layout.end(presets)
        line = indent(f"\n{spell_flow(name)}:", section.key.column - 1 + layout.step)
        writer.splice(presets, start, max(start, end), "")
        writer.splice(presets, layout.line_end(end), layout.line_end(end), line)


def _read(writer: Writer, entry: Entry | None) -> Preset | None:
    with suppress(Invalid):
        return read_preset(entry, Reader(writer.document, [])) if entry else None
    return None


def _independent(entries: list[Entry]) -> list[Entry]:
    """Those that inherit from none of the others. Mending these may mend the rest."""
    owners = {node: e.key for e in entries for node in descendants(e.value) if node.anchor}
    return [
        entry
        for entry in entries
        if all(
            owners.get(node.target, entry.key) is entry.key
            for node in descendants(entry.value)
            if isinstance(node, Alias)
        )
    ]


def _write_preset(writer: Writer, presets: Mapping, entry: Entry, preset: Preset) -> None:
    node, form = resolve(entry.value), preset_form(preset)
    if (
        node is entry.value
        and isinstance(node, Mapping)
        and (idle := _idle_trauma(writer, entry, preset))
    ):
        writer.remove(node, [node.written.index(idle)])
        return
    listed = isinstance(node, Mapping) and find(node, "layers") is not None
    if not listed and (short := one_layer_form(preset)):
        form = short
    elif node is entry.value and isinstance(node, Mapping) and _make_room(writer, node, listed):
        return
    writer.write(presets, entry, form)


def _idle_trauma(writer: Writer, entry: Entry, preset: Preset) -> Entry | None:
    """The block of a preset that is leaving trauma."""
    if preset.stacking == "trauma" or preset.trauma != Trauma():
        return None
    old, node = _read(writer, entry), resolve(entry.value)
    block = find(node, "trauma") if isinstance(node, Mapping) else None
    return block if block and not block.merged and old and old.stacking == "trauma" else None


def _make_room(writer: Writer, node: Mapping, listed: bool) -> bool:
    """A step towards a preset that has a layer's fields only under `layers`, if one is needed."""
    own = keys_of_preset(node.entries)
    moving = [i for i, e in enumerate(node.written) if fold(e.key.text) not in own]
    if merge := next((entry for entry in node.written if entry.key.text == "<<"), None):
        of_presets = [fold(entry.key.text) in own for entry in merged_by(merge.value)]
        if all(of_presets):
            moving.remove(node.written.index(merge))
        elif listed or any(of_presets):
            writer.write_out_merge(node, merge)
            return True
    if listed or not moving:
        return False
    writer.nest(node, moving, "layers")
    return True
