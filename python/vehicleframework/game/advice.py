"""Warnings that take the resolver to find."""

import math
from collections.abc import Iterator

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.diagnostics import Diagnostic, Severity
from vehicleframework.content.figures import Kind
from vehicleframework.game.blueprint import draw_up
from vehicleframework.physics.resolved import Mode
from vehicleframework.physics.units import KMH_PER_BLOCK_TICK

CLIENT_KMH = 3 * KMH_PER_BLOCK_TICK
"""At view distance 10, this is as fast as Paper's default 75 chunks a second keep a rider supplied."""
LEAST_SCALE = 0.1


def speed_warnings(catalog: Catalog) -> Iterator[Diagnostic]:
    for kind in catalog.vehicles.values():
        physics = draw_up(catalog, kind).physics
        if not physics.top_speed_kmh or physics.top_speed_kmh <= CLIENT_KMH:
            continue
        plane = kind.physics is not None and kind.physics.kind is Kind.PLANE
        scale = math.floor(100 * physics.speed_scale * CLIENT_KMH / physics.top_speed_kmh) / 100
        if physics.mode is Mode.REAL and scale >= LEAST_SCALE:
            setting = f"realistic{'Plane' if plane else 'GroundVehicle'}SpeedScale: {scale:g}"
        else:
            setting = f"max{'Plane' if plane else 'Vehicle'}SpeedKmh: {CLIENT_KMH:g}"
        message = (
            f"at {physics.top_speed_kmh:.0f} km/h it outruns the terrain, which a client loads at about "
            f"{CLIENT_KMH:g} km/h; to slow it, set {setting} under physics in config.yml"
        )
        yield Diagnostic(Severity.WARNING, kind.source.file, kind.source.line, kind.id, message)
