from bisect import bisect_right
from itertools import accumulate, pairwise
from typing import Self

from pydantic import model_validator

from showcase.shake.offset import REST, Channels, Offset
from showcase.shake.plugins import kind
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.layer import AIM_SWITCH, Kind, Layer, Motion
from showcase.shake.presets.outline import Outline, outline_of
from showcase.yamlio.model import FieldError, Model, about, number


class Key(Model):
    time: float = number(0.0, "When the curve passes this key.", 0, 3600, "s", slider=(0, 2))
    x: float = number(0.0, "The share of the amplitude, to the right.", -1, 1)
    y: float = number(0.0, "The share of the amplitude, upwards.", -1, 1)
    roll: float = number(0.0, "The share of the layer's roll.", -1, 1)
    zoom: float = number(0.0, "The share of the layer's zoom.", -1, 1)


_WAY_HOME = 0.05  # seconds, from a last key that is not where the curve must end
_DIP = (Key(), Key(time=0.08, y=-1, roll=1, zoom=1), Key(time=0.24, y=0.3), Key(time=0.45))


@kind("curve")
class Curve(Kind):
    """Your own keyframes, joined smoothly and never overshot."""

    keys: tuple[Key, ...] = about(_DIP, "Keyframes {time, x, y, roll, zoom}, in order of time.")
    loop: bool = about(False, "Start again after the last key, until it is stopped.")
    aimed: bool = about(False, "Turn the keys' +x along the play's aim.", **AIM_SWITCH)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for index, (earlier, key) in enumerate(pairwise(self.keys), 1):
            if key.time - earlier.time < 1e-6:
                message = (
                    f"{key.time:g} s must be later than key {index}, which comes before it "
                    f"and is at {earlier.time:g} s"
                )
                raise FieldError(message, "keys", index, "time")
        if not self.keys or self.keys[-1].time < 1e-6:
            raise FieldError("a curve needs a key with a time after 0", "keys")
        return self

    def motion(self, seed: int, layer: Layer) -> Motion:
        times, values, slopes = spline_of(self)
        end, loop = times[-1], self.loop

        def along(t: float) -> Channels:
            t = t % end if loop else min(t, end)
            i = min(bisect_right(times, t), len(times) - 1)
            span = times[i] - times[i - 1]
            u = (t - times[i - 1]) / span
            blend, leave, arrive = (
                u * u * (3 - 2 * u),
                span * u * (1 - u) ** 2,
                span * u * u * (u - 1),
            )
            x, y, roll, zoom = (
                a + (b - a) * blend + da * leave + db * arrive
                for a, b, da, db in zip(*values[i - 1 : i + 1], *slopes[i - 1 : i + 1], strict=True)
            )
            return x, y, roll, zoom

        return along

    def needs_attack(self, layer: Layer) -> bool:
        return spline_of(self)[1][0] != REST

    @property
    def length(self) -> float | None:
        return None if self.loop else spline_of(self)[0][-1]


@cached_by_identity
def spline_of(curve: Curve) -> tuple[list[float], list[Offset], list[Offset]]:
    """Times, values and slopes. Keys are added where a start or an end would otherwise jump."""
    times = [key.time for key in curve.keys]
    values = [Offset(key.x, key.y, key.roll, key.zoom) for key in curve.keys]
    if times[0] > 0:
        times, values = [0.0, *times], [values[-1] if curve.loop else REST, *values]
    home = values[0] if curve.loop else REST
    if values[-1] != home:
        times, values = [*times, times[-1] + _WAY_HOME], [*values, home]
    chords = [
        (b - a) * (1 / (t1 - t0)) for (t0, a), (t1, b) in pairwise(zip(times, values, strict=True))
    ]
    ends = (chords[-1], chords[0]) if curve.loop else (REST, REST)
    slopes = [Offset(*map(_slope, a, b)) for a, b in pairwise([ends[0], *chords, ends[1]])]
    return times, values, slopes


@outline_of.register
def _outline(curve: Curve) -> Outline:
    times, values, _ = spline_of(curve)
    sizes = [max(map(abs, value)) for value in values]
    # A triangle wave climbs four times its height in a cycle.
    travel = [max(map(abs, b - a)) for a, b in pairwise(values)]
    steepest = max(way / (t1 - t0) for way, (t0, t1) in zip(travel, pairwise(times), strict=True))
    pace = steepest / 4 / (max(sizes) or 1)
    if curve.loop:
        return Outline(pace, times=(0.0,), levels=(max(sizes),))
    return Outline(pace, times=tuple(times), levels=tuple(accumulate(sizes[::-1], max))[::-1])


def _slope(before: float, after: float) -> float:
    """The harmonic mean, flat at a turn, which keeps a cubic monotone (Fritsch and Butland)."""
    return 2 * before * after / (before + after) if before * after > 0 else 0.0
