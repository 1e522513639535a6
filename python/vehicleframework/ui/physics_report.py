"""The `/vehiclephysics` report: the resolver's result, which the simulation reads too, put into words."""

from collections.abc import Iterator

from vehicleframework.content.catalog import Catalog
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK


def lines(catalog: Catalog, blueprint: Blueprint) -> Iterator[str]:
    def line(key: str, /, **values: object) -> str:
        return catalog.messages.text(
            f"physics.{key}", **{name: shown(value) for name, value in values.items()}
        )

    def shown(value: object) -> object:
        if isinstance(value, float):
            return f"{float(f'{value:.4g}'):.10g}"  # Four significant digits, without an exponent.
        return line("unknown") if value is None else value

    kind, physics = blueprint.type, blueprint.physics
    yield line("title", vehicle=kind.name, id=kind.id)
    yield line("mode", mode=line(f"modes.{physics.mode}"), scale=physics.speed_scale)
    if physics.forced_legacy:
        yield line("forced-legacy")
    for key, value in (kind.physics.authored if kind.physics else {}).items():
        yield line("authored", key=key, value=float(value))
    if physics.missing_keys:
        yield line("profile-incomplete", keys=", ".join(physics.missing_keys))
    else:
        yield line("profile-complete")
    yield line("propulsion", source=line(f"sources.{physics.propulsion}"))
    yield line("power", mass=physics.mass_kg, power=physics.power_kw, ratio=physics.power_to_weight_kw_kg)
    top = physics.top_speed_kmh
    yield line("speed", top=top, blocks=top and top / KMH_PER_BLOCK_TICK, reverse=physics.reverse_speed_kmh)
    if physics.drive_type:
        yield line("drive-inferred" if physics.drive_type_inferred else "drive", drive=physics.drive_type)
    yield line("climbing", step=physics.suspension.step_height, slope=physics.full_power_slope_deg)
    yield line("limit", limit=float(physics.speed_limit_kmh))
    yield line("size", length=physics.length_m, width=physics.width_m, height=physics.height_m)
    yield line("wheels", wheelbase=physics.wheelbase_m, track=physics.track_m)
    yield line("health-normalized" if physics.health_normalized else "health", total=physics.total_health)
    for key, component in kind.components.present().items():
        yield line("component", component=component.alias, health=physics.health[key])
