"""Presets for the Layers view, and ways to use the pointer there."""

import math

from tests.support.files import write

PRESETS = """\
presets:
  stomp:
    layers:
      # Drawn by hand.
      - name: dip
        kind: curve
        amplitude: 30   # heavy
        keys: [{time: 0}, {time: 0.1, x: 0.5, y: -1}, {time: 0.3, y: 0.4}, {time: 0.5}]
      - {name: rattle, kind: noise, amplitude: 6, attack: 0.1, hold: 0.1, duration: 0.8}  # loose
      - {name: echo, kind: spring, amplitude: 12, delay: 0.5, duration: 0.6}
  hum: {kind: noise, amplitude: 4, release: 0.3}
"""


def write_presets(root):
    return write(root / "config/presets/mine.yaml", PRESETS)


def many_layers(count=32):
    kinds = ("noise", "spring", "rumble", "directional", "random", "bob", "curve")
    layers = (
        f"      - {{kind: {kinds[n % 7]}, amplitude: {2 + n}, delay: {n / 50}, duration: 0.6}}\n"
        for n in range(count)
    )
    return f"  many:\n    layers:\n{''.join(layers)}"


def many_keys(count=1000):
    keys = (f"      - {{time: {n / 100}, y: {math.sin(n / 5):.3f}}}\n" for n in range(count))
    return f"  dense:\n    kind: curve\n    amplitude: 20\n    keys:\n{''.join(keys)}"


def lane(app, index):
    """As it is on the screen."""
    body = (app.gui.find(("lane", index)) or app.gui.find(("keys", index))).box
    return app.bench.lanes.lane(
        app.bench.selection.draft.preset.layers[index], index, body.inset(12, 0)
    )


def handle(app, name):
    """Where the selected layer has it."""
    box = app.gui.find(("handle", name)).box
    return box.mid_x, box.mid_y


def move(app, x, y):
    app.gui.move(x, y)
    app.lay_out()


def drag(app, start, *path):
    app.grab(*start)
    for point in path:
        move(app, *point)
    app.drop()


def dip_by_hand(lane, depth=1.0):
    """Down, a rebound, and rest, with the tremor of a hand."""
    points = []
    for step in range(41):
        age = step / 100
        share = -depth * math.sin(age * math.tau / 0.27) * math.exp(-(age - 0.055) * 7)
        points.append((lane.x_of(age), lane.y_of(share * min(1, (40 - step) / 4)) + step % 2))
    return points
