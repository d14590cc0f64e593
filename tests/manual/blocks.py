"""The code blocks of the manual.

A block whose first line is a comment such as `# shakes.yaml` or `# sway.py` is that file, for the
other blocks of its page.
"""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from docs.generate.pages import pages

FENCE = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.(?:ya?ml|py))\b")


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page.parent.name}/{self.page.name}:{self.line}"

    @property
    def file_name(self):
        named = FILE_NAME.match(self.text)
        return named and named[1]


def blocks_of(page):
    text = page.read_text("utf-8")
    return [
        Block(page, text.count("\n", 0, fence.start()) + 1, fence[2], dedent(fence[3]))
        for fence in FENCE.finditer(text)
    ]


def every_block(*languages):
    return [block for page in pages() for block in blocks_of(page) if block.language in languages]
