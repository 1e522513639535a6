"""The content that a new plugin folder starts with."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
"""Holds the folders of `_LAYOUT`: inside the package once it is built, and at the root of a checkout."""

_LAYOUT = {
    "data": "",
    "ammunition": "ammunition",
    "templates/vehicles": "vehicles",
    "templates/models": "models",
    "templates/weapons": "templates/weapons",
    "templates/armor": "templates/armor",
    "templates/roles": "templates/roles",
    "templates/death": "templates/death",
}
_CONTENT = {"vehicles", "models", "packs", "categories", "templates", "ammunition", "fuel.yml", "data"}
_UNFINISHED = ".starter-unfinished"


def is_new(folder: Path) -> bool:
    """True until the folder has content. One whose starter was cut short is still new."""
    names = {path.name for path in folder.glob("*")}
    return names.isdisjoint(_CONTENT) or _UNFINISHED in names


def write_starter(folder: Path) -> list[Path]:
    """Writes each starter file that the folder lacks, whole or not at all, and lists those."""
    marker = folder / _UNFINISHED
    marker.mkdir(parents=True, exist_ok=True)
    written = []
    for source_folder, target_folder in _LAYOUT.items():
        for source in sorted((BUNDLED / source_folder).rglob("*.*")):
            target = folder / target_folder / source.relative_to(BUNDLED / source_folder)
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(shutil.copyfile(source, marker / source.name), target)
                written.append(target)
    shutil.rmtree(marker)
    return written
