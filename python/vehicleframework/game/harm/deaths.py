"""How a vehicle ends. Its row goes at once; the wreck that stays for a while is only in memory."""

from vehicleframework.content.death import Wreck
from vehicleframework.content.scripts import DeathKind, Trigger
from vehicleframework.content.senses import Cue, Particle
from vehicleframework.game import drawing, driving, loading, senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.fittings import lights
from vehicleframework.game.game import Game
from vehicleframework.game.harm import blasts
from vehicleframework.game.scripts.conditions import all_hold
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.game.weapons import shots
from vehicleframework.physics.gunnery.blast import Blast
from vehicleframework.protocol.api import Removal

LONGEST_CRASH_TICKS = 30 * SECOND
BLAME_TICKS = 60 * SECOND
"""Longer than a fire takes to blow a vehicle up."""
SMOULDER_TICKS = 10
SMOKE = (Particle(particle="campfire_cosy_smoke", amount=3, spread=0.5, speed=0.08),)

_USUAL = {
    DeathKind.EXPLODE: Wreck(duration=10 * SECOND, fragments=4),
    DeathKind.CRASH: Wreck(),
    DeathKind.SINK: Wreck(duration=16 * SECOND),
}
"""For a vehicle with Flan's physics and no `death` of that kind."""


def blame(game: Game, vehicle: Vehicle, attacker: str) -> None:
    vehicle.attacker, vehicle.ready_ticks["blame"] = attacker, game.clock.now + BLAME_TICKS


def die(game: Game, vehicle: Vehicle, kind: DeathKind) -> None:
    if vehicle.fate or (found := _fate(game, vehicle, kind)) is None:
        return
    kind, wreck = found
    game.tell_riders(vehicle, f"deaths.{kind}", vehicle=vehicle.name)
    if game.clock.now >= vehicle.ready_ticks.get("blame", 0):
        vehicle.attacker = vehicle.driver
    loading.write_off(game, vehicle, Removal(kind))
    vehicle.fate, vehicle.running = kind, False
    vehicle.held_until, vehicle.setting_down = None, False
    driving.update_controls(game, vehicle)
    lights.shine(game, vehicle)
    game.trigger(vehicle, Trigger(kind))
    game.trigger(vehicle, Trigger.DIE)
    if kind is DeathKind.EXPLODE:
        _blow_up(game, vehicle, wreck)
        if vehicle.stage is Stage.DRAWN:
            drawing.draw(game, vehicle)
    else:
        senses.play(game, senses.place_of(game, vehicle), wreck.sounds.values())
    game.poser.stop_all(vehicle.handle)
    for cue in (Cue(kind), Cue.DIE):
        for name in vehicle.blueprint.animations(vehicle.state).get(cue, ()):
            game.poser.play(vehicle.handle, name)
    if kind is not DeathKind.SINK:
        _smoulder(game, vehicle)
    ticks = LONGEST_CRASH_TICKS if kind is DeathKind.CRASH else wreck.duration
    game.fleet.later(vehicle, max(2, ticks), loading.delete, game, vehicle)


def smash(game: Game, vehicle: Vehicle) -> None:
    """It has met the ground too hard. If that makes it crash, it has nowhere left to fall."""
    die(game, vehicle, DeathKind.EXPLODE)
    if vehicle.fate is DeathKind.CRASH:
        _blow_up(game, vehicle, _wreck_of(vehicle, DeathKind.EXPLODE) or _USUAL[DeathKind.EXPLODE])
        vehicle.fate = DeathKind.EXPLODE
        game.trigger(vehicle, Trigger.EXPLODE)
        game.fleet.after(vehicle, 2, loading.delete, game, vehicle)


def founder(game: Game, vehicle: Vehicle) -> None:
    """An `EpicShip` that has gone right under."""
    game.tell_riders(vehicle, "deaths.sink", vehicle=vehicle.name)
    loading.delete(game, vehicle, Removal.SINK)


def _fate(game: Game, vehicle: Vehicle, kind: DeathKind) -> tuple[DeathKind, Wreck] | None:
    """None where the file does not define that death. The first override that holds redirects it."""
    wreck = _wreck_of(vehicle, kind)
    if wreck is None:
        return None
    redirections = [
        each.type for each in wreck.overrides.values() if all_hold(game, vehicle, each.conditions)
    ]
    if wreck is _USUAL[DeathKind.EXPLODE] and game.fleet.state_of(vehicle).airborne:
        redirections = [DeathKind.CRASH]
    if redirections and (other := _wreck_of(vehicle, redirections[0])):
        return redirections[0], other
    return kind, wreck


def _wreck_of(vehicle: Vehicle, kind: DeathKind) -> Wreck | None:
    own: Wreck | None = getattr(vehicle.blueprint.type.death, kind)
    return own or (_USUAL[kind] if vehicle.blueprint.type.physics else None)


def _blow_up(game: Game, vehicle: Vehicle, wreck: Wreck) -> None:
    place, width = senses.place_of(game, vehicle), vehicle.blueprint.physics.width_m
    senses.play(game, place, wreck.sounds.values())
    blast = Blast.of_wreck(game.terrain.world_id(place.world), place.position, width)
    blasts.set_off(game, place, blast, blasts.Cause("entity_explosion", vehicle.attacker))
    shots.scatter_fragments(game, vehicle, place, wreck.fragments)


def _smoulder(game: Game, vehicle: Vehicle) -> None:
    senses.spray(game, senses.place_of(game, vehicle), senses.UP, SMOKE)
    game.fleet.later(vehicle, SMOULDER_TICKS, _smoulder, game, vehicle)
