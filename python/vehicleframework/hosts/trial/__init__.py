"""A test drive through the real engine, measured from the poses that a server would be sent."""

from dataclasses import dataclass, field, replace
from functools import partial

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.vehicle import SeatKind, VehicleType
from vehicleframework.game.blueprint import draw_up
from vehicleframework.game.clock import SECOND
from vehicleframework.hosts.headless.blocks import SEA_SURFACE
from vehicleframework.hosts.trial import flying
from vehicleframework.hosts.trial.rig import Rig, rigged
from vehicleframework.hosts.trial.shooting import WeaponTrial, try_weapons
from vehicleframework.physics.resolved import Propulsion, Resolved

TURNING_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Trial:
    """What does not apply, or was never reached, is None."""

    top_speed_kmh: float | None = None
    reverse_speed_kmh: float | None = None
    zero_to_50_kmh_s: float | None = None
    turn_rate_deg_s: float | None = None
    takeoff_speed_kmh: float | None = None
    climb_rate_ms: float | None = None
    draft_m: float | None = None
    weapons: dict[str, WeaponTrial] | None = None
    speeds_kmh: tuple[float, ...] = field(default=(), repr=False)
    """In each tick, from the first key to its top speed."""
    levelled_tick: int = field(default=0, repr=False)
    """Before it, a plane was taking off and climbing."""


def run_trial(catalog: Catalog, kind: VehicleType, throttle: float = 1.0) -> Trial:
    physics = draw_up(catalog, kind).physics
    at_sea = belongs_at_sea(kind, physics)
    weapons = try_weapons(catalog, kind, at_sea=at_sea) if kind.weapons else None
    return replace(_drive(catalog, kind, physics, throttle), weapons=weapons)


def _drive(catalog: Catalog, kind: VehicleType, physics: Resolved, throttle: float) -> Trial:
    if physics.propulsion is Propulsion.NONE or all(seat.kind is not SeatKind.CAPTAIN for seat in kind.seats):
        return Trial()
    at_sea, harnessed = belongs_at_sea(kind, physics), physics.propulsion is Propulsion.HARNESS
    on_pedals = harnessed or bool(kind.physics and (throttle == 1 or physics.airframe or physics.gait))
    throttle = 1.0 if harnessed else throttle
    start = partial(rigged, catalog, kind, on_pedals=on_pedals, at_sea=at_sea)
    with start() as rig:
        if physics.airframe:
            return _fly(rig, throttle)
        draft = _draft(rig) if at_sea else None
        climb_ms = _ascend(rig) if physics.propulsion is Propulsion.BALLOON else None
        top, takeoff_kmh = rig.until_settled(lambda: rig.lever_key(throttle)), None
        speeds_kmh = rig.speeds_kmh
        if physics.propulsion is Propulsion.WINGS and rig.takeoff_kmh:
            takeoff_kmh, climb_ms = rig.takeoff_kmh, rig.tick("").climb_ms
        fifty = rig.seconds_to(50)
        turn_rate = (
            None if physics.gait or physics.buffers else _turn_rate(rig, "W A" if throttle == 1 else "A")
        )
    with start() as rig:
        if physics.propulsion is Propulsion.BALLOON:
            _ascend(rig)
        reverse = rig.until_settled(lambda: rig.lever_key(-throttle))
    return Trial(top, reverse or None, fifty, turn_rate, takeoff_kmh, climb_ms, draft, speeds_kmh=speeds_kmh)


def belongs_at_sea(kind: VehicleType, physics: Resolved) -> bool:
    if physics.flotation is None or physics.flies:
        return False
    return physics.flotation.boat if kind.physics else physics.can_float and not physics.stalls_afloat


def _ascend(rig: Rig) -> float:
    """Takes an airship clear of the ground. Returns its rate of climb."""
    return [rig.tick("SPACE").climb_ms for _ in range(SECOND)][-1]


def _fly(rig: Rig, throttle: float) -> Trial:
    takeoff_kmh = flying.take_off(rig)
    if takeoff_kmh is None:
        return Trial(zero_to_50_kmh_s=rig.seconds_to(50))
    climb_ms = flying.climb(rig)
    top, speeds_kmh = flying.cruise(rig, throttle), rig.speeds_kmh
    turn_rate = flying.turn(rig, TURNING_SECONDS)
    measured = Trial(top, None, rig.seconds_to(50), turn_rate, takeoff_kmh, climb_ms)
    return replace(measured, speeds_kmh=speeds_kmh, levelled_tick=rig.levelled_tick)


def _turn_rate(rig: Rig, keys: str) -> float:
    turns = [rig.turn_deg(keys) for _ in range(TURNING_SECONDS * SECOND)]
    return abs(turns[-1]) * SECOND


def _draft(rig: Rig) -> float:
    """Of the hull at rest: the bottom of its `core` part, or else of its model."""
    figures, model = rig.vehicle.blueprint.type.physics, rig.vehicle.blueprint.model
    core = figures.parts.get("core") if figures else None
    return SEA_SURFACE - rig.seen.position.y - (core or model).low[1]
