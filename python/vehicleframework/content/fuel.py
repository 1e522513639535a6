"""What engines burn."""

from pydantic import field_validator

from vehicleframework.content.items import Item, ItemPath
from vehicleframework.content.parsing.document import Section
from vehicleframework.content.parsing.template import Definition
from vehicleframework.content.parsing.values import Amount, Flag, Name, Positive


class Fuel(Definition):
    """One `item` gives `amount` units."""

    item: Item = ItemPath.parse("v.bedrock")
    amount: Positive = 100.0
    refuel_while_running: Flag = False
    sound: Name | None = None
    sound_volume: Amount = 1.0
    sound_pitch: Amount = 0.8

    @field_validator("sound", mode="before")
    @classmethod
    def _check_is_flat(cls, sound: object) -> object:
        if isinstance(sound, Section):
            raise ValueError("must be just the sound's key; write sound-volume and sound-pitch beside it")
        return sound
