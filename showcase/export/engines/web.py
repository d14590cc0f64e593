"""Browsers and Node: Phaser, a canvas or any element."""

import posixpath
import re
from contextlib import suppress
from functools import cache
from graphlib import TopologicalSorter

from showcase.export.bank import Data
from showcase.export.engines.engine import (
    ABOUT_LIVE,
    Engine,
    Files,
    Location,
    options_for,
    sources,
    verb_for,
    when_to_call,
)
from showcase.export.engines.readme import camel_case, with_calls
from showcase.export.spelling import JavaScript
from showcase.shake import Preset

_IMPORT = re.compile(r'^import .* from "\./(.*)";\n', re.MULTILINE)
# It comes first, so that a file which is cut short still has it.
_FOR_VITE = """\
// @ts-nocheck: presets.d.ts has its types.
// Under Vite, a new version of this file goes to `live`. Without that, the page is loaded again.
if (import.meta.hot) {
  import.meta.hot.accept((fresh) => {
    const event = new CustomEvent("shake:bank", { detail: fresh?.default, cancelable: true });
    if (dispatchEvent(event)) import.meta.hot.invalidate();
  });
}
"""


def _files(bank: Data, location: Location) -> Files:
    runtime, literal = sources("web"), JavaScript().literal(bank)
    head = f"{_FOR_VITE}\n" if _is_under_vite(location) else ""
    return runtime | {
        "README.md": _readme(runtime["README.md"], location),
        "presets.js": f"{head}export default {literal};\n",
        "presets.d.ts": _types(bank),
        "index.html": _inlined(runtime["index.html"], literal),
    }


def _is_under_vite(location: Location) -> bool:
    """Only such a game gets `import.meta`, which tools that make CommonJS cannot read."""
    for folder in location.full_path.parents:
        with suppress(OSError):
            if (folder / "node_modules/vite").is_dir():
                return True
            if b'"vite"' in (folder / "package.json").read_bytes():
                return True
    return False


def _readme(text: str, location: Location) -> str:
    """It is written for a folder called `shake-player`."""
    imported = r'(?<=from )"\./shake-player/([\w.-]+)"'
    return with_calls(re.sub(imported, lambda at: _module(location, at[1]), text), camel_case)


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


def _inlined(page: str, literal: str) -> str:
    """A browser refuses to import a module into a page that was opened from disk."""
    scripts = {"presets.js": f"const bank = {literal};\n", "shake-dom.js": _bundled("shake-dom.js")}
    return _IMPORT.sub(lambda statement: scripts[statement[1]], page)


@cache
def _bundled(entry: str) -> str:
    """A module and all that it imports as one script, each after those that it needs."""
    runtime = sources("web")
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        name = waiting.pop()
        folder = posixpath.dirname(name)
        imports[name] = [posixpath.join(folder, each) for each in _IMPORT.findall(runtime[name])]
        waiting += [each for each in imports[name] if each not in imports]
    modules = (runtime[name] for name in TopologicalSorter(imports).static_order())
    return re.sub(r"(?m)^export ", "", _IMPORT.sub("", "\n".join(modules)))


def _snippet(name: str, preset: Preset, location: Location) -> list[str]:
    options = options_for(preset, on="on: victim", at="at: cause", direction="direction: [1, 0]")
    arguments = JavaScript().text(name) + (options and f", {{ {options} }}")
    return [
        f"import bank from {_module(location, 'presets.js')};",
        f"import {{ PhaserShaker }} from {_module(location, 'shake-phaser.js')};",
        f"import {{ live }} from {_module(location, 'shake-live.js')};",
        "",
        "// In a Phaser scene's create. For an element or a canvas, see README.md.",
        "this.shake = new PhaserShaker(this.cameras.main, bank);",
        f"live(this.shake); // {ABOUT_LIVE.format('F9')}",
        f"// {when_to_call(preset)}",
        f"this.shake.{verb_for(preset)}({arguments});",
    ]


def _module(location: Location, file: str) -> str:
    """As a literal for `import`, which starts at the importing file: one beside the folder."""
    return JavaScript().text(f"./{location.full_path.name}/{file}")


WEB = Engine(
    name="web",
    title="Web",
    contents="a runtime for Phaser, a canvas or any element, and a page that plays them",
    files=_files,
    snippet=_snippet,
    bank_files=("presets.js", "presets.d.ts", "index.html"),
)
