"""An area is drawn again when what it shows has changed."""

from showcase.paint.box import Box
from showcase.ui.kit.gui import Region
from tests.ui.kept import keep


def test_an_area_notices_that_a_held_control_has_moved_into_it(start):
    gui, area, seen = start().gui, Box(0, 0, 100, 100), []

    def frame(grip_y):
        gui.begin(gui.canvas, gui.size)
        gui.add(Region("grip", Box(0, grip_y, 100, 10)))
        keep(gui, "area", area, None, lambda: seen.append(gui.points_at(area)))

    frame(200)
    gui.press(50, 205)
    seen.clear()
    for grip_y in (200, 150, 50, 50):
        frame(grip_y)
    assert seen == [False, True]
