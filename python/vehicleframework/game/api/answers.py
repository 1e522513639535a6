"""How a call ends. One that changes something is answered only once the database agrees."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from vehicleframework.game.game import Game
from vehicleframework.protocol.api import (
    AnswerCall,
    Call,
    FailCall,
    Failure,
    HoldAnswer,
    ReleaseAnswer,
    Snapshot,
)


class CallError(Exception):
    def __init__(self, reason: Failure, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@contextmanager
def answering(game: Game, call: Call) -> Iterator[None]:
    """Even a fault of the core's own leaves no caller waiting."""
    try:
        yield
    except CallError as error:
        game.outbox.order(FailCall(call.call, error.reason, str(error)))
    except Exception:
        game.outbox.order(FailCall(call.call, Failure.INTERNAL, "The core raised an error: see the log."))
        raise


def answer(game: Game, call: Call, vehicles: Iterable[Snapshot]) -> None:
    game.outbox.order(AnswerCall(call.call, tuple(vehicles)))


def answer_when_saved(game: Game, call: Call, vehicle: Snapshot) -> None:
    game.outbox.order(HoldAnswer(call.call, vehicle))
    release_when_saved(game, call)


def release_when_saved(game: Game, call: Call) -> None:
    game.ledger.when_committed(lambda: game.outbox.order(ReleaseAnswer(call.call)))
