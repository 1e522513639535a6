"""One vehicle, while it is in memory."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from vehicleframework.content.controls import Action
from vehicleframework.content.scripts import DeathKind
from vehicleframework.content.states import StateKind
from vehicleframework.content.text import plain
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.switches import ON_AT_FIRST, follows_view, hovers
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.weapons.guns import Breech, Gun
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.rounds import Round
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.protocol.cargo import Stacks
from vehicleframework.protocol.values import Cell, Item
from vehicleframework.storage.records import SavedDrive, SavedFlight, SavedLoad, SavedState, VehicleRecord
from vehicleframework.storage.trains import SavedTrain


def breeches_of(loads: Mapping[str, SavedLoad]) -> dict[str, Breech]:
    return {key: Breech(load.ammunition, load.rounds, wait_s=load.wait_s) for key, load in loads.items()}


def gear_names(blueprint: Blueprint) -> list[str]:
    engine = blueprint.type.components.geared_engine
    return list(engine.gears) if engine else []


def is_vessel(blueprint: Blueprint) -> bool:
    """A ship or an airship, which leaves nothing to stand on where it was."""
    return bool(blueprint.physics.floats or blueprint.type.components.balloon)


class Stage(Enum):
    PLACING = auto()
    """Just spawned, and waiting for the terrain in which to find room; or for the rest of its train."""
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
    """Seats by player, of those who were cut off from it."""
    left_at: dict[str, Vector] = field(default_factory=dict)
    """Where it stood then, for those of them who do not follow it anywhere."""
    given_name: str | None = None
    skin: str | None = None
    """It is kept while its file lacks it, and the default is worn meanwhile."""
    whitelist: dict[str, str] = field(default_factory=dict)
    ticketed: bool = False
    fires: dict[str, int] = field(default_factory=dict)
    flooding: float = 0.0
    cargo: dict[str, Stacks] = field(default_factory=dict)
    mobs: dict[str, str] = field(default_factory=dict)
    towed_by: str | None = None
    train: SavedTrain | None = None
    breeches: dict[str, Breech] = field(default_factory=dict)
    hinges: dict[str, float] = field(default_factory=dict)
    ticket_id: str | None = None
    java_payload: str | None = None

    stage: Stage = Stage.HIDDEN
    appeared: bool = False
    """It has been drawn since it came into memory."""
    consist: Consist | None = None
    state: StateKind = StateKind.GROUND
    controls: Controls = field(default_factory=Controls)
    riders: dict[str, str] = field(default_factory=dict)
    """Players by seat."""
    boarding: dict[str, str] = field(default_factory=dict)
    """Players by the seat that is held for them until the shim answers."""
    running: bool = False
    cranking: bool = False
    """Its engine will run when the `engine_start` script is over."""
    next_start_tick: int = 0
    idle_seconds: int = 0
    refuels_pending: int = 0
    spawner: str | None = None
    """Who still waits to hear how the spawn went."""
    paid: Item | None = None
    """What the spawner gets back if it fails."""
    held_until: int | None = None
    """It keeps its place and its speed, waiting for its captain."""
    setting_off: bool = False
    """Its captain is back, and it is held only for the terrain ahead."""
    setting_down: bool = False
    fate: DeathKind | None = None
    """It is a wreck."""
    attacker: str | None = None
    """Who last harmed it, and so answers for its blast."""
    cargo_viewers: set[str] = field(default_factory=set)
    """While there are any, the shim holds its cargo."""
    mob_speeds: dict[str, float] = field(default_factory=dict)
    """Of the mobs that the shim really holds."""
    lit: tuple[Cell, ...] = ()
    playing: frozenset[str] = frozenset()
    """The animations that its state's cues have started."""
    bone_angles: dict[str, Vector] = field(default_factory=dict)
    """Yaw, pitch and roll of its secondary rotators."""
    ready_ticks: dict[str, int] = field(default_factory=dict)
    """When each cooldown ends."""
    faulty: bool = False
    """It raised an error, and stays parked until the next reload."""
    saved: VehicleRecord | None = None
    due: set[object] = field(default_factory=set)
    """The rules that the fleet's timers have yet to run for it."""

    @classmethod
    def restored(cls, record: VehicleRecord, handle: int, blueprint: Blueprint) -> "Vehicle":
        state, motion = record.state, MotionState(record.position, record.state.attitude)
        motion = replace(motion, berth=state.train.berth) if state.train else motion
        if flight := state.flight:
            velocity, speed = flight.velocity_ms, math.hypot(*flight.velocity_ms)
            motion = replace(
                motion, airborne=True, velocity_ms=velocity, speed_ms=speed, throttle=flight.throttle
            )
        elif drive := state.drive:
            gears = gear_names(blueprint)
            gear = gears.index(drive.gear) if drive.gear in gears else None
            motion = replace(
                motion, speed_ms=drive.speed_ms, throttle=drive.throttle, pedalled=drive.pedalled, gear=gear
            )
        left_here = {} if flight or is_vessel(blueprint) else dict.fromkeys(state.crew, record.position)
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
            damage=blueprint.rescaled(state.damage, state.full_health),
            engine_part=state.engine,
            switched_on=ON_AT_FIRST ^ set(map(Action, state.flipped)),
            absent=dict(state.crew),
            left_at=left_here | state.left_at,
            given_name=state.name,
            skin=state.skin,
            whitelist=dict(state.whitelist),
            ticketed=state.ticketed,
            fires=dict(state.fires),
            flooding=state.flooding,
            cargo=dict(state.cargo),
            mobs=dict(state.mobs),
            towed_by=state.towed_by,
            train=state.train and replace(state.train, berth=None),
            breeches=breeches_of(state.loads),
            hinges=dict(state.hinges),
            ticket_id=state.ticket_id,
            java_payload=state.java_payload,
            state=StateKind.FLYING if flight else StateKind.GROUND,
            saved=record,
        )

    def record(self, motion: MotionState) -> VehicleRecord:
        gear = None if motion.gear is None else gear_names(self.blueprint)[motion.gear]
        driving = not motion.airborne and (motion.speed_ms or motion.throttle or gear)
        state = SavedState(
            motion.attitude,
            fuel=self.fuel,
            damage=dict(self.damage),
            full_health=self.blueprint.full_health(self.damage),
            owner_name=self.owner_name,
            locked=self.locked,
            engine=self.engine_part,
            flipped=tuple(sorted(self.switched_on ^ ON_AT_FIRST)),
            flight=SavedFlight(motion.velocity_ms, motion.throttle) if motion.airborne else None,
            drive=SavedDrive(motion.speed_ms, motion.throttle, motion.pedalled, gear) if driving else None,
            crew=self.absent | {player: seat for seat, player in self.riders.items()},
            left_at={player: place for player, place in self.left_at.items() if player in self.absent},
            name=self.given_name,
            skin=self.skin,
            whitelist=dict(self.whitelist),
            ticketed=self.ticketed,
            fires=dict(self.fires),
            flooding=self.flooding,
            cargo=dict(self.cargo),
            mobs=dict(self.mobs),
            towed_by=self.towed_by,
            train=replace(self.train or SavedTrain(), berth=motion.berth) if self.consist else None,
            loads=self.loads,
            hinges=dict(self.hinges),
            ticket_id=self.ticket_id,
            java_payload=self.java_payload,
        )
        type_id, name = self.blueprint.type.id, plain(self.name)
        return VehicleRecord(self.uuid, type_id, name, self.owner, self.world, motion.position, state)

    @property
    def cars(self) -> list["Vehicle"]:
        """Its train, from the front. Any other vehicle is alone."""
        return self.consist.cars if self.consist else [self]

    @property
    def captains(self) -> list[str]:
        seats = self.blueprint.captain_seats
        return [player for seat, player in self.riders.items() if seat in seats]

    @property
    def loads(self) -> dict[str, SavedLoad]:
        loaded = ((key, each) for key, each in self.breeches.items() if each.rounds)
        return {
            key: SavedLoad(each.ammunition, each.rounds, each.wait_s)
            for key, each in loaded
            if each.ammunition
        }

    def breech(self, gun: Gun) -> Breech:
        return self.breeches.get(gun.id) or self.breeches.setdefault(gun.id, Breech())

    def round_in(self, gun: Gun) -> Round | None:
        """None if it is empty, or holds ammunition that it no longer accepts."""
        breech = self.breech(gun)
        return gun.rounds.get(breech.ammunition or "") if breech.rounds else None

    @property
    def turret_yaw(self) -> float:
        return self.hinges.get(self.blueprint.turret_hinge or "", 0.0)

    @property
    def driver(self) -> str | None:
        return next(iter(self.captains), None)

    @property
    def follows_view(self) -> bool:
        return follows_view(self.blueprint, self.switched_on)

    @property
    def hovering(self) -> bool:
        return hovers(self.blueprint, self.switched_on)

    @property
    def name(self) -> str:
        return self.given_name or self.blueprint.type.name

    @property
    def dry(self) -> bool:
        return self.blueprint.fuel is not None and self.fuel <= 0

    def health(self, component: str) -> float:
        """The share of its health that a component has left."""
        return max(0.0, 1 - self.damage.get(component, 0.0) / self.blueprint.vitals[component].health)

    def percent(self, component: str) -> int:
        """Its health as players read it, and as the rules take it."""
        return math.floor(100 * self.health(component) + 0.5)

    @property
    def engine_health(self) -> float:
        if not self.damage:
            return 1.0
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
