"""Items that enter or leave an inventory for the game's sake. `docs/crashes.md` explains the steps.

The shim leaves a receipt for each transfer in the player's own data, which the server saves in one file with
the inventory. So a player has a receipt exactly if their inventory shows the transfer.
"""

from dataclasses import dataclass

from vehicleframework.protocol.values import Item


@dataclass(frozen=True, slots=True)
class Move:
    """So many of either an `item` or a `stack`, as the server writes one. The player gains `amount`."""

    amount: int
    item: Item | None = None
    stack: str | None = None


Moves = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class ItemsMoved:
    """A transfer that began in the shim. What became of the items is reported in the same frame."""

    transfer: str
    player: str
    moves: Moves


@dataclass(frozen=True, slots=True)
class ReceiptsFound:
    """Those of a player who joins, or is there as an epoch begins, if they have any."""

    player: str
    transfers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MoveItems:
    """Makes those `transfers` that have no receipt, and reverses and discards the receipts in `undo`.

    Nothing happens to a player who is not there.
    """

    player: str
    transfers: dict[str, Moves]
    undo: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SavePlayer:
    """Ends an exchange. These receipts become final, so that undoing one only discards it."""

    player: str
    transfers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayerSaved:
    """The player's file has these final receipts."""

    player: str
    transfers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GiveItem:
    """An item that costs nothing, and so needs no receipt.

    What does not fit falls at the player's feet. A player who has just left gets it on their return.
    """

    player: str
    item: Item
    amount: int


@dataclass(frozen=True, slots=True)
class TakeItem:
    """Takes one `item` from the main hand, against a receipt. A `transfer` seen before is ignored."""

    transfer: str
    player: str
    purpose: str
    """The core's own note, which comes back in `ItemTaken`."""
    item: Item
