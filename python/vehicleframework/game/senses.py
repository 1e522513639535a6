"""Sounds and particles, as files describe them."""

import math
import operator
from collections.abc import Iterable, Iterator

from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.senses import Particle, Sound
from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.game.weapons.tracked import Plume
from vehicleframework.geometry.rotations import carried, from_yaw, rotate, yaw_of
from vehicleframework.geometry.types import Vector
from vehicleframework.physics.gunnery.single import minus, scaled
from vehicleframework.physics.state import MotionState
from vehicleframework.protocol.orders import PlaySound, Spray
from vehicleframework.protocol.values import Place

UP = (0.0, 1.0, 0.0)
MOST_PARTICLES = 200
SOUND_MS = 343.0
HEARD_BLOCKS = 16.0
"""For each unit of volume."""

RENAMED = {
    "explosion_normal": "poof",
    "explosion_large": "explosion",
    "explosion_huge": "explosion_emitter",
    "fireworks_spark": "firework",
    "water_bubble": "bubble",
    "water_splash": "splash",
    "water_wake": "fishing",
    "water_drop": "rain",
    "suspended": "underwater",
    "suspended_depth": "underwater",
    "crit_magic": "enchanted_hit",
    "smoke_normal": "smoke",
    "smoke_large": "large_smoke",
    "spell": "effect",
    "spell_instant": "instant_effect",
    "spell_mob": "entity_effect",
    "spell_witch": "witch",
    "drip_water": "dripping_water",
    "drip_lava": "dripping_lava",
    "villager_angry": "angry_villager",
    "villager_happy": "happy_villager",
    "town_aura": "mycelium",
    "enchantment_table": "enchant",
    "redstone": "dust",
    "block_crack": "block",
    "block_dust": "block",
    "item_crack": "item",
    "snowball": "item_snowball",
    "snow_shovel": "item_snowball",
    "slime": "item_slime",
    "mob_appearance": "elder_guardian",
    "totem": "totem_of_undying",
}
"""Particles by the names that they had before 1.20.5, which the Java plugin's files use."""


def play(
    game: Game, place: Place, sounds: Iterable[Sound], pitch: float = 1.0, source: Vehicle | None = None
) -> None:
    """`pitch` is for those that are `pitched`, and the moving `source` for those with `doppler`."""
    for sound in sounds:
        wanted = pitch if sound.pitched else sound.pitch
        held = min(max(wanted, sound.min_pitch or 0), sound.max_pitch or math.inf)
        if sound.doppler and source:
            for player, shift in _doppler_shifts(game, place, source, HEARD_BLOCKS * max(sound.volume, 1)):
                game.outbox.order(PlaySound(place, sound.sound, sound.volume, held * shift, player))
        else:
            game.outbox.order(PlaySound(place, sound.sound, sound.volume, held))


def _doppler_shifts(game: Game, place: Place, source: Vehicle, reach: float) -> Iterator[tuple[str, float]]:
    velocity = velocity_ms(game.fleet.state_of(source))
    for player, seen in game.vicinity.players.items():
        if player in source.riders.values():
            yield player, 1.0
        elif game.is_within(source, player, reach + HEARD_BLOCKS):
            toward = [there - here for here, there in zip(place.position, seen.place.position, strict=True)]
            closing = sum(map(operator.mul, velocity, toward)) / (math.hypot(*toward) or 1)
            yield player, SOUND_MS / max(SOUND_MS - closing, SOUND_MS / 2)


def velocity_ms(state: MotionState) -> Vector:
    if state.airborne:
        return state.velocity_ms
    east, _, south = rotate(from_yaw(yaw_of(state.attitude)), (state.slip_ms, 0.0, state.speed_ms))
    return east, state.climb_ms, south


def spray(
    game: Game, place: Place, direction: Vector, particles: Iterable[Particle], viewer: str | None = None
) -> None:
    for plume in plumes(direction, particles):
        game.outbox.order(Spray(place.world, (place.position,), *plume, viewer))


def plumes(direction: Vector, particles: Iterable[Particle]) -> Iterator[Plume]:
    x, y, z = direction
    for each in particles:
        if count := min(each.amount, MOST_PARTICLES):
            name, speed = RENAMED.get(each.particle, each.particle), each.speed
            velocity = (x + each.x) * speed, (y + each.y) * speed, (z + each.z) * speed
            yield name, velocity, each.spread * abs(speed), count


def place_of(game: Game, vehicle: Vehicle, bone: str | None = None) -> Place:
    """Where a bone is now. The middle of the body stands in for one that the model lacks."""
    state = game.fleet.gauges(vehicle)
    return Place(vehicle.world, carried(state.position, state.attitude, _own_place(game, vehicle, bone)))


def ray_of(game: Game, vehicle: Vehicle, pair: BonePair) -> tuple[Place, Vector]:
    """Where a pair starts, and its unit direction; upward if its bones coincide."""
    state = game.fleet.gauges(vehicle)
    base, align = _own_place(game, vehicle, pair.base), _own_place(game, vehicle, pair.align)
    place = Place(vehicle.world, carried(state.position, state.attitude, base))
    if (length := math.dist(base, align)) < 1e-6:
        return place, UP
    return place, rotate(state.attitude, scaled(minus(align, base), 1 / length))


def _own_place(game: Game, vehicle: Vehicle, bone: str | None) -> Vector:
    if bone and (position := game.poser.position_of(vehicle.handle, bone)):
        return position
    (right, floor, back), (left, top, front) = vehicle.blueprint.model.low, vehicle.blueprint.model.high
    return (left + right) / 2, (floor + top) / 2, (back + front) / 2
