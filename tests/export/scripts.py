"""Scripts of calls, as engines.py describes them, with the answers that are expected."""

import math
from random import Random as Dice
from types import SimpleNamespace
from typing import NamedTuple, get_args

from showcase.shake import Falloff, Fatigue, Layer, Preset, Shaker, Trauma
from showcase.shake.kinds import Bob, Curve, Directional, Key, Noise, Random, Rumble, Spring
from showcase.shake.presets.easing import Fade
from showcase.shake.presets.registry import name_of
from tests.pinned.running import stages_of

NOWHERE = (None, None)
_SETTINGS = ("intensity", "roll_intensity", "time_scale", "paused", "hit_stop_scale")
_LARGEST_SEED = 2**53 - 1


class Script(NamedTuple):
    name: str
    calls: list
    answers: list
    refused: int = 0


def play(handle, preset, *, at=NOWHERE, direction=NOWHERE, ignore_time_scale=False, **numbers):
    rest = (numbers.get(name) for name in ("strength", "rate", "seed"))
    whole = (numbers.get("on"), numbers.get("duration"))
    return ("play", handle, preset, *at, *direction, *rest, int(ignore_time_scale), *whole)


def sustain(handle, preset, **options):
    return ("sustain", *play(handle, preset, **options)[1:])


def things():
    """Where the objects are that `on` counts. The last tells of no place."""
    return [SimpleNamespace(x=100 * index, y=-50 * index) for index in range(3)] + [object()]


def change(handle, *, strength=None, rate=None, at=NOWHERE, over=None):
    return ("set", handle, strength, rate, *at, over)


def from_pinned(pinned, presets):
    """Its answers are those that were recorded."""
    place = {name: index for index, name in enumerate(presets)}
    of_group = {preset.group: place[name] for name, preset in presets.items()}
    calls, answers = [("no_stages",)], []
    calls += [(name_of(stage), *dict(stage).values()) for stage in stages_of(pinned)]
    calls.append(("new", pinned["seed"]))
    for step in pinned["steps"]:
        match step:
            case {"call": "update", "frames": frames}:
                calls += [("update", dt) for dt, *_ in frames]
                answers += [offset for _, *offset in frames]
            case {"call": "play", "preset": name, "handle": handle, "options": options}:
                calls.append(play(handle, place[name], **options))
            case {"call": "set", "handle": handle, "options": options}:
                calls.append(change(handle, **options))
            case {"call": "stop", "handle": handle}:
                calls.append(("stop", handle))
            case {"call": "stop_all" | "reset" as name}:
                calls.append((name,))
            case {"call": "listener", "value": value}:
                calls.append(("listener", *value))
            case {"call": "intensity", "value": value}:
                calls.append(("intensity", value))
            case {"call": "gain", "group": group, "value": value}:
                calls.append(("gain", of_group[group], value))
            case {"call": "active", "value": value}:
                calls.append(("handle_active", step["handle"]) if "handle" in step else ("active",))
                answers.append([value])
            case {"call": "trauma", "preset": name, "value": value}:
                calls.append(("trauma", place[name]))
                answers.append([value])
            case _:
                raise ValueError(f"no such step: {step}")
    return Script(pinned["name"], calls, answers)


