"""What a layer moves, as a switch."""

from functools import partial

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.shake.presets.layer import layer_fields
from showcase.ui import theme
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.icons import icon
from showcase.ui.workbench import Workbench


def draw_target(gui: Gui, bench: Workbench, draft: PresetDraft, index: int, box: Box) -> None:
    layer = draft.preset.layers[index]
    now = bench.lanes.target_of(layer)
    other = "view" if now == "object" else "object"
    change = partial(bench.tuner.apply, partial(draft.set, ("layers", index, "moves"), other))
    tip = f"It moves the {now}{'' if layer.moves else ' here'}. Click to make it move the {other}"
    is_its_own = "moves" in layer_fields(type(layer.kind))  # a plug-in may have taken that name
    selected = index == bench.selection.layer
    lit = is_its_own and gui.add(
        Region(("moves", index), box, click=change, tip=tip, tab_stop=selected)
    )
    if lit:
        gui.canvas.rect(box, theme.CHOSEN, 4)
    ink = theme.OBJECT if now == "object" else theme.TEXT if lit else theme.MUTED
    icon(gui.canvas, now, box.mid_x, box.mid_y, ink)
