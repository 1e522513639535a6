"""Track on its way to and from its files. An edit goes there through the database, together with its cost."""

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.ledger import Ledger
from vehicleframework.game.outbox import Outbox
from vehicleframework.protocol.events import Resume
from vehicleframework.storage.track_files import (
    NOTE_PREFIX,
    Changes,
    LoadTracks,
    SaveTracks,
    TrackFile,
    TracksLoaded,
    note_of,
)
from vehicleframework.track.change import Edit
from vehicleframework.track.network import Network
from vehicleframework.track.parts import Junction, Track

RETRY_TICKS = 5 * SECOND


class Archive:
    def __init__(self, network: Network, ledger: Ledger, outbox: Outbox, clock: Clock) -> None:
        self.loaded: set[str] = set()
        """The worlds whose track is in the network. It stays there if the world unloads."""
        self._network, self._ledger, self._outbox, self._clock = network, ledger, outbox, clock
        self._asked: set[str] = set()
        self._edited: Changes = {}
        self._inherited = False
        """Whether the last core has left edits that the database may still lack."""
        self._save_wanted = self._saving = False
        self._retry_tick = 0

    def load(self, world: str) -> None:
        if world not in self._asked:
            self._asked.add(world)
            self._outbox.request(LoadTracks(world))

    def on_loaded(self, event: TracksLoaded) -> None:
        def ask_again() -> None:
            self._outbox.request(LoadTracks(event.world))

        if event.found is None:
            self._clock.after(RETRY_TICKS, ask_again)
        elif self._inherited:
            self._ledger.when_committed(ask_again)
        else:
            self.loaded.add(event.world)
            tracks = tuple(part for part in event.found.values() if isinstance(part, Track))
            junctions = tuple(part for part in event.found.values() if isinstance(part, Junction))
            self._network.apply(Edit(event.world, tracks, junctions))

    def commit(self, edit: Edit) -> None:
        """Makes an edit, and saves it. `Network.apply` alone changes no file."""
        self._edited |= {TrackFile(edit.world, False, each): None for each in edit.removed_tracks}
        self._edited |= {TrackFile(edit.world, True, each): None for each in edit.removed_junctions}
        self._edited |= {TrackFile(edit.world, False, track.id): track for track in edit.tracks}
        self._edited |= {TrackFile(edit.world, True, junction.id): junction for junction in edit.junctions}
        self._network.apply(edit)

    def resume(self, event: Resume) -> None:
        """Once the ledger has taken over what the shim kept."""

        def caught_up() -> None:
            self._inherited = False

        if any(key.startswith(NOTE_PREFIX) for key in event.kept):
            self._inherited = True
            self._ledger.when_committed(caught_up)

    def flush(self) -> None:
        """Just before the ledger's, so that a track is written out once however often a tick edits it."""
        if self._edited:
            edited, self._edited = self._edited, {}
            for file, part in edited.items():
                self._ledger.note(note_of(file, part))
            self._ledger.when_committed(self._want_save)
        if self._save_wanted and not self._saving and self._clock.now >= self._retry_tick:
            self._save_wanted, self._saving = False, True
            self._outbox.request(SaveTracks())

    def on_saved(self, *, succeeded: bool) -> None:
        self._saving = False
        if not succeeded:
            self._retry_tick = self._clock.now + RETRY_TICKS
            self._want_save()

    def close(self) -> None:
        """After the ledger's, so that a stopped server's files are whole, and may be edited."""
        if self.loaded:
            self._outbox.request(SaveTracks())

    def _want_save(self) -> None:
        self._save_wanted = True
