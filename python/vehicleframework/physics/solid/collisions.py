"""Vehicles that meet: who gives way, and how hard the blow is."""

import numpy as np

from vehicleframework.geometry.solids import NO_SOLIDS
from vehicleframework.geometry.types import Floats
from vehicleframework.physics.bodies import Bodies, to_world
from vehicleframework.physics.rail.obstacles import Obstacle
from vehicleframework.physics.solid.blocking import NO_PAIRS, Blocking, Contact, Pair
from vehicleframework.physics.solid.impacts import GENTLE_MS, SOFT_LANDING_MS, Bump, Impacts, Landing
from vehicleframework.physics.solid.mass import Heft
from vehicleframework.physics.solid.momentum import GROUND_DRAG_MS2, WATER_DRAG_MS2, Momentum
from vehicleframework.physics.solid.movers import Movers, solids_of
from vehicleframework.physics.solid.parked import Parked
from vehicleframework.physics.solid.towing import Couplings
from vehicleframework.physics.units import TICK_S
from vehicleframework.terrain.cache import Terrain

_RESTITUTION = 0.1
_SLIDING_OFF_MS = 2.5
_LEAST_SHOVE_MS = 1.0
_LONGEST_PERCH_TICKS = 200
"""What has found no way off another vehicle by then sinks into it, and so can come to rest."""


