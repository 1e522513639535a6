"""The engine's I/O: the plugin folder and its database."""

import logging
import pickle
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.content.catalog import Catalog
from vehicleframework.content.loader import load_content
from vehicleframework.engine import Outcome
from vehicleframework.game.authoring import CheckFiles, WriteVehicle
from vehicleframework.game.examination import BoneAxesSaved, InspectHost, SaveBoneAxes
from vehicleframework.game.outbox import Reload, Reloaded, Request
from vehicleframework.game.stats import TimeCore
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts import authoring
from vehicleframework.hosts.inspection import inspect_host, save_bone_axes
from vehicleframework.hosts.log_files import LogFile, log_files
from vehicleframework.hosts.stopwatch import Stopwatch
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.store import BaseStore
from vehicleframework.storage.track_files import LoadTracks, SaveTracks, TrackFiles

CONTENT_IN_USE = Path("runtime/content-in-use.pickle")
STORE_PATIENCE_SECONDS = 30
"""For the core of a server that was killed to make its last save, or for `vf` to end."""

log = logging.getLogger(__name__)


class Backstage:
    def __init__(self, folder: Path, catalog: Catalog, store: BaseStore) -> None:
        self.catalog = catalog
        self.stopwatch = Stopwatch()
        self._folder = folder
        self._store = store
        self._tracks = TrackFiles(folder, store)

    def run(self, request: Request) -> Outcome:
        if isinstance(request, Reload):
            self.reload()
            return Reloaded(request.player, self.catalog)
        if isinstance(request, WriteVehicle | CheckFiles):
            return authoring.run(request, self._folder, self.catalog)
        if isinstance(request, InspectHost):
            return inspect_host(self._folder, self._store)
        if isinstance(request, TimeCore):
            return self.stopwatch.answer(request, self._store)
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

    def __init__(self, folder: Path, catalog: Catalog, store: BaseStore, logs: Sequence[LogFile]) -> None:
        super().__init__(folder, catalog, store)
        self._logs = logs

    def reload(self) -> None:
        """The storage settings stay, so that a core which replaces this one opens the same database."""
        storage = self.catalog.config.storage
        super().reload()
        if self.catalog.config.storage != storage:
            log.warning("The change under storage in config.yml takes effect when the server restarts.")
            config = self.catalog.config.model_copy(update={"storage": storage})
            self.catalog = replace(self.catalog, config=config)
        _take_up(self._folder, self.catalog, self._logs)

    def save_axes(self, axes: BoneAxes) -> BoneAxesSaved:
        saved = super().save_axes(axes)
        _leave_content(self._folder, self.catalog)
        return saved


@contextmanager
def open_backstage(folder: Path, *, resuming: bool) -> Iterator[ServerBackstage]:
    logs, in_use = log_files(folder), folder / CONTENT_IN_USE
    if resuming and in_use.exists():
        catalog = pickle.loads(in_use.read_bytes())
    else:
        with suppress(OSError):  # Or the next core, if this one died while loading, had an earlier start's.
            in_use.unlink()
        catalog = load_content(folder, VOCABULARY)
        _take_up(folder, catalog, logs)
    with ExitStack() as stack:
        for file in logs:
            stack.enter_context(file.attached())
        store = stack.enter_context(open_store(folder, catalog, STORE_PATIENCE_SECONDS))
        yield ServerBackstage(folder, catalog, store, logs)


def _take_up(folder: Path, catalog: Catalog, logs: Sequence[LogFile]) -> None:
    if catalog.config.wipe_log:
        for file in logs:
            file.wipe()
    _leave_content(folder, catalog)


def _leave_content(folder: Path, catalog: Catalog) -> None:
    in_use = folder / CONTENT_IN_USE
    draft = in_use.with_suffix(".new")
    try:
        in_use.unlink(missing_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)  # It holds the database's password.
        draft.write_bytes(pickle.dumps(catalog))
        draft.replace(in_use)
    except OSError as error:
        log.warning("If the core restarts, it will read the files afresh: %s", error)
