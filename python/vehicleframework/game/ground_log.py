"""Aids for tuning `terrain-follow`: particles at the probes, and a line of log for each step."""

import logging
from collections.abc import Iterable

from vehicleframework.content.senses import Particle
from vehicleframework.content.states import StateKind
from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.ground.outlook import outlook_of
from vehicleframework.protocol.values import Place

MARK = (Particle(particle="end_rod", amount=1, speed=0),)
RAY_BLOCKS = 2.5
REASONS = {StateKind.GROUND: "ground", StateKind.FLOATING: "deep-water", StateKind.FLYING: "clear-of-ground"}

log = logging.getLogger("vehicleframework.ground_engine")


def trace(game: Game, moved: Iterable[int]) -> None:
    config = game.catalog.config
    if not (config.terrain_follow_debug or config.ground_engine_logging):
        return
    for vehicle in map(game.fleet.by_handle, moved):
        ground = vehicle.blueprint.type.states.ground
        if not vehicle.blueprint.physics.suspension.follows_terrain:
            continue
        if config.ground_engine_logging:
            _log_step(game, vehicle)
        for probe in ((ground and ground.ground_probes) or [""]) if config.terrain_follow_debug else ():
            _mark(game, senses.place_of(game, vehicle, probe))


def note_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    if game.catalog.config.ground_engine_logging and state is not vehicle.state:
        is_default = state not in vehicle.blueprint.type.states.present()
        line = "%s state=%s->%s reason=%s isDefault=%s"
        log.info(line, vehicle.uuid, vehicle.state, state, REASONS[state], is_default)


def _log_step(game: Game, vehicle: Vehicle) -> None:
    now = game.fleet.state_of(vehicle)
    outlook = outlook_of(game.terrain, vehicle.world, vehicle.blueprint.physics, now)
    velocity = [ms / SECOND for ms in senses.velocity_ms(now)]
    in_the_air = now.airborne or (now.climb_ms < 0 and vehicle.state is not StateKind.FLOATING)
    fields = {
        "state": vehicle.state,
        "dest": _figures(*now.position),
        "vel": _figures(*velocity),
        "lookaheadY": None if outlook.ground_y is None else _figures(outlook.ground_y),
        "effSnap": _figures(outlook.climb_rate),
        "air": in_the_air,
        **({"vx": _figures(velocity[0])} if in_the_air else {}),
        "gear": now.gear,
        "thr": f"{100 * now.throttle:.0f}",
    }
    log.info("%s %s", vehicle.uuid, " ".join(f"{name}={value}" for name, value in fields.items()))


def _figures(*values: float) -> str:
    return ",".join(f"{value:.3f}" for value in values)


def _mark(game: Game, probe: Place) -> None:
    x, y, z = probe.position
    senses.spray(game, probe, senses.UP, MARK)
    under = game.terrain.solids(probe.world, (x, y - RAY_BLOCKS, z), (x + 0.01, y + 0.01, z + 0.01))
    if under is not None and len(under):
        senses.spray(game, Place(probe.world, (x, under[:, 4].max().item(), z)), senses.UP, MARK)
