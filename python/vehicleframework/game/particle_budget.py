"""The server offers each particle to each player, so a crowded battle shows only a share of them."""

import random
from collections.abc import Iterator
from dataclasses import replace

from vehicleframework.game.clock import SECOND
from vehicleframework.protocol.orders import Order, Spray

OFFERS_PER_TICK = 10_000
"""Particles times players. What is left over is saved up for a second, so that single bursts stay whole."""


class ParticleBudget:
    def __init__(self) -> None:
        self._offers = SECOND * OFFERS_PER_TICK
        self._chance = random.Random(0)

    def thin(self, orders: list[Order], players: int) -> list[Order]:
        """Call once a tick."""
        offers = min(self._offers + OFFERS_PER_TICK, SECOND * OFFERS_PER_TICK)
        public = (order for order in orders if type(order) is Spray and order.viewer is None)
        wanted = players * sum(len(spray.positions) * spray.count for spray in public)
        self._offers = max(offers - wanted, 0)
        return orders if wanted <= offers else list(self._thinned(orders, offers / wanted))

    def _thinned(self, orders: list[Order], share: float) -> Iterator[Order]:
        for order in orders:
            if type(order) is not Spray or order.viewer is not None:
                yield order
            elif len(order.positions) > 1:
                if kept := self._share_of(len(order.positions), share):
                    yield replace(order, positions=tuple(self._chance.sample(order.positions, kept)))
            elif kept := self._share_of(order.count, share):
                yield replace(order, count=kept)

    def _share_of(self, number: int, share: float) -> int:
        """Rounded up or down by chance, so that a lone particle is still seen now and then."""
        return int(number * share + self._chance.random())
