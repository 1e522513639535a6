"""A vehicle as an item. The database holds the vehicle under an id, and the item names that."""

from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from vehicleframework.content.text import plain
from vehicleframework.game import tooltip
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import Note, SavedLoad, SavedState, VehicleRecord

PREFIX = "vehicle:"
PACKED = TypeAdapter(VehicleRecord)


@dataclass(frozen=True, slots=True)
class Crate:
    """An item's tag. Items outlive versions as rows do, so a new field needs a default."""

    type_id: str
    id: str | None = None
    """Good for one placing. An item from the first release has none, and holds the vehicle's state itself."""
    engine: str | None = None
    skin: str | None = None
    name: str | None = None
    fuel: float = 0.0
    damage: dict[str, float] = field(default_factory=dict)
    loads: dict[str, SavedLoad] = field(default_factory=dict)

    @classmethod
    def new(cls, blueprint: Blueprint) -> "Crate":
        return cls(blueprint.type.id, fuel=blueprint.engine.start_fuel if blueprint.engine else 0.0)


_CRATE = TypeAdapter(Crate)


def built_from(game: Game, blueprint: Blueprint, crate: Crate) -> VehicleRecord:
    """A vehicle that has never stood anywhere, with the state that the tag itself holds."""
    state = SavedState(
        from_yaw(0.0),
        fuel=crate.fuel,
        damage=crate.damage,
        engine=crate.engine,
        name=crate.name,
        skin=crate.skin,
        loads=crate.loads,
    )
    return VehicleRecord(game.new_id(), crate.type_id, plain(blueprint.type.name), None, "", (0, 0, 0), state)


def pack(
    game: Game, player: str, blueprint: Blueprint, record: VehicleRecord, crate_id: str | None = None
) -> Item:
    """Stores the vehicle, and returns the item that places it, described in the player's language."""
    crate_id, state, physics = crate_id or game.new_id(), record.state, blueprint.physics
    game.ledger.note(Note(crate_id, crate_id, PACKED.dump_json(record).decode()))
    tag = _CRATE.dump_json(Crate(record.type_id, crate_id, state.engine, state.skin), exclude_defaults=True)
    material = "feather" if physics.airframe else "oak_boat" if physics.floats else "minecart"
    lore = tuple(tooltip.lines(game.messages(player), blueprint))
    return Item(material, PREFIX + tag.decode(), state.name or blueprint.type.name, lore)


def crate_in(item: Item | None) -> Crate | None:
    if not (item and item.tag and item.tag.startswith(PREFIX)):
        return None
    try:
        return _CRATE.validate_json(item.tag.removeprefix(PREFIX))
    except ValidationError:
        return None
