"""A test drive on flat stone, measured from the poses that a server would be sent."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.vehicle import Seat, SeatKind, VehicleType
from vehicleframework.game.blueprint import draw_up
from vehicleframework.game.clock import SECOND
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.physics.resolver import Propulsion
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK
from vehicleframework.storage.store import Store

LONGEST_TICKS = 900 * SECOND
SETTLING_TICKS = 3 * SECOND
SETTLED_KMH = 0.005
TURNING_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Trial:
    """What does not apply, or was never reached, is None."""

    top_speed_kmh: float | None = None
    reverse_speed_kmh: float | None = None
    zero_to_50_kmh_s: float | None = None
    turn_rate_deg_s: float | None = None
    """At full lock, from top speed."""


def run_trial(folder: Path, catalog: Catalog, kind: VehicleType, throttle: float = 1.0) -> Trial:
    captain = next((seat for seat in kind.seats if seat.kind is SeatKind.CAPTAIN), None)
    if captain is None or draw_up(catalog, kind).physics.propulsion is Propulsion.NONE:
        return Trial()
    on_pedals = kind.physics is not None and throttle == 1
    catalog = replace(catalog, vehicles={kind.id: _test_rig(kind, captain, on_pedals)})
    with _drive(folder, catalog) as drive:
        speeds = drive.until_settled("W", throttle)
        turn_rate = drive.turn("W A" if throttle == 1 else "A")
    with _drive(folder, catalog) as drive:
        reverse = drive.until_settled("S", throttle)[-1]
    fifty = next((tick / SECOND for tick, speed in enumerate(speeds, 1) if speed >= 50), None)
    return Trial(speeds[-1], reverse or None, fifty, turn_rate)


def _test_rig(kind: VehicleType, captain: Seat, on_pedals: bool) -> VehicleType:
    """The vehicle with one seat, and keys that we know. Only the lever can hold part throttle."""
    more, less = (
        (Action.FORWARD, Action.BACKWARD) if on_pedals else (Action.THROTTLE_UP, Action.THROTTLE_DOWN)
    )
    keybinds = {Input.W: more, Input.S: less, Input.A: Action.TURN_LEFT}
    ground = kind.states.ground and kind.states.ground.model_copy(update={"keybinds": keybinds})
    states = kind.states.model_copy(update={"ground": ground})
    return kind.model_copy(update={"states": states, "seats": (captain,)})


class _Drive:
    def __init__(self, world: HeadlessWorld, type_id: str) -> None:
        self._world = world
        self._driver = world.player("driver")
        self._vehicle = world.spawn(type_id)
        self._driver.board(self._vehicle)
        world.wait(2)

    def until_settled(self, key: str, throttle: float) -> list[float]:
        """The speed on each tick, in km/h."""
        speeds: list[float] = []
        while len(speeds) < LONGEST_TICKS and not _settled(speeds):
            self._driver.press(key if self._needs_key(throttle) else "")
            before = self._vehicle.position
            self._world.tick()
            after = self._vehicle.position
            speeds.append(math.hypot(after.x - before.x, after.z - before.z) * KMH_PER_BLOCK_TICK)
        return speeds

    def turn(self, keys: str) -> float:
        self._driver.press(keys)
        self._world.wait(TURNING_SECONDS)
        before = self._vehicle.yaw
        self._world.tick()
        return abs(math.remainder(self._vehicle.yaw - before, 360)) * SECOND

    def _needs_key(self, throttle: float) -> bool:
        """Short of full throttle, the last of the way is tapped, since a held lever speeds up."""
        fleet = self._world.engine.game.fleet
        vehicle = fleet.get(self._vehicle.uuid)
        short = throttle - abs(fleet.state_of(vehicle).throttle) if vehicle else 0.0
        tapping = vehicle and vehicle.blueprint.type.physics and short < 0.05
        return throttle == 1 or (short > 0.0025 and not (tapping and self._driver.avatar.keys))


def _settled(speeds: list[float]) -> bool:
    recent = speeds[-SETTLING_TICKS:]
    return len(recent) == SETTLING_TICKS and max(recent) - min(recent) < SETTLED_KMH


@contextmanager
def _drive(folder: Path, catalog: Catalog) -> Iterator[_Drive]:
    """On a database of its own, so the owner's is never touched."""
    with TemporaryDirectory() as scratch, closing(Store(Path(scratch))) as store:
        yield _Drive(HeadlessWorld(Backstage(folder, catalog, store)), next(iter(catalog.vehicles)))
