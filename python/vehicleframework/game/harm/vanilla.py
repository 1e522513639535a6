"""Blows, arrows and explosions of the vanilla game, tested against the core's own bodies."""

import numpy as np

from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import strengths
from vehicleframework.game.harm.asking import ask_to_hit
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.armour import part_at
from vehicleframework.physics.gunnery.blocks import Met, first_block
from vehicleframework.physics.gunnery.rays import first_solid
from vehicleframework.physics.gunnery.single import minus, unrotate, way_of
from vehicleframework.physics.gunnery.vectors import column
from vehicleframework.protocol.harm import Exploded, MissileFlew, StopMissile, VehicleStruck

SPENT_TICKS = 5 * SECOND
"""The shim reports a little more of a missile's path before it hears of the hit."""
OFF_THE_GROUND = 0.3


def on_vehicle_struck(game: Game, event: VehicleStruck) -> None:
    if (vehicle := game.fleet.get(event.vehicle)) and event.attacker not in vehicle.riders.values():
        parts = [vehicle.blueprint.hull]
        ask_to_hit(game, vehicle, strengths.of_blow(event), "entity_attack", event.attacker, parts=parts)


def on_missile_flew(game: Game, event: MissileFlew) -> None:
    if event.missile in game.spent_missiles:
        return
    ride, solids = game.rides.get(event.attacker or ""), game.fleet.motion.solids()
    worlds, own = (
        np.array([game.terrain.world_id(event.world)]),
        np.array([ride.vehicle.handle if ride else 0]),
    )
    hits = first_solid(solids, worlds, column(event.start), column(event.end), ignored=own)
    if (index := hits.index.item()) < 0:
        return
    vehicle, share = game.fleet.by_handle(solids.handle[index].item()), hits.share.item()
    x, y, z = (start + share * (end - start) for start, end in zip(event.start, event.end, strict=True))
    game.spent_missiles.add(event.missile)
    game.clock.after(SPENT_TICKS, lambda: game.spent_missiles.discard(event.missile))
    game.outbox.order(StopMissile(event.missile, (x, y, z)))
    amount = strengths.of_missile(event)
    ask_to_hit(game, vehicle, amount, "projectile", event.attacker, parts=[vehicle.blueprint.hull])


def on_exploded(game: Game, event: Exploded) -> None:
    """Minecraft's own formula, with the distance measured to the hull."""
    radius = 2 * event.power
    for handle, distance in game.fleet.motion.near(event.world, event.position, radius) if radius else ():
        vehicle, impact = game.fleet.by_handle(handle), 1 - distance / radius
        if not distance or not _is_sheltered(game, vehicle, event.position):
            amount, part = (
                3.5 * (impact**2 + impact) * radius + 1,
                _part_facing(game, vehicle, event.position),
            )
            ask_to_hit(game, vehicle, amount, event.cause, event.attacker, parts=[part])


def _part_facing(game: Game, vehicle: Vehicle, blast: Vector) -> str:
    """The first on the way from the blast to the middle of the body."""
    figures, state = vehicle.blueprint.type.physics, game.fleet.state_of(vehicle)
    way = minus(senses.place_of(game, vehicle).position, blast)
    if figures is None or not any(way):
        return vehicle.blueprint.hull
    point, direction = (
        unrotate(state.attitude, each) for each in (minus(blast, state.position), way_of(way))
    )
    return part_at(figures, point, direction) or vehicle.blueprint.hull


def _is_sheltered(game: Game, vehicle: Vehicle, blast: Vector) -> bool:
    start = column(senses.place_of(game, vehicle).position)
    end = column((blast[0], blast[1] + OFF_THE_GROUND, blast[2]))
    met = first_block(
        game.terrain, np.array([game.terrain.world_id(vehicle.world)]), start, end, pierces=True
    )
    beside_the_blast = np.linalg.norm(end - start) * (1 - met.share.item()) < 1
    return bool(met.met.item() == Met.BLOCK and not beside_the_blast)
