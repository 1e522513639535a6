"""The Java plugin knew owners by name. A vehicle of theirs becomes their UUID's when they first come."""

from dataclasses import replace

from vehicleframework.game.game import Game
from vehicleframework.protocol.events import PlayerSeen
from vehicleframework.storage.records import awaited_owner
from vehicleframework.storage.requests import Found, Search

PURPOSE = "adoption"


def on_player_seen(game: Game, event: PlayerSeen) -> None:
    if event.player not in game.join_ticks:
        game.outbox.request(Search((PURPOSE, event.player, event.name), owner=awaited_owner(event.name)))


def on_found(game: Game, found: Found) -> None:
    _, player, name = map(str, found.search.purpose)
    for record in list(game.ledger.corrected(found.records)):
        if record.owner != found.search.owner:
            continue
        if vehicle := game.fleet.get(record.uuid):
            vehicle.owner, vehicle.owner_name = player, name
            game.fleet.save(vehicle)
        else:
            adopted = replace(record, owner=player, state=replace(record.state, owner_name=name))
            game.ledger.write(record.uuid, adopted)
            game.ledger.release(record.uuid)
