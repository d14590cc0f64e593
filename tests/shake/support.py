"""Presets and measures that the library's tests share."""

from itertools import pairwise

from showcase.shake import Kind, Layer, Offset, Preset, Shaker, Stage
from showcase.shake.kinds import Curve, Key

FINE = 1 / 6000
REST = Offset()


class Level(Kind):
    """Holds still at one place, so that the offset is the gain × the amplitude."""

    value: Offset = Offset(1, 1, 1, 1)

    def sample(self, t, seed):
        return self.value


class Push(Kind):
    """Holds still at full length along the aim."""

    direction: tuple[float, float] = (1, 0)

    def sample(self, t, seed):
        return Offset(*self.direction)


class Stopwatch(Kind):
    """At an amplitude of 100, x is the layer's age."""

    def sample(self, t, seed):
        return Offset(t / 100)


class Smooth(Stage):
    half_life: float = 0.1
    _last: Offset = REST

    def __call__(self, offset, dt):
        self._last = offset + (self._last - offset) * 0.5 ** (dt / self.half_life)
        return self._last


def preset(kind, **fields):
    """One layer, with its fields and the preset's side by side, as in YAML."""
    own = {name: fields.pop(name) for name in list(fields) if name in Preset.model_fields}
    return Preset(layers=[Layer(kind=kind, **fields)], **own)


def level(**fields):
    return preset(Level(), **{"attack": 0, **fields})


def playing(what, **options):
    shaker = Shaker({"it": what}, stages=())
    shaker.play("it", **options)
    return shaker


def offset_at(time, what, **options):
    return playing(what, **options).update(time)


def record(shaker, seconds, dt=FINE):
    """The offset now, and after each step."""
    return [shaker.offset, *(shaker.update(dt) for _ in range(round(seconds / dt)))]


def largest_step(offsets):
    return max(abs(p - q) for a, b in pairwise(offsets) for p, q in zip(a, b, strict=True))


def push(size, moves=None, **fields):
    """A layer that stays at that many pixels along its aim, from the first instant."""
    level = Curve(keys=(Key(time=0, x=1), Key(time=1, x=1)), loop=True, aimed=True)
    return Layer(kind=level, amplitude=size, moves=moves, attack=0, fade="none", **fields)
