"""What a vehicle in use shows and sounds like. One that is parked and empty is silent, and costs nothing."""

from collections.abc import Iterator

from vehicleframework.content.components import Gear
from vehicleframework.content.senses import Cue
from vehicleframework.game import driving, senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import lights
from vehicleframework.game.game import Game
from vehicleframework.game.scripts import targets
from vehicleframework.game.survey import block_at
from vehicleframework.game.trains import clatter
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.physics.motion import footprint
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.harm import BreakBlock

LOOK_TICKS = 4
MOVING_MS = 0.05


def follow(game: Game, vehicle: Vehicle) -> None:
    """Call when it wakes or is boarded. Goes on while it is awake or ridden, and once more."""
    if vehicle.stage is not Stage.DRAWN or vehicle.fate:
        return
    kind, state = vehicle.blueprint.type, game.fleet.state_of(vehicle)
    if kind.behaviour.rotation_targets:
        driving.update_controls(game, vehicle)
        game.fleet.later(vehicle, 1, targets.turn_secondary_rotators, game, vehicle)
    in_use = game.fleet.is_awake(vehicle) or bool(vehicle.riders)
    _animate(game, vehicle, state, in_use=in_use)
    game.poser.wheels.lift(vehicle.handle, state.airborne)
    lights.shine(game, vehicle)
    clatter.roll(game, vehicle, state, LOOK_TICKS)
    if state.throttle and vehicle.running:
        _run_engine(game, vehicle, state)
    if vehicle.blueprint.physics.floats and state.speed_ms and vehicle.captains:
        _break_lily_pads(game, vehicle, state)
    if in_use:
        game.fleet.later(vehicle, LOOK_TICKS, follow, game, vehicle)


def gear_of(vehicle: Vehicle, state: MotionState) -> Gear | None:
    kind = vehicle.blueprint.type
    if (
        (gearbox := kind.components.geared_engine)
        and gearbox is vehicle.blueprint.engine
        and not kind.physics
    ):
        return list(gearbox.gears.values())[gearbox.start_gear if state.gear is None else state.gear]
    return None


def _animate(game: Game, vehicle: Vehicle, state: MotionState, *, in_use: bool) -> None:
    animations = vehicle.animations
    wanted = {name for cue in _cues(vehicle, state) for name in animations.get(cue, ()) if in_use}
    if not in_use:
        game.poser.stop_all(vehicle.handle)
    for name in sorted(vehicle.playing - wanted):
        game.poser.stop(vehicle.handle, name)
    for name in sorted(wanted - vehicle.playing):
        game.poser.play(vehicle.handle, name)
    vehicle.playing = wanted


def _cues(vehicle: Vehicle, state: MotionState) -> Iterator[Cue]:
    controls = vehicle.controls
    steer = controls.steer or controls.rudder
    cues = {
        Cue.DEFAULT: True,
        Cue.FORWARD: state.speed_ms > MOVING_MS,
        Cue.BACKWARD: state.speed_ms < -MOVING_MS,
        Cue.LEFT: steer > 0,
        Cue.RIGHT: steer < 0,
        Cue.UP: controls.climb > 0,
        Cue.DOWN: controls.climb < 0,
        Cue.ENGINE_ACTIVE: controls.powered and bool(state.throttle or state.airborne),
    }
    return (cue for cue, holds in cues.items() if holds)


def _run_engine(game: Game, vehicle: Vehicle, state: MotionState) -> None:
    engine, gear = vehicle.blueprint.engine, gear_of(vehicle, state)
    if engine is None:
        return
    for pair in engine.particle_bones if engine.particles else ():
        senses.spray(game, *senses.ray_of(game, vehicle, pair), engine.particles.values())
    sounds = list(engine.sounds.values())
    if gear and gear.engine_sound:
        sounds.append(gear.engine_sound)
    due = sounds if sounds and game.is_ready(vehicle, "engine", SECOND) else []
    revving = (vehicle.controls.lever or vehicle.controls.pedal) * state.throttle > 0
    if revving and gear and (rev := gear.accelerate_sound) and game.is_ready(vehicle, "rev", rev.duration):
        due.append(rev)
    if due:
        pitch = min(max(0.5 + state.throttle, 0.5), 1.6)
        senses.play(game, senses.place_of(game, vehicle), due, pitch, vehicle)


def _break_lily_pads(game: Game, vehicle: Vehicle, state: MotionState) -> None:
    low, high = footprint(vehicle.blueprint.physics, state)
    for cell in game.terrain.cells_named(vehicle.world, "lily_pad", block_at(low), block_at(high)):
        game.outbox.order(BreakBlock(vehicle.captains[0], vehicle.world, cell, "lily_pad"))
