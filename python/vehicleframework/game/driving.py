"""From the captain's keys, view and switches to the vehicle's controls."""

from collections.abc import Set
from functools import partial

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.states import StateKind
from vehicleframework.game import ignition
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.keybinds import Keystroke, actions_of, inputs_of, keybinds_of
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.scripts.targets import aims_of
from vehicleframework.game.switches import switches_of
from vehicleframework.game.trains import points, railing
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons import aiming
from vehicleframework.physics.resolved import Propulsion
from vehicleframework.physics.state import Controls, Cruise
from vehicleframework.protocol.events import ViewChanged
from vehicleframework.protocol.seats import Capture

LEVER = (Action.THROTTLE_UP, Action.THROTTLE_DOWN)
PEDAL = (Action.FORWARD, Action.BACKWARD)
STEERING = (Action.TURN_LEFT, Action.TURN_RIGHT)
RUDDER = (Action.TURN_LEFT_LOCAL, Action.TURN_RIGHT_LOCAL)
PITCH = (Action.PITCH_UP, Action.PITCH_DOWN)
ROLL = (Action.ROLL_LEFT, Action.ROLL_RIGHT)
CLIMB = (Action.UP, Action.DOWN)
HELD = frozenset((*LEVER, *PEDAL, *STEERING, *RUDDER, *PITCH, *ROLL, *CLIMB, Action.BRAKE))
"""These answer a hold, and never a press."""
HOTBAR = {Input(f"HOTBAR_{slot}"): slot for slot in range(1, 10)}
FOR_ANY_RIDER = {Action.SEAT_SELECTION, Action.LIGHTS}


def working_actions(vehicle: Vehicle) -> Set[Action]:
    """Those that do something in this vehicle."""
    return _working_actions(vehicle.blueprint)


@until_reload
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


def press(game: Game, ride: Ride, stroke: Keystroke) -> None:
    vehicle, ride.held, ride.inputs = ride.vehicle, stroke.held, stroke.inputs
    if ride.seat in vehicle.blueprint.captain_seats:
        drive(game, vehicle)
    if ride.inputs != inputs_of(ride.held):
        game.fleet.later(vehicle, 1, _end_taps, game, vehicle)


def tap(game: Game, ride: Ride, button: Input) -> None:
    """A click, the swap key or a hotbar key counts as held for a tick."""
    ride.inputs |= {button}
    if action := keybinds_of(ride.vehicle).get(button):
        drive(game, ride.vehicle)
        if button in HOTBAR and action in LEVER:
            _notch(game, ride, _axis({action}, LEVER))
    game.fleet.later(ride.vehicle, 1, _end_taps, game, ride.vehicle)


def _notch(game: Game, ride: Ride, way: int) -> None:
    """A hotbar key cannot be held, and a tick's worth of Flan's lever is only half a percent."""
    vehicle, physics = ride.vehicle, ride.vehicle.blueprint.physics
    if ride.player in vehicle.captains and physics.handling and not physics.buffers:
        game.fleet.set_controls(vehicle, vehicle.controls._replace(lever=0, notch=way))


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
            game.fleet.set_controls(vehicle, vehicle.controls._replace(view=ride.view))


def enter_state(game: Game, vehicle: Vehicle, state: StateKind) -> None:
    """Each state has its own keybinds."""
    if state is not vehicle.state:
        vehicle.state = state
        vehicle.setting_down &= state is StateKind.FLYING
        update_controls(game, vehicle)
        if vehicle.blueprint.physics.flies:
            game.fleet.save(vehicle)  # So that no later core takes a flying aircraft for a parked one.


def update_controls(game: Game, vehicle: Vehicle) -> None:
    """Call whenever the crew, a switch or the engine changes."""
    drive(game, vehicle)
    for player in vehicle.riders.values():
        _capture(game, game.rides[player], aloft=vehicle.state is StateKind.FLYING)


