"""Resolves a vehicle's solid body, and how it meets the ground."""

from vehicleframework.content.figures import Figures
from vehicleframework.content.model import Model
from vehicleframework.content.states import State
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.resolved import Hull, Suspension

_THINNEST = 0.1
_LONGEST_OVERHANG = 0.6
_TERMINAL_SPEED = 3.92
"""Blocks per tick, as for any falling entity."""

_PLAIN = Suspension(
    follows_terrain=False,
    step_height=0.25,
    snap_speed=0.25,
    climb_lead_ticks=0,
    climb_lead_factor=0,
    gravity=0.49,
    max_fall_speed=0.49,
    air_drag=1,
)


def probes_of(ground: State | None, model: Model) -> list[Vector]:
    names = ground.ground_probes if ground and ground.terrain_follow else ()
    return [model.bones[name].position for name in names if name in model.bones]


def hull_of(model: Model, probes: list[Vector]) -> Hull:
    """A body that is drawn above its origin stands on the origin's level."""
    low = (model.low[0], min(model.low[1], 0.0), model.low[2])
    x, y, z = (max(most, least + _THINNEST) for least, most in zip(low, model.high, strict=True))
    right, left = _wheels(low[0], x, [probe[0] for probe in probes])
    back, front = _wheels(low[2], z, [probe[2] for probe in probes])
    return Hull(low, (x, y, z), (right, back), (left, front))


def spread(probes: list[Vector], axis: int) -> float | None:
    places = [probe[axis] for probe in probes]
    return max(places) - min(places) if len(places) > 1 else None


def suspension_of(ground: State | None, figures: Figures | None) -> Suspension:
    """A Flan's vehicle always follows the terrain, and its own keys fill in what the state leaves out."""
    follows = ground is not None and ground.terrain_follow
    if not (follows or figures):
        return _PLAIN
    state = ground if ground and follows else State()
    if figures:
        own = {
            "step_height": min(max(figures.wheel_step_height, 1), 2.5),
            "air_gravity": min(max(0.08 * figures.gravity, 0.005), 0.08),
            "air_drag": 1.0,
        }
        state = state.model_copy(update={key: own[key] for key in own.keys() - state.model_fields_set})
    return Suspension(
        follows_terrain=True,
        step_height=state.step_height,
        snap_speed=state.snap_speed,
        climb_lead_ticks=state.climb_lead_ticks,
        climb_lead_factor=state.climb_lead_factor,
        gravity=state.air_gravity,
        max_fall_speed=figures.max_fall_speed if figures else _TERMINAL_SPEED,
        air_drag=state.air_drag,
    )


def _wheels(least: float, most: float, probes: list[float]) -> tuple[float, float]:
    """Where the flat of the underside begins and ends on one axis."""
    overhang = min(_LONGEST_OVERHANG, (most - least) / 4)
    first, last = min(probes, default=least), max(probes, default=most)
    return min(max(first, least), least + overhang), max(min(last, most), most - overhang)
