"""What a vehicle in use shows and sounds like. One that is parked and empty is silent, and costs nothing."""

import math
from typing import NamedTuple

from vehicleframework.content.components import Gear
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.senses import Cue, Sound
from vehicleframework.content.states import StateKind
from vehicleframework.game import drawing, driving, lily_pads, senses
from vehicleframework.game.blueprint import Blueprint
from vehicleframework.game.clock import SECOND
from vehicleframework.game.detail import FAR
from vehicleframework.game.fittings import lights
from vehicleframework.game.game import Game
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.scripts import targets
from vehicleframework.game.trains import clatter
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.physics.state import Gauges, MotionState

LOOK_TICKS = 4
FAR_LOOK_TICKS = SECOND
MOVING_MS = 0.05


class _Ways(NamedTuple):
    """What the vehicles of one blueprint do, so that no look goes through its file."""

    has_targets: bool
    animated: bool
    gears: tuple[Gear, ...]
    """Of a gearbox that is in use."""
    start_gear: int
    exhausts: tuple[BonePair, ...]
    sounds: tuple[Sound, ...]
    wake: float
    """Blocks from its origin within which it may break lily pads; 0 if it does not float."""


@until_reload
def _ways_of(blueprint: Blueprint) -> _Ways:
    kind, engine, hull = blueprint.type, blueprint.engine, blueprint.physics.hull
    gearbox = (
        kind.components.geared_engine
        if kind.components.geared_engine is engine and not kind.physics
        else None
    )
    return _Ways(
        has_targets=bool(kind.behaviour.rotation_targets),
        animated=any(state.animations for state in kind.states.present().values()),
        gears=tuple(gearbox.gears.values()) if gearbox else (),
        start_gear=gearbox.start_gear if gearbox else 0,
        exhausts=tuple(engine.particle_bones) if engine and engine.particles else (),
        sounds=tuple(engine.sounds.values()) if engine else (),
        wake=blueprint.physics.floats * (math.hypot(*map(max, map(abs, hull.low), map(abs, hull.high))) + 2),
    )


def follow(game: Game, vehicle: Vehicle) -> None:
    """Call when it wakes or is boarded. Goes on while it is awake or ridden, and once more."""
    if _look not in vehicle.due and _look(game, vehicle):
        game.fleet.every(vehicle, LOOK_TICKS, _look, game, vehicle)


def gear_of(game: Game, vehicle: Vehicle) -> Gear | None:
    if not (ways := _ways_of(vehicle.blueprint)).gears:
        return None
    gear = game.fleet.state_of(vehicle).gear
    return ways.gears[ways.start_gear if gear is None else gear]


def _look(game: Game, vehicle: Vehicle) -> bool:
    """Whether to look again soon."""
    if vehicle.fate:
        return False
    if vehicle.stage is not Stage.DRAWN:
        return _await_entities(game, vehicle)
    ways, state = _ways_of(vehicle.blueprint), game.fleet.gauges(vehicle)
    if ways.has_targets:
        driving.drive(game, vehicle)
        game.fleet.later(vehicle, 1, targets.turn_secondary_rotators, game, vehicle)
    in_use = bool(vehicle.riders) or game.fleet.is_awake(vehicle)
    watched = bool(vehicle.riders) or game.vicinity.has_players_around(vehicle.world, state.position, FAR)
    if in_use and not watched:
        game.detail.lower(vehicle.handle, game.poser.joint_handles(vehicle.handle))
    else:
        game.detail.restore(vehicle.handle)
    if not in_use:
        game.poser.stop_all(vehicle.handle)
        vehicle.playing = frozenset()
    elif ways.animated:
        _animate(game, vehicle, state)
    game.poser.wheels.lift(vehicle.handle, state.airborne)
    lights.shine(game, vehicle)
    if watched and vehicle.consist:
        clatter.roll(game, vehicle, state, LOOK_TICKS)
    if watched and state.throttle and vehicle.running:
        _run_engine(game, vehicle, ways, state.throttle)
    if ways.wake and state.speed_ms and vehicle.captains:
        lily_pads.mind(game, vehicle, state, ways.wake)
    if in_use and not (watched or ways.has_targets):
        game.fleet.later(vehicle, FAR_LOOK_TICKS, follow, game, vehicle)
        return False
    return in_use


def _await_entities(game: Game, vehicle: Vehicle) -> bool:
    """One that lost them under way will not wake again, and if ridden hears of no section that arrives."""
    if awake := game.fleet.is_awake(vehicle):
        drawing.draw_soon(game, vehicle)
    return awake


def _animate(game: Game, vehicle: Vehicle, state: Gauges | MotionState) -> None:
    controls = vehicle.controls
    wanted = _animations(
        vehicle.blueprint,
        vehicle.state,
        (state.speed_ms > MOVING_MS) - (state.speed_ms < -MOVING_MS),
        controls.steer or controls.rudder,
        controls.climb,
        controls.powered and bool(state.throttle or state.airborne),
    )
    if wanted is not vehicle.playing:
        for name in sorted(vehicle.playing - wanted):
            game.poser.stop(vehicle.handle, name)
        for name in sorted(wanted - vehicle.playing):
            game.poser.play(vehicle.handle, name)
        vehicle.playing = wanted


@until_reload
def _animations(
    blueprint: Blueprint, now: StateKind, way: int, steer: int, climb: int, active: bool
) -> frozenset[str]:
    animations = blueprint.animations(now)
    cues = {
        Cue.DEFAULT: True,
        Cue.FORWARD: way > 0,
        Cue.BACKWARD: way < 0,
        Cue.LEFT: steer > 0,
        Cue.RIGHT: steer < 0,
        Cue.UP: climb > 0,
        Cue.DOWN: climb < 0,
        Cue.ENGINE_ACTIVE: active,
    }
    return frozenset(name for cue, holds in cues.items() if holds for name in animations.get(cue, ()))


def _run_engine(game: Game, vehicle: Vehicle, ways: _Ways, throttle: float) -> None:
    if (engine := vehicle.blueprint.engine) is None:
        return
    for pair in ways.exhausts:
        senses.spray(game, *senses.ray_of(game, vehicle, pair), engine.particles.values())
    gear = gear_of(game, vehicle) if ways.gears else None
    sounds = (*ways.sounds, gear.engine_sound) if gear and gear.engine_sound else ways.sounds
    due = sounds if sounds and game.is_ready(vehicle, "engine", SECOND) else ()
    revving = gear and (vehicle.controls.lever or vehicle.controls.pedal) * throttle > 0
    if revving and gear and (rev := gear.accelerate_sound) and game.is_ready(vehicle, "rev", rev.duration):
        due += (rev,)
    if due:
        pitch = min(max(0.5 + throttle, 0.5), 1.6)
        senses.play(game, senses.place_of(game, vehicle), due, pitch, vehicle)
