"""Headlights, which shine only on players' own screens, and the horn."""

import math
from collections.abc import Iterator

from vehicleframework.content.controls import Action
from vehicleframework.content.vehicle import Light
from vehicleframework.game import senses
from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.survey import block_at
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.protocol.stage import SetLights
from vehicleframework.protocol.values import Cell

SWITCH_TICKS = 8
HORN_TICKS = 5 * SECOND
LONGEST_BEAM = 32


def switch(game: Game, vehicle: Vehicle) -> None:
    if vehicle.blueprint.type.utilities.lights and game.is_ready(vehicle, "lights", SWITCH_TICKS):
        vehicle.switched_on ^= {Action.LIGHTS}
        shine(game, vehicle)
        game.fleet.save(vehicle)


def shine(game: Game, vehicle: Vehicle) -> None:
    on = Action.LIGHTS in vehicle.switched_on and vehicle.stage is Stage.DRAWN and not vehicle.fate
    if not (on or vehicle.lit):
        return
    lights = vehicle.blueprint.type.utilities.lights.values() if on else ()
    cells = tuple(sorted({cell for light in lights for cell in _beam(game, vehicle, light)}))
    if cells != vehicle.lit:
        vehicle.lit = cells
        game.outbox.order(SetLights(vehicle.uuid, vehicle.world, cells))


def sound_horn(game: Game, vehicle: Vehicle) -> None:
    if (horn := vehicle.blueprint.type.utilities.horn) and game.is_ready(vehicle, "horn", HORN_TICKS):
        senses.play(game, senses.place_of(game, vehicle), [horn])


def _beam(game: Game, vehicle: Vehicle, light: Light) -> Iterator[Cell]:
    place, (east, up, south) = senses.ray_of(game, vehicle, light.vector)
    (x, y, z), length = place.position, min(math.ceil(light.power / light.falloff), LONGEST_BEAM)
    cells = [block_at((x + east * far, y + up * far, z + south * far)) for far in range(1, length + 1)]
    for cell, solid in zip(cells, game.terrain.are_solid(vehicle.world, cells), strict=True):
        if solid:
            return
        yield cell
