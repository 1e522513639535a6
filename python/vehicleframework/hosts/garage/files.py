"""The owner's folder, which the garage only ever reads."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from vehicleframework.content.loader import load_content
from vehicleframework.content.models import BLUEPRINTS
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.storage.store import Store

_FOLDERS = ("vehicles", "models", "templates", "ammunition", "packs", "categories", "lang", BLUEPRINTS)


class ScratchBackstage(Backstage):
    """Its content comes from `folder`, and all that it writes goes to `scratch`."""

    def __init__(self, folder: Path, scratch: Path, store: Store) -> None:
        super().__init__(scratch, load_content(folder, VOCABULARY), store)
        self._content_folder = folder

    def reload(self) -> None:
        self.catalog = load_content(self._content_folder, VOCABULARY, previous=self.catalog)


class Watcher:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._loaded = self._seen = set(self._stamps())

    def has_news(self) -> bool:
        """True once a change has lasted from one look to the next, since an editor saves in several steps."""
        before, self._seen = self._seen, set(self._stamps())
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True

    def _stamps(self) -> Iterator[tuple[Path, int, int]]:
        for pattern in ("*.y*ml", *(f"{name}/**/*.*" for name in _FOLDERS)):
            with suppress(OSError):  # A folder that goes while it is listed.
                for path in self._folder.glob(pattern):
                    with suppress(OSError):
                        status = path.stat()
                        yield path, status.st_mtime_ns, status.st_size
