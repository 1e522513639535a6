"""What a tick's collisions do to vehicles and to creatures."""

from vehicleframework.game.fittings import towing
from vehicleframework.game.game import Game
from vehicleframework.game.harm.asking import ask_to_hit
from vehicleframework.game.harm.hits import hit
from vehicleframework.game.trains import crashes
from vehicleframework.physics.solid.harm import bump_damage, fall_damage, run_over_damage
from vehicleframework.physics.solid.impacts import Impacts
from vehicleframework.protocol.harm import HarmCreature

RUN_OVER_TICKS = 10
"""As long as a creature is invulnerable after any hit."""


def suffer(game: Game, impacts: Impacts, creatures: list[str]) -> None:
    fleet = game.fleet
    for handle in impacts.woken:
        fleet.wake(fleet.by_handle(handle))
    for handle in impacts.unhitched:
        towing.break_loose(game, fleet.by_handle(handle))
    for pair in impacts.crashes:
        crashes.crash(game, *map(fleet.by_handle, pair))
    for bump in impacts.bumps:
        vehicle = fleet.by_handle(bump.handle)
        amount = bump_damage(vehicle.blueprint.type, vehicle.blueprint.physics, bump)
        core = [vehicle.blueprint.hull]
        if bump.other is None:
            hit(game, vehicle, amount, "collision", core)
        else:
            driver = fleet.by_handle(bump.other).driver
            ask_to_hit(game, vehicle, amount, "collision", driver, server_cause="entity_attack", parts=core)
    for landing in impacts.landings:
        vehicle = fleet.by_handle(landing.handle)
        amount = fall_damage(vehicle.blueprint.type, vehicle.blueprint.physics, landing)
        hit(game, vehicle, amount, "fall", [vehicle.blueprint.hull])
    for met in impacts.run_over:
        vehicle, creature = fleet.by_handle(met.handle), creatures[met.creature]
        if game.is_ready(vehicle, f"run over {creature}", RUN_OVER_TICKS):
            amount = run_over_damage(vehicle.blueprint.type, vehicle.blueprint.physics, met)
            game.outbox.order(HarmCreature(creature, amount, "entity_attack", vehicle.driver, met.push))
