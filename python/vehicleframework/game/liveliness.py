"""What a vehicle in use shows and sounds like. One that is parked and empty is silent, and costs nothing."""

import math
from collections.abc import Iterator

from vehicleframework.content.components import Gear
from vehicleframework.content.senses import Cue
from vehicleframework.game import driving, senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.detail import FAR
from vehicleframework.game.fittings import lights
from vehicleframework.game.game import Game
from vehicleframework.game.scripts import targets
from vehicleframework.game.survey import block_at
from vehicleframework.game.trains import clatter
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.motion import footprint
from vehicleframework.physics.state import Gauges, MotionState
from vehicleframework.protocol.harm import BreakBlock

LOOK_TICKS = 4
FAR_LOOK_TICKS = SECOND
MOVING_MS = 0.05


def follow(game: Game, vehicle: Vehicle) -> None:
    """Call when it wakes or is boarded. Goes on while it is awake or ridden, and once more."""
    if vehicle.stage is not Stage.DRAWN or vehicle.fate:
        return
    kind, state = vehicle.blueprint.type, game.fleet.gauges(vehicle)
    if kind.behaviour.rotation_targets:
        driving.update_controls(game, vehicle)
        game.fleet.later(vehicle, 1, targets.turn_secondary_rotators, game, vehicle)
    in_use = game.fleet.is_awake(vehicle) or bool(vehicle.riders)
    watched = vehicle.riders or any(game.vicinity.players_around(vehicle.world, state.position, FAR))
    if in_use and not watched:
        game.detail.lower(vehicle.handle, game.poser.joint_handles(vehicle.handle))
    else:
        game.detail.restore(vehicle.handle)
    _animate(game, vehicle, state, in_use=in_use)
    game.poser.wheels.lift(vehicle.handle, state.airborne)
    lights.shine(game, vehicle)
    if watched and vehicle.consist:
        clatter.roll(game, vehicle, game.fleet.state_of(vehicle), LOOK_TICKS)
    if watched and state.throttle and vehicle.running:
        _run_engine(game, vehicle, state.throttle)
    if vehicle.blueprint.physics.floats and state.speed_ms and vehicle.captains:
        _break_lily_pads(game, vehicle, state.position)
    if in_use:
        ticks = LOOK_TICKS if watched or kind.behaviour.rotation_targets else FAR_LOOK_TICKS
        game.fleet.later(vehicle, ticks, follow, game, vehicle)


def gear_of(game: Game, vehicle: Vehicle) -> Gear | None:
    kind = vehicle.blueprint.type
    gearbox = kind.components.geared_engine
    if gearbox and gearbox is vehicle.blueprint.engine and not kind.physics:
        gear = game.fleet.state_of(vehicle).gear
        return list(gearbox.gears.values())[gearbox.start_gear if gear is None else gear]
    return None


def _animate(game: Game, vehicle: Vehicle, state: Gauges | MotionState, *, in_use: bool) -> None:
    animations = vehicle.animations if in_use else {}
    wanted = (
        {name for cue in _cues(vehicle, state) for name in animations.get(cue, ())} if animations else set()
    )
    if not in_use:
        game.poser.stop_all(vehicle.handle)
    for name in sorted(vehicle.playing - wanted):
        game.poser.stop(vehicle.handle, name)
    for name in sorted(wanted - vehicle.playing):
        game.poser.play(vehicle.handle, name)
    vehicle.playing = wanted


def _cues(vehicle: Vehicle, state: Gauges | MotionState) -> Iterator[Cue]:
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


def _run_engine(game: Game, vehicle: Vehicle, throttle: float) -> None:
    engine, gear = vehicle.blueprint.engine, gear_of(game, vehicle)
    if engine is None:
        return
    for pair in engine.particle_bones if engine.particles else ():
        senses.spray(game, *senses.ray_of(game, vehicle, pair), engine.particles.values())
    sounds = list(engine.sounds.values())
    if gear and gear.engine_sound:
        sounds.append(gear.engine_sound)
    due = sounds if sounds and game.is_ready(vehicle, "engine", SECOND) else []
    revving = (vehicle.controls.lever or vehicle.controls.pedal) * throttle > 0
    if revving and gear and (rev := gear.accelerate_sound) and game.is_ready(vehicle, "rev", rev.duration):
        due.append(rev)
    if due:
        pitch = min(max(0.5 + throttle, 0.5), 1.6)
        senses.play(game, senses.place_of(game, vehicle), due, pitch, vehicle)


def _break_lily_pads(game: Game, vehicle: Vehicle, position: Vector) -> None:
    hull, (x, y, z) = vehicle.blueprint.physics.hull, position
    reach = math.hypot(*map(max, map(abs, hull.low), map(abs, hull.high))) + 2
    around = block_at((x - reach, y - reach, z - reach)), block_at((x + reach, y + reach, z + reach))
    if not game.terrain.may_hold(vehicle.world, "lily_pad", *around):
        return
    low, high = footprint(vehicle.blueprint.physics, game.fleet.state_of(vehicle))
    for cell in game.terrain.cells_named(vehicle.world, "lily_pad", block_at(low), block_at(high)):
        game.outbox.order(BreakBlock(vehicle.captains[0], vehicle.world, cell, "lily_pad"))
