"""The `/vehiclephysics` report: the resolver's result, which the simulation reads too, put into words."""

from collections.abc import Iterator

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.figures import DriveType, Figures
from vehicleframework.content.messages import Messages
from vehicleframework.game import tooltip
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.physics.resolved import Category, Handling
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK, KMH_PER_MS


def lines(catalog: Catalog, messages: Messages, blueprint: Blueprint) -> Iterator[str]:
    def line(key: str, /, **values: object) -> str:
        return messages.text(f"physics.{key}", **{name: shown(value) for name, value in values.items()})

    def shown(value: object) -> object:
        if isinstance(value, int | float):
            return tooltip.figure(value)
        return line("unknown") if value is None else value

    def profile(name: str, missing: tuple[str, ...]) -> str:
        if missing:
            return line("profile-incomplete", profile=line(f"profiles.{name}"), keys=", ".join(missing))
        return line("profile-complete", profile=line(f"profiles.{name}"))

    kind, physics, settings = blueprint.type, blueprint.physics, catalog.config.physics
    yield line("title", vehicle=kind.name, id=kind.id)
    yield line("mode", mode=line(f"modes.{physics.mode}"), category=line(f"categories.{physics.category}"))
    ground_scale, plane_scale = (
        settings.realistic_ground_vehicle_speed_scale,
        settings.realistic_plane_speed_scale,
    )
    yield line("scales", scale=physics.speed_scale, ground=ground_scale, plane=plane_scale)
    if physics.forced_legacy:
        yield line("forced-legacy")
    for key, value in (kind.physics.authored if kind.physics else {}).items():
        yield line("authored", key=key, value=f"{value:.10g}")

    hull_only = (
        physics.floats and physics.missing_keys == physics.marine_missing_keys and not physics.airframe
    )
    for category in (Category.GROUND, Category.AIRCRAFT):
        if category is not physics.category:
            yield line("profile-of-another-category", profile=line(f"profiles.{category}"))
        elif not hull_only:
            yield profile(category, physics.missing_keys)
    if physics.floats:
        yield profile("marine", physics.marine_missing_keys)

    yield line("propulsion", source=line(f"sources.{physics.propulsion}"), engine=physics.engine_speed)
    yield line("power", mass=physics.mass_kg, power=physics.power_kw, ratio=physics.power_to_weight_kw_kg)
    top, reference = physics.top_speed_kmh, physics.reference_speed_kmh
    yield line("speed", top=top, blocks=top and top / KMH_PER_BLOCK_TICK, reverse=physics.reverse_speed_kmh)
    if airframe := physics.airframe:
        yield line(
            "thrust",
            thrust=airframe.thrust_to_weight,
            lift=airframe.lift_to_weight,
            climb=airframe.climb_rate_ms,
        )
        yield line("wing", loading=airframe.wing_loading_kg_m2, inertia=airframe.roll_inertia_factor)
        yield line("reference", kmh=reference, ms=reference and reference / KMH_PER_MS)
    elif physics.drive_type:
        yield line("drive-inferred" if physics.drive_type_inferred else "drive", drive=physics.drive_type)
    if kind.physics and physics.handling and not physics.forced_legacy:
        yield from map(line, _unmet_needs(kind.physics, physics.handling))
    yield line("climbing", step=physics.suspension.step_height, slope=physics.full_power_slope_deg)
    if physics.floats and kind.physics:
        yield line("flotation", draft=physics.draft_m, buoyancy=kind.physics.buoyancy)
    yield line(
        "limit", limit=physics.speed_limit_kmh, clamp=physics.movement_clamp, ahead=physics.wheel_look_ahead
    )
    yield line("size", length=physics.length_m, width=physics.width_m, height=physics.height_m)
    yield line("wheels", wheelbase=physics.wheelbase_m, track=physics.track_m)
    yield from tooltip.armour(messages, blueprint)
    if kind.physics and kind.physics.use_realistic_vehicle_health and not physics.health_normalized:
        yield line("health-needs-mass")
    yield from tooltip.health(messages, blueprint)


def _unmet_needs(figures: Figures, handling: Handling) -> Iterator[str]:
    """Of figures that do nothing by themselves."""
    if figures.max_reverse_speed_kmh and not handling.reverse_target_kmh:
        yield "reverse-needs-throttle"
    if figures.turn_rate_deg_s and not (figures.tank or figures.max_speed_kmh):
        yield "turn-rate-needs-speed"
    elif figures.drive_type is DriveType.TRACKED and not figures.tank:
        yield "pivot-needs-tank"
