"""Flan's Mod keeps its settings in TOML, which owners paste into config.yml."""

import re

from vehicleframework.content.diagnostics import Place, Report, quoted

_SETTING = re.compile(r"\s*([A-Za-z][\w-]*)(?:\s+=|=(?=\s|(?:true|false|[\d.]+)(?:\s|$)))\s*([^\s#][^#]*)")
"""With no space at its sign, only a number or a flag counts: a URL's query may run on to another line."""
_HEADING_OR_COMMENT = re.compile(r"\s*(\[[^\[\],]+\]\s*)?(#|$)")


def without_toml(text: str, name: str, report: Report) -> str:
    """Reports the first `key = value` line, and blanks them all and their headings, so the rest loads."""
    lines = re.split(r"\r\n?|\n", text)
    settings = {index: found for index, line in enumerate(lines) if (found := _SETTING.match(line))}
    in_toml = False
    for index in reversed(range(len(lines))):
        in_toml = index in settings or (in_toml and bool(_HEADING_OR_COMMENT.match(lines[index])))
        if in_toml:
            lines[index] = ""
    if settings:
        index, found = next(iter(settings.items()))
        mended = quoted(f"{found[1]}: {found[2].rstrip()}")
        report.error(
            Place(name, index + 1, found[1]),
            f'"key = value" is TOML, and this file is YAML; write each as {mended}, '
            'with Flan\'s settings indented under "physics:" and no [heading]',
        )
    return "\n".join(lines)
