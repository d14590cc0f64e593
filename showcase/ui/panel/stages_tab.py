"""The pipeline's stages, each with a switch and its controls."""

from collections.abc import Iterator
from functools import partial

from showcase.analysis.schema import summary
from showcase.paint.box import Box
from showcase.shake.presets.registry import STAGES, name_of
from showcase.ui import theme
from showcase.ui.focus import PANEL_ENTRANCE
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import Gui
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.panel.controls import Controls, Field
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.model import declarations


class StagesTab:
    def __init__(self, gui: Gui, session: Session, tuner: Tuner, controls: Controls) -> None:
        self._gui, self._session, self._tuner, self._controls = gui, session, tuner, controls
        self._rows = Rows(PANEL_ENTRANCE)

    def draw(self, box: Box) -> None:
        self._rows.draw(self._gui, box, [*self._stage_rows(), Row(40, self._draw_add)])

    def _stage_rows(self) -> Iterator[Row]:
        draft = self._session.drafts.stages
        for index, stage in enumerate(draft.stages):
            yield Row(36, partial(self._draw_title, index))
            if self._session.preview.stage_mutes.is_heard(index):
                for name, declared in declarations(type(stage)).items():
                    change = partial(self._set, index, name)
                    yield from self._controls.rows(
                        Field(("stage", index, name), declared, getattr(stage, name), change)
                    )

    def _set(self, index: int, name: str, value: object) -> None:
        self._session.drafts.stages.set(index, name, value, gesture=self._tuner.gesture)

    def _draw_title(self, index: int, box: Box) -> None:
        gui, tuner, draft = self._gui, self._tuner, self._session.drafts.stages
        stage, bar = draft.stages[index], box.inset(0, 4)
        gui.canvas.rect(bar, theme.CONTROL, theme.RADIUS)
        place = Box(bar.x + 8, bar.y, bar.width - 44, bar.height)
        toggle = partial(tuner.apply, partial(self._session.preview.toggle_stage, index))
        widgets.switch(
            gui,
            ("stage", index),
            place,
            f"{index + 1}.  {name_of(stage)}",
            self._session.preview.stage_mutes.is_heard(index),
            toggle,
        )
        remove = partial(tuner.apply, partial(draft.remove, index))
        cross = Box(bar.right - 28, bar.y, 28, 28)
        widgets.button(
            gui,
            ("remove stage", index),
            cross,
            remove,
            symbol="close",
            quiet=True,
            tip="Remove this stage",
        )
        self._controls.explain(box, ("stage", index), name_of(stage), summary(type(stage)))

    def _draw_add(self, box: Box) -> None:
        place = Box(box.x, box.y + 8, box.width, theme.ROW)

        def open_menu() -> None:
            add = self._session.drafts.stages.add
            items = [
                Item(name, partial(self._tuner.apply, partial(add, cls)), about=summary(cls))
                for name, cls in STAGES.items()
            ]
            self._gui.open(Menu(place, items))

        widgets.button(self._gui, "add stage", place, open_menu, "+  Add a stage")
