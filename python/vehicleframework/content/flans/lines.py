"""The lines of a Flan's definition, whichever file they came from, and the values on them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.parsing.template import fold_key

_NUMBER = re.compile(r"[-+]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]+)?")
_FLAGS = dict.fromkeys(["1", "ture", "treu", "tru", "trie", "truee"], "true") | dict.fromkeys(
    ["0", "flase", "fasle", "fales", "fals", "flaes"], "false"
)


class Line(NamedTuple):
    """A `lenient` line is from a file in one of Flan's formats, and is forgiven what Flan's Mod forgives."""

    key: str
    text: str
    place: Place
    lenient: bool = False

    @property
    def spelling(self) -> str:
        return fold_key(self.key)

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def number(self, word: str) -> str:
        """Tidies `0.8f` and `0,8`."""
        found = _NUMBER.match(word.replace("−", "-")) if self.lenient else None
        return found[0].replace(",", ".") if found else word

    def flag(self, word: str) -> str:
        """Tidies `1` and `ture`."""
        return _FLAGS.get(word.lower(), word) if self.lenient else word

    def reject(self, problem: object, report: Report) -> None:
        if self.lenient:
            report.warn(self.place, f"{problem}; the line is ignored")
        else:
            report.error(self.place, str(problem))


def named(lines: Iterable[Line], *keys: str) -> Iterator[Line]:
    """The lines of any of the keys that have a value, in order."""
    spellings = set(map(fold_key, keys))
    return (line for line in lines if line.spelling in spellings and line.text)


def last(lines: Iterable[Line], key: str) -> Line | None:
    return next(reversed(list(named(lines, key))), None)
