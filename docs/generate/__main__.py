"""Rewrite the manual's generated tables, plots and animations: `python -m docs.generate`."""

import subprocess
import sys

from docs.generate.pages import DOCS, pages, regenerate
from docs.generate.plots import draw_plots

_ANIMATIONS = {
    "anatomy": ["anatomy", "--size", "800x500"],
    "random-vs-continuous": ["random_vs_continuous", "--size", "720x300", "--duration", "4"],
}

for page in pages():
    text = page.read_text("utf-8")
    if (fresh := regenerate(text)) != text:
        page.write_text(fresh, "utf-8", newline="\n")
        print(f"Rewrote {page.name}")
draw_plots(DOCS / "images")
for name, options in _ANIMATIONS.items():
    render = [sys.executable, "-m", "showcase", "render", *options, "--labels"]
    subprocess.run([*render, "-o", DOCS / "images" / f"{name}.webp"], check=True)
