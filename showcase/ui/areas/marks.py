"""The strip over the transport's bar: a mark for each play, and the stretch that loops."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from showcase.paint.box import Box
from showcase.paint.colour import Colour, faded
from showcase.scene.format.cues import Action
from showcase.scene.format.scene import Scene
from showcase.scene.simulation.calls import Call, time_of
from showcase.ui import theme
from showcase.ui.kit.gui import Region
from showcase.ui.kit.slider import KNOB
from showcase.ui.ui import Ui

_TIP = "Drag here to loop a stretch, and click to loop it all again  (Shift+L)"
_DRAGGED = 4  # pixels, past which a press is no click


def _colours_of(scene: Scene) -> dict[str | None, Colour]:
    """Of a recording's presets. Any other scene has its pane's preset and little else."""
    played = scene.played if scene.recorded else ()
    names = sorted(played, key=lambda name: (name != scene.preset, name))
    return {name: theme.MARKS[index % len(theme.MARKS)] for index, name in enumerate(names)}


def draw_marks(ui: Ui, bar: Box) -> None:
    gui, manager, transport = ui.gui, ui.manager, ui.manager.transport
    (start, end), track = transport.span, bar.inset(KNOB, 0)
    lap_start = end - transport.lap
    strip = Box(bar.x, bar.y - 2, bar.width, 9)

    def x_of(time: float) -> int:
        return round(track.x + (time - start) / (end - start) * track.width)

    def in_lap(x: float) -> float:
        return start + (x - track.x) / track.width * (end - start) - lap_start

    def press(x: float, _: float) -> None:
        gui.grip = (x, 0.0)

    def drag(x: float, _: float) -> None:
        if gui.grip[1] or abs(x - gui.grip[0]) > _DRAGGED:
            gui.grip = (gui.grip[0], 1.0)
            transport.loop(in_lap(gui.grip[0]), in_lap(x))

    def release(call: Call | None) -> None:
        if gui.grip[1] and transport.stretch:
            manager.seek(lap_start + transport.stretch[0])
        elif call:
            _tune(ui, call)
        else:
            transport.stretch = None

    def add(id: object, box: Box, call: Call | None, tip: str) -> bool:
        let_go = partial(release, call)
        return gui.add(Region(id, box, press=press, drag=drag, release=let_go, tip=tip))

    add("marks", strip, None, _TIP)
    if transport.stretch:
        left, right = (x_of(lap_start + time) for time in transport.stretch)
        band = Box(left, strip.y, right - left, bar.bottom - strip.y - 4)
        gui.canvas.rect(band, faded(theme.ACCENT, 0.16), 4)
    colours, tuned = _colours_of(manager.scene), ui.selection.name
    for x, call in _plays_by_column(ui, x_of).items():
        name = call.action.play
        tip = f"{name or ui.selection.pane.choice.preset}: click to tune it"
        lit = add(("mark", x), Box(x - 4, strip.y, 8, strip.height), call, tip)
        colour = colours.get(name, theme.TEXT if call.by_user or lit else theme.FAINT)
        height = 13 if lit or (colours and name == tuned) else 8 if colours else 6
        width = 3 if colours else 2
        gui.canvas.rect(Box(x - 1, bar.y + 8 - height, width, height), colour, 1)


def _plays_by_column(ui: Ui, x_of: Callable[[float], int]) -> dict[int, Call]:
    """Where they crowd, the rarest preset shows, since the others have marks elsewhere."""
    take, (start, end) = ui.manager.take, ui.manager.transport.span
    plays = [call for call in take.recorded(start, end) if call.verb == "play"]
    plays += (Call(start, "play", Action(play=each.play)) for each in take.scene.start.plays)
    counts = Counter(call.action.play for call in plays)
    plays.sort(key=lambda call: -counts[call.action.play])
    shown = {x_of(call.time) // 3: call for call in plays}
    return {x_of(call.time): call for call in sorted(shown.values(), key=time_of)}


def _tune(ui: Ui, call: Call) -> None:
    name = call.action.play
    if name and ui.manager.scene.recorded:
        ui.comparison.feature(name)
    if name:
        ui.tuner.show(name)
    else:
        ui.selection.select_own_preset(ui.selection.pane_index)
    ui.preferences.change(panel=True)
    ui.manager.run_up_to(call)
