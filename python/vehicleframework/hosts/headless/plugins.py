"""Other plugins: what they listen to, cancel and call."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from vehicleframework.protocol import api
from vehicleframework.protocol.api import Topic
from vehicleframework.protocol.events import Event
from vehicleframework.protocol.seats import AskToMount


@dataclass(slots=True)
class Plugins:
    topics: frozenset[Topic] = frozenset()
    cancelled: set[Topic] = field(default_factory=set)
    block_damage: bool | None = None
    """What they set for each explosion."""
    heard: list[api.ApiOrder | AskToMount] = field(default_factory=list)
    unanswered: dict[str, api.Call] = field(default_factory=dict)
    held: dict[str, api.AnswerCall] = field(default_factory=dict)
    answers: dict[str, api.AnswerCall | api.FailCall] = field(default_factory=dict)

    def listen(self, *topics: Topic) -> Event:
        self.topics = frozenset(topics)
        return api.Listening(self.topics)

    def call(self, call: api.Call) -> Event:
        self.unanswered[call.call] = call
        return call

    def describe(self) -> list[Event]:
        return [api.Listening(self.topics)] if self.topics else []

    def allow(self, order: AskToMount) -> bool:
        self.heard.append(order)
        return order.forced or Topic.ENTER not in self.cancelled

    def carry_out(self, order: api.ApiOrder) -> Iterator[Event]:
        if isinstance(order, api.Reply):
            self._take(order)
            return
        self.heard.append(order)
        if isinstance(order, api.AskPlugins) and order.topic not in self.cancelled:
            yield api.PluginsAllowed(order.topic, order.player, order.purpose)
        elif isinstance(order, api.AskToExplode) and Topic.EXPLOSION not in self.cancelled:
            chosen = order.block_damage if self.block_damage is None else self.block_damage
            yield api.ExplosionAllowed(chosen, order.purpose)

    def _take(self, reply: api.Reply) -> None:
        call = reply.call
        if isinstance(reply, api.HoldAnswer):
            self.unanswered[call] = api.AnswerHeld(call)
            self.held[call] = api.AnswerCall(call, (reply.vehicle,))
        else:
            del self.unanswered[call]
            self.answers[call] = self.held.pop(call) if isinstance(reply, api.ReleaseAnswer) else reply
