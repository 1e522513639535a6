"""Inventories with their receipts, and the file in which a server saves both."""

from collections import Counter
from dataclasses import dataclass, field

from vehicleframework.protocol.transfers import MoveItems, Moves, PlayerSaved, SavePlayer
from vehicleframework.protocol.values import Item


@dataclass(slots=True)
class Belongings:
    inventory: Counter[Item] = field(default_factory=Counter)
    receipts: dict[str, Moves] = field(default_factory=dict)
    file: "Belongings | None" = None

    def save(self) -> None:
        self.file = Belongings(self.inventory.copy(), dict(self.receipts))

    def reloaded(self) -> "Belongings":
        """As they are after a crash."""
        file = self.file or Belongings()
        return Belongings(file.inventory.copy(), dict(file.receipts), file)

    def move(self, order: MoveItems) -> None:
        new = {
            transfer: moves for transfer, moves in order.transfers.items() if transfer not in self.receipts
        }
        self.receipts |= new
        changes = [(move.item, move.amount) for moves in new.values() for move in moves]
        changes += [(move.item, -move.amount) for each in order.undo for move in self.receipts.pop(each, ())]
        for item, amount in sorted(changes, key=lambda change: -change[1]):
            if item:
                self.inventory[item] = max(0, self.inventory[item] + amount)

    def end_exchange(self, order: SavePlayer) -> PlayerSaved:
        final = tuple(transfer for transfer in order.transfers if transfer in self.receipts)
        self.receipts |= dict.fromkeys(final, ())
        self.save()
        return PlayerSaved(order.player, final)
