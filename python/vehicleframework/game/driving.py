"""From the captain's keys, view and switches to the vehicle's controls."""

from dataclasses import replace

from vehicleframework.content.controls import Action
from vehicleframework.content.states import StateKind
from vehicleframework.game import ignition
from vehicleframework.game.game import NO_KEYS, Game, Ride
from vehicleframework.game.keybinds import actions_of, inputs_of, keybinds_of
from vehicleframework.game.switches import switches_of
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.physics.state import Controls
from vehicleframework.protocol.events import ViewChanged
from vehicleframework.protocol.orders import Capture
from vehicleframework.protocol.values import Key

LEVER = (Action.THROTTLE_UP, Action.THROTTLE_DOWN)
PEDAL = (Action.FORWARD, Action.BACKWARD)
STEERING = (Action.TURN_LEFT, Action.TURN_RIGHT)
RUDDER = (Action.TURN_LEFT_LOCAL, Action.TURN_RIGHT_LOCAL)
PITCH = (Action.PITCH_UP, Action.PITCH_DOWN)
ROLL = (Action.ROLL_LEFT, Action.ROLL_RIGHT)
CLIMB = (Action.UP, Action.DOWN)


def working_actions(vehicle: Vehicle) -> set[Action]:
    """Those that do something in this vehicle."""
    physics, always = vehicle.blueprint.physics, {*LEVER, *PEDAL, *STEERING, Action.SEAT_SELECTION}
    if physics.airframe:
        return always | {*RUDDER, *PITCH, *ROLL, *CLIMB} | switches_of(vehicle.blueprint)
    return always | {Action.UP if physics.propulsion is Propulsion.MECHA else Action.BRAKE}


def press(game: Game, ride: Ride, held: Key, tapped: Key) -> None:
    ride.held, ride.tapped = held, tapped
    update_controls(game, ride.vehicle)
    if tapped & ~held:
        game.fleet.later(ride.vehicle, 1, _end_taps, game, ride.vehicle)
    else:
        ride.tapped = NO_KEYS


def flip(game: Game, ride: Ride, switch: Action) -> None:
    vehicle = ride.vehicle
    if ride.player not in vehicle.captains or switch not in switches_of(vehicle.blueprint):
        return
    if switch is Action.GEAR and switch in vehicle.switched_on and vehicle.state is not StateKind.FLYING:
        game.tell(ride.player, "flying.gear-stays-down")
        return
    vehicle.switched_on ^= {switch}
    game.tell(ride.player, f"switches.{switch}-{'on' if switch in vehicle.switched_on else 'off'}")
    update_controls(game, vehicle)
    game.fleet.save(vehicle)


def on_view_changed(game: Game, event: ViewChanged) -> None:
    if ride := game.rides.get(event.player):
        ride.view, vehicle = (event.yaw, event.pitch), ride.vehicle
        if vehicle.follows_view and vehicle.captains[:1] == [ride.player]:
            game.fleet.set_controls(vehicle, replace(vehicle.controls, view=ride.view))


def enter_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    """Each state has its own keybinds."""
    if state is not vehicle.state:
        vehicle.state = state
        vehicle.setting_down &= state is StateKind.FLYING
        update_controls(game, vehicle)
        if vehicle.blueprint.physics.airframe:
            game.fleet.save(vehicle)  # So that no later core takes a flying aircraft for a parked one.


def update_controls(game: Game, vehicle: Vehicle) -> None:
    """Call whenever the crew, their keys, a switch or the engine changes."""
    crew = [game.rides[player] for player in vehicle.captains]
    actions = actions_of(vehicle, {each for ride in crew for each in inputs_of(ride.held | ride.tapped)})

    def axis(pair: tuple[Action, Action]) -> int:
        return (pair[0] in actions) - (pair[1] in actions)

    engine, aloft = vehicle.blueprint.engine, vehicle.state is StateKind.FLYING
    pivots = axis(STEERING) and (figures := vehicle.blueprint.type.physics) and figures.tank
    wants_power = axis(LEVER) or axis(PEDAL) or pivots or axis(CLIMB) > 0 or (crew and aloft)
    if engine and wants_power and not vehicle.running:
        ignition.try_to_start(game, vehicle, engine, update_controls)
    controls = Controls(
        lever=axis(LEVER),
        pedal=axis(PEDAL),
        steer=axis(STEERING) or axis(RUDDER) * bool(vehicle.blueprint.physics.airframe),
        pitch=axis(PITCH),
        roll=axis(ROLL),
        climb=axis(CLIMB),
        brake=Action.BRAKE in actions,
        view=crew[0].view if crew and vehicle.follows_view else None,
        air_brake=Action.AIR_BRAKE in vehicle.switched_on,
        gear_up=Action.GEAR not in vehicle.switched_on,
        hovering=Action.VTOL_MODE not in vehicle.switched_on,
        setting_down=vehicle.setting_down,
        powered=vehicle.running if engine else bool(crew),
        driven=bool(crew),
        engine_health=vehicle.engine_health,
        parts={
            part: vehicle.health(part) for part in vehicle.damage if part in vehicle.blueprint.physics.health
        },
    )
    game.fleet.set_controls(vehicle, controls)
    for player in vehicle.riders.values():
        _capture(game, game.rides[player], aloft)


def _capture(game: Game, ride: Ride, aloft: bool) -> None:
    """Tells the shim what it must know at once about a rider, whenever that changes."""
    vehicle = ride.vehicle
    captain = ride.player in vehicle.captains
    usable = {Action.SEAT_SELECTION, *(switches_of(vehicle.blueprint) if captain else ())}
    keys = [key for key, action in keybinds_of(vehicle).items() if action in usable]
    hotbar = tuple(sorted(int(key[-1]) for key in keys if key.startswith("HOTBAR_")))
    capture = Capture(ride.player, hotbar, captain and vehicle.follows_view, aloft)
    if capture != (ride.capture or Capture(ride.player, (), view=False, aloft=False)):
        ride.capture = capture
        game.outbox.order(capture)


def _end_taps(game: Game, vehicle: Vehicle) -> None:
    for player in vehicle.riders.values():
        game.rides[player].tapped = NO_KEYS
    update_controls(game, vehicle)
