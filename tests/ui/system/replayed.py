"""Run as a program: the real window on X11, told that it is on another system.

Prints what it does there with the events that pyglet's back end for that system sends.
"""

import json
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

from showcase.scene.format.config import WindowSize
from showcase.scene.workspace.workspace import Workspace
from showcase.ui.session.session import Launch
from showcase.ui.system import mended_window
from showcase.ui.window import ShowcaseWindow


def main(system):
    mended_window.sys = SimpleNamespace(platform=system)
    cocoa = sys.modules["pyglet.libs.darwin.cocoapy"] = MagicMock(get_selector=str)
    menu = cocoa.ObjCClass().sharedApplication().mainMenu().itemAtIndex_().submenu()
    items = [MagicMock(), MagicMock(), MagicMock()]  # Hide, a line and Quit
    menu.numberOfItems, menu.itemAtIndex_ = items.__len__, items.__getitem__

    from pyglet.gl.xlib import XlibContext

    swap_intervals = []
    XlibContext.set_vsync = lambda context, on: swap_intervals.append(on)
    if system == "win32":
        ShowcaseWindow.set_vsync = lambda window, on: window.context.set_vsync(0)

    window = ShowcaseWindow(WindowSize())
    window.start(Launch(Workspace(None), "explosion"))
    window.dispatch_events()
    window.on_draw()
    gui, ratio = window.ui.gui, window.get_pixel_ratio()

    def rows():
        return [region.id for region in gui.regions if region.box.x > window.width - 300]

    def turn(down):
        before, (x, y) = rows(), (window.width - 100, window.height / 2)
        window.on_mouse_motion(x, y, 0, 0)
        scale = ratio if system == "win32" else 1
        window.on_mouse_scroll(x * scale, y * scale, 0, down if system == "darwin" else -down)
        window.on_draw()
        return rows() != before

    window.ui.bench.selection.draft.set(
        ("stacking",), "trauma"
    )  # more rows than the panel has room for
    window.on_draw()
    seen = {
        "pixels": window.get_framebuffer_size(),
        "smallest": window._minimum_size,
        "synced": bool(swap_intervals[-1]),
        "scrolled up, down": [turn(-1), turn(1)],
        "quit item": [call.args[0] for call in items[2].setAction_.mock_calls],
    }
    window.resize((1000, 600))
    seen["resized"] = window.size
    window.close()
    print(json.dumps(seen))


if __name__ == "__main__":
    main(sys.argv[1])
