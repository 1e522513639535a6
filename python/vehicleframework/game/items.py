"""The items that files name by their paths."""

from vehicleframework.content.items import ItemPath
from vehicleframework.protocol.values import Item


def item_for(path: ItemPath, name: str | None = None) -> Item:
    """The shim makes another plugin's item by its tag, or else a stand-in with this name."""
    return Item(path.material) if path.vanilla else Item(path.material, path.path, name)


def matches(path: ItemPath, item: Item | None) -> bool:
    if item is None:
        return False
    return (item.material, item.tag) == (path.material, None) if path.vanilla else item.tag == path.path
