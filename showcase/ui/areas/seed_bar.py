"""Step, type or roll the seed, see the spread over many, and pin the motion of this one."""

from functools import partial

from showcase.paint.box import Box
from showcase.paint.fonts import shorten, text_width
from showcase.ui import theme
from showcase.ui.kit.gui import Region
from showcase.ui.kit.text_field import begin_entry, entry
from showcase.ui.kit.widgets import button
from showcase.ui.scope.instruments import SPREAD_SEEDS
from showcase.ui.scope.lanes.shape import can_be_pinned
from showcase.ui.session.selection import ScopeView
from showcase.ui.ui import Ui
from showcase.yamlio.scalars import parse_whole

SEED_BAR_WIDTH = 204
_SPREAD_TIP = f"Show the spread over {SPREAD_SEEDS} seeds"
_PIN_TIP = "Pin this motion: every play of the preset will have it"


def draw_seed_bar(ui: Ui, box: Box) -> None:
    gui, seeds, instruments, draft = ui.gui, ui.seeds, ui.instruments, ui.selection.draft
    stepper = box._replace(width=box.width - 82)
    gui.canvas.rect(stepper, theme.CONTROL, theme.RADIUS)
    back, on = stepper._replace(width=22), Box(stepper.right - 22, box.y, 22, box.height)
    button(gui, "seed back", back, partial(seeds.step, -1), symbol="left", quiet=True)
    _draw_number(ui, stepper.inset(22, 0))
    button(gui, "seed on", on, partial(seeds.step, 1), symbol="right", quiet=True)

    view = ui.selection.scope_view
    spread = instruments.spread and view in (ScopeView.PRESET, ScopeView.TABLE)

    def toggle_spread() -> None:
        instruments.spread = not spread
        if not spread and view != ScopeView.TABLE:
            instruments.spectrum = False
            ui.selection.select_scope_view(ScopeView.PRESET)

    layers = draft.preset.layers if draft else ()
    pins = [layer.seed is not None for layer in layers if can_be_pinned(layer)]
    pin = partial(seeds.toggle_pins, draft, range(len(layers))) if draft and pins else None
    pinned = bool(pins) and all(pins)
    pin_tip = "Unpin it" if pinned else _PIN_TIP if pins else "No layer of this preset is random"
    tools = (
        ("roll", seeds.roll, "die", False, "Roll another seed  (F4)"),
        ("spread", toggle_spread, "spread", spread, _SPREAD_TIP),
        ("pin", pin, "pinned" if pinned else "pin", pinned, pin_tip),
    )
    for slot, (id, click, symbol, lit, tip) in enumerate(tools):
        place = Box(stepper.right + 4 + 26 * slot, box.y, 26, box.height)
        button(gui, id, place, click, symbol=symbol, on=lit, quiet=True, tip=tip)


def _draw_number(ui: Ui, box: Box) -> None:
    gui, seeds, now = ui.gui, ui.seeds, str(ui.seeds.now)

    def accept(text: str) -> None:
        if text != now:
            ui.tuner.attempt(lambda: seeds.choose(parse_whole(text, "")))

    if entry(gui, "seed", box, accept):
        return
    type_in, tip = partial(begin_entry, gui, "seed", now), "Type a seed"
    if gui.add(Region("seed", box, click=type_in, tip=tip)):
        gui.canvas.rect(box, theme.HOVER, theme.RADIUS)
    word = text_width("Seed ", theme.BODY)
    number = shorten(now, theme.BODY, box.width - word)
    x = round(box.mid_x - (word + text_width(number, theme.BODY)) / 2)
    gui.canvas.text("Seed", x, box.mid_y, theme.BODY, theme.MUTED)
    gui.canvas.text(number, x + word, box.mid_y, theme.BODY, theme.TEXT)
