"""Changes to the keys of a layer whose kind is a curve. Each stops at a limit, and never raises."""

from bisect import bisect_left
from collections.abc import Iterable

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.shake.kinds.curve import Curve, Key, spline_of
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.layer import Layer
from showcase.tuning.edits.fields import with_field, with_fields
from showcase.tuning.edits.layers import CHANNELS, USUAL_SIZES, size_of, with_size
from showcase.yamlio.model import declarations

KEY_GAP = 0.001  # seconds that an edit leaves between two keys
DEFAULT_KEYS = Curve().keys
LATEST = declarations(Key)["time"].high or 0.0


def curve_of(layer: Layer) -> Curve:
    assert isinstance(layer.kind, Curve)
    return layer.kind


def values_at(curve: Curve, times: Floats) -> Floats:
    """`Curve.motion` for many times at once, as rows of four channels."""
    knots, values, slopes = _arrays(curve)
    times = times % knots[-1] if curve.loop else np.minimum(times, knots[-1])
    i = np.clip(np.searchsorted(knots, times, "right"), 1, len(knots) - 1)
    span = (knots[i] - knots[i - 1])[:, None]
    u = (times - knots[i - 1])[:, None] / span
    blend, leave, arrive = u * u * (3 - 2 * u), span * u * (1 - u) ** 2, span * u * u * (u - 1)
    a, b = values[i - 1], values[i]
    rows: Floats = a + (b - a) * blend + slopes[i - 1] * leave + slopes[i] * arrive
    return rows


@cached_by_identity
def key_table(curve: Curve) -> Floats:
    """A row for each key: its time, and its four channels."""
    return np.array([(key.time, key.x, key.y, key.roll, key.zoom) for key in curve.keys])


def key_on(curve: Curve, time: float, channel: int, share: float) -> Key:
    """A key that leaves the other three channels on their curves."""
    shares = values_at(curve, np.array([time]))[0].tolist()
    shares[channel] = share
    return Key(time=time, **{name: _tidy(s) for name, s in zip(CHANNELS, shares, strict=True)})


def with_keys(layer: Layer, keys: Iterable[Key]) -> Layer:
    changed = with_field(layer, "kind", with_field(layer.kind, "keys", tuple(keys)))
    # The default keys have a roll and a zoom that nobody drew, and that would now be written out.
    return without_unseen(changed) if curve_of(layer).keys == DEFAULT_KEYS else changed


def without_unseen(layer: Layer) -> Layer:
    """With nothing in the channels that have no size, and that its lane therefore does not show."""
    return _without(layer, [name for n, name in enumerate(CHANNELS) if not size_of(layer, n)])


def without_channel(layer: Layer, channel: int) -> Layer:
    """A roll or a zoom loses its size too, since nothing is left to have it."""
    name = CHANNELS[channel]
    cleared = _without(layer, [name])
    return with_field(cleared, name, 0.0) if name in ("roll", "zoom") else cleared


def _without(layer: Layer, channels: list[str]) -> Layer:
    keys = (key.model_copy(update=dict.fromkeys(channels, 0.0)) for key in curve_of(layer).keys)
    return with_field(layer, "kind", with_field(layer.kind, "keys", tuple(keys)))


def with_key_moved(layer: Layer, index: int, channel: int, time: float, share: float) -> Layer:
    keys = curve_of(layer).keys
    key, last = keys[index], index == len(keys) - 1
    first_earliest = KEY_GAP if last else 0.0  # a curve needs a key after 0 s
    earliest = keys[index - 1].time + KEY_GAP if index else first_earliest
    latest = LATEST if last else keys[index + 1].time - KEY_GAP
    # Keys that were typed may stand closer than the gap.
    earliest, latest = min(round(earliest, 9), key.time), max(round(latest, 9), key.time)
    changes = {"time": min(max(time, earliest), latest)}
    if share != getattr(key, CHANNELS[channel]):
        changes[CHANNELS[channel]], layer = _tidy(share), felt_in(layer, channel)
    moved = with_fields(key, changes)
    return layer if moved == key else with_keys(layer, (*keys[:index], moved, *keys[index + 1 :]))


def with_key_added(layer: Layer, channel: int, time: float, share: float) -> tuple[Layer, int]:
    """And its index. Where there is a key already, that one takes the share."""
    curve, time = curve_of(layer), min(max(time, 0.0), LATEST)
    keys = curve.keys
    index = bisect_left(keys, time - KEY_GAP / 2, key=lambda key: key.time)
    if index < len(keys) and keys[index].time < time + KEY_GAP / 2:
        return with_key_moved(layer, index, channel, keys[index].time, share), index
    keys = (*keys[:index], key_on(curve, time, channel, share), *keys[index:])
    return with_keys(felt_in(layer, channel), keys), index


def without_key(layer: Layer, index: int) -> Layer:
    """The last key with a time after 0 stays, since a curve needs one."""
    keys = curve_of(layer).keys
    left = keys[:index] + keys[index + 1 :]
    return with_keys(layer, left) if left and left[-1].time >= 1e-6 else layer


def stretched(layer: Layer, length: float) -> Layer:
    """With its last key at that time, and the others in proportion."""
    keys, times = curve_of(layer).keys, key_table(curve_of(layer))[:, 0]
    closest = float(np.diff(times).min(initial=times[-1]))
    factor = max(min(length, LATEST) / times[-1], min(KEY_GAP / closest, 1.0))
    digits = 3 if closest * factor >= 2 * KEY_GAP else 9
    times = (times * factor).round(digits)
    if np.diff(times).min(initial=times[-1]) < 1e-6:
        return layer
    pairs = zip(keys, times.tolist(), strict=True)
    return with_keys(layer, (key.model_copy(update={"time": time}) for key, time in pairs))


def felt_in(layer: Layer, channel: int) -> Layer:
    """Keys are shares of a size, so a channel that is edited gets one."""
    return layer if size_of(layer, channel) else with_size(layer, channel, USUAL_SIZES[channel])


@cached_by_identity
def _arrays(curve: Curve) -> tuple[Floats, Floats, Floats]:
    times, values, slopes = spline_of(curve)
    return np.array(times), np.array(values), np.array(slopes)


def _tidy(share: float) -> float:
    return round(min(max(share, -1.0), 1.0), 3) + 0.0
