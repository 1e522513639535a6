"""From the captain's keys, view and switches to the vehicle's controls."""

from collections.abc import Set
from dataclasses import replace
from functools import lru_cache

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.states import StateKind
from vehicleframework.game import ignition
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import actions_of, inputs_of, keybinds_of
from vehicleframework.game.scripts.targets import aims_of
from vehicleframework.game.switches import switches_of
from vehicleframework.game.trains import points, railing
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import aiming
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
HOTBAR = {Input(f"HOTBAR_{slot}"): slot for slot in range(1, 10)}
FOR_ANY_RIDER = {Action.SEAT_SELECTION, Action.LIGHTS}


def working_actions(vehicle: Vehicle) -> Set[Action]:
    """Those that do something in this vehicle."""
    return _working_actions(vehicle.blueprint)


@lru_cache(maxsize=1024)
def _working_actions(blueprint: Blueprint) -> Set[Action]:
    working = {*LEVER, *PEDAL, *STEERING} | _fitted_buttons(blueprint)
    if blueprint.physics.buffers:
        return (working - {*STEERING}) | {Action.BRAKE, *points.SIDES}
    if blueprint.physics.airframe:
        return working | {*RUDDER, *PITCH, *ROLL, *CLIMB}
    if blueprint.type.physics is None:
        return working | {*RUDDER, *PITCH, *ROLL, *CLIMB, Action.BRAKE}
    return working | {Action.UP if blueprint.physics.propulsion is Propulsion.MECHA else Action.BRAKE}


def _fitted_buttons(blueprint: Blueprint) -> set[Action]:
    utilities = blueprint.type.utilities
    fitted = {Action.SEAT_SELECTION: True, Action.HORN: utilities.horn, Action.LIGHTS: utilities.lights}
    return {action for action, present in fitted.items() if present} | switches_of(blueprint)


def press(game: Game, ride: Ride, held: Key, tapped: Key) -> None:
    """A key that is up again already still counts for this tick."""
    ride.held, ride.inputs = held, inputs_of(held | tapped)
    update_controls(game, ride.vehicle)
    if tapped & ~held:
        game.fleet.later(ride.vehicle, 1, _end_taps, game, ride.vehicle)


def tap(game: Game, ride: Ride, button: Input) -> None:
    """A click, the swap key or a hotbar key counts as held for a tick."""
    ride.inputs |= {button}
    if button in keybinds_of(ride.vehicle):
        update_controls(game, ride.vehicle)
    game.fleet.later(ride.vehicle, 1, _end_taps, game, ride.vehicle)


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
        aiming.look(game, ride)
        if vehicle.follows_view and vehicle.captains[:1] == [ride.player]:
            game.fleet.set_controls(vehicle, replace(vehicle.controls, view=ride.view))


def enter_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    """Each state has its own keybinds."""
    if state is not vehicle.state:
        vehicle.state = state
        vehicle.setting_down &= state is StateKind.FLYING
        update_controls(game, vehicle)
        if vehicle.blueprint.physics.flies:
            game.fleet.save(vehicle)  # So that no later core takes a flying aircraft for a parked one.


def update_controls(game: Game, vehicle: Vehicle) -> None:
    """Call whenever the crew, their keys, a switch or the engine changes."""
    crew = [game.rides[player] for player in vehicle.captains]
    actions = actions_of(vehicle, {each for ride in crew for each in ride.inputs})

    def axis(pair: tuple[Action, Action]) -> int:
        return (pair[0] in actions) - (pair[1] in actions)

    engine, aloft = vehicle.blueprint.engine, vehicle.state is StateKind.FLYING
    pivots = axis(STEERING) and (figures := vehicle.blueprint.type.physics) and figures.tank
    gliding = crew and aloft and not vehicle.blueprint.type.components.balloon
    wants_power = axis(LEVER) or axis(PEDAL) or pivots or axis(CLIMB) > 0 or gliding
    cruise = vehicle.consist.cruise if vehicle.consist and vehicle.cars[0] is vehicle else None
    if vehicle.consist:
        if axis(LEVER) or axis(PEDAL):
            railing.set_off(game, vehicle)
        points.mind(game, vehicle)
        wants_power = bool(vehicle.consist.rake) and (wants_power or bool(cruise and cruise.halt > 0))
    if engine and wants_power and not vehicle.running:
        ignition.try_to_start(game, vehicle, engine, update_controls)
    yaw_target, pitch_target, roll_target = aims_of(game, vehicle, vehicle.blueprint.type.behaviour.rotator)
    team = [creature for bone, creature in vehicle.mobs.items() if bone in vehicle.blueprint.harness_bones]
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
        powered=vehicle.running if engine else bool(crew or cruise),
        driven=bool(crew or cruise),
        engine_health=vehicle.engine_health,
        parts={
            part: vehicle.health(part) for part in vehicle.damage if part in vehicle.blueprint.physics.health
        },
        rudder=axis(RUDDER),
        team_speed=sum(vehicle.mob_speeds.get(creature, 0.0) for creature in team),
        flooding=vehicle.flooding / 100,
        fate=vehicle.fate,
        yaw_target=yaw_target,
        pitch_target=pitch_target,
        roll_target=roll_target,
    )
    game.fleet.set_controls(vehicle, controls)
    for player in vehicle.riders.values():
        _capture(game, game.rides[player], aloft)


def _capture(game: Game, ride: Ride, aloft: bool) -> None:
    """Tells the shim what it must know at once about a rider, whenever that changes."""
    vehicle = ride.vehicle
    captain = ride.player in vehicle.captains
    usable = working_actions(vehicle) if captain else _fitted_buttons(vehicle.blueprint) & FOR_ANY_RIDER
    keybinds, gun_keys = keybinds_of(vehicle), ride.gun.keybinds if ride.gun else ()
    aims = bool(ride.gun and ride.gun.mount.cursor_range)
    hotbar = tuple(slot for key, slot in HOTBAR.items() if key in gun_keys or keybinds.get(key) in usable)
    capture = Capture(ride.player, hotbar, aims or (captain and vehicle.follows_view), aloft)
    if capture != (ride.capture or Capture(ride.player, (), view=False, aloft=False)):
        ride.capture = capture
        game.outbox.order(capture)


def _end_taps(game: Game, vehicle: Vehicle) -> None:
    changed: set[Input] = set()
    for ride in map(game.rides.__getitem__, vehicle.riders.values()):
        changed |= ride.inputs ^ inputs_of(ride.held)
        ride.inputs = inputs_of(ride.held)
    if actions_of(vehicle, changed):
        update_controls(game, vehicle)