def answered_by_python(name, calls, presets, stages):
    names, handles, answers, refused = list(presets), {}, [], 0
    objects = things()

    def given(**options):
        return {key: value for key, value in options.items() if value not in (None, NOWHERE)}

    for call in calls:
        try:
            match call:
                case "new", seed:
                    shaker = Shaker(presets, seed=seed, stages=stages)
                case ("play" | "sustain") as verb, handle, preset, x, y, aim_x, aim_y, *rest:
                    strength, rate, seed, ignore, on, duration = rest
                    options = given(at=(x, y), direction=(aim_x, aim_y), seed=seed)
                    options |= given(strength=strength, rate=rate, ignore_time_scale=ignore)
                    options |= given(on=None if on is None else objects[on], duration=duration)
                    handles[handle] = getattr(shaker, verb)(names[preset], **options)
                case "set", handle, strength, rate, x, y, over:
                    handles[handle].set(**given(strength=strength, rate=rate, at=(x, y), over=over))
                case "stop", handle, *over:
                    handles[handle].stop(over=over[0] if over else None)
                case "stop_all", *over:
                    shaker.stop_all(over=over[0] if over else None)
                case ["reset"]:
                    shaker.reset()
                case "offset_on", on:
                    answers.append(list(shaker.offset_on(objects[on])))
                case ["world"]:
                    answers.append([shaker.world_dt, shaker.frozen])
                case "listener", x, y:
                    shaker.listener = (x, y)
                case setting, value if setting in _SETTINGS:
                    setattr(shaker, setting, value)
                case "gain", preset, value:
                    shaker.gain[presets[names[preset]].group] = value
                case "update", dt:
                    answers.append(list(shaker.update(dt)))
                case ["motors"]:
                    answers.append(list(shaker.motors))
                case ["active"]:
                    answers.append([shaker.active])
                case "handle_active", handle:
                    answers.append([handles[handle].active])
                case "trauma", preset, *on:
                    answers.append(
                        [shaker.trauma(names[preset], on=objects[on[0]] if on else None)]
                    )
                case _:
                    raise TypeError(f"no such call: {call}")
        except ValueError:
            refused += 1
    return Script(name, calls, answers, refused)


def push(pixels, *, lasts=None, **fields):
    """It stands this far to the right, for so many seconds or until it is stopped."""
    kind = Curve(keys=[Key(time=0, x=1), Key(time=lasts or 1, x=1)], loop=not lasts)
    layer = Layer(kind=kind, amplitude=pixels, attack=0, fade="none", release=0.1)
    return Preset(layers=[layer], **fields)


def random_presets(count):
    dice = Dice(15)
    return {f"random_{index}": _preset(dice) for index in range(count)}


def tiring_presets(count):
    dice = Dice(22)

    def fatigue():
        drop = dice.choice([0, 1, 0.5, dice.random(), dice.uniform(0, 0.1)])
        return Fatigue(drop=drop, recovery=dice.choice([0.001, 0.3, 2, 2, 3600]))

    return {
        f"tiring_{index}": _preset(dice).model_copy(update={"fatigue": fatigue()})
        for index in range(count)
    }


def whole_presets(count):
    """With layers for the view and for an object, and with hit-stop."""
    dice = Dice(32)

    def whole(preset):
        targets = (None, "view", "object")
        layers = [each.model_copy(update={"moves": dice.choice(targets)}) for each in preset.layers]
        fatigue = dice.choice([None, None, Fatigue(drop=0.3, recovery=2)])
        hit_stop = dice.choice([0, 0.03, 0.11, 0.11, 0.7])
        changes = {"layers": tuple(layers), "fatigue": fatigue, "hit_stop": hit_stop}
        return preset.model_copy(update=changes)

    return {f"whole_{index}": whole(_preset(dice)) for index in range(count)}


def random_hits(seed, places):
    """Whole hits among a few objects, with causes that last for some frames."""
    dice = Dice(seed)
    presets = dice.sample(places, dice.randint(1, 3))
    calls, handles = [("new", _seed(dice)), play(0, presets[0])], 1

    def options():
        whole = _some(dice, 0.8, on=dice.randrange(4))
        return _play_options(dice) | whole | _some(dice, 0.25, duration=dice.choice([0, 0.07, 0.4]))

    for _ in range(30):
        preset, handle = dice.choice(presets), dice.randrange(max(handles - 4, 0), handles)
        for _ in range(dice.choice([0, 1, 1, 3])):
            calls.append(play(handles, preset, **options()))
            handles += 1
        over, wrong = dice.choice([None, 0, 0.04, 0.5]), dice.choice([-1, math.nan])
        calls += dice.choices(
            [change(handle, **_changes(dice)), ("stop", handle, over), ("stop_all", over),
             ("reset",), _setting(dice, preset), ("hit_stop_scale", _factor(dice)), ("active",),
             dice.choice([play(handle, preset, on=0, duration=wrong), ("stop", handle, wrong),
                          ("stop_all", wrong), ("hit_stop_scale", wrong)])],
            [4, 4, 1, 0.3, 3, 1, 6, 1],
        )  # fmt: skip
        lasting, dt = options(), dice.choice([1 / 60, 1 / 60, 1 / 144, 0.07, 0.13])
        for _ in range(dice.choice([0, 0, 1, 6])):
            calls += [sustain(handles - 1, preset, **lasting | _some(dice, 0.5, strength=0.4))]
            calls += [("update", dt), ("world",)]
        for _ in range(dice.randint(1, 5)):
            calls += [("update", dt), ("world",), *(("offset_on", on) for on in range(4))]
        calls += [("motors",), ("handle_active", handle), ("trauma", preset, dice.randrange(4))]
    return calls


