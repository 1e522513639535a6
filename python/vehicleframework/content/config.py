"""config.yml: the server-wide settings."""

from typing import Annotated

from pydantic import ConfigDict, Field
from pydantic.alias_generators import to_camel

from vehicleframework.content.diagnostics import quoted
from vehicleframework.content.items import Item, ItemPath
from vehicleframework.content.languages import ENGLISH, read_language
from vehicleframework.content.parsing.template import Template, fold_key
from vehicleframework.content.parsing.values import (
    Count,
    Flag,
    Id,
    Many,
    Positive,
    between,
    read_id,
    read_text,
    read_with,
)


class PhysicsSettings(Template):
    model_config = ConfigDict(alias_generator=to_camel)

    force_legacy_plane_physics: Flag = False
    force_legacy_vehicle_physics: Flag = False
    realistic_plane_speed_scale: Annotated[float, between(0.1, 1)] = 1.0
    realistic_ground_vehicle_speed_scale: Annotated[float, between(0.1, 1)] = 1.0
    realistic_aircraft_reference_speed_scale: Annotated[float, between(0.05, 1)] = 0.25
    realistic_aircraft_throttle_response: Annotated[float, between(1, 5)] = 3.0
    max_plane_speed_kmh: Annotated[float, between(1, 100_000)] = 10_000.0
    max_vehicle_speed_kmh: Annotated[float, between(1, 100_000)] = 10_000.0
    enable_aircraft_roll_self_leveling: Flag = True
    enable_surface_traction: Flag = True
    realistic_vehicle_health_scale: Positive = 5.0

    @classmethod
    def spelling(cls, key: str) -> str:
        return fold_key(key)


class StorageSettings(Template):
    """The store checks both, since a diagnostic would quote the password."""

    url: Annotated[str, read_with(read_text)] | None = Field(default=None, repr=False)
    server_id: Annotated[str, read_with(read_text)] | None = None


def _read_conversion(value: object) -> tuple[str, str]:
    before, _, after = read_id(value).partition(".")
    if not (before and after):
        raise ValueError(
            f"must be two materials joined by a dot, like STONE.COBBLESTONE, not {quoted(value)}"
        )
    return before, after


class Config(Template):
    """The jar reads the `python` keys, before there is a core. Materials are in lower case."""

    inert_keys = ("mythicmob",)

    python: Annotated[str, read_with(read_text)] | None = None
    python_mirror: Annotated[str, read_with(read_text)] | None = None
    language: Annotated[str, read_with(read_language)] = ENGLISH
    despawn_distance: Annotated[float, between(1, 4096)] = 64.0
    allow_whitelist: Flag = False
    whitelisted_by_default: Flag = False
    max_vehicles_per_player: Count = 0
    physics: PhysicsSettings = PhysicsSettings()
    storage: StorageSettings = StorageSettings()

    repair_item: Item = ItemPath.parse("v.iron_shovel")
    skin_item: Item = ItemPath.parse("v.bucket")
    destroy_item: Item = ItemPath.parse("v.stone_axe")
    ticket_item: Item = ItemPath.parse("v.paper")

    block_damage: Flag = False
    ignore_explosion: Many[Id] = ()
    ignore_landing: Many[Id] = ()
    ignore_ground: Many[Id] = ()
    convert_explosion: Many[Annotated[tuple[str, str], read_with(_read_conversion)]] = ()
    weapon_degraded_reload_multiplier: Positive = 2.0

    weapon_aim_debug: Flag = False
    terrain_follow_debug: Flag = False
    ground_engine_logging: Flag = False
    wipe_log: Flag = True
    enable_logging: Flag = False
    persistence_logging: Flag = False

    @classmethod
    def home_of(cls, key: str) -> str | None:
        return "physics" if fold_key(key) in map(fold_key, PhysicsSettings.model_fields) else None
