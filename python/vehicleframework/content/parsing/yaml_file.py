"""Reads one YAML file into a document, within limits."""

import re

import yaml
from yaml.reader import Reader, ReaderError

from vehicleframework.content.diagnostics import Place, Report, quoted
from vehicleframework.content.parsing.document import Items, Node, Section, Text
from vehicleframework.content.parsing.files import File, UnreadableError
from vehicleframework.content.parsing.pasted_toml import without_toml

MAX_MIB = 1
MAX_DEPTH = 32
MAX_VALUES = 50_000

_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"
_PLAIN_TAGS = {"<<": _MERGE} | dict.fromkeys(("", "~", "null", "Null", "NULL"), _NULL)
_KEY = re.compile(r"\s*([\w-]+)\s*:")
_NO_BREAK = "there is a no-break space here or just above, as web pages have; type a plain space"
_TOO_DEEP = f"nests deeper than the limit of {MAX_DEPTH} levels"
_TOO_MANY = f"holds more than the limit of {MAX_VALUES:,} values, counting what its aliases repeat"


class _Loader(yaml.CBaseLoader):
    """Tells only nulls and merges from text, since the templates say what every other scalar is."""

    def resolve(self, kind: type[yaml.Node], value: str, implicit: tuple[bool, bool]) -> str | None:
        return _PLAIN_TAGS.get(value) if kind is yaml.ScalarNode and implicit[0] else None


def read_yaml(file: File, report: Report, *, of_ids: bool = False) -> Section | None:
    """None when the file cannot be read at all. In a file `of_ids`, the keys of places start below the id."""
    try:
        text = _decode(file.read(MAX_MIB), file.name)
        if file.name == "config.yml":  # In other files, such a line may be part of a text.
            text = without_toml(text, file.name, report)
        root = _compose(text, file.name)
        top = Place(file.name)
        document = _Builder(report, of_ids).build(root, top, depth=0) if root else None
        if isinstance(document, Text | Items):
            raise UnreadableError(top, 'must hold "key: value" lines')
    except UnreadableError as error:
        report.error(error.place, str(error))
        return None
    return document or Section((), top)


def _decode(content: bytes, name: str) -> str:
    try:
        return str(Reader(content).buffer).removeprefix("\ufeff").removesuffix("\0")
    except ReaderError as error:
        place = Place(name, content.count(b"\n", 0, error.position) + 1)
        raise UnreadableError(
            place,
            f"character 0x{error.character:02X} is not UTF-8 text, so the file has another encoding or a "
            "control character; save it as UTF-8",
        ) from error


def _compose(text: str, name: str) -> yaml.Node | None:
    try:
        _screen(text, name)
        root: yaml.Node | None = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.splitlines(), name) from error
    except UnicodeDecodeError as error:
        raise UnreadableError(Place(name), 'text that starts with "!" must be in quotes') from error
    return root


def _screen(text: str, name: str) -> None:
    """Composing recurses in C, so the depth is checked first, on the flat stream of events."""
    depth = 0
    for count, event in enumerate(iter(_Loader(text).get_event, None)):
        fault = None
        if not isinstance(event, yaml.ScalarEvent):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        elif "\xa0" in event.value and not event.style and re.match(r"[\w-]+:\xa0", event.value):
            fault = _NO_BREAK  # YAML would read the key and its value as one text.
        if depth > MAX_DEPTH or count > 3 * MAX_VALUES:
            fault = _TOO_DEEP if depth > MAX_DEPTH else _TOO_MANY
        if fault:
            raise UnreadableError(Place(name, event.start_mark.line + 1 if event.start_mark else 1), fault)


def _explained(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> UnreadableError:
    """An unclosed quote or a lost colon is noticed late, so those point at where the scanner began."""
    began_earlier = error.context in ("while scanning a quoted scalar", "while scanning a simple key")
    mark = error.context_mark if began_earlier else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    key = _KEY.match(lines[index])
    if re.match(r" *\t", lines[index]):
        message = "this line is indented with a tab; use spaces"
    elif "\xa0" in "".join(lines[max(0, index - 1) : index + 1]):
        message = _NO_BREAK
    elif error.problem == "found character that cannot start any token":
        message = "nothing can start with ` @ or %; remove it, or put the text in quotes"
    elif error.context == "while increasing flow level":
        message = _TOO_DEEP
    else:
        problem = ", ".join(filter(None, (error.context, error.problem)))
        message = f"not valid YAML ({problem}); check the indentation, colons and quotes here and just above"
    return UnreadableError(Place(name, index + 1, key[1] if key else ""), message)


class _Builder:
    """Copies each alias out in full, so it counts values and levels as it goes."""

    def __init__(self, report: Report, of_ids: bool) -> None:
        self._report = report
        self._of_ids = of_ids
        self._values = 0

    def build(self, node: yaml.Node, place: Place, depth: int) -> Node:
        self._values += 1
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            raise UnreadableError(place, _TOO_DEEP if depth > MAX_DEPTH else _TOO_MANY)
        if isinstance(node, yaml.ScalarNode):
            return None if node.tag == _NULL else Text(node.value, place)
        if isinstance(node, yaml.MappingNode):
            return self._section(node, place, depth)
        return self._items(node, place, depth)

    def _items(self, node: yaml.Node, place: Place, depth: int) -> Items:
        items = Items((), place)
        for written in node.value:
            line = written.start_mark.line + 1
            here = place if line == place.line else Place(place.file, line, place.key)
            if (item := self.build(written, here, depth + 1)) is not None:
                items.append(item)
        return items

    def _section(self, node: yaml.MappingNode, place: Place, depth: int) -> Section:
        parent = Place(place.file) if self._of_ids and depth == 1 else place
        section = Section((), place)
        lines: dict[str, int] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise UnreadableError(Place(place.file, line, place.key), "a key must be plain text")
            if key.value.startswith("\xa0"):
                raise UnreadableError(Place(place.file, line, key.value.strip()), _NO_BREAK)
            if key.tag == _MERGE:
                self._inherit(section, self.build(value, parent, depth + 1), parent.child("<<", line))
                continue
            here = parent.child(key.value, line)
            if key.value in lines:
                earlier = lines[key.value]
                self._report.error(
                    here, f"duplicate key {quoted(key.value)}, also on line {earlier}; keep one"
                )
            lines[key.value] = line
            section[Text(key.value, here)] = self.build(value, here, depth + 1)
        return section

    def _inherit(self, section: Section, sources: Node, place: Place) -> None:
        for source in sources if isinstance(sources, Items) else [sources]:
            if not isinstance(source, Section):
                raise UnreadableError(place, "must name a section, as in <<: *defaults")
            for key, value in source.items():
                section.setdefault(key, value)
