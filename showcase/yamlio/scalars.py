"""Numbers, switches and choices as people write them. Each raises `ValueError` with the cause."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from showcase.yamlio.problems import quote, suggest

DEGREE_BYTE = "\udcb0"  # the sign in the code pages of Windows, as a `Source` has it
# For each unit: its spellings, and the power of ten that each stands for.
_SPELLINGS = {
    "s": {"s": 0, "sec": 0, "secs": 0, "second": 0, "seconds": 0, "ms": -3},
    "Hz": {"hz": 0, "/s": 0},
    "px": {"px": 0, "pixel": 0, "pixels": 0},
    "px/s": {"px/s": 0},
    "°": {"°": 0, "º": 0, DEGREE_BYTE: 0, "deg": 0, "degree": 0, "degrees": 0},
    "": {"%": -2, "x": 0, "×": 0},
}
_LONGEST_NUMBER = 400  # any float can be written out in this many characters
_NUMBER = re.compile(
    r"([-+]?(?:\d+(?:_\d+)*(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,4})?)([^\d.,]*)", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_CLOCK = re.compile(r"\d+(:\d+)+(\.\d*)?")
_NOT_FINITE = re.compile(r"[-+]?\.?(nan|inf|infinity)|[-+]?∞", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s_.-]+")
_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The same for `CircIn`, `circ-in` and `circ_in`."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", word)).casefold()


def has_degree_byte(text: str) -> bool:
    return text.endswith(DEGREE_BYTE)


def split_number(text: str, unit: str) -> tuple[str, str, int]:
    """Its digits, its unit as it is written, and the power of ten that this stands for."""
    if len(text) > _LONGEST_NUMBER:
        raise ValueError(f"{quote(text)} is not a number")
    text = text.strip().replace("−", "-").replace("–", "-")
    match = _NUMBER.fullmatch(text)
    if not match:
        if _CLOCK.fullmatch(text):
            raise ValueError(f"{quote(text)} is ambiguous; write one number, such as 90 or 1.5")
        adjective = "finite " if _NOT_FINITE.fullmatch(text) else ""
        raise ValueError(f"{quote(text)} is not a {adjective}number")
    digits, suffix = match[1], match[2].strip().lower()
    spellings = _SPELLINGS.get(unit, {unit.lower(): 0})
    if suffix and suffix not in spellings:
        wanted = f"is in {unit}" if unit else "has no unit"
        raise ValueError(f"{quote(text)} has the wrong unit; this value {wanted}")
    return digits, match[2], spellings.get(suffix, 0)


def parse_number(text: str, unit: str = "") -> float:
    digits, _, power = split_number(text, unit)
    if _THOUSANDS.fullmatch(digits):
        whole, fraction = digits.replace(",", ""), digits.replace(",", ".")
        raise ValueError(f"the comma in {quote(text)} is ambiguous; write {whole} or {fraction}")
    digits = digits.replace(",", ".")
    # Scaled as a decimal, so that 600ms is the very same float as 0.6.
    value = float(Decimal(digits).scaleb(power) if power else digits)
    if not math.isfinite(value):
        raise ValueError(f"{quote(text)} is not a finite number")
    return value


def parse_whole(text: str, unit: str = "") -> int:
    if len(text) < 30 and text.isdecimal():
        return int(text)  # a long seed would lose digits as a float
    value = parse_number(text, unit)
    if not value.is_integer():
        raise ValueError(f"{quote(text)} is not a whole number")
    return int(value)


def parse_switch(text: str) -> bool:
    if fold(text) not in _SWITCH:
        raise ValueError(f"{quote(text)} is neither true nor false")
    return _SWITCH[fold(text)]


def parse_choice(text: str, choices: Iterable[str]) -> str:
    by_folded = {fold(choice): choice for choice in choices}
    if fold(text) not in by_folded:
        raise ValueError(f"{quote(text)} is unknown; {suggest(text, by_folded.values())}")
    return by_folded[fold(text)]
