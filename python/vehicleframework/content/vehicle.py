"""A kind of vehicle, as its file describes it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any, Self

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, field_validator

from vehicleframework.content.behaviour import Behaviour
from vehicleframework.content.components import Components
from vehicleframework.content.death import Death, MergedDeath
from vehicleframework.content.diagnostics import Place, quoted, suggestion
from vehicleframework.content.flans.keys import BY_SPELLING
from vehicleframework.content.flans.section import PhysicsSection
from vehicleframework.content.items import Item
from vehicleframework.content.parsing.document import Section, merged
from vehicleframework.content.parsing.template import (
    EMPTY,
    Definition,
    Reading,
    Template,
    fold_key,
    reading_of,
)
from vehicleframework.content.parsing.values import (
    Flag,
    Id,
    Label,
    Many,
    Pair,
    Positive,
    read_call,
    read_choice,
    read_id,
    read_with,
    whole_between,
)
from vehicleframework.content.scripts import Scripts
from vehicleframework.content.senses import Sound
from vehicleframework.content.states import States
from vehicleframework.content.weapons import Weapons

MAX_SEATS = 100


class SeatKind(StrEnum):
    CAPTAIN = auto()
    MECHANIC = auto()
    PASSENGER = auto()
    GUNNER = auto()
    ENTITY = auto()


@dataclass(frozen=True, slots=True)
class Seat:
    """The rider's hips rest at `bone`."""

    kind: SeatKind
    bone: str


def _read_seat(value: object) -> Seat:
    kind, bone = read_call(value, "captain(driver)")
    return Seat(read_choice(SeatKind, kind), read_id(bone))


class Skin(Template):
    name: Label | None = None
    model: Id


class Container(Template):
    inert_keys = ("bones",)

    name: Label = "Container"
    size: Annotated[int, whole_between(1, 54)] = 27
    seat: Id
    allow_items: Many[Item] = ()


class Towing(Template):
    bone: Id
    reversed: Flag = False


class Light(Template):
    vector: Pair
    power: Annotated[int, whole_between(1, 15)] = 8
    falloff: Positive = 1.0


class Utilities(Template):
    lights: Mapping[str, Light] = EMPTY
    horn: Sound | None = None


def _implied_by_physics(place: Place) -> Section:
    empty = Section((), place)
    states = Section([("ground", empty)], place)
    return Section([("behaviour", empty), ("components", empty), ("states", states)], place)


class VehicleType(Definition):
    """`model` is the id of the default skin. Without `physics`, it moves by its engine's own figures.

    `source` is where it is defined, and plays no part in equality.
    """

    inert_keys = ("fixed",)

    definition: Id | None = None
    skins: Mapping[Id, Skin]
    model: Id
    behaviour: Behaviour
    states: States
    components: Components
    physics: PhysicsSection | None = None
    seats: Many[Annotated[Seat, read_with(_read_seat)]] = ()
    entity_seat_whitelist: Many[Id] = ()
    weapons: Weapons = EMPTY
    containers: Mapping[Id, Container] = EMPTY
    death: MergedDeath = Death()
    towable: Flag = False
    towing: Towing | None = None
    utilities: Utilities = Utilities()
    custom_effects: Scripts = EMPTY
    source: Place = Place("")

    @classmethod
    def read(cls, id: str, section: Section, reading: Reading) -> Self | None:
        if section.get("physics") is not None:
            section = merged(_implied_by_physics(section.place), section)
        vehicle = super().read(id, section, reading)
        return vehicle and vehicle.model_copy(update={"source": section.place})

    @classmethod
    def known_keys(cls, reading: Reading) -> Collection[str]:
        return [key for key in super().known_keys(reading) if key != "source"]

    @classmethod
    def home_of(cls, key: str) -> str | None:
        return "physics" if fold_key(key) in BY_SPELLING else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, VehicleType) and dict(self) == dict(other, source=self.source)

    @field_validator("model")
    @classmethod
    def _check_is_a_skin(cls, skin: str, info: ValidationInfo) -> str:
        skins = info.data.get("skins")
        if skins is not None and skin not in skins:
            raise ValueError(f"no skin {quoted(skin)} under skins; {suggestion(skin, skins, 'add it there')}")
        return skin

    @field_validator("seats")
    @classmethod
    def _check_one_to_a_bone(cls, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        if len(seats) > MAX_SEATS:
            raise ValueError(f"has more than the limit of {MAX_SEATS} seats")
        bones = [seat.bone for seat in seats]
        if shared := next((bone for bone in bones if bones.count(bone) > 1), None):
            raise ValueError(f"two seats are on the bone {quoted(shared)}; give each its own")
        return seats

    @field_validator("weapons", "containers", mode="wrap")
    @classmethod
    def _keep_those_with_a_seat(
        cls, written: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> Mapping[str, object]:
        parts = dict(read(written))
        if "seats" not in info.data:
            return parts
        bones = [seat.bone for seat in info.data["seats"]]
        for key, source in written.items():
            if (part := parts.get(read_id(key))) and part.seat not in bones:
                advice = suggestion(part.seat, bones, "add it there")
                message = f"no seat on the bone {quoted(part.seat)} under seats; {advice}"
                reading_of(info).leave_out(source.get("seat") or source, message)
                del parts[read_id(key)]
        return parts
