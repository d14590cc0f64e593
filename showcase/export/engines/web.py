"""Browsers and Node: Phaser, a canvas or any element."""

import re

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    REFERENCE_HEIGHT,
    Engine,
    Files,
    Location,
    has_place,
    playing,
    sources,
)
from showcase.export.spelling import JavaScript
from showcase.shake import Preset


def _files(bank: Data, location: Location) -> Files:
    player, literal = sources("web"), JavaScript().literal(bank)
    modules = player | {"presets.js": f"const bank = {literal};\n"}
    return player | {
        "README.md": _readme(player["README.md"], location),
        "presets.js": f"export default {literal};\n",
        "presets.d.ts": _types(bank),
        "index.html": _inlined(player["index.html"], modules),
    }


def _readme(text: str, location: Location) -> str:
    """It is written for a folder called `shake`."""
    return re.sub(r'(?<=from )"\./shake/([\w.-]+)"', lambda at: _module(location, at[1]), text)


def _types(bank: Data) -> str:
    names = "".join(f"\n  | {JavaScript().text(preset['name'])}" for preset in bank["presets"])
    lines = [
        'import type { Bank } from "./shake.js";',
        "",
        f"export type PresetName ={names or ' never'};",
        "",
        "declare const bank: Bank<PresetName>;",
        "export default bank;",
    ]
    return "\n".join(lines) + "\n"


def _inlined(page: str, modules: Files) -> str:
    """A browser refuses to import a module into a page that was opened from disk."""
    imports = re.compile(r'^import .* from "\./(.*)";\n', re.MULTILINE)

    def source(statement: re.Match[str]) -> str:
        return re.sub(r"(?m)^export ", "", imports.sub("", modules[statement[1]]))

    return imports.sub(source, page)


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    place = ", { at: cause }" if has_place(preset) else ""
    options = f"{{ referenceHeight: {REFERENCE_HEIGHT} }}"
    call = f"this.shake.play({JavaScript().text(name)}{place});"
    return [
        f"import bank from {_module(location, 'presets.js')};",
        f"import {{ PhaserShaker }} from {_module(location, 'shake-phaser.js')};",
        "",
        "// In a Phaser scene's create. For an element or a canvas, see README.md.",
        f"this.shake = new PhaserShaker(this.cameras.main, bank, {options});",
        *playing(preset, call, comment="//", kept="this.shaking", stop="this.shaking.stop()"),
    ]


def _module(location: Location, file: str) -> str:
    """As a literal for `import`, which starts at the importing file: one beside the folder."""
    return JavaScript().text(f"./{location.full_path.name}/{file}")


WEB = Engine(
    name="web",
    title="Web",
    contents="a player for Phaser, a canvas or any element, and a page that plays them",
    files=_files,
    snippet=_snippet,
)
