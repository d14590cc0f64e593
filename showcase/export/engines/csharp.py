"""Unity, MonoGame and Godot's C#."""

import re
from functools import lru_cache

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    ABOUT_LIVE,
    DEFAULT_NAMESPACE,
    Engine,
    Files,
    Location,
    knowing_the_workspace,
    options_for,
    sources,
    verb_for,
    when_to_call,
)
from showcase.export.engines.readme import camel_case, with_calls
from showcase.export.errors import ExportError
from showcase.export.spelling import Code, CSharp, CSharpData
from showcase.shake import Preset
from showcase.yamlio.problems import printable, quote

LONGEST_NAMESPACE = 200
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_KEYWORDS = """
    abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto
    if implicit in int interface internal is lock long namespace new null object operator out
    override params private protected public readonly ref return sbyte sealed short sizeof
    stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
    ushort using var virtual void volatile while __arglist __makeref __reftype __refvalue
"""
_OTHERS_NAMESPACES = ("System", "UnityEngine")  # they have classes with the names of ours


def check_namespace(name: str) -> None:
    """Raises `ExportError`, with a message for the user, unless an export can have this one."""
    parts, start = name.split("."), f"{printable(quote(name))} cannot be a namespace"
    if len(name) > LONGEST_NAMESPACE:
        raise ExportError(f"{start}: the limit is {LONGEST_NAMESPACE} characters")
    if not all(_IDENTIFIER.fullmatch(part) for part in parts):
        raise ExportError(
            f"{start}: write it like MyGame.Shakes, with each part made of the letters A to Z, "
            "digits and _, and not starting with a digit"
        )
    if keyword := next((part for part in parts if part in _KEYWORDS.split()), None):
        raise ExportError(f"{start}: {quote(keyword)} is a keyword of C#")
    if parts[0] in _OTHERS_NAMESPACES:
        raise ExportError(f"{start}: {quote(parts[0])} is taken; start with your game's name")


def _files(bank: Data, location: Location) -> Files:
    check_namespace(location.namespace)
    runtime = {name: _renamed(text, location.namespace) for name, text in sources("csharp").items()}
    return runtime | {
        "README.md": with_calls(runtime["README.md"], _as_in_csharp),
        "ShakeLive.cs": knowing_the_workspace(runtime["ShakeLive.cs"], CSharp(), location),
        "Presets.cs": _presets(bank, location.namespace),
        ".presets.txt": CSharpData().literal(bank),
    }


def _as_in_csharp(code: str) -> str:
    return re.sub(r"\.[a-z]", lambda member: member[0].upper(), camel_case(code))


@lru_cache(maxsize=16)
def _renamed(text: str, namespace: str) -> str:
    """The runtime and its README are written for the default namespace."""
    text = text.replace(f"namespace {DEFAULT_NAMESPACE}\n", f"namespace {namespace}\n")
    return re.sub(rf"\b{DEFAULT_NAMESPACE}(?=\.[A-Z])|(?<=namespace `)\w+", namespace, text)


def _presets(bank: Data, namespace: str) -> str:
    # Each preset has a method, since Mono takes many seconds to compile a very long one.
    language = CSharp()
    methods = {
        Code(f"Preset{index}()"): language.literal(preset, "presets", depth=2)
        for index, preset in enumerate(bank["presets"])
    }
    literal = language.literal(bank | {"presets": list(methods)}, "bank", depth=2)
    lines = [
        f"namespace {namespace}",
        "{",
        "    public static class Presets",
        "    {",
        f"        public static readonly Bank Bank = {literal};",
        *(f"\n        static Preset {call} => {body};" for call, body in methods.items()),
        "    }",
        "}",
    ]
    return "\n".join(lines) + "\n"


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    check_namespace(location.namespace)
    options = options_for(
        preset,
        on="on: victim",
        at="at: cause.position",
        direction="direction: new Vector3(1, 0, 0)",
    )
    arguments = CSharp().text(name) + (options and f", {options}")
    return [
        "// In Unity, add the CameraShake component to your camera. Elsewhere, see README.md.",
        f"var shake = Camera.main.GetComponent<{location.namespace}.CameraShake>();",
        f"shake.live = true; // {ABOUT_LIVE.format('F9')}",
        f"// {when_to_call(preset)}",
        f"shake.{verb_for(preset).title()}({arguments});",
    ]


CSHARP = Engine(
    name="csharp",
    title="Unity / C#",
    contents="a runtime for Unity, MonoGame or Godot's C#, and a component for Unity",
    files=_files,
    snippet=_snippet,
    bank_files=("Presets.cs", ".presets.txt"),
    has_namespace=True,
)
