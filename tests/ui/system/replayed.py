"""Run as a program: the real window on X11, told that it is on another system.

Prints what it does there with the events that pyglet's back end for that system sends.
"""

import json
import subprocess
import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

from showcase.scene.format.config import WindowSize
from showcase.scene.workspace.workspace import Workspace
from tests.support.files import wait_for


def main(system):
    import_module("showcase.ui")
    with patch("sys.platform", system):
        import_module("showcase.ui.kit.keys")

    from showcase.ui.session.session import Launch
    from showcase.ui.system import mended_window
    from showcase.ui.window import ShowcaseWindow

    mended_window.sys = SimpleNamespace(platform=system)
    cocoa = sys.modules["pyglet.libs.darwin.cocoapy"] = MagicMock(get_selector=str)
    menu = cocoa.ObjCClass().sharedApplication().mainMenu().itemAtIndex_().submenu()
    items = [MagicMock(), MagicMock(), MagicMock()]  # Hide, a line and Quit
    menu.numberOfItems, menu.itemAtIndex_ = items.__len__, items.__getitem__

    from pyglet.gl.xlib import XlibContext
    from pyglet.window.xlib import XlibWindow

    swap_intervals = []
    XlibContext.set_vsync = lambda context, on: swap_intervals.append(on)
    if system == "win32":
        create = XlibWindow._create
        XlibWindow.set_vsync = lambda window, on: window.context.set_vsync(window.fullscreen)
        XlibWindow._create = lambda window: (create(window), window.set_vsync(window._vsync))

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
    seen |= full_screen_and_back(window)
    seen["synced again"] = bool(swap_intervals[-1])
    window.close()
    print(json.dumps(seen))


def full_screen_and_back(window):
    """From the second of two monitors, to which the user has dragged it, and given another size."""
    from pyglet.display.xlib import XlibScreen

    def cocoa_frame(x, y, width, height):
        place, size = SimpleNamespace(x=x, y=y), SimpleNamespace(width=width, height=height)
        return SimpleNamespace(frame=lambda: SimpleNamespace(origin=place, size=size))

    screens = [
        XlibScreen(window.display, *each) for each in [(0, 0, 300, 1080), (300, 0, 1620, 990)]
    ]
    for each in screens:
        frame = cocoa_frame(each.x, 1080 - each.height, each.width, each.height)
        each.get_nsscreen = lambda frame=frame: frame
    window.display.get_screens = lambda: screens
    window._nswindow = cocoa_frame(240, 120, 1530, 900)
    drag = [
        "xdotool",
        "windowmove",
        window._window,
        240,
        60,
        "windowsize",
        window._window,
        1530,
        900,
    ]
    window.flip()
    subprocess.run([*map(str, drag)], check=True)
    wait_for(lambda: window.dispatch_events() or window.get_framebuffer_size() == (1530, 900))
    seen = {}
    for state in ("full screen", "back"):
        window.get_location()  # a round trip, after which all of the server's events are in
        window.dispatch_events()
        window.ui.toggle_full_screen()
        window.on_update(0)
        seen[state] = [*window.get_location(), *window.get_framebuffer_size()]
        seen.setdefault("notice", window.ui.bench.notices.text)
    return seen


if __name__ == "__main__":
    main(sys.argv[1])
