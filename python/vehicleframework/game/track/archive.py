"""Track on its way to and from its files. Until an edit is on disk, the shim keeps it for the next core."""

import base64
import pickle
from dataclasses import replace

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.outbox import Outbox
from vehicleframework.protocol.events import Resume
from vehicleframework.protocol.orders import Keep
from vehicleframework.storage.track_files import Changes, LoadTracks, SaveTracks, TrackFile, TracksLoaded
from vehicleframework.track.change import Edit
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Track

RETRY_TICKS = 5 * SECOND
KEY_PREFIX = "track:"


class Archive:
    """One save is under way at a time, and holds whole edits."""

    def __init__(self, network: Network, outbox: Outbox, clock: Clock) -> None:
        self.loaded: set[str] = set()
        """The worlds whose track is in the network. It stays there if the world unloads."""
        self._network, self._outbox, self._clock = network, outbox, clock
        self._asked: set[str] = set()
        self._unsaved: Changes = {}
        self._saving: Changes = {}
        self._retry_tick = 0

    def load(self, world: str) -> None:
        if world not in self._asked:
            self._asked.add(world)
            self._outbox.request(LoadTracks(world))

    def on_loaded(self, event: TracksLoaded) -> None:
        if event.found is None:
            self._clock.after(RETRY_TICKS, lambda: self._outbox.request(LoadTracks(event.world)))
            return
        self.loaded.add(event.world)
        parts = [part for file, part in (event.found | self._unsaved).items() if file.world == event.world]
        tracks = tuple(part for part in parts if isinstance(part, Track))
        junctions = tuple(part for part in parts if isinstance(part, Junction))
        self._network.apply(Edit(event.world, tracks, junctions))

    def commit(self, edit: Edit) -> None:
        """Makes an edit, and saves it. `Network.apply` alone changes no file."""
        changes: Changes = {TrackFile(edit.world, False, each): None for each in edit.removed_tracks}
        changes |= {TrackFile(edit.world, True, each): None for each in edit.removed_junctions}
        changes |= {TrackFile(edit.world, False, track.id): track for track in edit.tracks}
        changes |= {TrackFile(edit.world, True, junction.id): junction for junction in edit.junctions}
        for change in changes.items():
            self._outbox.order(Keep(_key(change[0]), base64.b64encode(pickle.dumps(change)).decode()))
        self._unsaved |= changes
        self._network.apply(edit)

    def resume(self, event: Resume) -> Resume:
        """Takes over what the last core had not saved, and returns the rest of the event."""
        ours = {key for key in event.kept if key.startswith(KEY_PREFIX)}
        self._unsaved |= dict(pickle.loads(base64.b64decode(event.kept[key])) for key in sorted(ours))
        return replace(event, kept={key: record for key, record in event.kept.items() if key not in ours})

    def flush(self) -> None:
        if self._unsaved and not self._saving and self._clock.now >= self._retry_tick:
            self._saving = dict(self._unsaved)
            self._outbox.request(SaveTracks(self._saving))

    def on_saved(self, *, succeeded: bool) -> None:
        saved, self._saving = self._saving, {}
        if not succeeded:
            self._retry_tick = self._clock.now + RETRY_TICKS
            return
        for file, part in saved.items():
            if self._unsaved[file] is part:
                del self._unsaved[file]
                self._outbox.order(Keep(_key(file), None))

    def close(self) -> None:
        if self._unsaved:
            self._outbox.request(SaveTracks(self._unsaved))


def _key(file: TrackFile) -> str:
    return KEY_PREFIX + file.path
