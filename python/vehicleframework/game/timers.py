"""Rules that run later for one vehicle. An error in one parks that vehicle, and stops no other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import TypeVarTuple

from vehicleframework.game.clock import Clock
from vehicleframework.game.vehicle import Vehicle

Arguments = TypeVarTuple("Arguments")


class Timers(ABC):
    """`present` holds the handles of the vehicles in memory. No rule runs for any other."""

    def __init__(self, clock: Clock, present: Container[int]) -> None:
        self.clock = clock
        self.present = present

    @abstractmethod
    def fail(self, vehicle: Vehicle, error: Exception) -> None: ...

    def guarded(self, vehicle: Vehicle, rule: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Runs `rule` now."""
        if vehicle.handle in self.present:
            try:
                rule(*arguments)
            except Exception as error:
                self.fail(vehicle, error)

    def after(
        self, vehicle: Vehicle, ticks: int, rule: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        self.clock.after(ticks, lambda: self.guarded(vehicle, rule, *arguments))

    def later(
        self, vehicle: Vehicle, ticks: int, rule: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        """As `after`, unless `rule` is due already."""
        if rule not in vehicle.due:
            vehicle.due.add(rule)
            self.clock.after(ticks, _Once(self, vehicle, rule, arguments).run)

    def every(
        self, vehicle: Vehicle, ticks: int, rule: Callable[[*Arguments], bool], *arguments: *Arguments
    ) -> None:
        """As `later`, and again for as long as `rule` returns True.

        The first wait may be shorter: see `Clock.next_beat`.
        """
        if rule not in vehicle.due:
            vehicle.due.add(rule)
            repeated = _Repeated(self, vehicle, rule, arguments, ticks)
            self.clock.after(self.clock.next_beat(ticks), repeated.run)


@dataclass(slots=True)
class _Once:
    timers: Timers
    vehicle: Vehicle
    rule: Callable[..., None]
    arguments: tuple[object, ...]

    def run(self) -> None:
        self.vehicle.due.remove(self.rule)
        self.timers.guarded(self.vehicle, self.rule, *self.arguments)


@dataclass(slots=True)
class _Repeated:
    timers: Timers
    vehicle: Vehicle
    rule: Callable[..., bool]
    arguments: tuple[object, ...]
    ticks: int

    def run(self) -> None:
        timers, vehicle = self.timers, self.vehicle
        try:
            if vehicle.handle in timers.present and self.rule(*self.arguments):
                timers.clock.after(self.ticks, self.run)
                return
        except Exception as error:
            vehicle.due.remove(self.rule)
            timers.fail(vehicle, error)
        else:
            vehicle.due.remove(self.rule)
