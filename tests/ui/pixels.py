import numpy as np

MARK = (255, 0, 255)


def crop(picture, box):
    x, y, width, height = map(int, box)
    return picture[y : y + height, x : x + width]


def where(picture, colour=MARK):
    red, green, blue = (abs(picture[..., n] - colour[n]) <= 8 for n in range(3))
    return red & green & blue


def centre_of(picture, colour=MARK):
    """As x and y from the top left."""
    rows, columns = np.nonzero(where(picture, colour))
    assert len(rows), f"there is no {colour} in the picture"
    return columns.mean() + 0.5, rows.mean() + 0.5


def same(a, b):
    return np.array_equal(a, b)


def view_of(app):
    """The first pane's, as it is drawn now."""
    app.picture()
    return app.ui.renderer._views[app.manager.panes[0].rigs[0]]
