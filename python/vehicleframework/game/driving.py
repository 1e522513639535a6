"""The captain's controls, and the engine that they start."""

from vehicleframework.content.components import Powerplant
from vehicleframework.content.controls import Action
from vehicleframework.content.states import StateKind
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import NO_KEYS, Game, Ride
from vehicleframework.game.keybinds import actions_of, inputs_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.state import Controls
from vehicleframework.protocol.values import Key

LEVER = (Action.THROTTLE_UP, Action.THROTTLE_DOWN)
PEDAL = (Action.FORWARD, Action.BACKWARD)
STEERING = (Action.TURN_LEFT, Action.TURN_RIGHT)
ACTIONS = frozenset({*LEVER, *PEDAL, *STEERING, Action.BRAKE})

IDLE_SECONDS = 2


def captains(game: Game, vehicle: Vehicle) -> list[Ride]:
    seats = vehicle.blueprint.seats
    return [
        game.rides[player] for seat, player in vehicle.riders.items() if seats[seat].kind is SeatKind.CAPTAIN
    ]


def press(game: Game, ride: Ride, held: Key, tapped: Key) -> None:
    ride.held, ride.tapped = held, tapped
    update_controls(game, ride.vehicle)
    if tapped & ~held:
        game.fleet.later(ride.vehicle, 1, _end_taps, game, ride.vehicle)
    else:
        ride.tapped = NO_KEYS


def enter_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    """Each state has its own keybinds."""
    if state is not vehicle.state:
        vehicle.state = state
        update_controls(game, vehicle)


def update_controls(game: Game, vehicle: Vehicle) -> None:
    """Call whenever the crew, their keys or the engine change."""
    crew = captains(game, vehicle)
    actions = actions_of(vehicle, {each for ride in crew for each in inputs_of(ride.held | ride.tapped)})
    lever, pedal, steer = ((more in actions) - (less in actions) for more, less in (LEVER, PEDAL, STEERING))
    engine = vehicle.blueprint.engine
    if engine and (lever or pedal) and not vehicle.running:
        _start(game, vehicle, engine, crew[0].player)
    controls = Controls(
        lever=lever,
        pedal=pedal,
        steer=steer,
        brake=Action.BRAKE in actions,
        powered=vehicle.running if engine else bool(crew),
        driven=bool(crew),
        engine_health=vehicle.engine_health,
    )
    game.fleet.set_controls(vehicle, controls)


def _end_taps(game: Game, vehicle: Vehicle) -> None:
    for player in vehicle.riders.values():
        game.rides[player].tapped = NO_KEYS
    update_controls(game, vehicle)


def _start(game: Game, vehicle: Vehicle, engine: Powerplant, captain: str) -> None:
    """One try a second, for as long as the key is held. A damaged engine may fail to catch."""
    if (wait := vehicle.next_start_tick - game.clock.now) > 0:
        game.fleet.later(vehicle, wait, update_controls, game, vehicle)
        return
    vehicle.next_start_tick = game.clock.now + SECOND
    if (fuel := vehicle.blueprint.fuel) and vehicle.dry:
        game.tell(captain, "engine.no-fuel", vehicle=vehicle.name, fuel=fuel.name)
    elif engine.requires_start and game.random.random() >= vehicle.engine_health:
        game.tell(captain, "engine.start-failed")
        game.fleet.later(vehicle, SECOND, update_controls, game, vehicle)
    else:
        vehicle.running, vehicle.idle_seconds = True, 0
        game.fleet.later(vehicle, SECOND, _run_for_a_second, game, vehicle)


def _run_for_a_second(game: Game, vehicle: Vehicle) -> None:
    engine, controls = vehicle.blueprint.engine, vehicle.controls
    throttle = game.fleet.state_of(vehicle).throttle
    if engine and engine.fuel and throttle:
        vehicle.fuel = max(0.0, vehicle.fuel - engine.fuel_burn_rate)
    # A car with pedals coasts with its engine on; a lever at zero is how the others are switched off.
    wanted = (
        throttle or controls.lever or controls.pedal or (controls.driven and vehicle.blueprint.type.physics)
    )
    vehicle.idle_seconds = 0 if wanted else vehicle.idle_seconds + 1
    if engine and not vehicle.dry and vehicle.idle_seconds < IDLE_SECONDS:
        game.fleet.later(vehicle, SECOND, _run_for_a_second, game, vehicle)
        return
    vehicle.running = False
    if vehicle.dry:
        vehicle.next_start_tick = game.clock.now + SECOND
        for ride in captains(game, vehicle):
            game.tell(ride.player, "engine.ran-dry")
    update_controls(game, vehicle)
