"""Cutting this tick's moves short, so that no hull enters another."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count

import numpy as np

from vehicleframework.geometry.solids import Solids
from vehicleframework.geometry.types import Floats, Ints
from vehicleframework.physics.solid.broad import Discs, overlapping
from vehicleframework.physics.solid.movers import Movers, solids_of
from vehicleframework.physics.solid.parked import Parked
from vehicleframework.physics.solid.prisms import NO_PRISMS, Meeting, Prisms, meet
from vehicleframework.physics.solid.towing import Couplings
from vehicleframework.terrain.cache import Terrain

_ENTANGLED = 0.3
"""Hulls that are first found further than this inside each other pass freely until they are apart."""
_GIVE = 0.15
"""How far a turn may swing one hull into another, or else a car alongside could never steer away."""
_SLIDING_ROUNDS = 4
"""After these, what still runs into something stays where it was."""

Pair = tuple[int, int]
NO_PAIRS: Ints = np.empty(0, np.int64)


@dataclass(frozen=True, slots=True)
class Contact:
    """Two handles, the lesser first, and directions from the first to the second."""

    pair: Pair
    normal: Floats
    aside: Floats


class Blocking:
    """Bodies are numbered with the movers first, then the parked ones near them, then the awake trains."""

    def __init__(
        self, movers: Movers, parked: Parked, trains: Solids, couplings: Couplings, last_solid: Ints
    ) -> None:
        self._movers, self._couplings, self._last_solid = movers, couplings, last_solid
        discs = movers.discs()
        near = parked.around(discs)
        self._handles = movers.handles + near + trains.handle.tolist()
        self._first = self._second = self.solid = NO_PAIRS
        """A key for each pair that is near and held apart, which the next tick takes as `last_solid`."""
        if len(self._handles) > 1:
            self._standing = Prisms.of(parked.among(near)) if near else NO_PRISMS
            if len(trains):
                self._standing += Prisms.of(trains)
            self._pair_up(*overlapping(discs, discs + Discs.around(self._standing)))

    def resolve(self, terrain: Terrain, excused: Container[Pair]) -> list[Contact]:
        """The pairs that met, earliest first. One that is `excused` is among them, but is not held apart."""
        contacts: dict[Pair, Contact] = {}
        self._refuse_turns(terrain)
        for round_ in count():
            meeting, move = self._meet()
            hits = []
            for hit in sorted(meeting.excess.nonzero()[0].tolist(), key=lambda hit: meeting.when[hit]):
                contact = self._contact(meeting, hit)
                if contact.pair in excused:
                    contacts.setdefault(contact.pair, contact)
                else:
                    hits.append(hit)
            if not hits:
                break
            cuts = self._cuts(meeting, move, hits, contacts)
            if round_ < _SLIDING_ROUNDS:
                self._hold_back_chains(cuts, move)
                chosen = np.array(list(cuts))
                self._movers.redo(terrain, chosen, move[:, chosen] - np.array(list(cuts.values())).T)
            else:
                self._movers.undo_move(np.array(list(cuts)))
        return list(contacts.values())

    def _pair_up(self, first: Ints, second: Ints) -> None:
        distinct = first < second
        if self._couplings and distinct.any():
            leaders = np.array([self._couplings.leader(handle) for handle in self._handles])
            distinct &= leaders[first] != leaders[second]
        if distinct.any():
            first, second = first[distinct], second[distinct]
            start = Prisms.of(solids_of(self._movers.before)) + self._standing
            depth = meet(start[first], start[second], np.zeros((3, len(first)))).depth
            lesser, greater = np.sort(np.array(self._handles)[[first, second]], axis=0)
            keys, solid = (lesser << 32) + greater, depth <= _ENTANGLED
            if not solid.all():
                solid |= np.isin(keys, self._last_solid)
            self._first, self._second, self._depth = first[solid], second[solid], depth[solid]
            self.solid = keys[solid]

    def _meet(self) -> tuple[Meeting, Floats]:
        """Each hull makes its move already turned."""
        movers = self._movers
        prisms = Prisms.of(solids_of(movers.after, movers.before.position)) + self._standing
        move = np.hstack((movers.move, np.zeros((3, len(self._standing)))))
        first, second = self._first, self._second
        return meet(prisms[first], prisms[second], move[:, first] - move[:, second]), move

    def _refuse_turns(self, terrain: Terrain) -> None:
        before, after = self._movers.before, self._movers.after
        turned = ((after.heading != before.heading) & ~self._movers.airborne).nonzero()[0]
        if len(turned):
            deeper = self._meet()[0].depth > np.maximum(self._depth + 1e-9, _GIVE)
            jammed: Ints = np.intersect1d(turned, np.concatenate((self._first[deeper], self._second[deeper])))
            if len(jammed):
                self._movers.undo_turn(jammed)
                self._movers.redo(terrain, jammed, self._movers.move[:, jammed])

    def _cuts(
        self, meeting: Meeting, move: Floats, hits: list[int], contacts: dict[Pair, Contact]
    ) -> dict[int, Floats]:
        """What to take off each move. Only what goes toward the other is cut, and only at its first hit."""
        cuts: dict[int, Floats] = {}
        for hit in hits:
            first, second, normal = int(self._first[hit]), int(self._second[hit]), meeting.normal[:, hit]
            if first in cuts or second in cuts:
                continue
            contact = self._contact(meeting, hit)
            contacts.setdefault(contact.pair, contact)
            ahead, back = (normal @ move[:, [first, second]]).tolist()
            toward = {first: max(ahead, 0), second: min(back, 0)}
            for body, advance in toward.items():
                if advance:
                    cuts[body] = normal * meeting.excess[hit] * advance / (toward[first] - toward[second])
                    if normal[1]:
                        self._movers.stop_climb(body)
        return cuts

    def _hold_back_chains(self, cuts: dict[int, Floats], move: Floats) -> None:
        """What stops one member of a chain stops the others, as far as they go the same way."""
        index = self._movers.index
        for body, cut in list(cuts.items()):
            if cut[1]:
                continue
            for member in self._couplings.train(self._handles[body]):
                if member in index and (share := float(move[:, index[member]] @ cut / (cut @ cut))) > 0:
                    cuts.setdefault(index[member], cut * min(share, 1))

    def _contact(self, meeting: Meeting, hit: int) -> Contact:
        first, second = self._handles[self._first[hit]], self._handles[self._second[hit]]
        way = 1 if first < second else -1
        pair = min(first, second), max(first, second)
        return Contact(pair, meeting.normal[:, hit] * way, meeting.aside[:, hit] * way)
