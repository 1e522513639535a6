"""The files in lang/, each laid over those that it falls back on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.messages import Messages
from vehicleframework.content.parsing.files import find_files
from vehicleframework.content.parsing.values import read_text

ENGLISH = "en"
_CODE = re.compile(r"[a-z]{2,4}(_[a-z0-9]{2,4})?")
"""Minecraft's own run from `de_at` to `enws` and `zlm_arab`."""


@dataclass(frozen=True)
class Languages:
    texts: Mapping[str, Mapping[str, str]]
    """By code. Each is complete, and English is always there."""

    @cached_property
    def by_code(self) -> Mapping[str, Messages]:
        return {code: Messages(texts) for code, texts in self.texts.items()}

    @classmethod
    def layered(cls, built_in: dict[str, str], files: Mapping[str, dict[str, str]]) -> "Languages":
        english = built_in | files.get(ENGLISH, {})
        whole = {code: english | files.get(_without_region(code), {}) | own for code, own in files.items()}
        return cls({ENGLISH: english} | whole)

    def of(self, locale: str) -> Messages:
        """A client may send any text as its locale."""
        code, known = _code(locale), self.by_code
        return known.get(code) or known.get(_without_region(code)) or known[ENGLISH]

    def has(self, code: str) -> bool:
        return code in self.by_code or _without_region(code) in self.by_code


def find_languages(folder: Path, report: Report) -> dict[str, str]:
    """The name of each language's file."""
    names: dict[str, str] = {}
    for file in find_files(folder, "lang", "*", report):
        if not _CODE.fullmatch(code := _code(file.path.stem)):
            report.warn(Place(file.name), "ignored; name it by its language's code, like de.yml or pt_br.yml")
            continue
        if code in names:
            report.warn(Place(names[code]), f"ignored, since {file.name} is for the same language; keep one")
        names[code] = file.name
    return names


def read_language(value: object) -> str:
    if not _CODE.fullmatch(code := _code(read_text(value))):
        raise ValueError(f"must be a language's code, like de or pt_br, not {quoted(value)}")
    return code


@lru_cache(maxsize=256)
def _code(locale: str) -> str:
    return locale.lower().replace("-", "_")


@lru_cache(maxsize=256)
def _without_region(code: str) -> str:
    return code.partition("_")[0]
