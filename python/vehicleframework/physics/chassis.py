"""Resolves a vehicle's solid body, and how it meets the ground."""

from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.model import Model
from vehicleframework.content.states import State
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.marine import resolving as marine
from vehicleframework.physics.resolved import Hull, Suspension

_THINNEST = 0.1
_LONGEST_OVERHANG = 0.6
_TERMINAL_SPEED = 3.92
"""Blocks per tick, as for any falling entity."""
_MECHA_GRAVITY = 0.04
_LIMBS = ("wing", "blades", "arm", "barrel")
"""How the names of the parts end that terrain does not stop."""
_TYRE_HALF_WIDTH = 0.25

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


def hull_of(model: Model, wheels: list[Vector], figures: Figures) -> Hull:
    """A body that is drawn above its origin stands on the origin's level."""
    (x0, y0, z0), (x1, y1, z1) = _solid(model, wheels, figures)
    if marine.is_aircraft(figures):
        x0, x1 = _fuselage(x0, x1, [wheel[0] for wheel in wheels], figures)
    y0 = y0 if figures.parts and wheels else min(y0, 0.0)
    x1, y1, z1 = max(x1, x0 + _THINNEST), max(y1, y0 + _THINNEST), max(z1, z0 + _THINNEST)
    right, left = _wheels(x0, x1, [wheel[0] for wheel in wheels])
    back, front = _wheels(z0, z1, [wheel[2] for wheel in wheels])
    return Hull((x0, y0, z0), (x1, y1, z1), (right, back), (left, front))


def size_of(model: Model, figures: Figures) -> Vector:
    """Width, height and length."""
    box = figures.parts.get("core") or model
    return box.high[0] - box.low[0], box.high[1] - box.low[1], box.high[2] - box.low[2]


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
        own = _own_keys(figures)
        state = state.model_copy(update={key: own[key] for key in own.keys() - state.model_fields_set})
    walks = figures is not None and figures.kind is Kind.MECHA
    boat = figures is not None and marine.is_boat(figures)
    return Suspension(
        follows_terrain=True,
        step_height=0.0 if boat else state.step_height,
        snap_speed=state.snap_speed,
        climb_lead_ticks=state.climb_lead_ticks,
        climb_lead_factor=state.climb_lead_factor,
        gravity=state.air_gravity,
        max_fall_speed=figures.max_fall_speed if figures and not walks else _TERMINAL_SPEED,
        air_drag=state.air_drag,
        upright=walks or boat or (figures is not None and figures.epic_ship and marine.floats(figures)),
    )


def _own_keys(figures: Figures) -> dict[str, float]:
    if figures.kind is Kind.MECHA:
        return {"step_height": figures.step_height, "air_gravity": _MECHA_GRAVITY, "air_drag": 1.0}
    return {
        "step_height": min(max(figures.wheel_step_height, 1), 2.5),
        "snap_speed": 0.125 + 0.25 * min(figures.wheel_spring_strength, 1),
        "air_gravity": min(max(0.08 * figures.gravity, 0.005), 0.08),
        "air_drag": 1.0,
    }


def _solid(model: Model, wheels: list[Vector], figures: Figures) -> tuple[Vector, Vector]:
    """The box around a definition's wheels and its parts, less its limbs; or else the model's."""
    parts = [part for name, part in figures.parts.items() if not name.endswith(_LIMBS)]
    if not parts:
        return model.low, model.high
    xs, ys, zs = zip(*wheels, *(corner for part in parts for corner in (part.low, part.high)), strict=True)
    return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))


def _fuselage(least: float, most: float, wheels: list[float], figures: Figures) -> tuple[float, float]:
    """An aircraft's sides, where its `core` or its wheels tell them from its wings and tailplane."""
    sides = [wheel + way * _TYRE_HALF_WIDTH for wheel in wheels for way in (-1, 1)]
    if core := figures.parts.get("core"):
        sides += core.low[0], core.high[0]
    elif len(set(wheels)) < 2:
        return least, most
    return max(least, min(sides)), min(most, max(sides))


def _wheels(least: float, most: float, probes: list[float]) -> tuple[float, float]:
    """Where the flat of the underside begins and ends on one axis."""
    overhang = min(_LONGEST_OVERHANG, (most - least) / 4)
    first, last = min(probes, default=least), max(probes, default=most)
    return min(max(first, least), least + overhang), max(min(last, most), most - overhang)
