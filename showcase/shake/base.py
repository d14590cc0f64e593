"""What every shaker has, and what it takes from its parent."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping, MutableMapping
from weakref import WeakValueDictionary

from showcase.shake.checks import HUGE, non_negative, whole_number
from showcase.shake.hashing import mix
from showcase.shake.playback.settings import Gains
from showcase.shake.presets.loading import built_in_presets
from showcase.shake.presets.preset import Preset
from showcase.yamlio.problems import quote, suggest

_log = logging.getLogger("showcase")


class BaseShaker:
    """Its presets, its seed and the player's settings.

    A setting that changes is passed down to the children there and then, so a frame never has
    to ask a parent. Each `_net` value is the shaker's own times all its ancestors'.
    """

    __slots__ = (
        "__weakref__", "_children", "_gains", "_hit_stop_scale", "_intensity", "_net_gains",
        "_net_hit_stop_scale", "_net_intensity", "_net_roll_intensity", "_parent",
        "_presets", "_roll_intensity", "_seed", "_seeds_given",
    )  # fmt: skip

    def __init__(
        self,
        presets: Mapping[str, Preset] | None,
        seed: int | None,
        intensity: float,
        roll_intensity: float,
        parent: BaseShaker | None,
    ) -> None:
        if parent is not None and not isinstance(parent, BaseShaker):
            raise TypeError(f"parent must be a shaker, not {type(parent).__name__}")
        self._intensity = self._net_intensity = non_negative("intensity", intensity)
        self._roll_intensity = non_negative("roll_intensity", roll_intensity)
        self._net_roll_intensity = self._roll_intensity
        self._hit_stop_scale = self._net_hit_stop_scale = 1.0
        self._seed = 0 if seed is None else whole_number("seed", seed)
        if presets is None:
            presets = built_in_presets() if parent is None else parent._presets
        self._presets: Mapping[str, Preset] = presets
        self._gains: dict[str, float] = {}
        self._net_gains: dict[str, float] = {}
        self._children: WeakValueDictionary[int, BaseShaker] | None = None
        self._seeds_given = 0
        self._parent = parent
        if parent is not None:
            parent._adopt(self, needs_seed=seed is None)

    @property
    def intensity(self) -> float:
        """The player's setting for all shake. 0 is off."""
        return self._intensity

    @intensity.setter
    def intensity(self, intensity: float) -> None:
        self._intensity = non_negative("intensity", intensity)
        self._pass_on_intensities()

    @property
    def roll_intensity(self) -> float:
        """The player's setting for roll alone, since some people mind only that. 0 is none."""
        return self._roll_intensity

    @roll_intensity.setter
    def roll_intensity(self, roll_intensity: float) -> None:
        self._roll_intensity = non_negative("roll_intensity", roll_intensity)
        self._pass_on_intensities()

    @property
    def hit_stop_scale(self) -> float:
        """The player's setting for hit-stop, which `intensity` and `gain` leave alone."""
        return self._hit_stop_scale

    @hit_stop_scale.setter
    def hit_stop_scale(self, scale: float) -> None:
        self._hit_stop_scale = non_negative("hit_stop_scale", scale)
        self._pass_on_hit_stop_scale()

    @property
    def gain(self) -> MutableMapping[str, float]:
        """The player's setting for each group, as in `shaker.gain["bob"] = 0`."""
        return Gains(self._gains, self._set_gain)

    def _adopt(self, child: BaseShaker, *, needs_seed: bool) -> None:
        if self._children is None:  # most shakers have none, and it is slow to make
            self._children = WeakValueDictionary()
        self._children[id(child)] = child
        if needs_seed:
            self._seeds_given += 1
            child._seed = mix(self._seed, -self._seeds_given)  # its plays count from 0 upwards
        child._net_gains.update(self._net_gains)
        child._pass_on_intensities()
        child._net_hit_stop_scale = self._net_hit_stop_scale

    def _living_children(self) -> Iterable[BaseShaker]:
        return self._children.values() if self._children else ()

    def _pass_on_intensities(self) -> None:
        intensity, roll_intensity = self._intensity, self._roll_intensity
        if self._parent is not None:
            intensity = min(intensity * self._parent._net_intensity, HUGE)
            roll_intensity = min(roll_intensity * self._parent._net_roll_intensity, HUGE)
        self._net_intensity, self._net_roll_intensity = intensity, roll_intensity
        for child in self._living_children():
            child._pass_on_intensities()

    def _pass_on_hit_stop_scale(self) -> None:
        inherited = self._parent._net_hit_stop_scale if self._parent else 1.0
        self._set_net_hit_stop_scale(min(self._hit_stop_scale * inherited, HUGE))
        for child in self._living_children():
            child._pass_on_hit_stop_scale()

    def _set_net_hit_stop_scale(self, scale: float) -> None:
        self._net_hit_stop_scale = scale

    def _set_gain(self, group: str, gain: float) -> None:
        if group not in self._gains and group not in (groups := self._groups()):
            advice = suggest(str(group), groups)
            _log.warning(
                "No preset is in the group %s, so its gain does nothing; %s",
                quote(str(group)),
                advice,
            )
        self._gains[group] = gain
        self._pass_on_gain(group)

    def _groups(self) -> set[str]:
        own = {preset.group for preset in self._presets.values()}
        return own.union(*(child._groups() for child in self._living_children()))

    def _pass_on_gain(self, group: str) -> None:
        gain = self._gains.get(group, 1.0)
        if self._parent is not None:
            gain = min(gain * self._parent._net_gains.get(group, 1.0), HUGE)
        self._set_net_gain(group, gain)
        for child in self._living_children():
            child._pass_on_gain(group)

    def _set_net_gain(self, group: str, gain: float) -> None:
        self._net_gains[group] = gain


def eldest_of(shaker: BaseShaker) -> BaseShaker:
    """The one whose settings reach it and all its kin."""
    while shaker._parent is not None:
        shaker = shaker._parent
    return shaker
