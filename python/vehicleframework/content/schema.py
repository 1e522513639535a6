"""JSON Schemas for editors, derived from the templates' types.

A schema sees one file at a time, so whether a fuel or a bone exists is left to the loader.
"""

import inspect
import re
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import PlainValidator

from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.components import Component, Components
from vehicleframework.content.config import Config
from vehicleframework.content.damage import Vulnerability
from vehicleframework.content.death import Death
from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.content.figures import Figures
from vehicleframework.content.flans.armour import ARMOUR_KEYS, PART_KEYS
from vehicleframework.content.flans.figure_reader import INERT_KEYS
from vehicleframework.content.flans.keys import KEYS
from vehicleframework.content.flans.layout import LIST_KEYS
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.models.block_boxes import ModelFile, WrittenBone
from vehicleframework.content.parsing import values
from vehicleframework.content.parsing.template import Definition, Template, fold_key
from vehicleframework.content.trains import Trains
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.content.weapons import Weapon
from vehicleframework.geometry.types import Vector

Schema = dict[str, Any]


class FileKind(StrEnum):
    VEHICLE = auto()
    MODEL = auto()
    AMMUNITION = auto()
    WEAPON = auto()
    DEATH = auto()
    ARMOR = auto()
    FUEL = auto()
    ENGINE = auto()
    CONFIG = auto()
    TRAINS = auto()


_FILES: dict[FileKind, Any] = {
    FileKind.VEHICLE: Mapping[str, VehicleType],
    FileKind.MODEL: ModelFile,
    FileKind.AMMUNITION: Mapping[str, Ammunition],
    FileKind.WEAPON: Mapping[str, Weapon],
    FileKind.DEATH: Mapping[str, Death],
    FileKind.ARMOR: Mapping[str, Vulnerability],
    FileKind.FUEL: Mapping[str, Fuel],
    FileKind.ENGINE: Mapping[str, EnginePart],
    FileKind.CONFIG: Config,
    FileKind.TRAINS: Trains,
}
_VALUE: Schema = {"type": ["string", "number", "boolean", "null"]}
_VALUES: Schema = {"type": [*_VALUE["type"], "array"], "items": _VALUE}
_TRIPLE: Schema = {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}
_NOT_FIELDS: dict[type, Schema] = {
    Weapon: {"template": _VALUE, "projectile-velocity": {"type": "number", "minimum": 0}},
    Death: {"template": _VALUE},
}
_NOT_WRITTEN = {Definition: "id", VehicleType: "source"}
_IMPLIED = {Definition: "name", Component: "alias"}
_SECTION = ["object", "null"]
"""A key with no value is absent."""


