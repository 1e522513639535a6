"""One run of the doctor. A check is a generator, which yields to wait a tick."""

from collections.abc import Callable, Generator
from typing import TypeVar

from vehicleframework.game.clock import SECOND
from vehicleframework.game.examination import Examination
from vehicleframework.game.game import Game
from vehicleframework.protocol.orders import Order

PATIENCE_TICKS = 30 * SECOND

T = TypeVar("T")
Steps = Generator[None, None, T]


class NoAnswerError(Exception):
    pass


class Visit:
    def __init__(self, game: Game, examination: Examination) -> None:
        self.game = game
        self.probe = examination.probe
        self.answers = examination.answers
        self.lines: list[str] = []
        self.faults = 0

    def note(self, subject: str, finding: str) -> None:
        self.lines.append(f"§7{subject}: {finding}")

    def fault(self, subject: str, finding: str) -> None:
        self.faults += 1
        self.lines.append(f"§cPROBLEM {subject}: {finding}")

    def judge(self, subject: str, finding: str, *, sound: bool) -> None:
        (self.note if sound else self.fault)(subject, finding)

    def ask(self, order: Order, kind: type[T]) -> Steps[T]:
        self.game.outbox.order(order)
        return self.answer(kind)

    def answer(self, kind: type[T]) -> Steps[T]:
        yield from self.until(kind.__name__, lambda: kind in self.answers)
        answer: T = self.answers.pop(kind)
        return answer

    def until(self, awaited: str, condition: Callable[[], bool]) -> Steps[None]:
        for _ in range(PATIENCE_TICKS):
            if condition():
                return
            yield
        raise NoAnswerError(awaited)
