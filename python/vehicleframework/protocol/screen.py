"""Orders for what one player reads: chat, bars and menus. Text carries `§` codes and nothing else."""

from dataclasses import dataclass

from vehicleframework.protocol.values import Item


@dataclass(frozen=True, slots=True)
class Tell:
    player: str | None
    """None is the console."""
    text: str


@dataclass(frozen=True, slots=True)
class ActionBar:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class Subtitle:
    player: str
    text: str
    ticks: int


@dataclass(frozen=True, slots=True)
class Hud:
    """A sidebar; no lines remove it. Where that would hide another scoreboard, a bar shows `summary`."""

    player: str
    title: str
    lines: tuple[str, ...]
    summary: str


@dataclass(frozen=True, slots=True)
class AskText:
    """The player's next line of chat, within `ticks`, is seen by nobody and comes back as `TextTyped`."""

    player: str
    purpose: str
    ticks: int


@dataclass(frozen=True, slots=True)
class Button:
    slot: int
    item: Item
    action: str
    """Comes back in `MenuClicked`."""


@dataclass(frozen=True, slots=True)
class OpenMenu:
    player: str
    title: str
    rows: int
    buttons: tuple[Button, ...]
    only_if_open: bool = False
    """It only brings up to date a menu of this title that the player still has open."""


@dataclass(frozen=True, slots=True)
class CloseMenu:
    player: str