def schema_of(file: FileKind) -> Schema:
    writer = _Writer()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A VehicleFramework {file} file",
        "allOf": [writer.describe(_FILES[file])],
        "definitions": writer.definitions,
    }


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def describe(self, annotation: Any) -> Schema:
        kind, validators = _unwrapped(annotation)
        arguments = get_args(kind)
        if kind in (int, float):
            return {"type": ["integer" if kind is int else "number", "null"], **_bounds(validators)}
        if kind is bool:
            return {
                "anyOf": [
                    {"type": ["boolean", "null"]},
                    _any_case(["yes", "no", "on", "off", "true", "false"]),
                ]
            }
        if kind == Vector:
            return _TRIPLE
        if kind is Figures:
            return self._physics()
        if get_origin(kind) is tuple and arguments[-1] is ...:
            entry = self.describe(arguments[0])
            return {"if": {"type": "array"}, "then": {"items": entry}, "else": entry}
        if get_origin(kind) is tuple:
            return _VALUES
        if get_origin(kind) is Mapping:
            return self._labelled(kind)
        if inspect.isclass(kind) and issubclass(kind, StrEnum):
            return {"anyOf": [{"enum": [*kind, None]}, _any_case(kind)]}
        if inspect.isclass(kind) and issubclass(kind, Template):
            name = kind.__name__.lstrip("_")
            if name not in self.definitions:
                self.definitions[name] = self._template(kind)
            return {"$ref": f"#/definitions/{name}"}
        return _VALUE

    def _labelled(self, mapping: Any) -> Schema:
        label, entry = _unwrapped(get_args(mapping)[0])[0], self.describe(get_args(mapping)[1])
        if issubclass(label, StrEnum):
            return _closed(dict.fromkeys(map(str, label), entry))
        if mapping == _unwrapped(Vulnerability)[0]:
            return {"type": [*_SECTION, "array", "string"], "additionalProperties": entry, "items": _VALUE}
        return {"type": _SECTION, "additionalProperties": entry}

    def _template(self, template: type[Template]) -> Schema:
        keys: Schema = {key: {"description": "Has no effect."} for key in template.inert_keys}
        required = []
        for name, field in template.model_fields.items():
            key = name if template is Components else field.alias or name
            if key in _for(template, _NOT_WRITTEN):
                continue
            keys[key] = self.describe(field.rebuild_annotation())
            if isinstance(field.default, bool | int | float | str):
                keys[key] = keys[key] | {"default": field.default}
            if field.is_required() and key not in _for(template, _IMPLIED):
                required.append(key)
        for more in _for(template, _NOT_FIELDS):
            keys |= more
        folded = template.spelling("A-b") == "ab"
        schema = _closed(keys, folded=folded, exact=template.spelling("A") == "A")
        if template is VehicleType:  # A pack's definition, or physics, stands in for what it lacks.
            either = [["definition"], ["physics", "skins", "model"], required]
            return schema | {"anyOf": [{"required": keys} for keys in either]}
        if template is WrittenBone:
            return {"if": {"type": "array"}, "then": _TRIPLE, "else": schema | {"required": required}}
        return schema | ({"required": required} if required else {})

    def _physics(self) -> Schema:
        kinds = {name: _unwrapped(hint)[0] for name, hint in get_type_hints(Figures).items()}
        keys: Schema = dict.fromkeys((*ARMOUR_KEYS, *INERT_KEYS, "Type"), _VALUE)
        keys |= dict.fromkeys((*LIST_KEYS, *PART_KEYS), _VALUES)
        keys |= {"Boat": self.describe(bool), "ModelScale": self.describe(float)}
        for key in KEYS:
            kind = kinds[key.field]
            keys[key.name] = self.describe(kind) if kind in (bool, int, float) else _VALUE
        schema = _closed(keys, folded=True)
        schema["patternProperties"] |= {
            _pattern([key.name.removeprefix("Real")], folded=True): keys[key.name] for key in KEYS if key.real
        }
        return schema


def _for(template: type, table: Mapping[Any, Any]) -> list[Any]:
    return [entry for base, entry in table.items() if issubclass(template, base)]


def _unwrapped(annotation: Any) -> tuple[Any, list[PlainValidator]]:
    """The type without `None` or `Annotated`, and its validators."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (inner,) = set(arguments) - {NoneType}
        return _unwrapped(inner)
    if origin is Annotated:
        inner, validators = _unwrapped(arguments[0])
        return inner, [*validators, *(each for each in arguments[1:] if isinstance(each, PlainValidator))]
    return annotation, []


def _bounds(validators: list[PlainValidator]) -> Schema:
    if get_args(values.Positive)[1] in validators:
        return {"exclusiveMinimum": 0}
    limits = inspect.getclosurevars(validators[0].func).nonlocals if validators else {}
    ends = (("minimum", limits.get("low")), ("maximum", limits.get("high")))
    return {word: end for word, end in ends if end is not None and abs(end) < values.LARGEST}


def _closed(keys: Schema, *, folded: bool = False, exact: bool = False) -> Schema:
    """A section of only these keys. An editor offers `properties`, and accepts the other spellings."""
    schema = {"type": _SECTION, "properties": keys, "additionalProperties": False}
    spellings = {f"^(?!{key}$){_pattern([key], folded=folded)}": entry for key, entry in keys.items()}
    return schema if exact else schema | {"patternProperties": spellings}


def _any_case(words: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": _pattern(words)}


def _pattern(words: Iterable[str], *, folded: bool = False) -> str:
    """JSON Schema's patterns have no flag for ignoring case."""

    def spelt(word: str) -> str:
        letters = (re.sub("[a-z]", lambda found: f"[{found[0]}{found[0].upper()}]", each) for each in word)
        return ("[-_]*" if folded else "").join(letters)

    return f"^({'|'.join(spelt(fold_key(word) if folded else word.lower()) for word in words)})$"
