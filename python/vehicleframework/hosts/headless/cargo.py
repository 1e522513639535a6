"""Containers, held as the Java shim holds them. A stack is any text, such as `64 diamond`."""

from dataclasses import dataclass, field

from vehicleframework.protocol.cargo import (
    CargoChanged,
    CloseCargo,
    DropHeap,
    Heap,
    HeapChanged,
    OpenCargo,
    SpillCargo,
    Stacks,
)
from vehicleframework.protocol.events import Event

Address = tuple[str, str]
"""A vehicle, and one of its containers."""


@dataclass(slots=True)
class Cargo:
    held: dict[Address, Stacks] = field(default_factory=dict)
    windows: dict[str, OpenCargo] = field(default_factory=dict)
    """By player."""
    heaps: dict[str, Heap] = field(default_factory=dict)

    @property
    def spilt(self) -> list[str]:
        return [stack for heap in self.heaps.values() for stack in heap.stacks]

    def carry_out(self, order: OpenCargo | CloseCargo | SpillCargo | DropHeap) -> list[Event]:
        match order:
            case OpenCargo():
                self.held.setdefault((order.vehicle, order.container), dict(order.stacks))
                self.windows[order.player] = order
            case CloseCargo(vehicle, str(player)):
                if player in self.windows and self.windows[player].vehicle == vehicle:
                    del self.windows[player]
            case CloseCargo(vehicle, None):
                self._let_go(vehicle)
            case DropHeap(heap):
                self.heaps.setdefault(heap.id, heap)
            case SpillCargo(heap_id, vehicle, place, containers):
                held = (containers | self._let_go(vehicle)).values()
                self.heaps[heap_id] = Heap(
                    heap_id, place, tuple(each for stacks in held for each in stacks.values())
                )
                return [HeapChanged(self.heaps[heap_id])]
        return []

    def seen_by(self, player: str) -> Stacks:
        window = self.windows[player]
        return self.held[window.vehicle, window.container]

    def report(self, player: str) -> Event:
        window = self.windows[player]
        return CargoChanged(window.vehicle, window.container, dict(self.seen_by(player)))

    def begin_epoch(self) -> None:
        self.held.clear()
        self.windows.clear()

    def _let_go(self, vehicle: str) -> dict[str, Stacks]:
        self.windows = {player: each for player, each in self.windows.items() if each.vehicle != vehicle}
        return {key: self.held.pop((owner, key)) for owner, key in list(self.held) if owner == vehicle}