def random_bursts(seed, places):
    """Plays of the presets at `places` that come in one frame, or about 0.1 s apart, and rests."""
    dice = Dice(seed)
    presets = dice.sample(places, 2)
    calls, handles = [("new", _seed(dice))], 0
    for _ in range(24):
        preset = dice.choice(presets)
        for _ in range(dice.choices([1, 2, 4, 40], [8, 6, 4, 1])[0]):
            calls += [play(handles, preset, **_play_options(dice)), ("handle_active", handles)]
            handles += 1
        handle = dice.randrange(max(handles - 4, 0), handles)
        steered = change(handle, **_changes(dice))
        between = [steered, ("stop", handle), ("reset",), _setting(dice, preset)]
        between += [_wrong_call(dice, preset, handle), ("active",)]
        calls += dice.choices(between, [4, 1, 0.3, 2, 1, 4])
        dt, frames = dice.choice([(1 / 60, 1), (1 / 60, 5), (1 / 60, 6), (0.03, 2), (0.7, 2)])
        calls += [*[("update", dt)] * frames, ("motors",), ("trauma", preset)]
    return calls


def random_calls(seed, preset_count):
    """A fight among a few presets, so that their plays meet."""
    dice = Dice(seed)
    presets = dice.sample(range(preset_count), dice.randint(1, 4))
    calls, handles = [("new", _seed(dice)), play(0, presets[0])], 1
    for _ in range(60):
        preset, handle = dice.choice(presets), dice.randrange(max(handles - 4, 0), handles)
        match dice.choices(["play", "steer", "setting", "wrong", "frames"], [5, 3, 2, 0.3, 8])[0]:
            case "play":
                for _ in range(dice.choice([1, 1, 1, 2, 5])):
                    calls.append(play(handles, preset, **_play_options(dice)))
                    handles += 1
            case "steer":
                steered = change(handle, **_changes(dice))
                choices = [steered, ("stop", handle), ("stop_all",), ("reset",)]
                calls += dice.choices(choices, [12, 6, 1, 0.5])
            case "setting":
                calls.append(_setting(dice, preset))
            case "wrong":
                calls.append(_wrong_call(dice, preset, handle))
            case "frames":
                dt = dice.choice([1 / 60, 1 / 60, 1 / 144, 1 / 30, 0.05, 0.0, dice.uniform(0, 0.2)])
                calls += [("update", dt)] * dice.randint(1, 10)
        calls += [("motors",), ("active",), ("handle_active", handle), ("trauma", preset)]
    return calls


def _some(dice, share, **options):
    return {name: value for name, value in options.items() if dice.random() < share}


def _seed(dice):
    return dice.choice([0, 3, -1, _LARGEST_SEED, -_LARGEST_SEED, dice.randint(-(2**52), 2**52)])


def _place(dice):
    """In quarters, which Godot's vectors hold exactly."""
    return dice.choice(
        [(0.0, 0.0), *[(dice.randint(-2800, 2800) / 4, dice.randint(-9, 9) * 50)] * 9]
    )


def _factor(dice):
    return dice.choice([0, 1, 2, *[dice.uniform(0.1, 3)] * 5])


def _play_options(dice):
    options = _some(dice, 0.3, direction=_place(dice), seed=_seed(dice), ignore_time_scale=True)
    options |= _some(dice, 0.3, strength=_factor(dice), rate=_factor(dice))
    return options | _some(dice, 0.7, at=_place(dice))


