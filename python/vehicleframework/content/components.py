"""The parts of a vehicle that have health."""

from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, field_validator

from vehicleframework.content.damage import Vulnerability
from vehicleframework.content.parsing.template import EMPTY, Reading, Template, reading_of
from vehicleframework.content.parsing.values import (
    Amount,
    Count,
    Flag,
    Id,
    Label,
    Many,
    Number,
    Pair,
    Positive,
    Whole,
    read_id,
    read_name,
)
from vehicleframework.content.senses import Particles, Sound, Sounds
from vehicleframework.content.states import StateKinds


class Component(Template):
    """`damage` is the merged result: armor, then role, then the component's own factors."""

    alias: Label
    health: Positive = 100.0
    repair_time: Count = 0
    damage_chance: Amount = 0.0
    fatal: Flag = False
    vfx: Many[Id] = ()
    armor: Id | None = None
    role: Id | None = None
    damage: Vulnerability = Field(default=EMPTY, validate_default=True)

    @field_validator("armor", "role")
    @classmethod
    def _check_defined(cls, name: str | None, info: ValidationInfo) -> str | None:
        reading = reading_of(info)
        if name:
            (reading.armor if info.field_name == "armor" else reading.roles).find(name)
        return name

    @field_validator("damage")
    @classmethod
    def _lay_over_templates(cls, own: Mapping[str, float], info: ValidationInfo) -> Mapping[str, float]:
        reading = reading_of(info)
        factors: dict[str, float] = {}
        for shelf, name in ((reading.armor, info.data.get("armor")), (reading.roles, info.data.get("role"))):
            if name:
                factors |= shelf.find(name).value
        return {**factors, **own}


class Hull(Component):
    alias: Label = "Hull"
    fatal: Flag = True
    sinkable: Flag = False


def _read_fuel(value: object, info: ValidationInfo) -> str | None:
    fuels = reading_of(info).fuels
    if read_id(value) == "none" and "none" not in fuels.declared:
        return None
    fuels.find(read_name(value))
    return read_id(value)


class Powerplant(Component):
    """What both kinds of engine have. `fuel` is the id of a defined fuel, or None for no need of any."""

    alias: Label = "Engine"
    turn_rate: Number = 0.0
    requires_start: Flag = False
    throttle_alias: Label = "Throttle"
    sounds: Sounds = EMPTY
    particles: Particles = EMPTY
    particle_bones: Many[Pair] = ()
    fuel: Annotated[str, PlainValidator(_read_fuel)] | None = None
    fuel_capacity: Amount = 400.0
    fuel_burn_rate: Amount = 2.0
    start_fuel: Amount = 0.0
    refuel_states: StateKinds = ()

    @field_validator("start_fuel")
    @classmethod
    def _fit_the_tank(cls, units: float, info: ValidationInfo) -> float:
        return min(units, float(info.data.get("fuel_capacity", units)))


def _check_not_above_max(lowest: int, info: ValidationInfo) -> int:
    if lowest > info.data.get("max", lowest):
        raise ValueError(f"must not be above max, which is {info.data['max']}")
    return lowest


LowestThrottle = Annotated[Whole, AfterValidator(_check_not_above_max)]


class Engine(Powerplant):
    """`max` and `min` are throttle percentages, and `speed` is in blocks per tick at 100."""

    max: Whole = 0
    min: LowestThrottle = 0
    speed: Number = 0.0


class Gear(Template):
    name: Label = "Gear"
    max: Whole = 100
    min: LowestThrottle = 0
    acceleration: Positive = 1.0
    speed: Number = 0.3
    throttle_alias: Label = "Throttle"
    engine_sound: Sound | None = None
    accelerate_sound: Sound | None = None


class GearedEngine(Powerplant):
    """`gears` are in the file's order, which `start_gear` indexes from 0."""

    inert_keys = ("max", "min", "speed")

    gears: Mapping[str, Gear]
    start_gear: Count = 0

    @field_validator("gears")
    @classmethod
    def _check_any(cls, gears: Mapping[str, Gear]) -> Mapping[str, Gear]:
        if not gears:
            raise ValueError("needs at least one gear")
        return gears

    @field_validator("start_gear")
    @classmethod
    def _check_exists(cls, index: int, info: ValidationInfo) -> int:
        if (gears := info.data.get("gears")) and index >= len(gears):
            raise ValueError(f"gears count from 0, so this must be at most {len(gears) - 1}")
        return index


class Wings(Component):
    alias: Label = "Wings"
    lift: Amount = 0.5
    turn_rate: Number = 0.2
    damage_factor: Amount = 1.0


class Balloon(Component):
    alias: Label = "Balloon"
    lift: Amount = 0.5


class Pump(Component):
    alias: Label = "Pump"
    power: Count = 0


class Harness(Component):
    alias: Label = "Harness"
    mount_bones: Many[Id] = ()
    turn_rate: Number = 0.1


class Components(Template):
    inert_keys = ("steering",)

    hull: Hull | None = None
    engine: Engine | None = None
    geared_engine: GearedEngine | None = None
    wings: Wings | None = None
    balloon: Balloon | None = None
    pump: Pump | None = None
    harness: Harness | None = None

    @classmethod
    def known_keys(cls, reading: Reading) -> Collection[str]:
        return reading.vocabulary.components

    @classmethod
    def spelling(cls, key: str) -> str:
        return key.lower()

    def present(self) -> dict[str, Component]:
        """The vehicle's components by their keys, such as `geared_engine`."""
        return {key: component for key, component in self if component}

    @property
    def powerplant(self) -> Engine | GearedEngine | None:
        return self.engine or self.geared_engine
