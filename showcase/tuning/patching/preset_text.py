"""One preset's own text: cut out of its file, checked, and put back."""

import re
from dataclasses import replace
from typing import NamedTuple

from showcase.shake.presets.from_yaml import read_preset
from showcase.shake.presets.preset import Preset
from showcase.tuning.patching.preset_file import add_name, patch_presets, presets_in, read_section
from showcase.tuning.patching.sections import patch_section
from showcase.yamlio.layout import Layout, Span, descendants
from showcase.yamlio.nodes import Alias, Document, Entry, Mapping
from showcase.yamlio.parser import parse
from showcase.yamlio.problems import Problem, errors_in, quote
from showcase.yamlio.reader import Reader, read
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import indent, spell_flow, spell_node
from showcase.yamlio.writer import Writer, find

_ANCHOR_OR_ALIAS = re.compile(r"(?<![^\s\[{,:])[&*][\w-]")
COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")


class _Place(NamedTuple):
    document: Document
    presets: Mapping
    entry: Entry
    span: Span


class Block(NamedTuple):
    """Where a preset stands that has lines of its own."""

    start: int
    end: int
    margin: int

    def moved(self, by: int) -> "Block":
        return Block(self.start + by, self.end + by, self.margin)

    def cut_from(self, text: str) -> str:
        return _dedented(text[self.start : self.end], self.margin)


class _Put(NamedTuple):
    source: Source
    line: int  # where the text starts
    margin: int


def stands_alone(text: str) -> bool:
    """It means the same in any file."""
    return not _ANCHOR_OR_ALIAS.search(text)


def comments_in(text: str) -> list[str]:
    return [comment.rstrip() for comment in COMMENT.findall(text)]


def blocks_in(source: Source) -> dict[str, Block]:
    """Raises `ConfigError`."""
    document, _problems = parse(source)
    root, layout = document.root, Layout(document)
    section = find(root, "presets") if isinstance(root, Mapping) else None
    presets = section.value if section and not section.merged else None
    if not isinstance(presets, Mapping) or presets.flow or presets.anchor:
        return {}
    return {
        each.key.text: Block(
            each.key.start, layout.block_end(layout.span(each)), each.key.column - 1
        )
        for each in presets.written
        if layout.starts_line(each.key.start)
    }


def cut_text(source: Source, name: str) -> str:
    place = _locate(source, name)
    return _dedented(place.document.source.text[slice(*place.span)], place.entry.key.column - 1)


def detached(text: str, source: Source, name: str) -> str:
    """With its aliases written out and its anchors gone, so that it can go anywhere."""
    if stands_alone(text):
        return text
    place = _locate(_put(source, name, text).source, name)
    start, end = place.span
    spelt = place.document.source.text[:end]
    for node in reversed(list(descendants(place.entry.value))):
        head = spelt[: node.start]
        if isinstance(node, Alias):
            spelt = head + spell_node(node) + spelt[node.end :]
        elif node.anchor:
            rest = spelt[node.start :].replace(f"&{node.anchor}", "", 1)
            spelt = head.rstrip(" ") + rest if rest[:1] in "\r\n" else head + rest.lstrip(" ")
    return _dedented(spelt[start:], place.entry.key.column - 1)


