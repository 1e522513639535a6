"""The form in which the game tells the loader what it understands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Argument(StrEnum):
    """What stands in one place of a call. The value is how messages spell it."""

    BONE = "bone"
    BONE_PAIR = "base.align"
    COMPARISON = "less_than=number"
    COMPONENT = "component"
    DEATH = "death"
    FLAG = "true or false"
    NAME = "name"
    NUMBER = "number"
    STATE = "state"
    WHOLE = "whole number"
    CONDITION = "type;payload"
    """One condition, which takes all of the call's arguments."""
    CONDITIONS = "type=value;…"
    """One or more conditions, which take all of the call's arguments."""


Shape = tuple[Argument, ...]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Names are in lower case."""

    components: tuple[str, ...] = ()
    conditions: Mapping[str, Shape] = field(default_factory=dict)
    effects: Mapping[str, Shape] = field(default_factory=dict)
