"""`data/tracks/`. An edit is a note in the database for each of its files, until all of those are written.

A save first puts them in one journal, so that even without the notes a crash leaves none of it or all.
"""

import json
import logging
import uuid
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from vehicleframework.storage import files
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.records import Note
from vehicleframework.storage.store import BaseStore
from vehicleframework.storage.track_format import read_junction, read_track, text_of
from vehicleframework.track.parts import Junction, Track

TRACKS = "data/tracks"
JOURNAL = "unfinished-save"
SUBJECT = "track"
NOTE_PREFIX = "track:"

_TEXTS = TypeAdapter(dict[str, str | None])
"""Of files, by their paths."""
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
    """Writes the files of the edits that are committed."""


@dataclass(frozen=True, slots=True)
class TracksLoaded:
    world: str
    found: Changes | None
    """None if it failed."""


@dataclass(frozen=True, slots=True)
class TracksSaved:
    succeeded: bool


def note_of(file: TrackFile, part: Track | Junction | None) -> Note:
    texts = _TEXTS.dump_json({file.path: text_of(part) if part else None}).decode()
    return Note(f"{NOTE_PREFIX}{uuid.uuid5(uuid.NAMESPACE_URL, file.path)}", SUBJECT, texts)


class TrackFiles:
    """It must run on the thread that commits, or it might delete a newer note than it has read."""

    def __init__(self, plugin_folder: Path, store: BaseStore) -> None:
        self._folder = plugin_folder / TRACKS
        self._journal = self._folder / JOURNAL
        self._store = store
        self._failing = False

    def run(self, request: LoadTracks | SaveTracks) -> TracksLoaded | TracksSaved:
        world = request.world if isinstance(request, LoadTracks) else None
        try:
            self._finish_last_save()
            self._save()
            outcome = self._load(world) if world else TracksSaved(True)
        except (OSError, ValueError, StorageError) as error:
            if not self._failing:
                log.error("Track cannot be %s, and is tried again: %s", "loaded" if world else "saved", error)
            self._failing = True
            return TracksLoaded(world, None) if world else TracksSaved(False)
        self._failing = False
        return outcome

    def _load(self, world: str) -> TracksLoaded:
        folder = self._folder / world
        tracks = dict(_read_each(folder, lambda data, name: read_track(data, name, world)))
        junctions = _read_each(folder / "junctions", lambda data, name: read_junction(data, name, tracks))
        found: Changes = {TrackFile(world, False, name): filed.track for name, filed in tracks.items()}
        return TracksLoaded(world, found | {TrackFile(world, True, name): each for name, each in junctions})

    def _save(self) -> None:
        if notes := self._store.recall(SUBJECT):
            texts = dict(each for note in notes for each in _TEXTS.validate_json(note.text or "").items())
            files.write(self._journal, json.dumps(texts))
            self._carry_out(texts)
            self._store.write({note.id: Note(note.id, SUBJECT, None) for note in notes})

    def _finish_last_save(self) -> None:
        if not self._journal.exists():
            return
        try:
            texts = _TEXTS.validate_json(self._journal.read_bytes())
        except ValidationError:
            raise ValueError(
                f"{self._journal} is damaged. Move it away to do without the last edit"
            ) from None
        self._carry_out(texts)

    def _carry_out(self, texts: Mapping[str, str | None]) -> None:
        for name, text in texts.items():
            if text is not None:
                files.write(self._folder / name, text)
            elif (path := self._folder / name).exists():
                path.unlink()
                files.sync_folder(path.parent)
        self._journal.unlink()


def _read_each(folder: Path, read: Callable[[bytes, str], Part]) -> Iterator[tuple[str, Part]]:
    for path in sorted(folder.iterdir()) if folder.exists() else ():
        if path.suffix == ".json":
            try:
                yield path.stem, read(path.read_bytes(), path.stem)
            except (OSError, ValueError) as error:
                log.error("%s cannot be read, and is left as it is: %s", path, error)
