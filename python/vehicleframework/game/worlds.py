"""News of worlds and blocks, and the vehicles that it wakes, draws or hides."""

from vehicleframework.game import drawing, loading
from vehicleframework.game.game import Game
from vehicleframework.game.survey import section_at
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.physics.motion import footprint
from vehicleframework.protocol.events import (
    BlockChanged,
    BlockState,
    ChunkUnloaded,
    SectionRead,
    WorldLoaded,
    WorldUnloaded,
)
from vehicleframework.protocol.frames import unpack_cells
from vehicleframework.protocol.values import Cell


def on_world_loaded(game: Game, event: WorldLoaded) -> None:
    game.terrain.set_world(event.world, event.min_y, event.max_y, event.border)
    game.leases.name_world(game.terrain.world_id(event.world), event.world)
    if not game.survey.has_world(event.world):
        game.survey.add_world(event.world, event.min_y, event.max_y)
        game.vicinity.load_again(game.catalog.config.despawn_distance)


def on_world_unloaded(game: Game, event: WorldUnloaded) -> None:
    for vehicle in game.fleet:
        if vehicle.world == event.world:
            loading.unload(game, vehicle)
    game.survey.drop_world(event.world)
    game.terrain.drop_world(event.world)
    game.creatures.drop_world(event.world)


def on_block_state(game: Game, event: BlockState) -> None:
    game.terrain.define_state(event.number, event.name, event.boxes)


def on_section_read(game: Game, event: SectionRead) -> None:
    if game.survey.is_watched(event.world, event.section):
        game.terrain.set_section(event.world, event.section, unpack_cells(event.cells))
        for vehicle in game.fleet.depending_on(event.world, event.section):
            drawing.draw_soon(game, vehicle)
            game.fleet.wake(vehicle)


def on_block_changed(game: Game, event: BlockChanged) -> None:
    game.terrain.set_block(event.world, event.block, event.state)
    for vehicle in game.fleet.depending_on(event.world, section_at(event.block)):
        if not game.fleet.is_awake(vehicle) and _touches(vehicle, event.block):
            game.fleet.wake(vehicle)


def on_chunk_unloaded(game: Game, event: ChunkUnloaded) -> None:
    affected: dict[Vehicle, None] = {}
    for section in game.survey.cells_of(event.world, event.chunk):
        game.terrain.drop_section(event.world, section)
        affected |= dict.fromkeys(game.fleet.depending_on(event.world, section))
    for vehicle in affected:
        if vehicle.stage is Stage.DRAWN and not vehicle.riders and not drawing.has_ground(game, vehicle):
            drawing.hide(game, vehicle)


def _touches(vehicle: Vehicle, block: Cell) -> bool:
    low, high = footprint(vehicle.blueprint.physics, vehicle.parked_state)
    return all(least - 1 <= at <= greatest for least, at, greatest in zip(low, block, high, strict=True))
