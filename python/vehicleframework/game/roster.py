"""Who owns what, for those who have joined, so that a limit can be checked without waiting."""

from collections import Counter
from collections.abc import Iterable

from vehicleframework.storage.records import VehicleRecord


class Roster:
    def __init__(self) -> None:
        self._owners: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._counted: set[str] = set()

    def note(self, uuid: str, record: VehicleRecord | None) -> None:
        if former := self._owners.pop(uuid, None):
            self._counts[former] -= 1
        if record and record.owner:
            self._owners[uuid] = record.owner
            self._counts[record.owner] += 1

    def complete(self, player: str, records: Iterable[VehicleRecord]) -> None:
        for record in records:
            self.note(record.uuid, record)
        self._counted.add(player)

    def count(self, player: str) -> int | None:
        """None until the database has answered."""
        return self._counts[player] if player in self._counted else None
