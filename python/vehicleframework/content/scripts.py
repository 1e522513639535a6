"""Conditions and effects, such as `state(flying)` and `delay(20)`, checked against the vocabulary."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from vehicleframework.content.diagnostics import Place, quoted, suggestion
from vehicleframework.content.parsing import values
from vehicleframework.content.parsing.document import place_of
from vehicleframework.content.parsing.template import keyed_by, reading_of
from vehicleframework.content.parsing.values import Many
from vehicleframework.content.states import StateKind
from vehicleframework.content.vocabulary import Argument, Shape, Vocabulary


class DeathKind(StrEnum):
    EXPLODE = auto()
    CRASH = auto()
    SINK = auto()


class Trigger(StrEnum):
    """When a list of custom effects runs."""

    ENGINE_START = auto()
    ENGINE_START_FAIL = auto()
    ENGINE_STOP = auto()
    FIRE_START = auto()
    EXPLODE = auto()
    CRASH = auto()
    SINK = auto()
    DIE = auto()


class Operator(StrEnum):
    LESS_THAN = auto()
    MORE_THAN = auto()
    AT_MOST = auto()
    AT_LEAST = auto()


@dataclass(frozen=True, slots=True)
class Comparison:
    operator: Operator
    value: float


@dataclass(frozen=True, slots=True)
class Call:
    """A condition or an effect. Its arguments are of the types that its shape names."""

    name: str
    arguments: tuple[object, ...]


def _read_comparison(text: str) -> Comparison:
    operator, _, value = text.partition("=")
    return Comparison(values.read_choice(Operator, operator), values.read_number(value))


_READERS: Mapping[Argument, Callable[[str], object]] = {
    Argument.BONE: values.read_id,
    Argument.BONE_PAIR: values.read_pair,
    Argument.COMPARISON: _read_comparison,
    Argument.DEATH: lambda text: values.read_choice(DeathKind, text),
    Argument.FLAG: values.read_flag,
    Argument.NAME: values.read_name,
    Argument.NUMBER: values.read_number,
    Argument.STATE: lambda text: values.read_choice(StateKind, text),
    Argument.WHOLE: lambda text: values.read_whole(text, low=0),
}


@dataclass(frozen=True, slots=True)
class _Parser:
    vocabulary: Vocabulary
    warn: Callable[[str], None]

    def condition(self, name: str, parts: list[str]) -> Call:
        return self._call(name, _shape(name, "condition", self.vocabulary.conditions), parts)

    def effect(self, name: str, parts: list[str]) -> Call:
        return self._call(name, _shape(name, "effect", self.vocabulary.effects), parts)

    def _call(self, name: str, shape: Shape, parts: list[str]) -> Call:
        name = name.lower()
        usage = f"{name}({';'.join(shape)})"
        if parts and shape == (Argument.CONDITION,):
            return Call(name, (self.condition(parts[0], parts[1:]),))
        if parts and shape == (Argument.CONDITIONS,):
            return Call(name, self._conditions(parts))
        if len(parts) != len(shape):
            raise ValueError(f"must be written as {usage}")
        try:
            return Call(name, tuple(map(self._argument, shape, parts)))
        except ValueError as error:
            raise ValueError(f"in {usage}: {error}") from error

    def _conditions(self, parts: list[str]) -> tuple[Call, ...]:
        """Each starts at a `type=value`, and takes as many parts as it has arguments."""
        calls = []
        while parts:
            name, _, first = (piece.strip() for piece in parts[0].partition("="))
            shape = _shape(name, "condition", self.vocabulary.conditions)
            if Argument.CONDITIONS in shape:
                raise ValueError(
                    f"{quoted(name)} cannot stand inside another condition; give it its own line"
                )
            taken = max(1, len(shape))
            calls.append(self._call(name, shape, [first, *parts[1:taken]] if first else []))
            parts = parts[taken:]
        return tuple(calls)

    def _argument(self, kind: Argument, text: str) -> object:
        if kind is not Argument.COMPONENT:
            return _READERS[kind](text)
        name = text.lower().removeprefix("component=")
        if name not in self.vocabulary.components:
            advice = suggestion(name, self.vocabulary.components)
            self.warn(f"no component {quoted(name)}, so this condition does not hold; {advice}")
        return name


def _shape(name: str, noun: str, known: Mapping[str, Shape]) -> Shape:
    if name.lower() not in known:
        raise ValueError(f"unknown {noun} {quoted(name)}; {suggestion(name, known)}")
    return known[name.lower()]


def _split(value: object, example: str) -> tuple[str, list[str]]:
    name, inside = values.read_call(value, example)
    return name, [part.strip() for part in inside.split(";")] if inside else []


def _parser(value: object, info: ValidationInfo) -> _Parser:
    reading = reading_of(info)
    return _Parser(reading.vocabulary, partial(reading.report.warn, place_of(value, Place(""))))


def _read_condition(value: object, info: ValidationInfo) -> Call:
    return _parser(value, info).condition(*_split(value, "state(flying)"))


def _read_effect(value: object, info: ValidationInfo) -> Call:
    return _parser(value, info).effect(*_split(value, "delay(20)"))


Conditions = Many[Annotated[Call, PlainValidator(_read_condition)]]
"""All of them must hold."""
Scripts = Annotated[Mapping[Trigger, Many[Annotated[Call, PlainValidator(_read_effect)]]], keyed_by(Trigger)]
