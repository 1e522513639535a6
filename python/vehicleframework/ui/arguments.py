"""Readers of what a command was given. Each refuses what it cannot use."""

import math
from collections.abc import Iterable

from vehicleframework.content.text import plain
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.refusal import RefusalError
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.values import Place


def in_game(typed: CommandTyped) -> tuple[str, Place]:
    if typed.player is None or typed.place is None:
        raise RefusalError("command.players-only")
    return typed.player, typed.place


def ride_of(game: Game, typed: CommandTyped) -> Ride:
    if ride := game.rides.get(in_game(typed)[0]):
        return ride
    raise RefusalError("command.not-riding")


def number(text: str, most: float, least: float = 1) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise RefusalError("command.bad-number", text=plain(text), least=least, most=f"{most:g}")
    return value


def listed(ids: Iterable[str]) -> str:
    return ", ".join(sorted(ids)[:30])
