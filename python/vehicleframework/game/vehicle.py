"""One vehicle, while it is in memory."""

from dataclasses import dataclass, field
from enum import Enum, auto

from vehicleframework.content.states import StateKind
from vehicleframework.content.text import plain
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.storage.records import SavedState, VehicleRecord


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
    faulty: bool = False
    """It raised an error, and stays parked until the next reload."""
    saved: VehicleRecord | None = None
    due: set[object] = field(default_factory=set)
    """The rules that `Fleet.later` has yet to run for it."""

    @classmethod
    def restored(cls, record: VehicleRecord, handle: int, blueprint: Blueprint) -> "Vehicle":
        state = record.state
        return cls(
            record.uuid,
            handle,
            blueprint,
            record.world,
            MotionState(record.position, state.attitude),
            owner=record.owner,
            owner_name=state.owner_name,
            locked=state.locked,
            fuel=state.fuel,
            damage=dict(state.damage),
            saved=record,
        )

    def record(self, motion: MotionState) -> VehicleRecord:
        state = SavedState(motion.attitude, self.fuel, dict(self.damage), self.owner_name, self.locked)
        type_id = self.blueprint.type.id
        return VehicleRecord(
            self.uuid, type_id, plain(self.name), self.owner, self.world, motion.position, state
        )

    @property
    def name(self) -> str:
        return self.blueprint.type.name

    @property
    def dry(self) -> bool:
        return self.blueprint.fuel is not None and self.fuel <= 0

    def health(self, component: str) -> float:
        """The share of its health that a component has left."""
        return max(0.0, 1 - self.damage.get(component, 0.0) / self.blueprint.physics.health[component])

    @property
    def engine_health(self) -> float:
        engine = self.blueprint.engine
        parts = self.blueprint.type.components.present()
        return next((self.health(key) for key, part in parts.items() if part is engine), 1.0)

    @property
    def fuel_share(self) -> float | None:
        engine = self.blueprint.engine
        if not (engine and engine.fuel):
            return None
        return self.fuel / engine.fuel_capacity if self.fuel < engine.fuel_capacity else 1.0

    def is_free(self, seat: str) -> bool:
        return seat not in self.riders and seat not in self.boarding
