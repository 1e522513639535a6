"""A YAML document whose every part knows where it was written.

Scalars stay text until a template says what they are, so `name: no` is a name and `010` is ten.
"""

from collections.abc import Collection, Iterable

from vehicleframework.content.diagnostics import Place


class Text(str):
    place: Place

    def __new__(cls, text: str, place: Place) -> "Text":
        self = super().__new__(cls, text)
        self.place = place
        return self

    def __reduce__(self) -> tuple[type["Text"], tuple[str, Place]]:
        return Text, (str(self), self.place)


class Items(list["Node"]):
    def __init__(self, items: Iterable["Node"], place: Place) -> None:
        super().__init__(items)
        self.place = place


class Section(dict[str, "Node"]):
    """Its keys are `Text`. A key that was written with no value holds None."""

    def __init__(self, entries: Iterable[tuple[str, "Node"]], place: Place) -> None:
        super().__init__(entries)
        self.place = place

    def without(self, unwanted: str) -> "Section":
        return Section(((key, value) for key, value in self.items() if key != unwanted), self.place)


Node = Text | Items | Section | None


def place_of(node: object, otherwise: Place) -> Place:
    return node.place if isinstance(node, Text | Items | Section) else otherwise


def place_at(section: Section, *path: str | int) -> Place:
    """Where the value at `path` stands, or else the nearest thing around it."""
    node: Node = section
    place = section.place
    for step in path:
        if isinstance(node, Section) and isinstance(step, str):
            place = place_of(next((key for key in node if key == step), None), place)
            node = node.get(step)
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
        place = place_of(node, place)
    return place


def merged(template: Section, instance: Section) -> Section:
    """The instance wins. Sections merge key by key; a list replaces the template's."""
    result = Section(template.items(), instance.place)
    for key, value in instance.items():
        inherited = result.get(key)
        if isinstance(value, Section) and isinstance(inherited, Section):
            result[key] = merged(inherited, value)
        elif value is not None:
            result[key] = value
    return result


def pruned(section: Section, places: Collection[Place]) -> Section:
    """Without the values that stand at `places`."""
    result = Section((), section.place)
    for key, value in section.items():
        if value is None or value.place in places:
            continue
        if isinstance(value, Section):
            value = pruned(value, places)
        elif isinstance(value, Items):
            value = Items(
                (item for item in value if item is not None and item.place not in places), value.place
            )
        result[key] = value
    return result
