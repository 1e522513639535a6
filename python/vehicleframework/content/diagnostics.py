"""What is wrong with an owner's files, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum

LONGEST_QUOTE = 60
_IGNORED = "unknown key, ignored; "


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Place:
    """`file` is relative to the plugin folder, with forward slashes. `key` is dotted, and may be empty."""

    file: str
    line: int = 1
    key: str = ""

    def child(self, name: str, line: int) -> "Place":
        return Place(self.file, line, f"{self.key}.{name}" if self.key else name)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    severity: Severity
    file: str
    line: int
    key: str
    message: str

    def __post_init__(self) -> None:
        """A file's name can hold bytes that are no text, and that nothing could print or send."""
        for name in ("file", "key", "message"):
            object.__setattr__(self, name, getattr(self, name).encode(errors="replace").decode())

    def __str__(self) -> str:
        return ": ".join(filter(None, (f"{self.file}:{self.line}", self.key, self.message)))


class Report:
    """Collects diagnostics. A fault in a template is listed once, however many vehicles meet it."""

    def __init__(self) -> None:
        self._found: dict[object, Diagnostic] = {}
        self.errors_met = 0
        self.misspellings: list[tuple[Place, str]] = []
        """Unknown keys that look like a known one which their section lacks, each with its advice."""

    def error(self, place: Place, message: str) -> None:
        self.errors_met += 1
        found = Diagnostic(Severity.ERROR, place.file, place.line, place.key, message)
        self._found[found] = found

    def warn(self, place: Place, message: str, *, once_for: str | None = None) -> None:
        found = Diagnostic(Severity.WARNING, place.file, place.line, place.key, message)
        self._found.setdefault(once_for or found, found)

    def unknown_key(self, place: Place, key: str, lacking: Iterable[str], advice: str) -> None:
        self.warn(place, _IGNORED + advice)
        if get_close_matches(key[:LONGEST_QUOTE].lower(), [name.lower() for name in lacking], cutoff=0.8):
            self.misspellings.append((place, advice))

    def hold_back(self, place: Place, advice: str) -> None:
        """Turns the warning about a misspelt key into an error."""
        warning = Diagnostic(Severity.WARNING, place.file, place.line, place.key, _IGNORED + advice)
        self._found.pop(warning, None)
        self.error(place, f"unknown key, so this edit is held back; {advice}")

    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda found: (found.file, found.line)))


def quoted(text: object) -> str:
    """An owner's text, fit to stand in a message of one line."""
    line = " ".join(str(text).splitlines())
    return f'"{line[:LONGEST_QUOTE]}…"' if len(line) > LONGEST_QUOTE else f'"{line}"'


def suggestion(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """Names the nearest known word. With none near, it says `otherwise`, or lists them."""
    spellings = {name.lower(): name for name in known}
    if near := get_close_matches(word[:LONGEST_QUOTE].lower(), spellings, n=1):
        return f'did you mean "{spellings[near[0]]}"?'
    return otherwise or f"use one of {', '.join(spellings.values())}"
