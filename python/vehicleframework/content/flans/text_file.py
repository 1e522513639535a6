"""Reads the bytes of a Flan's `.txt` file into lines."""

import codecs
import re

from vehicleframework.content.diagnostics import LONGEST_QUOTE, Place
from vehicleframework.content.flans.lines import Line

MAX_ID_LENGTH = 64

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_LINE = re.compile(r"[\s\ufeff]*([^\s=]+)\s*=?(.*)", re.DOTALL)


def decode(content: bytes) -> str:
    """The format is UTF-8, else Latin-1. Notepad's "Unicode" is UTF-16 with a byte order mark."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("latin-1")


def read_lines(content: bytes, file: str) -> list[Line]:
    lines = []
    for number, row in enumerate(re.split(r"\r\n|\r|\n", decode(content)), start=1):
        if found := _LINE.match(_CONTROL.sub(" ", row).partition("//")[0]):
            place = Place(file, number, found[1][:LONGEST_QUOTE])
            lines.append(Line(found[1], found[2].strip(), place, lenient=True))
    return lines


def id_of(short_name: str) -> str:
    """One word that can be typed in a command."""
    return re.sub(r"[^\w.-]+", "_", short_name.lower()).strip("_-")[:MAX_ID_LENGTH]
