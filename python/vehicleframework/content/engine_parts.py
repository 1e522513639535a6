"""Engines that a player installs."""

from vehicleframework.content.items import Item, ItemPath
from vehicleframework.content.parsing.template import Definition
from vehicleframework.content.parsing.values import Positive


class EnginePart(Definition):
    """`engine_speed` multiplies a vehicle's power. `item` is only its look: the real ones are tagged."""

    item: Item = ItemPath.parse("v.piston")
    engine_speed: Positive = 1.0
