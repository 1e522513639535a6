"""A vehicle as an item, whose tag holds all that it keeps while it is carried."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from vehicleframework.game import tooltip
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import SavedLoad

PREFIX = "vehicle:"


@dataclass(frozen=True, slots=True)
class Crate:
    """Items outlive versions as rows do, so a new field needs a default."""

    type_id: str
    fuel: float = 0.0
    damage: dict[str, float] = field(default_factory=dict)
    engine: str | None = None
    name: str | None = None
    skin: str | None = None
    loads: dict[str, SavedLoad] = field(default_factory=dict)
    hinges: dict[str, float] = field(default_factory=dict)

    @classmethod
    def new(cls, blueprint: Blueprint) -> "Crate":
        return cls(blueprint.type.id, blueprint.engine.start_fuel if blueprint.engine else 0.0)

    @classmethod
    def of(cls, vehicle: Vehicle) -> "Crate":
        state = vehicle.fuel, dict(vehicle.damage), vehicle.engine_part
        guns = vehicle.loads, dict(vehicle.hinges)
        return cls(vehicle.blueprint.type.id, *state, vehicle.given_name, vehicle.skin, *guns)


_CRATE = TypeAdapter(Crate)


def item_of(game: Game, blueprint: Blueprint, crate: Crate) -> Item:
    physics = blueprint.physics
    material = "feather" if physics.airframe else "oak_boat" if physics.floats else "minecart"
    lore = tuple(tooltip.lines(game.catalog.messages, blueprint))
    return Item(material, PREFIX + _CRATE.dump_json(crate).decode(), crate.name or blueprint.type.name, lore)


def crate_in(item: Item | None) -> Crate | None:
    if not (item and item.tag and item.tag.startswith(PREFIX)):
        return None
    try:
        return _CRATE.validate_json(item.tag.removeprefix(PREFIX))
    except ValidationError:
        return None
