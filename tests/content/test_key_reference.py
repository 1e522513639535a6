"""docs/keys.md has exactly the keys, types and defaults of the templates."""

import inspect
import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

import pytest
from pydantic import PlainValidator

from vehicleframework.content import components
from vehicleframework.content.ammunition import Ammunition, PotionCloud, Projectile
from vehicleframework.content.behaviour import Behaviour
from vehicleframework.content.config import Config, PhysicsSettings
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.death import Wreck
from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.content.figures import Figures
from vehicleframework.content.flans.armour import ARMOUR_KEYS
from vehicleframework.content.flans.keys import KEYS
from vehicleframework.content.flans.layout import LIST_KEYS
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.items import ItemPath
from vehicleframework.content.parsing import values
from vehicleframework.content.parsing.template import Definition, Template
from vehicleframework.content.scripts import Call, Trigger
from vehicleframework.content.senses import Cue, Particle, Sound
from vehicleframework.content.states import State
from vehicleframework.content.trains import TrackEffects, Trains
from vehicleframework.content.vehicle import Seat, SeatKind, VehicleType
from vehicleframework.content.weapons import Weapon
from vehicleframework.game.vocabulary import VOCABULARY

DOCS = Path(__file__).parents[2] / "docs"

HEADINGS = {
    VehicleType: "Vehicle",
    Behaviour: "Behaviour",
    State: "State",
    components.Component: "Every component",
    components.Hull: "Hull",
    components.Powerplant: "Either engine",
    components.Engine: "Engine",
    components.GearedEngine: "Geared engine",
    components.Wings: "Wings",
    components.Balloon: "Balloon",
    components.Pump: "Pump",
    components.Harness: "Harness",
    Weapon: "Weapon",
    Ammunition: "Ammunition",
    Projectile: "Projectile",
    Wreck: "Wreck",
    Fuel: "Fuel",
    EnginePart: "Engine item",
    Sound: "Sound",
    Particle: "Particle",
    Trains: "Trains",
    TrackEffects: "Track effects",
}
"""A template with no heading is written out under the one that holds it, with dotted keys."""

NOT_FIELDS = {
    VehicleType: {"death.template": ("id", "")},
    Weapon: {"template": ("id", ""), "projectile-velocity": ("number ≥ 0", "")},
}
NOT_WRITTEN = {VehicleType: {"source"}, components.Component: {"alias"}}
"""Each kind of component has an `alias` of its own."""

WORDS = {
    bool: "flag",
    int: "whole",
    float: "number",
    str: "name",
    tuple[float, float]: "range",
    values.BonePair: "pair",
    ItemPath: "item",
    Seat: "seat",
    Call: "call",
    PotionCloud: "potion",
    Figures: "physics",
    Input: "input",
    Action: "action",
    Cue: "cue",
    Trigger: "trigger",
}
READERS = {
    get_args(alias)[1]: word
    for alias, word in ((values.Id, "id"), (values.Label, "text"), (values.Positive, "number > 0"))
}


def unwrapped(annotation):
    """The type without `None` or `Annotated`, and its validators."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (inner,) = set(arguments) - {NoneType}
        return unwrapped(inner)
    if origin is Annotated:
        inner, validators = unwrapped(arguments[0])
        return inner, [*validators, *(each for each in arguments[1:] if isinstance(each, PlainValidator))]
    return annotation, []


def is_template(kind):
    return inspect.isclass(kind) and issubclass(kind, Template)


def heading_of(template):
    """A subclass that adds no key shares its base's."""
    if template in HEADINGS:
        return HEADINGS[template]
    return None if own_keys_of(template) else HEADINGS[documented_base_of(template)]


def bounds(validator):
    limits = inspect.getclosurevars(validator.func).nonlocals
    low, high = limits.get("low", -values.LARGEST), limits.get("high", values.LARGEST)
    return f" {low} to {high}" if high < values.LARGEST else f" ≥ {low}" if low > -values.LARGEST else ""


def type_of(annotation):
    kind, validators = unwrapped(annotation)
    if validators and validators[0] in READERS:
        return READERS[validators[0]]
    if kind in WORDS:
        return WORDS[kind] + "".join(map(bounds, validators))
    if get_origin(kind) is tuple:
        return f"list of {type_of(get_args(kind)[0])}"
    if get_origin(kind) is Mapping:
        return " → ".join(map(type_of, get_args(kind)))
    if issubclass(kind, StrEnum):
        return " / ".join(kind)
    return heading_of(kind).lower()


def written(default):
    if default is None or default in ((), {}) or isinstance(default, Template):
        return ""
    if isinstance(default, bool):
        return f"`{str(default).lower()}`"
    return f"`{default:g}`" if isinstance(default, float) else f"`{default}`"


