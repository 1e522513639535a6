"""Item paths: `v.<material>`, `m.<type>.<id>` and `ia.<namespace>:<id>`."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainValidator, ValidationInfo

from vehicleframework.content.diagnostics import quoted
from vehicleframework.content.parsing.document import Text
from vehicleframework.content.parsing.template import reading_of
from vehicleframework.content.parsing.values import read_id

STAND_IN = "firework_star"

_PATH = re.compile(r"v\.[a-z0-9_]+|m\.[^.\s]+\.\S+|ia\.[^:\s]+:\S+")
_PLUGINS = {"m": "MMOItems", "ia": "ItemsAdder"}


@dataclass(frozen=True, slots=True)
class ItemPath:
    """`path` is the whole path in lower case. For another plugin's item, `material` is its stand-in."""

    plugin: str
    path: str
    material: str

    @classmethod
    def parse(cls, text: object) -> "ItemPath":
        path = read_id(text)
        if not _PATH.fullmatch(path):
            raise ValueError(f"must be an item like v.coal, m.type.id or ia.namespace:id, not {quoted(text)}")
        plugin, _, name = path.partition(".")
        return cls(plugin, path, name if plugin == "v" else STAND_IN)

    @classmethod
    def own(cls, id: str) -> "ItemPath":
        """For what names no item. Only `/vf` hands it out."""
        return cls("vf", f"vf.{id}", STAND_IN)

    @property
    def vanilla(self) -> bool:
        return self.plugin == "v"

    def __str__(self) -> str:
        return self.path


def read_item(value: object, info: ValidationInfo) -> ItemPath:
    item = ItemPath.parse(value)
    if not item.vanilla and isinstance(value, Text):
        reading, plugin = reading_of(info), _PLUGINS[item.plugin]
        if not (reading.plugins_folder and (reading.plugins_folder / plugin).is_dir()):
            message = f"{item} is an item of {plugin}; a tagged {STAND_IN} stands in for it"
            reading.report.warn(value.place, message, once_for=item.path)
    return item


Item = Annotated[ItemPath, PlainValidator(read_item)]
