"""Vulnerability: the factor by which each cause of damage is multiplied."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter

from vehicleframework.content.parsing.document import Items, Text
from vehicleframework.content.parsing.values import Amount, Id, Many, read_call, read_number, read_with


def _read_factor(value: object) -> tuple[str, float]:
    cause, factor = read_call(value, "bullet(0.5)")
    return cause, read_number(factor, low=0)


_LISTED = TypeAdapter[tuple[tuple[str, float], ...]](
    Many[Annotated[tuple[str, float], read_with(_read_factor)]]
)


def _as_section(value: object) -> object:
    return dict(_LISTED.validate_python(value)) if isinstance(value, Items | Text) else value


Vulnerability = Annotated[Mapping[Id, Amount], BeforeValidator(_as_section)]
"""Written as a section, or as a list of `cause(factor)`. Causes are in lower case."""

VULNERABILITY = TypeAdapter[Mapping[str, float]](Vulnerability)