def inner_template(annotation):
    """One that is written out in place, and what stands between its keys and the outer key."""
    kind, joint = unwrapped(annotation)[0], "."
    if get_origin(kind) is Mapping:
        kind, joint = unwrapped(get_args(kind)[1])[0], ".<id>."
    return (kind, joint) if is_template(kind) and not heading_of(kind) else (None, "")


@cache
def keys_of(template):
    keys = {}
    for name, field in template.model_fields.items():
        key = name if template is components.Components else field.alias
        annotation = field.rebuild_annotation()
        if key in NOT_WRITTEN.get(template, ()) or (issubclass(template, Definition) and key == "id"):
            continue
        inner, joint = inner_template(annotation)
        required = field.is_required() and not (issubclass(template, Definition) and key == "name")
        if inner:
            base = documented_base_of(inner)
            if required or base:
                keys[key] = HEADINGS.get(base, "section").lower(), "required" if required else ""
            keys |= {key + joint + each: about for each, about in own_keys_of(inner).items()}
        else:
            default = "required" if required else "" if field.is_required() else written(field.default)
            keys[key] = type_of(annotation), default
    return keys


def documented_base_of(template):
    return next((base for base in template.__mro__[1:] if base in HEADINGS), None)


def own_keys_of(template):
    base = documented_base_of(template)
    inherited = keys_of(base) if base else {}
    own = {key: about for key, about in keys_of(template).items() if about != inherited.get(key)}
    return own | NOT_FIELDS.get(template, {})


def inert_keys_of(template):
    yield from template.inert_keys
    for field in template.model_fields.values():
        kind = unwrapped(field.annotation)[0]
        inner = unwrapped(get_args(kind)[1])[0] if get_origin(kind) is Mapping else kind
        yield from inert_keys_of(inner) if is_template(inner) else ()


def rows_under(heading):
    """The cells of its tables, without their headers or the targets of links."""
    text = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", (DOCS / "keys.md").read_text(encoding="utf-8"))
    (section,) = re.findall(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)
    rows = [line.strip("|").split("|") for line in section.splitlines() if line.startswith("| `")]
    return [[cell.strip() for cell in row] for row in rows]


def names_in(cell):
    return re.findall("`([^`]+)`", cell)


def names_under(heading):
    return sorted(name for row in rows_under(heading) for name in names_in(row[0]))


def documented(heading):
    """A default that is told in words, such as "the id", is one that the template does not hold."""
    assert len(names_under(heading)) == len(set(names_under(heading)))
    keys = {}
    for names, kind, default, meaning in rows_under(heading):
        assert meaning
        literal = default == "required" or re.fullmatch("`[^`]+`", default)
        keys |= dict.fromkeys(names_in(names), (kind, default if literal else ""))
    return keys


@pytest.mark.parametrize("template", HEADINGS, ids=HEADINGS.values())
def test_each_table_has_its_templates_keys_types_and_defaults(template):
    assert documented(HEADINGS[template]) == own_keys_of(template)


def physics_keys():
    kinds = {name: unwrapped(hint)[0] for name, hint in get_type_hints(Figures).items()}
    return {
        key.name: (WORDS.get(kinds[key.field], "name"), written(getattr(Figures(), key.field)))
        for key in reversed(KEYS)
    }


def test_the_physics_section_is_whole():
    others = {"Type": ("name", ""), "Boat": ("flag", "`false`"), "ModelScale": ("number", "`1`")}
    assert documented("Physics") == physics_keys() | others
    assert names_under("Physics lists") == sorted(LIST_KEYS)
    plates = names_under("Physics armour")
    assert sorted([*plates, *(key.replace("Mm", "VsHeatMm") for key in plates)]) == sorted(ARMOUR_KEYS)


@pytest.mark.parametrize(
    ("heading", "names"),
    [("Seats", SeatKind), ("Inputs", Input), ("Actions", Action), ("Triggers", Trigger), ("Cues", Cue)],
)
def test_every_name_is_listed(heading, names):
    assert names_under(heading) == sorted(names)


@pytest.mark.parametrize(
    ("heading", "shapes"), [("Conditions", VOCABULARY.conditions), ("Effects", VOCABULARY.effects)]
)
def test_every_call_is_listed_with_its_arguments(heading, shapes):
    calls = [call.lower().removesuffix(")").split("(") for call in names_under(heading)]
    listed = {name: arguments.count(";") for name, arguments in calls}
    assert listed == {name: ";".join(shape).count(";") for name, shape in shapes.items()}


def test_the_inert_keys_are_listed():
    inert = {key for template in HEADINGS for key in inert_keys_of(template)}
    assert set(names_under("Inert keys")) == inert


def test_the_page_on_configuration_names_every_setting():
    named = set(names_in((DOCS / "configuration.md").read_text(encoding="utf-8")))
    settings = {field.alias for each in (Config, PhysicsSettings) for field in each.model_fields.values()}
    assert settings - {"physics"} - named == set()
