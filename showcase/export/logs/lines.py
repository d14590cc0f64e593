"""The lines of a log, word by word. docs/development/runtime-spec.md says what each word means."""

from typing import Annotated, Literal, NamedTuple, TypeVar
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator, Field

from showcase.shake.recording.recorder import MOST_SECONDS
from showcase.shake.recording.start import held_amount

T = TypeVar("T")


def _name_in(word: str) -> str:
    if len(word) < 2 or word[0] != '"' or word[-1] != '"':
        raise ValueError("a name stands in double quotes")
    return unquote(word[1:-1])


def _numbers_in(word: str) -> list[str]:
    return [] if word == "-" else word.split(",")


Name = Annotated[str, AfterValidator(_name_in)]
Number = Annotated[float, Field(allow_inf_nan=False)]
Amount = Annotated[Number, Field(ge=-1e-6), AfterValidator(held_amount)]  # rounding may pass 0
Share = Annotated[Number, Field(ge=0, le=1)]
Point = Annotated[tuple[Number, Number], BeforeValidator(_numbers_in)]
Place = Annotated[
    tuple[Number, ...], Field(min_length=2, max_length=3), BeforeValidator(_numbers_in)
]
Ramp = Annotated[tuple[Amount, Amount, Amount], BeforeValidator(_numbers_in)]
Several = Annotated[tuple[T, ...], BeforeValidator(_numbers_in)]
Maybe = Annotated[T | None, BeforeValidator(lambda word: None if word == "-" else word)]


class Seconds(NamedTuple):
    seconds: Annotated[Number, Field(gt=0, le=MOST_SECONDS)]


class View(NamedTuple):
    width: Amount
    height: Amount
    reference_height: Amount
    snap: Amount


class Picture(NamedTuple):
    png_in_base64: str


class Snapshot(NamedTuple):
    gone: Amount
    frozen: Amount = 0.0


class Running(NamedTuple):
    handle: int
    name: Name
    seed: int
    ignore_time_scale: bool
    aim: Maybe[Point]
    at: Maybe[Place]
    sustained: bool
    time: Amount
    arrival: Amount
    clock: Amount
    fresh: Share
    strength: Ramp
    rate: Ramp
    nearness: Ramp
    weight: Ramp
    released: Maybe[Amount]
    layers: Several[int]
    trauma: Maybe[Share]
    felt: Maybe[Ramp]
    hits: Several[Amount]
    release: Maybe[Amount] = None
    duration: Maybe[Amount] = None
    part: Annotated[Literal["alone", "view", "object"], BeforeValidator(_name_in)] = "alone"
    object: Maybe[int] = None


class Tired(NamedTuple):
    name: Name
    freshness: Share


class Play(NamedTuple):
    handle: int
    name: Name
    seed: int
    ignore_time_scale: bool
    aim: Maybe[Point]
    strength: Amount
    rate: Amount
    at: Maybe[Place]
    listener: Maybe[Place]
    on_screen: Maybe[Point]
    duration: Maybe[Amount] = None
    object: Maybe[int] = None
    object_aim: Maybe[Point] = None
    object_on_screen: Maybe[Point] = None


class Set(NamedTuple):
    handle: int
    strength: Maybe[Amount]
    rate: Maybe[Amount]
    at: Maybe[Place]
    listener: Maybe[Place]
    over: Amount


class Stop(NamedTuple):
    handle: int
    over: Maybe[Amount] = None


class StopAll(NamedTuple):
    over: Maybe[Amount] = None


class Reset(NamedTuple):
    paused: bool


class Update(NamedTuple):
    dt: Amount
    time_scale: Amount
    paused: bool
    paused_for: Amount
    still_for: Amount
    listener: Place


class Seen(NamedTuple):
    pass


class Bank(NamedTuple):
    pass


Heading = Seconds | View | Picture
Entry = Snapshot | Running | Tired | Play | Set | Stop | StopAll | Reset | Update | Seen | Bank

BY_VERB: dict[str, type[Heading | Entry]] = {
    "seconds": Seconds, "view": View, "picture": Picture,
    "snapshot": Snapshot, "running": Running, "tired": Tired,
    "play": Play, "set": Set, "stop": Stop, "stop_all": StopAll, "reset": Reset,
    "update": Update, "seen": Seen, "bank": Bank,
}  # fmt: skip
