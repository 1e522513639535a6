"""Loads the car that another is coupled to, however far from any player it is."""

from vehicleframework.game import loading
from vehicleframework.game.game import Game
from vehicleframework.game.trains import mustering
from vehicleframework.storage.requests import Found


def on_found(game: Game, found: Found) -> None:
    if asker := game.fleet.get(str(found.search.purpose[1])):
        wanted = found.search.uuid_start
        for record in list(game.ledger.corrected(found.records)):
            if record.uuid == wanted and record.world == asker.world:
                loading.load(game, record)
        mustering.hear_of(game, asker, wanted)
