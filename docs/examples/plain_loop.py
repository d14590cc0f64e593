"""The engine-free `Shaker` in a plain loop, as a pygame program would have it. It prints frames."""

from showcase.shake import Shaker, load_presets

WIDTH, HEIGHT = 800, 600


def y_up(point):
    """The library's y is up, and pygame's is down."""
    return point[0], -point[1]


shaker = Shaker(load_presets())
shaker.listener = y_up((WIDTH / 2, HEIGHT / 2))
shaker.play("explosion", at=y_up((300, 200)))

while shaker.active:
    offset = shaker.update(1 / 60)  # in pygame: clock.tick(60) / 1000
    # The offset moves the camera, so the picture moves the other way.
    left, top = round(-offset.x), round(offset.y)
    print(f"screen.blit(world, ({left}, {top}))")
