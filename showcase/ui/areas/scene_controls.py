"""What to press, and the scene's own switches."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.paint.fonts import shorten, text_width
from showcase.scene.format.scene import Scene
from showcase.scene.playback.caller import BOB_GROUP
from showcase.shake.presets.registry import KINDS
from showcase.ui import theme
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import Gui
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.ui.workbench import Workbench

_SPACING = 16
_LONGEST_LABEL = 200
_STEERING = {"both": "WASD / arrows", "wasd": "WASD", "arrows": "Arrows"}


class _Piece(NamedTuple):
    width: float
    draw: Callable[[Box], object]
    is_hint: bool = False


def draw_scene_controls(
    gui: Gui, bench: Workbench, box: Box, beside_description: Box, *, hides_hints: bool
) -> float:
    """At the foot of `box`, in as many lines as it takes, unless all fit beside the description.

    There `hides_hints` leaves their place to something else. Returns the height taken from `box`.
    """
    pieces = list(_pieces(gui, bench, box.width))
    width = sum(piece.width + _SPACING for piece in pieces) - _SPACING
    if all(piece.is_hint for piece in pieces) and width <= beside_description.width:
        x = beside_description.right - width
        for piece in [] if hides_hints else pieces:
            piece.draw(beside_description._replace(x=x, width=piece.width))
            x += piece.width + _SPACING
        return theme.GAP
    places, x, line = [], 0.0, 0
    for piece in pieces:
        if x and x + piece.width > box.width:
            x, line = 0, line + 1
        if (line + 1) * theme.ROW < box.height * 0.45:
            places.append((piece, x, line))
        x += piece.width + _SPACING
    height = (places[-1][2] + 1) * theme.ROW + theme.GAP if places else theme.GAP
    for piece, x, line in places:
        piece.draw(Box(box.x + x, box.bottom - height + 5 + line * theme.ROW, piece.width, 24))
    return height


def has_bob(session: Session, tuner: Tuner) -> bool:
    """Whether the scene plays anything that a player's Bob setting would turn off."""
    presets, names = session.presets, tuner.used_by_scene
    return any(presets[name].group == BOB_GROUP for name in names if name in presets)


def _pieces(gui: Gui, bench: Workbench, room: float) -> Iterator[_Piece]:
    session = bench.session
    manager, comparison = session.manager, session.comparison
    scene = manager.scene

    def hint(key: str, text: str) -> _Piece:
        text, cap = shorten(text, theme.SMALL, _LONGEST_LABEL), widgets.keycap_width(key)

        def draw(box: Box) -> None:
            widgets.keycap(gui.canvas, key, box.x, box.mid_y)
            gui.canvas.text(text, box.x + cap + 6, box.mid_y, theme.SMALL, theme.MUTED)

        return _Piece(cap + 6 + round(text_width(text, theme.SMALL)), draw, is_hint=True)

    def switch(id: object, text: str, on: bool, toggle: Callable[[], object]) -> _Piece:
        text = shorten(text, theme.BODY, _LONGEST_LABEL)
        return _Piece(
            widgets.switch_width(text), lambda box: widgets.switch(gui, id, box, text, on, toggle)
        )

    if scene.comparisons:
        names, sets = list(scene.comparisons), list(scene.comparisons.values())
        shown = tuple(choice.label for choice in comparison.choices)
        chosen = sets.index(shown) if shown in sets else None
        yield _Piece(
            widgets.segmented_width(names),
            lambda box: widgets.segmented(
                gui, "comparison", box, names, chosen, lambda i: comparison.show_presets(sets[i])
            ),
        )
    kind = bench.selection.pane.kinds[0] if len(comparison.panes) > 1 else None
    if kind:
        kinds = list(KINDS)
        yield _Piece(
            min(widgets.segmented_width(kinds), room),
            lambda box: widgets.segmented(
                gui, "pane kind", box, kinds, kinds.index(kind),
                lambda i: comparison.choose_kind(kinds[i]), "Play the selected pane as this kind",
            ),
        )  # fmt: skip
    if comparison.flipped:
        yield hint("X", "next pane")
    if scene.steerable and bench.browser.has_arrows:
        yield hint("Enter", "steer with the arrows")
    for key, text in _keys(scene, manager.take.is_on):
        if not (kind and key == "Click"):  # the kinds have its place
            yield hint(key, text)
    if (scene.hands_over or scene.steerable) and manager.time >= manager.take.taken_over_at:
        yield hint("R", "play by itself")
    if has_bob(bench.session, bench.tuner):
        yield switch(
            "bob", "Bob", bench.preferences.now.bob, partial(bench.preferences.toggle, "bob")
        )
    for name, each in scene.switches.items():
        toggle = partial(manager.toggle_switch, name)
        yield switch(("switch", name), each.label, manager.take.is_on(name), toggle)
    if image := session.backdrop:
        refit = partial(session.set_backdrop, image, fit=not session.fits_backdrop)
        yield switch("backdrop", image.name, True, partial(session.set_backdrop, None))
        yield switch("fit", "Fit to pane", session.fits_backdrop, refit)


def _keys(scene: Scene, is_on: Callable[[str | None], bool]) -> Iterator[tuple[str, str]]:
    if world := scene.world.raycaster:
        yield _STEERING["both"], "walk and turn"
        if is_on(world.sprint.when):
            yield "Shift", "sprint"
    for name, actor in scene.actors.items():
        if actor.drive:
            yield _STEERING[actor.drive.keys], f"drive {name}"
    if scene.click_label:
        yield "Click", scene.click_label
    for key, binding in scene.keys.items():
        if is_on(binding.when):
            yield ("Hold " if binding.hold else "") + key.upper(), binding.label
