"""An engine starts, burns fuel, and stops."""

from collections.abc import Callable

from vehicleframework.content.components import Powerplant
from vehicleframework.content.scripts import Trigger
from vehicleframework.content.states import StateKind
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle

IDLE_SECONDS = 2
NAGGING_TICKS = 15 * SECOND

Rule = Callable[[Game, Vehicle], None]


def try_to_start(game: Game, vehicle: Vehicle, engine: Powerplant, on_change: Rule) -> None:
    """One try a second. `on_change` is called when the next is due, and when the engine stops."""
    if vehicle.cranking:
        return
    if (wait := vehicle.next_start_tick - game.clock.now) > 0:
        game.fleet.later(vehicle, wait, on_change, game, vehicle)
        return
    vehicle.next_start_tick = game.clock.now + SECOND
    if (fuel := vehicle.blueprint.fuel) and vehicle.dry:
        _explain(game, vehicle, "engine.no-fuel", vehicle=vehicle.name, fuel=fuel.name)
    elif not engine.requires_start:
        _catch(game, vehicle, on_change)
    elif game.random.random() >= vehicle.engine_health:
        _explain(game, vehicle, "engine.start-failed")
        vehicle.next_start_tick += _play(game, vehicle, Trigger.ENGINE_START_FAIL)
        game.fleet.later(vehicle, SECOND, on_change, game, vehicle)
    elif ticks := _play(game, vehicle, Trigger.ENGINE_START):
        vehicle.cranking = True
        game.fleet.after(vehicle, ticks, _catch, game, vehicle, on_change)
        game.fleet.after(vehicle, ticks, on_change, game, vehicle)
    else:
        _catch(game, vehicle, on_change)


def resume(game: Game, vehicle: Vehicle, on_change: Rule) -> None:
    """It was running when the vehicle was held, so it needs no start."""
    if vehicle.blueprint.engine and not vehicle.dry:
        _catch(game, vehicle, on_change)


def _play(game: Game, vehicle: Vehicle, trigger: Trigger) -> int:
    """Starts a script, and says how many ticks it takes."""
    if _windmills(vehicle):
        return 0
    game.trigger(vehicle, trigger)
    script = vehicle.blueprint.type.custom_effects.get(trigger, ())
    return sum(
        ticks for line in script if line.name == "delay" for ticks in line.arguments if isinstance(ticks, int)
    )


def _windmills(vehicle: Vehicle) -> bool:
    """A gliding plane's engine is turning already."""
    return vehicle.state is StateKind.FLYING and vehicle.blueprint.type.components.balloon is None


def _catch(game: Game, vehicle: Vehicle, on_change: Rule) -> None:
    vehicle.running, vehicle.cranking, vehicle.idle_seconds = not vehicle.fate, False, 0
    game.fleet.later(vehicle, SECOND, _run_for_a_second, game, vehicle, on_change)


def _run_for_a_second(game: Game, vehicle: Vehicle, on_change: Rule) -> None:
    if not vehicle.running:
        return
    engine, controls = vehicle.blueprint.engine, vehicle.controls
    throttle = game.fleet.is_awake(vehicle) and game.fleet.gauges(vehicle).throttle
    if engine and engine.fuel and throttle:
        vehicle.fuel = max(0.0, vehicle.fuel - engine.fuel_burn_rate)
    # A car with pedals coasts with its engine on; a lever at zero is how the others are switched off.
    idling = controls.driven and (
        vehicle.blueprint.type.physics or _windmills(vehicle) or vehicle.setting_off
    )
    vehicle.idle_seconds = (
        0 if throttle or controls.lever or controls.pedal or idling else vehicle.idle_seconds + 1
    )
    if engine and not vehicle.dry and vehicle.idle_seconds < IDLE_SECONDS:
        game.fleet.later(vehicle, SECOND, _run_for_a_second, game, vehicle, on_change)
        return
    vehicle.running = False
    game.trigger(vehicle, Trigger.ENGINE_STOP)
    if vehicle.dry:
        vehicle.next_start_tick = game.clock.now + SECOND
        _tell_captains(game, vehicle, "engine.ran-dry")
    on_change(game, vehicle)


def _explain(game: Game, subject: Vehicle, key: str, /, **arguments: object) -> None:
    """Less often than the tries, which go on by themselves for as long as a plane glides."""
    if game.is_ready(subject, f"{key} {subject.driver}", NAGGING_TICKS):
        _tell_captains(game, subject, key, **arguments)


def _tell_captains(game: Game, subject: Vehicle, key: str, /, **arguments: object) -> None:
    for player in subject.captains:
        game.tell(player, key, **arguments)
