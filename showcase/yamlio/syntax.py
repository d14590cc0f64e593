"""Turn the parser's complaints into the mistakes that people really make."""

import re

import yaml

from showcase.yamlio.nodes import Mapping, Node, Scalar
from showcase.yamlio.problems import Problem, quote
from showcase.yamlio.source import Source

_TIGHT_COLON = re.compile(r"\s*(?:- +)?(\w[\w-]{0,59}):(?=[^ \t\r\n:\\/])")
_ODD_INDENT = re.compile(r"(?<![^\r\n]) *+[\xa0\u3000](?=\s*+[\w-]+[: ])")
_LOST_COLOUR = re.compile(r"(?<=[\s\[,])#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3})\b", re.IGNORECASE)
_SIGN_FIRST = re.compile(r": +([*&!%@`|>\[{'\"])")
_TAB_INDENT = re.compile(r" *\t")
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_END = re.compile(r"\r\n?|\n")


def tight_colon_advice(text: str) -> str | None:
    match = _TIGHT_COLON.match(text)
    if match and (after := text[match.end()]).isspace():
        return f"the special space U+{ord(after):04X} follows '{match[1]}:'; use a plain space"
    return f"a space is missing after the colon in '{match[1]}:'" if match else None


def colour_advice(colour: str) -> str:
    return f"# starts a comment; put the colour in quotes: '{colour}'"


def odd_indent(source: Source) -> Problem | None:
    """Text that is pasted from a web page may be indented by what only looks like spaces."""
    if not (match := _ODD_INDENT.search(source.text)):
        return None
    lines = _LINE_END.split(source.text[: match.end()])
    message = f"the special space U+{ord(match[0][-1]):04X} indents this line; use plain spaces"
    return Problem(source.path, len(lines), len(lines[-1]), message)


def split_by_comma(mapping: Mapping, key: Scalar, value: Node, source: Source) -> str | None:
    """In `{duration: 0,6}` the parser sees a key 6. The message, if `key` is such a remnant."""
    if not (mapping.written and isinstance(value, Scalar) and value.empty):
        return None
    name, before, _ = mapping.written[-1]
    has_colon = ":" in source.text[key.end : value.end] or tight_colon_advice(key.text)
    if has_colon or not isinstance(before, Scalar) or before.style or before.empty:
        return None
    whole = source.text[before.start : key.end]
    if key.text[:1].isdigit() and before.text[-1].isdigit():
        fix = "write a point for a fraction, and no comma for thousands"
    else:
        fix = "put the text in quotes, or give the next field its colon"
    return f"{name.text}: inside braces the comma in {quote(whole)} ends the value; {fix}"


def explain(error: Exception, source: Source) -> Problem:
    lines = _LINE_END.split(source.text)
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unreadable_character(source, lines)
    last = len(lines) - 1
    line, column = min(error.problem_mark.line, last), error.problem_mark.column
    opened = min(error.context_mark.line, line) if error.context_mark else line
    problem, context = error.problem or "", error.context or ""
    opened_column = error.context_mark.column if error.context_mark else column
    if "flow node" in context:  # the parser marks only where it gave up
        opened, opened_column = _last_bracket(lines, opened, opened_column)

    if match := _TAB_INDENT.match(lines[line]):
        return Problem(source.path, line + 1, match.end(), "a tab indents this line; use spaces")
    if lines[opened].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return Problem(source.path, opened + 1, 1, "a merge conflict is left here; resolve it")
    if lines[line].startswith("```"):
        return Problem(source.path, line + 1, 1, "this is a Markdown fence; remove the line")
    for suspect in range(opened, line + 1) if "flow" in context else ():
        if match := _LOST_COLOUR.search(lines[suspect]):
            return Problem(source.path, suspect + 1, match.start() + 1, colour_advice(match[0]))
    # The parser notices a missing space only on a later line.
    earlier = next((i for i in range(line - 1, -1, -1) if _has_content(lines[i])), line)
    for suspect in (opened if "simple key" in context else earlier, line):
        if advice := tight_colon_advice(lines[suspect]):
            return Problem(source.path, suspect + 1, lines[suspect].index(":") + 1, advice)

    if "escape" in problem or "hexdecimal" in problem or "hexadecimal" in problem:
        message = "a backslash in double quotes starts an escape; use single quotes or /"
    elif "flow" in context or "quoted scalar" in context:
        line, column = opened, opened_column
        message = "this bracket or quote is not closed, or a comma is missing inside it"
    elif "simple key" in context:
        line, column = opened, len(lines[opened]) - len(lines[opened].lstrip())
        message = "this line needs a colon, as in 'name: value'"
    elif "mapping values are not allowed" in problem:
        message = "unexpected colon; check the indentation, or quote text that has ': ' in it"
    elif lines[line][column : column + 1] == "\t":
        message = "a tab stands here; use spaces"
    elif (sign := _SIGN_FIRST.search(lines[line])) and sign.start(1) <= column:
        column = sign.start(1)
        message = f"a value that starts with {sign[1]} is not plain text; quote the whole of it"
    elif "block" in context:
        message = "this does not line up with the lines above it; check the indentation"
    else:
        message = f"this is not valid YAML: {problem}"
    return Problem(source.path, line + 1, column + 1, message)


def line_of(source: Source, problem: Problem) -> str:
    return _LINE_END.split(source.text)[problem.line - 1]


def _last_bracket(lines: list[str], line: int, column: int) -> tuple[int, int]:
    for index in range(line, -1, -1):
        text = lines[index][:column] if index == line else lines[index]
        if (found := max(text.rfind("["), text.rfind("{"))) >= 0:
            return index, found
    return line, column


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _unreadable_character(source: Source, lines: list[str]) -> Problem:
    for number, text in enumerate(lines, 1):
        if match := _CONTROL.search(text):
            message = f"YAML cannot hold the control character U+{ord(match[0]):04X}"
            return Problem(source.path, number, match.start() + 1, message)
    return Problem(source.path, 1, 1, "this is not YAML text")
