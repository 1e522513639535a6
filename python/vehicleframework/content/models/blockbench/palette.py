"""The vanilla block that is nearest to a colour."""

import numpy as np
from numpy.typing import ArrayLike

from vehicleframework.geometry.types import Floats

_DYES = {  # Concrete, terracotta and wool.
    "white": (0xCFD5D6, 0xD2B2A1, 0xEAECED),
    "light_gray": (0x7D7D73, 0x876B62, 0x8E8E87),
    "gray": (0x373A3E, 0x3A2A24, 0x3F4448),
    "black": (0x080A0F, 0x251710, 0x15151A),
    "brown": (0x603C20, 0x4D3324, 0x724829),
    "red": (0x8E2121, 0x8F3D2F, 0xA12723),
    "orange": (0xE06101, 0xA25426, 0xF17614),
    "yellow": (0xF1AF15, 0xBA8523, 0xF9C628),
    "lime": (0x5EA919, 0x687635, 0x70B91A),
    "green": (0x495B24, 0x4C532A, 0x556E1C),
    "cyan": (0x157788, 0x575B5B, 0x158A91),
    "light_blue": (0x2489C7, 0x716D8A, 0x3AAFD9),
    "blue": (0x2D2F8F, 0x4A3C5B, 0x35399D),
    "purple": (0x64209C, 0x764656, 0x7A2AAD),
    "magenta": (0xA9309F, 0x96586D, 0xBE45B4),
    "pink": (0xD6658F, 0xA24E4F, 0xEE8DAC),
}
COLOURS = {
    f"{dye}_{kind}": colour
    for dye, colours in _DYES.items()
    for kind, colour in zip(("concrete", "terracotta", "wool"), colours, strict=True)
} | {
    "terracotta": 0x985E44,
    "oak_planks": 0xA2834F,
    "spruce_planks": 0x735531,
    "birch_planks": 0xC0AF79,
    "jungle_planks": 0xA07351,
    "dark_oak_planks": 0x432B14,
    "smooth_sandstone": 0xE0D6AA,
    "smooth_stone": 0x9F9F9F,
    "stone": 0x7E7E7E,
    "polished_deepslate": 0x484949,
    "clay": 0xA1A7B3,
    "packed_ice": 0x8EB4FA,
    "waxed_copper_block": 0xC06C50,
    "waxed_oxidized_copper": 0x52A385,
}
"""Roughly the mean of each one's texture. None has a pattern that would look odd when stretched."""

_BLOCKS = tuple(COLOURS)
_TO_OPPONENTS = np.array([[0.3, 0.59, 0.11], [0.7, -0.7, 0.0], [0.25, 0.25, -0.5]])
"""Lightness, red against green, and yellow against blue, weighed roughly as the eye does."""
_SWATCHES: Floats = np.array([list(colour.to_bytes(3)) for colour in COLOURS.values()]) @ _TO_OPPONENTS.T


def nearest_block(rgb: ArrayLike) -> str:
    return _BLOCKS[int(np.linalg.norm(_SWATCHES - _TO_OPPONENTS @ np.asarray(rgb), axis=1).argmin())]
