"""The engine's I/O: the plugin folder and its database."""

from pathlib import Path

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.loader import load_content
from vehicleframework.engine import Outcome
from vehicleframework.game.outbox import Reload, Reloaded, Request
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.storage.store import Store


class Backstage:
    def __init__(self, folder: Path, catalog: Catalog, store: Store) -> None:
        self.catalog = catalog
        self._folder = folder
        self._store = store

    def run(self, request: Request) -> Outcome:
        if isinstance(request, Reload):
            self.catalog = load_content(self._folder, VOCABULARY, previous=self.catalog)
            return Reloaded(request.player, self.catalog)
        return self._store.run(request)
