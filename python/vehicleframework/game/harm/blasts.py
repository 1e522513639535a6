"""An explosion of the plugin's own. Vehicles feel it at once, and all else when the shim has told of it."""

from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter

from vehicleframework.content.senses import Particle, Sound
from vehicleframework.game import senses
from vehicleframework.game.clock import Task
from vehicleframework.game.game import Game
from vehicleframework.game.harm.asking import ask_to_hit
from vehicleframework.game.survey import sections_around
from vehicleframework.game.track import damage as track_damage
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.gunnery.armour import part_at
from vehicleframework.physics.gunnery.blast import Blast, CraterCell
from vehicleframework.protocol.api import AskToExplode, ExplosionAllowed, Topic
from vehicleframework.protocol.gunnery import CraterBlock, Dig, Ignite
from vehicleframework.protocol.harm import HarmCreature
from vehicleframework.protocol.values import Place

REPORT_TICKS = 2
"""From asking for the creatures in a chunk until they are known."""
PATIENCE_TICKS = 20
NO_PUSH = (0.0, 0.0, 0.0)
WIDEST = 48.0
BANG = (Sound(sound="minecraft:entity.generic.explode", volume=4),)
FLASH = (Particle(particle="explosion", amount=1, speed=0),)
GREAT_FLASH = (Particle(particle="explosion_emitter", amount=1, speed=0),)


@dataclass(frozen=True, slots=True)
class Cause:
    damage_type: str
    attacker: str | None
    stopped_by_armour: bool = False
    """A round that has to pierce plates does nothing to them by a near miss."""
    victim: str | None = None
    """A creature that the round struck, and that takes the full damage wherever its feet are."""
    incendiary: bool = False


_PURPOSE = TypeAdapter(tuple[Place, Blast, Cause, str | None])


def set_off(game: Game, place: Place, blast: Blast, cause: Cause, spared: Vehicle | None = None) -> None:
    block_damage = game.catalog.config.block_damage
    if Topic.EXPLOSION in game.listened_to:
        purpose = _PURPOSE.dump_json((place, blast, cause, spared.uuid if spared else None)).decode()
        game.outbox.order(AskToExplode(place, cause.attacker, block_damage, purpose))
    else:
        _explode(game, place, blast, cause, spared, block_damage=block_damage)


def on_explosion_allowed(game: Game, event: ExplosionAllowed) -> None:
    place, blast, cause, spared = _PURPOSE.validate_json(event.purpose)
    if game.survey.has_world(place.world):
        blast = replace(blast, world=game.terrain.world_id(place.world))  # Each core has its own numbers.
        _explode(game, place, blast, cause, game.fleet.get(spared or ""), block_damage=event.block_damage)


def _explode(
    game: Game, place: Place, blast: Blast, cause: Cause, spared: Vehicle | None, *, block_damage: bool
) -> None:
    senses.play(game, place, BANG)
    senses.spray(game, place, senses.UP, GREAT_FLASH if blast.yield_ >= 2 else FLASH)
    vehicles = game.fleet.motion.solids()
    for harm in blast.on_vehicles(vehicles):
        vehicle = game.fleet.by_handle(vehicles.handle[harm.index].item())
        figures = vehicle.blueprint.type.physics
        if vehicle is spared or (cause.stopped_by_armour and figures and figures.armour):
            continue
        part = part_at(figures, harm.position, harm.direction) if figures else None
        parts = [part or vehicle.blueprint.hull]
        ask_to_hit(
            game,
            vehicle,
            harm.damage,
            cause.damage_type,
            cause.attacker,
            server_cause="entity_explosion",
            parts=parts,
        )
    handle = game.fleet.new_handle()
    (x, y, z), reach = place.position, min(blast.radius, WIDEST)
    sections = sections_around((x - reach, y, z - reach), (x + reach, y, z + reach), 0)  # One in each chunk.
    game.survey.cover(handle, place.world, sections, creatures=True)
    game.clock.after(REPORT_TICKS, partial(_reach_creatures, game, blast, cause, handle))
    if block_damage:
        track_damage.blast(game, place.world, place.position, blast.yield_, cause.attacker)
        _with_terrain(game, place, blast, partial(_dig, game, place, blast, cause.attacker))
        if cause.incendiary:
            set_alight(game, place, blast, cause.attacker)


def set_alight(game: Game, place: Place, blast: Blast, attacker: str | None) -> None:
    def ignite() -> None:
        if cells := blast.fires(game.terrain, game.random):
            game.outbox.order(Ignite(place, attacker, tuple(cells)))

    _with_terrain(game, place, blast, ignite)


def _reach_creatures(game: Game, blast: Blast, cause: Cause, handle: int) -> None:
    creatures, bodies = game.creatures.bodies()
    reached = {creatures[harm.index]: (harm.damage, harm.push) for harm in blast.on_creatures(bodies)}
    if cause.victim:
        reached[cause.victim] = blast.damage, reached.get(cause.victim, (0, NO_PUSH))[1]
    for creature, (damage, push) in reached.items():
        game.outbox.order(HarmCreature(creature, damage, "entity_explosion", cause.attacker, push))
    game.survey.uncover(handle)


def _with_terrain(game: Game, place: Place, blast: Blast, damage_blocks: Task) -> None:
    """Once the blocks around are known, or have failed to come."""
    handle, deadline = game.fleet.new_handle(), game.clock.now + PATIENCE_TICKS
    game.survey.cover(handle, place.world, blast.sections())

    def look() -> None:
        known = game.terrain.knows_all(place.world, blast.sections())
        if known or game.clock.now >= deadline:
            damage_blocks()
            game.survey.uncover(handle)
        else:
            game.clock.after(1, look)

    game.clock.after(1, look)


def _dig(game: Game, place: Place, blast: Blast, attacker: str | None) -> None:
    config = game.catalog.config
    if crater := blast.crater(game.terrain, config, game.random):
        blocks = tuple(_thrown(game, place, cell) for cell in crater)
        game.outbox.order(Dig(place, attacker, blocks, config.ignore_ground))


def _thrown(game: Game, centre: Place, dug: CraterCell) -> CraterBlock:
    east, south = (0.12 * (dug.cell[axis] + game.random.random() - centre.position[axis]) for axis in (0, 2))
    velocity = round(east, 3), round(game.random.uniform(0.5, 0.9), 3), round(south, 3)
    settles = dug.block not in game.catalog.config.ignore_landing
    return CraterBlock(dug.cell, dug.block, dug.resistance, dug.debris, velocity, settles)
