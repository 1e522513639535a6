"""What is worked out once for a type of vehicle with a given engine, and shared by all such."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.components import Powerplant
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.model import Model
from vehicleframework.content.vehicle import Seat, VehicleType
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.resolver import Resolved, resolve
from vehicleframework.protocol.orders import Block, Hitbox

MOST_HITBOXES = 6
HITBOX_MARGIN = 0.1


@dataclass(frozen=True, slots=True)
class Blueprint:
    type: VehicleType
    model: Model
    physics: Resolved
    fuel: Fuel | None
    seats: Mapping[str, Seat]
    """By bone, in the file's order."""
    blocks: tuple[Block, ...]
    hitboxes: tuple[Hitbox, ...]

    @property
    def engine(self) -> Powerplant | None:
        return self.type.components.powerplant

    def label(self, part: str) -> str:
        """What players call a key of `physics.health`."""
        component = self.type.components.present().get(part)
        return component.alias if component else part

    def seat_offset(self, seat: str) -> Vector:
        return self.model.bones[seat].position


def draw_up(catalog: Catalog, vehicle: VehicleType, engine_id: str | None = None) -> Blueprint:
    installed = catalog.engines.get(engine_id or "")
    model = catalog.model_of(vehicle)
    engine = vehicle.components.powerplant
    return Blueprint(
        type=vehicle,
        model=model,
        physics=resolve(vehicle, model, catalog.config.physics, installed.engine_speed if installed else 1.0),
        fuel=catalog.fuels[engine.fuel] if engine and engine.fuel else None,
        seats={seat.bone: seat for seat in vehicle.seats},
        blocks=tuple(Block(box.block, box.corner, box.size, box.rotation) for box in model.boxes),
        hitboxes=_hitboxes(model),
    )


def _hitboxes(model: Model) -> tuple[Hitbox, ...]:
    """Interaction entities are square and cannot turn, so a row of them lies along the body."""
    (right, floor, back), (left, top, front) = model.low, model.high
    length = front - back
    side = max(left - right, length / MOST_HITBOXES, 0.5)
    count = max(1, min(MOST_HITBOXES, math.ceil(length / side)))
    spacing = (length - side) / (count - 1) if count > 1 else 0.0
    first = (back + front - spacing * (count - 1)) / 2
    return tuple(
        Hitbox(((left + right) / 2, floor, first + index * spacing), side + HITBOX_MARGIN, top - floor)
        for index in range(count)
    )
