"""trains.yml: how track is laid and drawn. Lengths are in blocks."""

from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from vehicleframework.content.items import Item, ItemPath, read_item
from vehicleframework.content.parsing.template import Template
from vehicleframework.content.parsing.values import Amount, Count, Flag, Id, Name, Number, Positive, read_text


class Switch(Template):
    """The pose of a junction's lever."""

    offset_along: Number = -1.2
    offset_out: Number = 2.4
    offset_y: Number = 0.0
    yaw_inward: Number = 90.0
    throw_degrees: Number = 90.0
    throw_degrees_per_second: Positive = 90.0


class TrackEffects(Template):
    particle: Id | None = None
    particle_block: Id | None = None
    count: Count = 0
    width: Amount = 1.0
    extra: Number = 0.0
    y_offset: Number = 0.0
    sound: Name | None = None
    sound_volume: Amount = 1.0
    sound_pitch: Amount = 1.0


class RollingEffects(TrackEffects):
    sound_interval_blocks: Positive = 2.5


class BuildEffects(TrackEffects):
    interval_ticks: Count = 4
    swing: Flag = True
    sound_2: Name | None = None
    sound_2_volume: Amount = 1.0
    sound_2_pitch: Amount = 1.0


def _read_cost(value: object, info: ValidationInfo) -> ItemPath | None:
    return read_item(value, info) if read_text(value).strip() else None


class Trains(Template):
    """With no `item_track`, track is free."""

    item_layer: Item = ItemPath.parse("v.iron_shovel")
    item_remover: Item = ItemPath.parse("v.iron_pickaxe")
    item_junction: Item = ItemPath.parse("v.diamond_shovel")
    item_recorder: Item = ItemPath.parse("v.clock")
    item_track: Annotated[ItemPath | None, PlainValidator(_read_cost)] = ItemPath.parse("v.rail")

    item_small: Item | None = None
    item_medium: Item | None = None
    item_large: Item | None = None
    item_switch: Item | None = None
    display_y_offset: Number = 0.5
    vehicle_y_offset: Number = 0.5
    resync_chunks_per_tick: Count = 2

    min_lay_distance: Amount = 8.0
    join_distance: Amount = 1.5
    snap_distance: Amount = 3.0
    max_turn_degrees: Amount = 25.0
    desired_grade_degrees: Amount = 6.0
    max_grade_degrees: Amount = 10.0
    place_keepout_radius: Amount = 1.5

    min_junction_spacing: Amount = 16.0
    max_junction_length: Amount = 32.0
    junction_arm_distance: Amount = 16.0
    switch: Switch = Switch()

    fx: RollingEffects = RollingEffects()
    build: BuildEffects = BuildEffects()
    debug_logging: Flag = False
