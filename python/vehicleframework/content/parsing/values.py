"""The plain values of templates. Each reader raises ValueError with what to tell the owner."""

import math
import re
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BeforeValidator, PlainValidator

from vehicleframework.content.diagnostics import quoted, suggestion
from vehicleframework.content.parsing.document import Items, Text
from vehicleframework.content.text import colour

LARGEST = 1e9
E = TypeVar("E", bound=StrEnum)

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CALL = re.compile(r"([^()]+)\(([^()]*)\)")


def read_text(value: object) -> str:
    if value is None:
        raise ValueError("has no value; write one, in quotes if it starts with #")
    if isinstance(value, dict | list):
        raise ValueError("must be one value, not a list or a section; put text in quotes")
    return str(value)


def read_name(value: object) -> str:
    if not (name := read_text(value).strip()):
        raise ValueError("must not be empty")
    return name


def read_id(value: object) -> str:
    return read_name(value).lower()


def read_flag(value: object) -> bool:
    if (flag := _FLAGS.get(read_id(value))) is None:
        raise ValueError(f"must be true or false, not {quoted(value)}")
    return flag


def read_number(value: object, low: float = -LARGEST, high: float = LARGEST) -> float:
    text = read_text(value)
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"must be a plain number such as 10 or 2.5, not {quoted(text)}")
    if not low <= number <= high:
        bound = f"at least {low:,.10g}" if number < low else f"at most {high:,.10g}"
        raise ValueError(f"must be {bound}, not {quoted(text)}")
    return number


def read_positive(value: object, high: float = LARGEST) -> float:
    """The floor keeps every later division finite."""
    if read_number(value, high=high) <= 0:
        raise ValueError(f"must be greater than 0, not {quoted(value)}")
    return read_number(value, 1 / LARGEST, high)


def read_whole(value: object, low: float = -LARGEST, high: float = LARGEST) -> int:
    if not (number := read_number(value, low, high)).is_integer():
        raise ValueError(f"must be a whole number, not {quoted(value)}")
    return int(number)


def read_choice(kind: type[E], value: object) -> E:
    text = read_id(value)
    for member in kind:
        if member.lower() == text:
            return member
    raise ValueError(f"{quoted(value)} is not known here; {suggestion(text, kind)}")


def read_call(value: object, example: str) -> tuple[str, str]:
    """Splits `name(inside)`."""
    if not (call := _CALL.fullmatch(read_name(value))):
        raise ValueError(f"must be written like {example}, not {quoted(value)}")
    return call[1].strip(), call[2].strip()


class BonePair(NamedTuple):
    """The direction from `base` to `align`."""

    base: str
    align: str


def read_pair(value: object) -> BonePair:
    bones = [bone.strip() for bone in read_id(value).split(".")]
    if len(bones) != 2 or not all(bones):
        raise ValueError(f"must be two bones joined by a dot, like exit.exit_align, not {quoted(value)}")
    return BonePair(*bones)


def read_with(reader: Callable[[object], object]) -> PlainValidator:
    return PlainValidator(lambda value: reader(value))


def between(low: float, high: float = LARGEST) -> PlainValidator:
    return PlainValidator(lambda value: read_number(value, low, high))


def whole_between(low: float, high: float = LARGEST) -> PlainValidator:
    return PlainValidator(lambda value: read_whole(value, low, high))


def one_of(kind: type[StrEnum]) -> PlainValidator:
    return PlainValidator(lambda value: read_choice(kind, value))


T = TypeVar("T")
Many = Annotated[
    tuple[T, ...],
    BeforeValidator(lambda value: Items([value], value.place) if isinstance(value, Text) else value),
]
"""A list. One value may stand for a list of one."""

Name = Annotated[str, read_with(read_name)]
Id = Annotated[str, read_with(read_id)]
"""An id, bone or material, in lower case."""
Label = Annotated[str, read_with(lambda value: colour(read_text(value)))]
"""Text for players, with its colours as `§` codes."""
Pair = Annotated[BonePair, read_with(read_pair)]
Flag = Annotated[bool, read_with(read_flag)]
Number = Annotated[float, between(-LARGEST)]
Amount = Annotated[float, between(0)]
Positive = Annotated[float, read_with(read_positive)]
Share = Annotated[float, between(0, 1)]
Whole = Annotated[int, whole_between(-LARGEST)]
Count = Annotated[int, whole_between(0)]
