"""What a block is to a wheel, from its name."""

from enum import IntEnum

LIQUID = 1
LILY_PAD = 2
"""Traits, as bits: what whole sections are searched for."""


class Surface(IntEnum):
    FIRM = 0
    LOOSE = 1
    SOFT = 2
    SLIPPERY = 3


_SURFACES = {
    name: surface
    for surface, names in {
        Surface.LOOSE: "sand red_sand suspicious_sand gravel suspicious_gravel snow snow_block farmland",
        Surface.SOFT: "mud muddy_mangrove_roots soul_sand soul_soil powder_snow honey_block",
        Surface.SLIPPERY: "ice packed_ice blue_ice frosted_ice slime_block",
    }.items()
    for name in names.split()
}
_ALWAYS_WET = frozenset({"water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"})


def bare_name(state: str) -> str:
    """`minecraft:oak_slab[type=top]` is an `oak_slab`."""
    return state.partition("[")[0].rpartition(":")[2]


def surface_of(state: str) -> Surface:
    name = bare_name(state)
    return Surface.LOOSE if name.endswith("_concrete_powder") else _SURFACES.get(name, Surface.FIRM)


def gives_way(state: str) -> bool:
    """It neither stops nor bears a vehicle, whatever its collision box."""
    return bare_name(state) == "lily_pad"


def traits_of(state: str) -> int:
    name = bare_name(state)
    return LIQUID * (holds_water(state) or name == "lava") | LILY_PAD * (name == "lily_pad")


def holds_water(state: str) -> bool:
    return bare_name(state) in _ALWAYS_WET or "waterlogged=true" in state