class Collisions:
    """A tower and all that it tows take a blow as one body, under the tower's handle."""

    def __init__(
        self, parked: Parked, couplings: Couplings, momentum: Momentum, hefts: dict[int, Heft]
    ) -> None:
        self._parked, self._couplings, self._momentum, self._hefts = parked, couplings, momentum, hefts
        self._pushed: set[int] = set()
        self._unwilling: set[int] = set()
        """Were pushed, and yet left parked."""
        self._perched_ticks: dict[Pair, int] = {}
        self._solid_pairs = NO_PAIRS

    def begin_tick(self) -> None:
        self._unwilling = {handle for handle in self._pushed if handle in self._parked}
        self._pushed = set()
        for handle in self._unwilling:
            self._momentum.drop(handle)

    def collide(self, movers: Movers, trains: Bodies | None, terrain: Terrain, impacts: Impacts) -> None:
        """The awake `trains` have yet to move, and give way to nothing."""
        perched, self._perched_ticks = self._perched_ticks, {}
        if len(movers) + len(self._parked) < 2 and not trains:
            return
        cars = solids_of(trains) if trains else NO_SOLIDS
        blocking = Blocking(movers, self._parked, cars, self._couplings, self._solid_pairs)
        self._solid_pairs = blocking.solid
        if not len(blocking.solid):
            return
        wished_ms, climbs_ms = movers.move[::2] / TICK_S, _climbs_ms(movers)
        excused = {pair for pair, ticks in perched.items() if ticks > _LONGEST_PERCH_TICKS}
        contacts = blocking.resolve(terrain, excused)
        level = [contact for contact in contacts if not contact.normal[1] and contact.pair not in excused]
        self._share_momentum(level, movers, trains, wished_ms, impacts)
        for contact in contacts:
            if contact.normal[1] or contact.pair in excused:
                self._perched_ticks[contact.pair] = perched.get(contact.pair, 0) + 1
            if contact.normal[1] and contact.pair not in excused:
                self._come_down(contact, movers, climbs_ms, impacts)

    def strike(self, car: int, train_kg: float, met: Obstacle, impacts: Impacts) -> float:
        """A train meets something, and pushes it on if it can. Returns the share of speed that it keeps."""
        other, hard = self._couplings.leader(met.other), met.closing_ms > GENTLE_MS
        heft, other_kg = self._hefts[other], self._mass_kg(other)
        if heft.rolling_stock:
            if hard:
                impacts.crashes.append((car, met.other))
            return 0.0
        share = train_kg / (train_kg + other_kg)
        if hard and not any((bump.handle, bump.other) == (car, met.other) for bump in impacts.bumps):
            change_ms = met.closing_ms * (1 + _RESTITUTION)
            impacts.bumps.append(Bump(met.other, car, change_ms * share))
            impacts.bumps.append(Bump(car, met.other, change_ms * (1 - share)))
        if heft.fixed or other_kg > train_kg:
            return 0.0
        self._momentum.shove(other, met.normal * (met.own_ms * (1 + _RESTITUTION) + _LEAST_SHOVE_MS))
        self._wake(other, impacts)
        return share

    def _wake(self, pushed: int, impacts: Impacts) -> None:
        if pushed in self._parked:
            self._pushed.add(pushed)
            impacts.woken.extend(body for body in self._couplings.train(pushed) if body in self._parked)

    def _share_momentum(
        self,
        contacts: list[Contact],
        movers: Movers,
        trains: Bodies | None,
        wished_ms: Floats,
        impacts: Impacts,
    ) -> None:
        leaders = sorted({self._couplings.leader(handle) for contact in contacts for handle in contact.pair})
        velocities_ms = {
            handle: wished_ms[:, movers.index[handle]]
            if handle in movers.index
            else _rolling_ms(trains, handle)
            for handle in leaders
        }
        for contact in contacts:
            self._exchange(contact, velocities_ms, impacts)
        for handle, velocity_ms in velocities_ms.items():
            if handle in movers.index:
                self._momentum.change(movers, handle, wished_ms[:, movers.index[handle]], velocity_ms)
            elif handle in self._parked and velocity_ms.any():
                self._momentum.shove(handle, velocity_ms)
                self._wake(handle, impacts)

    def _exchange(self, contact: Contact, velocities_ms: dict[int, Floats], impacts: Impacts) -> None:
        first, second = map(self._couplings.leader, contact.pair)
        normal = contact.normal[::2]
        closing_ms = float((velocities_ms[first] - velocities_ms[second]) @ normal)
        self._pushed |= self._unwilling & {first, second}
        if closing_ms <= 0:
            return
        yields = self._yield(first, second, closing_ms), self._yield(second, first, closing_ms)
        hard = closing_ms > GENTLE_MS
        impulse = closing_ms * (1 + _RESTITUTION * hard) / (sum(yields) or 1)
        velocities_ms[first] = velocities_ms[first] - normal * impulse * yields[0]
        velocities_ms[second] = velocities_ms[second] + normal * impulse * yields[1]
        if hard:
            for (handle, other), own in zip((contact.pair, contact.pair[::-1]), yields, strict=True):
                # What cannot move still takes the blow that its mass would.
                share = own / sum(yields) if own else self._share(handle, other)
                impacts.bumps.append(Bump(handle, other, closing_ms * (1 + _RESTITUTION) * share))

    def _yield(self, handle: int, other: int, closing_ms: float) -> float:
        """The inverse of its mass, or 0 if it stands firm: it is fixed, or its brakes hold the push."""
        heft, mass_kg = self._hefts[handle], self._mass_kg(handle)
        grip_ms = (WATER_DRAG_MS2 if heft.floats else GROUND_DRAG_MS2) * TICK_S
        holds = handle in self._parked and self._mass_kg(other) * closing_ms <= mass_kg * grip_ms
        return 0 if heft.fixed or holds or handle in self._unwilling else 1 / mass_kg

    def _come_down(self, contact: Contact, movers: Movers, climbs_ms: Floats, impacts: Impacts) -> None:
        """The upper one slides off the nearest edge."""
        way = int(contact.normal[1])
        lower, upper = contact.pair[::way]
        below_ms, above_ms = (
            float(climbs_ms[movers.index[body]]) if body in movers.index else 0.0 for body in (lower, upper)
        )
        if upper in movers.index:
            self._momentum.shove(upper, contact.aside[::2] * way * _SLIDING_OFF_MS)
        if (closing_ms := below_ms - above_ms) > SOFT_LANDING_MS:
            impacts.landings.append(Landing(upper, closing_ms))
            impacts.bumps.append(Bump(lower, upper, closing_ms * self._share(lower, upper)))

    def _mass_kg(self, handle: int) -> float:
        return sum(self._hefts[body].mass_kg for body in self._couplings.train(handle))

    def _share(self, handle: int, other: int) -> float:
        """Of the closing speed, by mass alone."""
        return self._mass_kg(other) / (self._mass_kg(handle) + self._mass_kg(other))


def _rolling_ms(trains: Bodies | None, handle: int) -> Floats:
    """The velocity of a body that is not among the movers."""
    if trains is None:
        return np.zeros(2)
    velocity_ms: Floats = to_world(trains.heading, trains.travel / TICK_S) @ (trains.handle == handle)
    return velocity_ms


def _climbs_ms(movers: Movers) -> Floats:
    """One that its own step has just put on the ground was still falling on the way there."""
    return np.where(movers.after.climb_ms == 0, movers.before.climb_ms, movers.after.climb_ms)
