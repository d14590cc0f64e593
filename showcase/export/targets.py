"""The files that each engine gets: its player's own, and those that are made from the bank."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path

from showcase.export.bank import Data, compile_bank
from showcase.export.folder import write_folder
from showcase.export.imports import readme_for
from showcase.export.spelling import Code, CSharp, GDScript, JavaScript, Lua
from showcase.shake import Preset, Stage

PLAYERS = Path(__file__).with_name("players")

Files = dict[str, str]


class Target(StrEnum):
    godot = "godot"
    csharp = "csharp"
    love = "love"
    web = "web"


def export(
    target: Target, folder: Path, presets: Mapping[str, Preset], stages: Sequence[Stage]
) -> list[Path]:
    """Returns the files that changed. Raises `ExportError`."""
    bank = compile_bank(presets, stages)
    sources = sorted((PLAYERS / target).glob("[!.]*.*"))
    player = {path.name: path.read_text("utf-8") for path in sources}
    player["README.md"] = readme_for(folder, player["README.md"])
    return write_folder(folder, player | _GENERATED[target](bank, player))


def outcome(folder: str, presets: int, changed: Sequence[Path]) -> str:
    count = f"{presets} preset{'s' * (presets != 1)}"
    return f"Exported {count} to {folder}" if changed else f"{folder} is up to date, with {count}"


def _godot(bank: Data, player: Files) -> Files:
    return {"presets.gd": f"class_name Presets\n\nconst BANK = {GDScript().literal(bank)}\n"}


def _csharp(bank: Data, player: Files) -> Files:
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
    return {"Presets.cs": "\n".join(lines) + "\n"}


def _love(bank: Data, player: Files) -> Files:
    return {"presets.lua": f"return {Lua().literal(bank)}\n"}


def _web(bank: Data, player: Files) -> Files:
    language = JavaScript()
    literal = language.literal(bank)
    names = "".join(f"\n  | {language.text(preset['name'])}" for preset in bank["presets"])
    types = [
        'import type { Bank } from "./shake.js";',
        "",
        f"export type PresetName ={names or ' never'};",
        "",
        "declare const bank: Bank<PresetName>;",
        "export default bank;",
    ]
    modules = player | {"presets.js": f"const bank = {literal};\n"}
    return {
        "presets.js": f"export default {literal};\n",
        "presets.d.ts": "\n".join(types) + "\n",
        "index.html": _inlined(player["index.html"], modules),
    }


def _inlined(page: str, modules: Files) -> str:
    """A browser refuses to import a module into a page that was opened from disk."""
    imports = re.compile(r'^import .* from "\./(.*)";\n', re.MULTILINE)

    def source(statement: re.Match[str]) -> str:
        return re.sub(r"(?m)^export ", "", imports.sub("", modules[statement[1]]))

    return imports.sub(source, page)


_GENERATED: dict[Target, Callable[[Data, Files], Files]] = {
    Target.godot: _godot,
    Target.csharp: _csharp,
    Target.love: _love,
    Target.web: _web,
}
