"""A new vehicle's files, for an author to change. They name nothing else in the plugin folder."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from pathlib import Path
from string import Template

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.starter import BUNDLED

LONGEST_ID = 32

_ID = re.compile(r"[a-z][a-z0-9_-]*")
_RESERVED = re.compile(r"null|con|prn|aux|nul|(com|lpt)[0-9]")
"""YAML's word for nothing, and the names that are devices on Windows."""
_TARGETS = {
    "model.yml": "models/{}.yml",
    "ammunition.yml": "ammunition/{}_shell.yml",
    "vehicle.yml": "vehicles/{}.yml",
}


class VehicleClass(StrEnum):
    CAR = auto()
    TANK = auto()
    PLANE = auto()
    HELICOPTER = auto()
    SHIP = auto()


def is_sound_id(id: str) -> bool:
    """Such an id is a plain file name everywhere."""
    return len(id) <= LONGEST_ID and bool(_ID.fullmatch(id)) and not _RESERVED.fullmatch(id)


def write_vehicle(folder: Path, catalog: Catalog, kind: VehicleClass, id: str) -> list[str]:
    """Writes all of its files or none, and lists them. `catalog` is what the folder holds now.

    Raises FileExistsError, whose `filename` is what is in the way, rather than replace or hide anything.
    """
    if not is_sound_id(id):
        raise ValueError(f"{id!r} is not an id")
    texts = {
        target.format(id): Template(source.read_text(encoding="utf-8")).substitute(id=id, name=_name(id))
        for name, target in _TARGETS.items()
        if (source := BUNDLED / "templates/new" / kind / name).exists()
    }
    if obstacle := next(_in_the_way(folder, catalog, id, list(texts)), None):
        raise FileExistsError(None, "exists already", obstacle)
    written: list[Path] = []
    try:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8") as file:
                written.append(folder / name)
                file.write(text)
    except OSError:
        for path in written:
            path.unlink()
        raise
    return list(texts)


def _name(id: str) -> str:
    return re.sub("[_-]+", " ", id).strip().title()


def _in_the_way(folder: Path, catalog: Catalog, id: str, names: list[str]) -> Iterator[str]:
    for name in map(Path, names):
        for path in sorted((folder / name.parent).rglob("*.*")):
            if path.stem.lower() == name.stem:
                yield path.relative_to(folder).as_posix()
    if vehicle := catalog.vehicles.get(id):
        yield f"the vehicle {id} in {vehicle.source.file}"
    for other in catalog.vehicles.values():
        if any(skin.model == id for skin in other.skins.values()):
            yield f"the model {id} of the vehicle {other.id}"
    for name in map(Path, names):
        if name.parent.name == "ammunition" and name.stem in catalog.ammunition:
            yield f"the ammunition {name.stem}"
