"""A menu under construction."""

import json
import math
from collections.abc import Iterable

from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.screen import Button, OpenMenu
from vehicleframework.protocol.values import Item

COLUMNS = 9
PER_PAGE = 5 * COLUMNS


class Menu:
    """A list that fills the upper rows, over one row of fixed buttons."""

    def __init__(self, game: Game, vehicle: Vehicle, name: str) -> None:
        self._game = game
        self._address = vehicle.uuid, name
        self._listed: list[tuple[Item, str]] = []
        self._fixed: dict[int, tuple[Item, str]] = {}

    def list(self, material: str, name: str, lore: Iterable[str], *action: object) -> None:
        self._listed.append(self._button(material, name, lore, action))

    def fix(self, column: int, material: str, name: str, *action: object, lore: Iterable[str] = ()) -> None:
        self._fixed[column] = self._button(material, name, lore, action)

    def open(self, player: str, title: str, page: int = 0, *, only_if_open: bool = False) -> None:
        if (pages := math.ceil(len(self._listed) / PER_PAGE)) > 1:
            self.fix(0, "arrow", self._game.text(player, "menu.more"), "page", (page + 1) % pages)
        listed = self._listed[page * PER_PAGE : (page + 1) * PER_PAGE]
        rows = max(3, math.ceil(len(listed) / COLUMNS) + 1)
        fixed = {(rows - 1) * COLUMNS + column: button for column, button in sorted(self._fixed.items())}
        buttons = tuple(Button(slot, *button) for slot, button in (dict(enumerate(listed)) | fixed).items())
        self._game.outbox.order(OpenMenu(player, title, rows, buttons, only_if_open))

    def _button(
        self, material: str, name: str, lore: Iterable[str], action: tuple[object, ...]
    ) -> tuple[Item, str]:
        return Item(material, name=name, lore=tuple(lore)), json.dumps([*self._address, *action])
