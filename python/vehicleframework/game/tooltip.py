"""A vehicle item's tooltip: the authored figures that are in use, and nothing derived."""

from collections.abc import Iterator

from vehicleframework.content.messages import Messages
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.physics.resolved import Category, Mode, Propulsion


def figure(value: float) -> str:
    """Four significant digits, without an exponent."""
    return f"{float(f'{value:.4g}'):.10g}"


def lines(messages: Messages, blueprint: Blueprint) -> Iterator[str]:
    def row(label: str, value: object) -> Iterator[str]:
        if value is not None:
            shown = f"{value:.6g}" if isinstance(value, float) else value
            yield messages.text("tooltip.row", label=messages.text(f"tooltip.labels.{label}"), value=shown)

    figures, physics = blueprint.type.physics, blueprint.physics
    yield from row("physics", messages.text(f"physics.modes.{physics.mode}"))
    if figures is None:
        return
    if physics.mode is Mode.REAL:
        yield from row("mass", figures.mass_kg)
        yield from row("power", figures.power_kw)
        yield from row("thrust", figures.thrust_kn)
        yield from row("top-speed", figures.max_speed_kmh)
    elif physics.propulsion is Propulsion.PUSHED:
        yield from row("push-speed", figures.push_speed_kmh)
    elif physics.gait:
        yield from row("top-speed", figures.max_speed_kmh)
    else:
        yield from row("max-throttle", figures.max_throttle)
        yield from row("max-reverse-throttle", figures.max_negative_throttle or None)
        yield from row("drag", figures.drag)
        if physics.category is Category.GROUND:
            model = "by-mass" if figures.use_realistic_acceleration else "fixed"
            yield from row("acceleration", messages.text(f"tooltip.accelerations.{model}"))
    if physics.airframe:
        if physics.mode is Mode.REAL:
            yield from row("wing-span", figures.wing_span_m)
            yield from row("wing-area", figures.wing_area_m2)
            yield from row("rotor", figures.rotor_diameter_m)
            yield from row("climb-rate", figures.climb_rate_ms)
        yield from row("least-speed", physics.reference_speed_kmh and round(physics.reference_speed_kmh))
        trims = (figures.turn_left_speed, figures.look_up_speed, figures.roll_left_speed)
        yield from row("trim", " / ".join(map(figure, trims)))
    elif physics.drive_type:
        drive = messages.text(f"tooltip.drives.{physics.drive_type}")
        inferred = physics.drive_type_inferred
        yield from row("drive", messages.text("tooltip.inferred", drive=drive) if inferred else drive)
    if physics.mode is not Mode.LEGACY:
        yield from row("reverse-speed", figures.max_reverse_speed_kmh if physics.reverse_speed_kmh else None)
        yield from row("turn-rate", (physics.handling or figures).turn_rate_deg_s)
        yield from row("draft", physics.draft_m)
    yield from armour(messages, blueprint)
    if physics.health_normalized:
        yield from health(messages, blueprint)
    if physics.speed_scale != 1:
        yield messages.text("tooltip.scaled", scale=figure(physics.speed_scale))


def armour(messages: Messages, blueprint: Blueprint) -> Iterator[str]:
    for key, plate in (blueprint.type.physics.armour if blueprint.type.physics else {}).items():
        sizes = {"key": key, "thickness": figure(plate.thickness_mm), "slope": figure(plate.slope_deg)}
        yield messages.text("physics.sloped-plate" if plate.slope_deg else "physics.plate", **sizes)


def health(messages: Messages, blueprint: Blueprint) -> Iterator[str]:
    physics = blueprint.physics
    key = "physics.health-normalized" if physics.health_normalized else "physics.health"
    yield messages.text(key, total=figure(physics.total_health))
    for part, full in physics.health.items():
        yield messages.text("physics.component", component=blueprint.label(part), health=figure(full))