def with_own_comments(text: str) -> str:
    """Those that were typed around a preset, so that they count as its own from now on."""
    lines = text.rstrip().split("\n")
    code = [index for index, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    above = filter(str.strip, lines[: code[0]])
    below = (f"  {line}" if line[:1] == "#" else line for line in lines[code[-1] + 1 :])
    return "\n".join([*above, *lines[code[0] : code[-1] + 1], *below])


def renamed(text: str, source: Source, name: str, new_name: str) -> str:
    place = _locate(_put(replace(source, text=""), name, text).source, name)
    rest = cut_text(place.document.source, name)[place.entry.key.end - place.entry.key.start :]
    return spell_flow(new_name) + rest


def check_text(text: str, source: Source, name: str) -> tuple[Preset | None, list[Problem]]:
    """The preset, if the text is valid. Lines and columns count within the text."""
    placed, first, margin = _put(_context(text, source), name, text)
    last = first + text.rstrip().count("\n")

    def read_typed(reader: Reader) -> Preset:
        """It alone: what it does to the presets that inherit from it is undone by the save."""
        section = reader.root_fields(["presets"], skip_others=True)["presets"]
        entries = reader.entries(section.value)
        typed = [e for e in entries if not e.merged and first <= e.key.line <= last]
        if [entry.key.text for entry in typed] != [name]:
            place = next((e.key for e in typed if e.key.text != name), section.key)
            reader.fail(place, f"this text is for {quote(name)} alone; duplicate it for another")
        return read_preset(typed[0], reader)

    preset, problems = read(placed, read_typed)
    problems = [
        replace(p, line=min(max(p.line, first), last) - first + 1, column=max(p.column - margin, 1))
        for p in problems
    ]
    return None if errors_in(problems) else preset, problems


def with_preset(source: Source, name: str, preset: Preset, text: str, after: str = "") -> Source:
    """The file with this preset in it, written as any `text` is, and the others as they were."""
    wanted = {other: defined.preset for other, defined in presets_in(source).items()}
    source = _locate(source, name, after).document.source
    if text:
        placed = _put(source, name, text).source
        # Text that came from elsewhere may lack an anchor here, or be a block among braces.
        if read(placed, read_section)[0] is not None:
            source = placed
        else:
            source = with_comments(source, name, COMMENT.findall(text))
    return patch_presets(source, wanted | {name: preset})


def with_comments(source: Source, name: str, comments: list[str]) -> Source:
    """Those that the file lacks go above the preset."""
    present = set(comments_in(source.text)) if comments else ()
    if not (missing := [each for each in comments if each not in present]):
        return source
    place = _locate(source, name)
    writer, start = Writer(place.document), place.span[0]
    margin = " " * writer.layout.column(start)
    gap = "" if writer.layout.starts_line(start) else " "
    lines = "".join(f"{each}\n{margin}" for each in missing)
    writer.splice(place.entry.key, start, start, gap + lines)
    return writer.apply(place.presets)


def _dedented(text: str, margin: int) -> str:
    return re.sub(rf"(?:\r\n?|\n) {{0,{max(margin, 1)}}}", "\n", text) + "\n"


def _context(text: str, source: Source) -> Source:
    """A large file takes too long to read for every key that is pressed."""
    return replace(source, text="") if stands_alone(text) else source


def _put(source: Source, name: str, text: str) -> _Put:
    while True:
        document, presets, entry, span = _locate(source, name)
        writer, margin = Writer(document), entry.key.column - 1
        text = re.sub(r"\r\n?", "\n", text).rstrip()
        open_comment = presets.flow and comments_in(text.rpartition("\n")[2])
        ending = "\n" + " " * margin if open_comment else ""
        writer.splice(entry.value, *span, indent(text, margin) + ending)
        source = writer.apply(presets)
        if not writer.endangered(presets):
            return _Put(source, entry.key.line, margin)


def _locate(source: Source, name: str, after: str = "") -> _Place:
    """The preset's entry, which is added if the file has none of its own."""
    places = []

    def step(writer: Writer, root: Mapping, section: Entry) -> bool:
        presets = section.value
        if isinstance(presets, Mapping) and not section.merged:
            for entry in presets.written:
                if entry.key.text == name:
                    span = writer.layout.span(entry)
                    end = span[1] if presets.flow else writer.layout.block_end(span)
                    places.append(_Place(writer.document, presets, entry, (span[0], end)))
                    return True
        add_name(writer, root, section, name, after)
        return False

    patch_section(source, "presets", step)
    return places[-1]
