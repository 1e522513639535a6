"""One vehicle, while it is in memory."""

import math
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from vehicleframework.content.controls import Action
from vehicleframework.content.states import StateKind
from vehicleframework.content.text import plain
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.switches import ON_AT_FIRST
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.protocol.values import Item
from vehicleframework.storage.records import SavedFlight, SavedState, VehicleRecord


class Stage(Enum):
    PLACING = auto()
    """Just spawned, and waiting for the terrain in which to find room."""
    HIDDEN = auto()
    DRAWN = auto()


@dataclass(eq=False, slots=True)
class Vehicle:
    uuid: str
    handle: int
    blueprint: Blueprint
    world: str
    parked_state: MotionState
    """Out of date while the vehicle is awake: ask `Fleet.state_of`."""
    owner: str | None = None
    owner_name: str | None = None
    locked: bool = False
    fuel: float = 0.0
    damage: dict[str, float] = field(default_factory=dict)
    engine_part: str | None = None
    switched_on: frozenset[Action] = ON_AT_FIRST
    absent: dict[str, str] = field(default_factory=dict)
    """Seats by player, of those who were cut off from it in flight."""

    stage: Stage = Stage.HIDDEN
    state: StateKind = StateKind.GROUND
    controls: Controls = field(default_factory=Controls)
    riders: dict[str, str] = field(default_factory=dict)
    """Players by seat."""
    boarding: dict[str, str] = field(default_factory=dict)
    """Players by the seat that is held for them until the shim answers."""
    running: bool = False
    next_start_tick: int = 0
    idle_seconds: int = 0
    refuels_pending: int = 0
    spawner: str | None = None
    """Who still waits to hear how the spawn went."""
    paid: Item | None = None
    """What the spawner gets back if it fails."""
    held_until: int | None = None
    """It hangs in the air, waiting for its pilot."""
    setting_down: bool = False
    faulty: bool = False
    """It raised an error, and stays parked until the next reload."""
    saved: VehicleRecord | None = None
    due: set[object] = field(default_factory=set)
    """The rules that `Fleet.later` has yet to run for it."""

    @classmethod
    def restored(cls, record: VehicleRecord, handle: int, blueprint: Blueprint) -> "Vehicle":
        state, motion = record.state, MotionState(record.position, record.state.attitude)
        if flight := state.flight:
            velocity, speed = flight.velocity_ms, math.hypot(*flight.velocity_ms)
            motion = replace(
                motion, airborne=True, velocity_ms=velocity, speed_ms=speed, throttle=flight.throttle
            )
        return cls(
            record.uuid,
            handle,
            blueprint,
            record.world,
            motion,
            owner=record.owner,
            owner_name=state.owner_name,
            locked=state.locked,
            fuel=state.fuel,
            damage=dict(state.damage),
            engine_part=state.engine,
            switched_on=ON_AT_FIRST ^ set(map(Action, state.flipped)),
            absent=dict(state.crew),
            state=StateKind.FLYING if flight else StateKind.GROUND,
            saved=record,
        )

    def record(self, motion: MotionState) -> VehicleRecord:
        aloft = {player: seat for seat, player in self.riders.items() if motion.airborne}
        state = SavedState(
            motion.attitude,
            fuel=self.fuel,
            damage=dict(self.damage),
            owner_name=self.owner_name,
            locked=self.locked,
            engine=self.engine_part,
            flipped=tuple(sorted(self.switched_on ^ ON_AT_FIRST)),
            flight=SavedFlight(motion.velocity_ms, motion.throttle) if motion.airborne else None,
            crew=self.absent | aloft,
        )
        type_id, name = self.blueprint.type.id, plain(self.name)
        return VehicleRecord(self.uuid, type_id, name, self.owner, self.world, motion.position, state)

    @property
    def captains(self) -> list[str]:
        seats = self.blueprint.seats
        return [player for seat, player in self.riders.items() if seats[seat].kind is SeatKind.CAPTAIN]

    @property
    def follows_view(self) -> bool:
        physics = self.blueprint.physics
        return bool(physics.gait or (physics.airframe and Action.VIEW_CONTROL in self.switched_on))

    @property
    def hovering(self) -> bool:
        propulsion = self.blueprint.physics.propulsion
        on_wings = Action.VTOL_MODE in self.switched_on
        return propulsion is Propulsion.HELICOPTER or (propulsion is Propulsion.VTOL and not on_wings)

    @property
    def name(self) -> str:
        return self.blueprint.type.name

    @property
    def dry(self) -> bool:
        return self.blueprint.fuel is not None and self.fuel <= 0

    def health(self, component: str) -> float:
        """The share of its health that a component has left."""
        full = self.blueprint.physics.health[component]
        return max(0.0, 1 - self.damage.get(component, 0.0) / full) if full else 1.0

    @property
    def engine_health(self) -> float:
        engine = self.blueprint.engine
        parts = self.blueprint.type.components.present()
        keys = (key for key, part in parts.items() if part is engine and key in self.blueprint.physics.health)
        return next(map(self.health, keys), 1.0)

    @property
    def fuel_share(self) -> float | None:
        engine = self.blueprint.engine
        if not (engine and engine.fuel):
            return None
        return self.fuel / engine.fuel_capacity if self.fuel < engine.fuel_capacity else 1.0
