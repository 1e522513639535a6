"""Minecraft's colour codes."""

import re

_HEX = re.compile(r"#([0-9a-fA-F]{6})")
_CODE = re.compile(r"§.?", re.DOTALL)


def colour(text: str) -> str:
    """Turns each inline `#rrggbb` into `§x§r§r§g§g§b§b`."""
    return _HEX.sub(lambda found: "§x" + "".join(f"§{digit}" for digit in found[1].lower()), text)


def plain(text: str) -> str:
    """Strips every `§` code."""
    return _CODE.sub("", text)
