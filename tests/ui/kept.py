"""Catch an area that is kept from an earlier frame although it would now look different."""

import struct

from showcase.paint.quads import FLOATS
from showcase.ui.kit.gui import Gui

keep = Gui.keep


def places(*drawings):
    """Of the quads that only one of the two has."""
    first, second = (set(struct.iter_unpack(f"{FLOATS}f", each)) for each in drawings)
    return sorted((round(x), round(y)) for x, y, *_ in first ^ second)[:40]


def checked_keep(gui, id, box, state, draw):
    """In place of `Gui.keep`: whatever is reused is also drawn afresh, and compared."""
    quads, regions, drawn = len(gui.canvas.quads), len(gui.regions), []

    def take():
        """What has been added since."""
        controls = [
            (each.id, each.box, each.tip, bool(each.click)) for each in gui.regions[regions:]
        ]
        return b"".join(gui.canvas.quads[quads:]), controls

    keep(gui, id, box, state, lambda: drawn.append(draw()))
    if drawn:
        return
    kept, kept_regions = take(), gui.regions[regions:]
    del gui.canvas.quads[quads:], gui.regions[regions:]
    draw()
    fresh = take()
    others = set(fresh[1]) ^ set(kept[1])
    assert fresh[1] == kept[1], f"the kept area {id} has other controls than a fresh one: {others}"
    is_same = fresh[0] == kept[0]
    assert is_same, f"the kept area {id} differs from a fresh one at {places(fresh[0], kept[0])}"
    gui.regions[regions:] = kept_regions  # so that a stale action is still the one that is tested