def _changes(dice):
    over = dice.choice([0, 0.02, 0.4])
    return _some(dice, 0.5, strength=_factor(dice), rate=_factor(dice), at=_place(dice), over=over)


def _setting(dice, preset):
    return dice.choice([
        ("listener", *_place(dice)),
        ("intensity", _factor(dice)),
        ("roll_intensity", _factor(dice)),
        ("gain", preset, _factor(dice)),
        ("time_scale", dice.choice([0, 0.1, 1, 1, 2.5])),
        ("paused", dice.choice([0, 0, 1])),
    ])  # fmt: skip


def _wrong_call(dice, preset, handle):
    wrong, nowhere = dice.choice([-1, math.nan, math.inf]), (dice.choice([math.nan, -math.inf]), 0)
    number = {dice.choice(["strength", "rate"]): wrong}
    return dice.choice([
        play(handle, preset, **number),
        play(handle, preset, at=nowhere),
        play(handle, preset, direction=nowhere),
        change(handle, at=(5, 5), **number),
        change(handle, strength=3, at=nowhere),
        change(handle, rate=3, over=wrong),
        ("listener", *nowhere),
        ("gain", preset, wrong),
        (dice.choice(["update", "intensity", "roll_intensity", "time_scale"]), wrong),
    ])  # fmt: skip


def _preset(dice):
    speed = dice.choice([None, 900, 4000])
    return Preset(
        layers=[_layer(dice) for _ in range(dice.randint(1, 3))],
        group=dice.choice(["shake", "bob", "world"]),
        stacking=dice.choice(["add", "restart", "trauma"]),
        max_plays=dice.choice([1, 2, 3, 32]),
        falloff=dice.choice(
            [None, *[Falloff(near=60, far=dice.uniform(300, 900), speed=speed)] * 2]
        ),
        trauma=Trauma(
            add=dice.random(), decay=dice.choice([0, 0.8, 3]), exponent=dice.uniform(0.5, 3)
        ),
    )


def _layer(dice):
    kind = _kind(dice)
    amplitude = dice.uniform(1, 60)
    if not Layer(kind=kind).aimed and dice.random() < 0.5:
        amplitude = (dice.choice([0, 25]), amplitude)
    options = _some(dice, 0.6, duration=dice.uniform(0.3, 1.2), roll=dice.uniform(-5, 5), zoom=0.08)
    options |= _some(dice, 0.3, delay=dice.uniform(0, 0.2), attack=dice.choice([0, 0.1]), hold=0.1)
    options |= _some(dice, 0.3, seed=_seed(dice), half_life=0.15, release=dice.choice([0, 0.4]))
    options |= _some(dice, 0.8, fade=dice.choice(get_args(Fade)), haptics=dice.uniform(0, 0.5))
    return Layer(kind=kind, amplitude=amplitude, **options)


def _kind(dice):
    hertz, way = dice.uniform(1, 20), (dice.uniform(-1, 1), dice.uniform(-1, 1))
    times = sorted(dice.sample(range(12), 4))
    keys = [
        Key(time=time / 20, **{name: dice.uniform(-1, 1) for name in ("x", "y", "roll", "zoom")})
        for time in times
    ]
    wave, wobble = dice.choice(["sine", "triangle"]), dice.choice([0, 0.3, 1])
    return dice.choice([
        Directional(frequency=hertz, direction=way, wobble=wobble, wave=wave),
        Noise(frequency=hertz, octaves=dice.randint(1, 6)),
        Rumble(rate=3 * hertz, interpolation=dice.choice(["linear", "smooth"])),
        Random(rate=dice.choice([60, hertz]), shape=dice.choice(["disc", "square"])),
        Spring(frequency=hertz, damping=dice.choice([0, 0.2, 1]), direction=way),
        Bob(frequency=hertz / 3, sway_ratio=dice.choice([0.5, 1])),
        Curve(keys=keys, loop=dice.random() < 0.4, aimed=dice.random() < 0.6),
    ])  # fmt: skip
