import pytest

from showcase.ui.system.placement import Monitor


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_the_window_lies_between_its_title_bar_and_the_task_bar(scale):
    monitor = Monitor(1920, 0, 1920, 1080, scale)
    size = monitor.fit((1280, 720))
    (x, y), (width, height) = monitor.centre(size), monitor.scaled(size)
    assert 1920 <= x <= x + width <= 3840
    assert 32 * scale <= y <= y + height <= 1080 - 48 * scale
    assert size == (1280, 720) or scale > 1.25
