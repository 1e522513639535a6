"""What is worked out once for a type of vehicle with a given engine and skin, and shared by all such."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.components import Powerplant
from vehicleframework.content.figures import Part
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.model import Model
from vehicleframework.content.senses import Animations
from vehicleframework.content.states import StateKind
from vehicleframework.content.vehicle import Seat, SeatKind, VehicleType
from vehicleframework.game.posing import Skeleton
from vehicleframework.game.vitals import Vital, vitals_of
from vehicleframework.game.weapons.guns import Gun, guns_of, turret_hinge
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.turret_boxes import turret_box
from vehicleframework.physics.resolver import Resolved, resolve
from vehicleframework.protocol.stage import Block, Hitbox

MOST_HITBOXES = 6
HITBOX_MARGIN = 0.1


@dataclass(frozen=True, slots=True, eq=False)
class Blueprint:
    type: VehicleType
    model: Model
    physics: Resolved
    engine: Powerplant | None
    fuel: Fuel | None
    seats: Mapping[str, Seat]
    """By bone, in the file's order."""
    captain_seats: frozenset[str]
    blocks: tuple[Block, ...]
    hitboxes: tuple[Hitbox, ...]
    skeleton: Skeleton
    vitals: Mapping[str, Vital]
    guns: Mapping[str, Gun]
    turret: Part | None
    turret_hinge: str | None
    """The key of `Vehicle.hinges` that says how far its turret has turned."""

    @property
    def parts(self) -> Collection[str]:
        """The vitals that are boxes of a Flan's definition, and so take only the hits that meet them."""
        return self.type.physics.parts if self.type.physics else ()

    @property
    def hull(self) -> str:
        """The vital that stands for the whole body."""
        fatal = (key for key, vital in self.vitals.items() if vital.fatal)
        return "hull" if "hull" in self.vitals else next(fatal, next(iter(self.vitals)))

    @property
    def harness_bones(self) -> tuple[str, ...]:
        return self.type.components.harness.mount_bones if self.type.components.harness else ()

    def full_health(self, parts: Iterable[str]) -> dict[str, float]:
        return {part: self.vitals[part].health for part in parts if part in self.vitals}

    def rescaled(self, damage: Mapping[str, float], full_before: Mapping[str, float]) -> dict[str, float]:
        """Each part keeps its share of health when its file changes the whole."""
        full = self.full_health(full_before)
        return {
            part: lost * (full[part] / full_before[part]) if part in full else lost
            for part, lost in damage.items()
        }

    def animations(self, now: StateKind) -> Animations:
        """With Flan's physics, the ground's stand for those of any state that is not written."""
        kind = self.type
        state = getattr(kind.states, now) or (kind.states.ground if kind.physics else None)
        return state.animations if state else {}

    def guns_at(self, seat: str) -> dict[str, Gun]:
        return {key: gun for key, gun in self.guns.items() if gun.weapon.seat == seat}

    def is_for_passengers(self, seat: str) -> bool:
        """The Java plugin's files call many a gunner's seat a passenger's."""
        return self.seats[seat].kind is SeatKind.PASSENGER and not self.guns_at(seat)

    def label(self, part: str) -> str:
        return self.vitals[part].label

    def seat_offset(self, seat: str) -> Vector:
        return self.model.bones[seat].position


def draw_up(
    catalog: Catalog, vehicle: VehicleType, engine_id: str | None = None, skin: str | None = None
) -> Blueprint:
    installed = catalog.engines.get(engine_id or "")
    model = catalog.model_of(vehicle, skin)
    engine = vehicle.components.powerplant
    physics = resolve(vehicle, model, catalog.config.physics, installed.engine_speed if installed else 1.0)
    guns = guns_of(vehicle, model, catalog.ammunition)
    return Blueprint(
        type=vehicle,
        model=model,
        physics=physics,
        engine=engine,
        fuel=catalog.fuels[engine.fuel] if engine and engine.fuel else None,
        seats={seat.bone: seat for seat in vehicle.seats},
        captain_seats=frozenset(seat.bone for seat in vehicle.seats if seat.kind is SeatKind.CAPTAIN),
        blocks=tuple(Block(box.block, box.corner, box.size, box.rotation) for box in model.boxes),
        hitboxes=_hitboxes(model),
        skeleton=Skeleton.of(
            model,
            vehicle.behaviour.secondary_rotators,
            [seat.bone for seat in vehicle.seats],
            _hinges(vehicle),
        ),
        vitals=vitals_of(vehicle, physics),
        guns=guns,
        turret=turret_box(vehicle.physics, model),
        turret_hinge=turret_hinge(guns.values()),
    )


def _hinges(vehicle: VehicleType) -> Iterator[str]:
    for weapon in vehicle.weapons.values():
        if not weapon.fixed:
            yield from (weapon.body_bone, weapon.head_bone)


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
