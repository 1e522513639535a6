"""The files in logs/, each of which takes the lines of one logger on a server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from vehicleframework.game import ground_log
from vehicleframework.game.track import works

LOGS = Path("logs")
LARGEST_BYTES = 5 * 2**20
OLDER_FILES = 2

log = logging.getLogger(__name__)


class LogFile(RotatingFileHandler):
    """Its folder and file are made for the first line. If it is `alone`, the server's log gets none."""

    def __init__(self, path: Path, source: logging.Logger, *, alone: bool) -> None:
        super().__init__(path, "a", LARGEST_BYTES, OLDER_FILES, "utf-8", delay=True)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._path, self._source, self._alone = path, source, alone

    @contextmanager
    def attached(self) -> Iterator[None]:
        self._source.addHandler(self)
        self._source.setLevel(logging.INFO)
        self._source.propagate = not self._alone
        try:
            yield
        finally:
            self._source.propagate = True
            self._source.setLevel(logging.NOTSET)
            self._source.removeHandler(self)
            self.close()

    def wipe(self) -> None:
        self.acquire()
        try:
            self.close()  # It opens again for the next line.
            for path in self._path.parent.glob(f"{self._path.name}*"):
                path.unlink()
        except OSError as error:
            log.warning("%s cannot be wiped: %s", LOGS / self._path.name, error)
        finally:
            self.release()

    def _open(self) -> TextIOWrapper:
        self._path.parent.mkdir(exist_ok=True)
        return super()._open()


def log_files(folder: Path) -> tuple[LogFile, ...]:
    return (
        LogFile(folder / LOGS / "ground_engine.log", ground_log.log, alone=True),
        LogFile(folder / LOGS / "track.log", works.log, alone=False),
    )
