"""logs/ground_engine.log, which alone takes the lines of `game.ground_log` on a server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from vehicleframework.game import ground_log

FILE = Path("logs/ground_engine.log")
LARGEST_BYTES = 5 * 2**20
OLDER_FILES = 2

log = logging.getLogger(__name__)


class GroundFile(RotatingFileHandler):
    """Its folder and file are made for the first line."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE, "a", LARGEST_BYTES, OLDER_FILES, "utf-8", delay=True)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    @contextmanager
    def attached(self) -> Iterator[None]:
        ground_log.log.addHandler(self)
        ground_log.log.setLevel(logging.INFO)
        ground_log.log.propagate = False
        try:
            yield
        finally:
            ground_log.log.propagate = True
            ground_log.log.setLevel(logging.NOTSET)
            ground_log.log.removeHandler(self)
            self.close()

    def wipe(self) -> None:
        self.acquire()
        try:
            self.close()  # It opens again for the next line.
            for path in Path(self.baseFilename).parent.glob(f"{FILE.name}*"):
                path.unlink()
        except OSError as error:
            log.warning("%s cannot be wiped: %s", FILE, error)
        finally:
            self.release()

    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(exist_ok=True)
        return super()._open()
