"""Throwing a junction's lever. It stays so for every train, and across restarts."""

from vehicleframework.game.game import Game
from vehicleframework.game.track import works
from vehicleframework.protocol.orders import PlaySound
from vehicleframework.protocol.values import Place
from vehicleframework.track import edits
from vehicleframework.track.parts import Side


def throw(game: Game, junction_id: str, *, thrown: bool) -> bool:
    """False if one of the network's guards forbids it."""
    junction = game.network.junctions[junction_id]
    if junction.thrown == thrown:
        return True
    edit = edits.throw(junction, thrown=thrown)
    if not game.network.allows(edit):
        return False
    works.commit(game, edit)
    place = Place(junction.world, game.network.point(junction.place))
    game.outbox.order(PlaySound(place, "minecraft:block.lever.click", 1.0, 0.6 if thrown else 0.5))
    return True


def steer(game: Game, junction_id: str, side: Side) -> bool:
    """For a captain who faces the junction: the branch's side takes it, and the other goes through."""
    return throw(game, junction_id, thrown=side is game.network.junctions[junction_id].side)
