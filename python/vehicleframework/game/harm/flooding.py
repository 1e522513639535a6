"""A holed hull takes in water unless its pump keeps up, and at 100 it sinks."""

from vehicleframework.content.scripts import DeathKind
from vehicleframework.content.states import StateKind
from vehicleframework.game import driving
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths
from vehicleframework.game.vehicle import Stage, Vehicle

WATERTIGHT_PERCENT = 80


def watch(game: Game, vehicle: Vehicle) -> None:
    """Call when its health or its state has changed."""
    if not vehicle.fate and vehicle.stage is Stage.DRAWN and _next_level(vehicle) != vehicle.flooding:
        game.fleet.later(vehicle, SECOND, _flood, game, vehicle)


def pump_power(vehicle: Vehicle) -> float:
    pump = vehicle.blueprint.type.components.pump
    if pump is None:
        return 0.0
    return pump.power * (vehicle.percent("pump") / 100 if "pump" in vehicle.blueprint.vitals else 1)


def _next_level(vehicle: Vehicle) -> float:
    hull, power = vehicle.blueprint.type.components.hull, pump_power(vehicle)
    afloat = vehicle.blueprint.physics.floats and vehicle.state is StateKind.FLOATING
    if hull and hull.sinkable and afloat:
        leak = min(WATERTIGHT_PERCENT, 100 - power) - vehicle.percent(vehicle.blueprint.hull)
        if leak > 0:
            return min(100.0, vehicle.flooding + max(1, round(leak / 5)))
    return max(0.0, vehicle.flooding - (power / 10 or 1))


def _flood(game: Game, vehicle: Vehicle) -> None:
    before, vehicle.flooding = vehicle.flooding, _next_level(vehicle)
    if vehicle.flooding and not before:
        game.tell_riders(vehicle, "flooding.started", vehicle=vehicle.name)
    if vehicle.flooding == 100:
        deaths.die(game, vehicle, DeathKind.SINK)
    driving.update_controls(game, vehicle)
    game.fleet.save(vehicle)
    watch(game, vehicle)