def drive(game: Game, vehicle: Vehicle) -> None:
    """The part of `update_controls` that keys bear on."""
    blueprint, consist = vehicle.blueprint, vehicle.consist
    crew = [game.rides[player] for player in vehicle.captains]
    inputs = crew[0].inputs if len(crew) == 1 else {each for ride in crew for each in ride.inputs}
    actions, engine = actions_of(vehicle, inputs), blueprint.engine
    cruise = consist.cruise if consist and consist.cars[0] is vehicle else None
    if consist:
        if _axis(actions, LEVER) or _axis(actions, PEDAL):
            railing.set_off(game, vehicle)
        points.mind(game, vehicle)
    if engine is not None and not vehicle.running and _wants_power(vehicle, actions, cruise):
        ignition.try_to_start(game, vehicle, engine, update_controls)
    driven = bool(crew or cruise)
    powered = driven if engine is None else vehicle.running
    controls = _by_keys(blueprint, actions, vehicle.switched_on, powered, driven)
    if crew and crew[0].view and vehicle.follows_view:
        controls = controls._replace(view=crew[0].view)
    game.fleet.set_controls(vehicle, _in_its_condition(game, vehicle, controls))


def _axis(actions: Set[Action], pair: tuple[Action, Action]) -> int:
    return (pair[0] in actions) - (pair[1] in actions)


def _wants_power(vehicle: Vehicle, actions: Set[Action], cruise: Cruise | None) -> bool:
    kind = vehicle.blueprint.type
    pivots = _axis(actions, STEERING) and kind.physics and kind.physics.tank
    gliding = vehicle.captains and vehicle.state is StateKind.FLYING and not kind.components.balloon
    wants = _axis(actions, LEVER) or _axis(actions, PEDAL) or pivots or _axis(actions, CLIMB) > 0 or gliding
    if vehicle.consist:
        return bool(vehicle.consist.rake and (wants or (cruise and cruise.halt > 0)))
    return bool(wants)


@until_reload
def _by_keys(
    blueprint: Blueprint,
    actions: frozenset[Action],
    switched_on: frozenset[Action],
    powered: bool,
    driven: bool,
) -> Controls:
    axis = partial(_axis, actions)
    return Controls(
        lever=axis(LEVER),
        pedal=axis(PEDAL),
        steer=axis(STEERING) or axis(RUDDER) * bool(blueprint.physics.airframe),
        pitch=axis(PITCH),
        roll=axis(ROLL),
        climb=axis(CLIMB),
        rudder=axis(RUDDER),
        brake=Action.BRAKE in actions,
        air_brake=Action.AIR_BRAKE in switched_on,
        gear_up=Action.GEAR not in switched_on,
        hovering=Action.VTOL_MODE not in switched_on,
        powered=powered,
        driven=driven,
    )


def _in_its_condition(game: Game, vehicle: Vehicle, controls: Controls) -> Controls:
    blueprint, behaviour = vehicle.blueprint, vehicle.blueprint.type.behaviour
    if behaviour.rotation_targets and any(aims := aims_of(game, vehicle, behaviour.rotator)):
        controls = controls._replace(yaw_target=aims[0], pitch_target=aims[1], roll_target=aims[2])
    if not (vehicle.damage or vehicle.flooding or vehicle.fate or vehicle.setting_down or vehicle.mobs):
        return controls
    team = [creature for bone, creature in vehicle.mobs.items() if bone in blueprint.harness_bones]
    return controls._replace(
        setting_down=vehicle.setting_down,
        engine_health=vehicle.engine_health,
        parts={part: vehicle.health(part) for part in vehicle.damage if part in blueprint.physics.health},
        team_speed=sum(vehicle.mob_speeds.get(creature, 0.0) for creature in team),
        flooding=vehicle.flooding / 100,
        fate=vehicle.fate,
    )


def _capture(game: Game, ride: Ride, *, aloft: bool) -> None:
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
    steered = False
    for ride in map(game.rides.__getitem__, vehicle.riders.values()):
        if ride.inputs != (held := inputs_of(ride.held)):
            steered |= bool(actions_of(vehicle, ride.inputs ^ held))
            ride.inputs = held
    if steered:
        drive(game, vehicle)
