"""The engine's I/O: the plugin folder and its database."""

import logging
import pickle
from dataclasses import replace
from pathlib import Path

from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.content.catalog import Catalog
from vehicleframework.content.loader import load_content
from vehicleframework.engine import Outcome
from vehicleframework.game.examination import BoneAxesSaved, InspectHost, SaveBoneAxes
from vehicleframework.game.outbox import Reload, Reloaded, Request
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.inspection import inspect_host, save_bone_axes
from vehicleframework.storage.store import Store
from vehicleframework.storage.track_files import LoadTracks, SaveTracks, TrackFiles

log = logging.getLogger(__name__)


class Backstage:
    def __init__(self, folder: Path, catalog: Catalog, store: Store) -> None:
        self.catalog = catalog
        self._folder = folder
        self._store = store
        self._tracks = TrackFiles(folder)

    def run(self, request: Request) -> Outcome:
        if isinstance(request, Reload):
            self.reload()
            return Reloaded(request.player, self.catalog)
        if isinstance(request, InspectHost):
            return inspect_host(self._folder, self._store)
        if isinstance(request, SaveBoneAxes):
            return self.save_axes(request.axes)
        if isinstance(request, LoadTracks | SaveTracks):
            return self._tracks.run(request)
        return self._store.run(request)

    def save_axes(self, axes: BoneAxes) -> BoneAxesSaved:
        self.catalog = replace(self.catalog, bone_axes=axes)
        return save_bone_axes(self._folder, axes)

    def reload(self) -> None:
        self.catalog = load_content(self._folder, VOCABULARY, previous=self.catalog)


class ServerBackstage(Backstage):
    """Leaves the content in use for the next core, which so neither loses a last good version nor takes up
    an edit that has not been reloaded."""

    def __init__(self, folder: Path, store: Store, *, resuming: bool) -> None:
        self._in_use = folder / "runtime/content-in-use.pickle"
        if resuming and self._in_use.exists():
            super().__init__(folder, pickle.loads(self._in_use.read_bytes()), store)
        else:
            super().__init__(folder, load_content(folder, VOCABULARY), store)
            self._leave_content()

    def reload(self) -> None:
        super().reload()
        self._leave_content()

    def save_axes(self, axes: BoneAxes) -> BoneAxesSaved:
        saved = super().save_axes(axes)
        self._leave_content()
        return saved

    def _leave_content(self) -> None:
        draft = self._in_use.with_suffix(".new")
        try:
            self._in_use.unlink(missing_ok=True)
            draft.write_bytes(pickle.dumps(self.catalog))
            draft.replace(self._in_use)
        except OSError as error:
            log.warning("If the core restarts, it will read the files afresh: %s", error)
