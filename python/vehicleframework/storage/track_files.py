"""`data/tracks/`. A save first puts all of its files in one journal, so a crash leaves none of it or all."""

import json
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from vehicleframework.storage.track_format import read_junction, read_track, text_of
from vehicleframework.track.parts import Junction, Track

TRACKS = "data/tracks"
JOURNAL = "unfinished-save"

_JOURNAL = TypeAdapter(dict[str, str | None])
Part = TypeVar("Part")
log = logging.getLogger(__name__)


class TrackFile(NamedTuple):
    world: str
    is_junction: bool
    id: str

    @property
    def path(self) -> str:
        return f"{self.world}/{'junctions/' if self.is_junction else ''}{self.id}.json"


Changes = dict[TrackFile, Track | Junction | None]
"""None deletes the file."""


@dataclass(frozen=True, slots=True)
class LoadTracks:
    world: str


@dataclass(frozen=True, slots=True)
class SaveTracks:
    changes: Changes


@dataclass(frozen=True, slots=True)
class TracksLoaded:
    world: str
    found: Changes | None
    """None if it failed."""


@dataclass(frozen=True, slots=True)
class TracksSaved:
    succeeded: bool


class TrackFiles:
    def __init__(self, plugin_folder: Path) -> None:
        self._folder = plugin_folder / TRACKS
        self._journal = self._folder / JOURNAL
        self._failing = False

    def run(self, request: LoadTracks | SaveTracks) -> TracksLoaded | TracksSaved:
        loading = isinstance(request, LoadTracks)
        try:
            self._finish_last_save()
            outcome = (
                self._load(request.world) if isinstance(request, LoadTracks) else self._save(request.changes)
            )
        except (OSError, ValueError) as error:
            if not self._failing:
                log.error(
                    "Track cannot be %s, and is tried again: %s", "loaded" if loading else "saved", error
                )
            self._failing = True
            return (
                TracksLoaded(request.world, None) if isinstance(request, LoadTracks) else TracksSaved(False)
            )
        self._failing = False
        return outcome

    def _load(self, world: str) -> TracksLoaded:
        folder = self._folder / world
        tracks = dict(_read_each(folder, lambda data, name: read_track(data, name, world)))
        junctions = _read_each(folder / "junctions", lambda data, name: read_junction(data, name, tracks))
        found: Changes = {TrackFile(world, False, name): filed.track for name, filed in tracks.items()}
        return TracksLoaded(world, found | {TrackFile(world, True, name): each for name, each in junctions})

    def _save(self, changes: Changes) -> TracksSaved:
        texts = {file.path: text_of(part) if part else None for file, part in changes.items()}
        _write_whole(self._journal, json.dumps(texts))
        self._carry_out(texts)
        return TracksSaved(True)

    def _finish_last_save(self) -> None:
        if not self._journal.exists():
            return
        try:
            texts = _JOURNAL.validate_json(self._journal.read_bytes())
        except ValidationError:
            raise ValueError(
                f"{self._journal} is damaged. Move it away to do without the last edit"
            ) from None
        self._carry_out(texts)

    def _carry_out(self, texts: Mapping[str, str | None]) -> None:
        for name, text in texts.items():
            if text is not None:
                _write_whole(self._folder / name, text)
            elif (path := self._folder / name).exists():
                path.unlink()
                _sync(path.parent)
        self._journal.unlink()


def _read_each(folder: Path, read: Callable[[bytes, str], Part]) -> Iterator[tuple[str, Part]]:
    for path in sorted(folder.iterdir()) if folder.exists() else ():
        if path.suffix == ".json":
            try:
                yield path.stem, read(path.read_bytes(), path.stem)
            except (OSError, ValueError) as error:
                log.error("%s cannot be read, and is left as it is: %s", path, error)


def _write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    _sync(path.parent)


def _sync(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
