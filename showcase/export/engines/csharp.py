"""Unity, MonoGame and Godot's C#."""

from showcase.export.bank import Data
from showcase.export.engines.engine import Engine, Files, Location, has_place, playing, sources
from showcase.export.spelling import Code, CSharp
from showcase.shake import Preset


def _files(bank: Data, location: Location) -> Files:
    return sources("csharp") | {"Presets.cs": _presets(bank)}


def _presets(bank: Data) -> str:
    # Each preset has a method, since Mono takes many seconds to compile a very long one.
    language = CSharp()
    methods = {
        Code(f"Preset{index}()"): language.literal(preset, "presets", depth=2)
        for index, preset in enumerate(bank["presets"])
    }
    literal = language.literal(bank | {"presets": list(methods)}, "bank", depth=2)
    lines = [
        "namespace Shake",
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
    place = ", at: cause.position" if has_place(preset) else ""
    call = f"shake.Play({CSharp().text(name)}{place});"
    return [
        "// In Unity, add the CameraShake component to your camera. Elsewhere, see README.md.",
        "var shake = Camera.main.GetComponent<Shake.CameraShake>();",
        *playing(preset, call, comment="//", kept="Shake.Handle shaking", stop="shaking.Stop()"),
    ]


CSHARP = Engine(
    name="csharp",
    title="Unity / C#",
    contents="a player for Unity, MonoGame or Godot's C#, and a component for Unity",
    files=_files,
    snippet=_snippet,
)
