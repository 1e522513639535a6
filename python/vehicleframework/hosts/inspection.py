"""The host's part in `/vf doctor`."""

import logging
import os
import platform
import shutil
import time
from importlib import metadata
from pathlib import Path

from vehicleframework.content.bone_axes import FILE, BoneAxes, write_bone_axes
from vehicleframework.game.examination import BoneAxesSaved, HostInspected
from vehicleframework.storage.requests import Commit, Failed, Load
from vehicleframework.storage.shared import SharedReader
from vehicleframework.storage.store import BaseStore

LIBRARIES = ("alembic", "numpy", "pg8000", "pillow", "py4j", "pydantic", "pymysql", "pyyaml", "sqlalchemy")
NO_VEHICLE = "00000000-0000-0000-0000-000000000000"

log = logging.getLogger(__name__)


def inspect_host(folder: Path, store: BaseStore) -> HostInspected:
    """The write deletes a vehicle that does not exist, which takes the same rights and changes nothing."""
    return HostInspected(
        python=f"{platform.python_implementation()} {platform.python_version()}",
        system=f"{platform.system()} {platform.machine()}, {os.cpu_count()} processors",
        libraries={name: _version_of(name) for name in LIBRARIES},
        free_disk_bytes=shutil.disk_usage(folder).free,
        network_database=isinstance(store, SharedReader),
        read_ms=_timed(store, Load("", (0, 0), (0, 0))),
        write_ms=_timed(store, Commit({NO_VEHICLE: None})),
    )


def save_bone_axes(folder: Path, axes: BoneAxes) -> BoneAxesSaved:
    try:
        write_bone_axes(folder, axes)
    except OSError as error:
        log.warning("%s cannot be written: %s", FILE, error.strerror)
        return BoneAxesSaved(saved=False)
    return BoneAxesSaved(saved=True)


def _version_of(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "missing"


def _timed(store: BaseStore, request: Load | Commit) -> float | None:
    start = time.perf_counter()
    if isinstance(outcome := store.run(request), Failed):
        log.warning("The database failed /vf doctor's test: %s", outcome.reason)
        return None
    return 1000 * (time.perf_counter() - start)
