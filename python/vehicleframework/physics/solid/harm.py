"""How much an impact hurts, before armor and roles."""

from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.solid.impacts import GENTLE_MS, SOFT_LANDING_MS, Bump, Landing, RunOver
from vehicleframework.physics.units import TICK_S

_WRECKING_MS = 32.0
_HARMLESS_WALL_MS = 8.0
"""A world of blocks is full of walls, so terrain forgives this much."""
_WORST_LANDING_MS = 48.0
_WORST_LANDING_SHARE = 1.6
_SQUASHING_MS = 2.4
_MOST_TO_A_CREATURE = 40.0
_HEALTH_PER_MS = 1.5
_NO_KEYS = Figures()


def bump_damage(vehicle_type: VehicleType, resolved: Resolved, bump: Bump) -> float:
    """No Flan's key bears on this: `CollisionDamage*` is what a vehicle does to creatures."""
    felt_ms = bump.speed_change_ms - (_HARMLESS_WALL_MS if bump.other is None else 0)
    return _body_health(resolved) * (max(felt_ms, 0) / _WRECKING_MS) ** 2


def fall_damage(vehicle_type: VehicleType, resolved: Resolved, landing: Landing) -> float:
    figures = vehicle_type.physics or _NO_KEYS
    factor = figures.fall_damage_factor
    if figures.kind is Kind.MECHA:
        factor *= figures.fall_damage_multiplier * figures.take_fall_damage
    severity = (landing.speed_ms - SOFT_LANDING_MS) / (_WORST_LANDING_MS - SOFT_LANDING_MS)
    return _body_health(resolved) * _WORST_LANDING_SHARE * min(max(severity, 0), 1) ** 2 * factor


def run_over_damage(vehicle_type: VehicleType, resolved: Resolved, hit: RunOver) -> float:
    """To the creature, in half hearts."""
    figures, throttle = vehicle_type.physics or _NO_KEYS, abs(hit.throttle)
    by_keys = 0.0
    if figures.collision_damage_enable and throttle > figures.collision_damage_throttle:
        by_keys = throttle * figures.collision_damage_times
    if figures.squash_mobs and hit.closing_ms > _SQUASHING_MS:
        by_keys = max(by_keys, min(2 + 12 * hit.closing_ms * TICK_S, _MOST_TO_A_CREATURE))
    if figures.squash_mobs or figures.collision_damage_enable is not None:
        return by_keys
    return min(_HEALTH_PER_MS * max(hit.closing_ms - GENTLE_MS, 0), _MOST_TO_A_CREATURE)


def _body_health(resolved: Resolved) -> float:
    return resolved.health.get("core") or resolved.health.get("hull") or resolved.total_health
