"""One vehicle and its driver, alone on endless stone or sea."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.states import State, StateKind
from vehicleframework.content.vehicle import SeatKind, VehicleType
from vehicleframework.game.clock import SECOND
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.blocks import Blocks
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.hosts.trial.ring import lay_ring
from vehicleframework.physics.state import MotionState
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK
from vehicleframework.storage.store import Store

LONGEST_TICKS = 900 * SECOND
LONGEST_START_TICKS = 30 * SECOND
"""An `engine_start` script keeps a vehicle standing, which is not a settled speed."""
SETTLING_TICKS = 3 * SECOND
SETTLED_SHARE = 5e-5
RING_BLOCKS = 5000
VTOL_KEY = Input.HOTBAR_6


@dataclass(frozen=True, slots=True)
class Moved:
    """In one tick."""

    speed_kmh: float
    """Over the ground."""
    climb_ms: float


class Rig:
    def __init__(self, world: HeadlessWorld, type_id: str) -> None:
        self.driver = world.player("driver")
        self.seen = world.spawn(type_id)
        (self.vehicle,) = world.engine.game.fleet
        if self.vehicle.consist:
            lay_ring(world, RING_BLOCKS)
            self.driver.type("/vf track bind")
        self._world = world
        self._speeds: list[float] = []
        self.levelled_tick = 0
        """When a plane's climb ended."""
        self.takeoff_kmh: float | None = None
        """Its speed when it first entered the flying state."""
        if harness := self.vehicle.blueprint.type.components.harness:
            for _ in harness.mount_bones:
                self.driver.lead(world.mob("horse")).click(self.seen)
        self.driver.board(self.seen).look(0, 0)
        wait_for_rest(world, self.vehicle)

    @property
    def state(self) -> MotionState:
        """For the driver's own use, as a readout is. Nothing is measured from it."""
        return self._world.engine.game.fleet.state_of(self.vehicle)

    @property
    def speeds_kmh(self) -> tuple[float, ...]:
        return tuple(self._speeds)

    def restart_clock(self) -> None:
        self._speeds.clear()

    def tick(self, keys: str) -> Moved:
        before = self.seen.position
        self.driver.press(keys)
        self._world.tick()
        after = self.seen.position
        self._speeds.append(math.hypot(after.x - before.x, after.z - before.z) * KMH_PER_BLOCK_TICK)
        if self.takeoff_kmh is None and self.vehicle.state is StateKind.FLYING:
            self.takeoff_kmh = self._speeds[-1]
        return Moved(self._speeds[-1], (after.y - before.y) * SECOND)

    def turn_deg(self, keys: str) -> float:
        """Ticks once, and says how far it turned."""
        yaw = self.seen.yaw
        self.tick(keys)
        return math.remainder(self.seen.yaw - yaw, 360)

    def until_settled(self, keys: Callable[[], str]) -> float:
        """The speed in km/h at which the vehicle settles."""
        for _ in range(LONGEST_START_TICKS):
            if self.vehicle.running or not self.vehicle.blueprint.engine:
                break
            self.tick(keys())
        for ticks in range(1, LONGEST_TICKS):
            self.tick(keys())
            recent = self._speeds[-SETTLING_TICKS:]
            if ticks >= SETTLING_TICKS and max(recent) - min(recent) <= SETTLED_SHARE * max(recent):
                break
        return self._speeds[-1]

    def seconds_to(self, speed_kmh: float) -> float | None:
        return next((tick / SECOND for tick, speed in enumerate(self._speeds, 1) if speed >= speed_kmh), None)

    def lever_key(self, throttle: float) -> str:
        """The key that brings the throttle there. The last bit is tapped, since a held lever speeds up."""
        if abs(throttle) == 1 or (throttle and self.vehicle.blueprint.physics.gait):
            return "W" if throttle > 0 else "S"
        gap, physics = throttle - self.state.throttle, self.vehicle.blueprint.physics
        if physics.powertrain:  # Its steps may be coarse, so it stops at the first that is far enough.
            return "" if gap * throttle <= 1e-9 else "W" if gap > 0 else "S"
        if abs(gap) <= 0.0026 or (abs(gap) < 0.05 and self.driver.avatar.keys):
            return ""
        return "W" if gap > 0 else "S"


@contextmanager
def rigged(catalog: Catalog, kind: VehicleType, *, on_pedals: bool, at_sea: bool) -> Iterator[Rig]:
    catalog = replace(catalog, vehicles={kind.id: _with_known_keys(kind, on_pedals)})
    with proving_ground(catalog, at_sea=at_sea) as world:
        yield Rig(world, kind.id)


@contextmanager
def proving_ground(catalog: Catalog, *, at_sea: bool) -> Iterator[HeadlessWorld]:
    """On a database of its own, so the owner's is never touched."""
    with TemporaryDirectory() as scratch, closing(Store(Path(scratch))) as store:
        yield HeadlessWorld(Backstage(Path(scratch), catalog, store), Blocks(sea=at_sea))


def wait_for_rest(world: HeadlessWorld, vehicle: Vehicle) -> None:
    for _ in range(60 * SECOND):
        if not world.engine.game.fleet.is_awake(vehicle):
            break
        world.tick()


def _with_known_keys(kind: VehicleType, on_pedals: bool) -> VehicleType:
    """And with a captain's seat first in its menu."""
    more, less = (
        (Action.FORWARD, Action.BACKWARD) if on_pedals else (Action.THROTTLE_UP, Action.THROTTLE_DOWN)
    )
    keybinds = {Input.W: more, Input.S: less, Input.A: Action.TURN_LEFT}
    keybinds |= {Input.SPACE: Action.UP, VTOL_KEY: Action.VTOL_MODE}
    present = {StateKind.GROUND: State()} | kind.states.present()
    states = {name.value: state.model_copy(update={"keybinds": keybinds}) for name, state in present.items()}
    seats = tuple(sorted(kind.seats, key=lambda seat: seat.kind is not SeatKind.CAPTAIN))
    return kind.model_copy(update={"states": kind.states.model_copy(update=states), "seats": seats})
