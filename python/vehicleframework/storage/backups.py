"""Snapshots of the SQLite file, and putting one in the place of a damaged file."""

import logging
import shutil
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from vehicleframework.storage import files
from vehicleframework.storage.database import DATABASE, SQLITE_MAGIC, fold_log, header, read_only, verify
from vehicleframework.storage.errors import DamageError, StorageError, explained
from vehicleframework.storage.journal import JOURNAL

BACKUPS = Path("data/backups")
DAMAGED = Path("data/damaged")
KEPT = 3
INTERVAL = timedelta(minutes=15)
SPREAD = timedelta(hours=12)
"""The least time between the two older snapshots, once the server has run for that long."""

_STAMP = "%Y-%m-%dT%H-%M-%SZ"
_OURS = f"vehicles-{_STAMP}.db"
_JAVA_PLUGINS = "vehicles-%Y%m%d-%H%M%S.db"

log = logging.getLogger(__name__)


def now() -> datetime:
    return datetime.now(UTC)


def snapshots(folder: Path, *, of_java_plugin: bool = False) -> list[tuple[datetime, Path]]:
    """The newest first. The Java plugin's share the folder, and are named by local time."""
    found = []
    for path in (folder / BACKUPS).glob("vehicles-*.db"):
        try:
            taken = datetime.strptime(path.name, _JAVA_PLUGINS if of_java_plugin else _OURS)
        except ValueError:
            continue
        found.append((taken.astimezone(UTC) if of_java_plugin else taken.replace(tzinfo=UTC), path))
    return sorted(found, reverse=True)


def is_due(folder: Path) -> bool:
    return all(abs(now() - taken) >= INTERVAL for taken, _ in snapshots(folder)[:1])


def take(folder: Path) -> None:
    """Reads on a connection of its own, which holds up no commit. A failure costs no older snapshot."""
    with explained("No backup was made"):
        # After the newest, even if the clock has been put back.
        taken = max([now(), *(last + timedelta(seconds=1) for last, _ in snapshots(folder))])
        path = folder / BACKUPS / taken.strftime(_OURS)
        path.parent.mkdir(exist_ok=True)
        _drop_drafts(folder)
        try:
            with read_only(folder / DATABASE) as connection:
                connection.execute("VACUUM INTO ?", [str(files.draft_of(path))])
            verify(files.draft_of(path))
            fold_log(folder / DATABASE)  # SQLite passes over a damaged log without a word.
            files.publish(path)
        finally:
            _drop_drafts(folder)
        _thin_out(folder)


def restore(
    folder: Path, damage: str, let_go: Callable[[], None] = lambda: None, *, java_plugins_too: bool = False
) -> None:
    """Sets the database aside, and puts the newest good snapshot in its place. With none, changes nothing.

    `let_go` closes the database. That folds its log into it, and so comes after it has been copied.
    """
    with explained(f"{damage}. A backup cannot be restored"):
        taken, snapshot = _newest_good(folder, damage, java_plugins_too)
        aside = copy_aside(folder, DATABASE)
        let_go()
        for path in files.with_logs(folder / DATABASE):
            path.unlink()  # After a crash from here on, the next start finds it missing, and restores it.
        files.copy(snapshot, folder / DATABASE)
    hours, minutes = divmod(max(0, (now() - taken) // timedelta(minutes=1)), 60)
    line = "%s. The backup %s, which is %d h %d min old, has taken its place.%s"
    kept = f" The damaged files are kept in {aside}." if aside.exists() else ""
    log.warning(line, damage, snapshot.name, hours, minutes, kept)


def copy_aside(folder: Path, damaged: Path) -> Path:
    """A copy that is cut short is dropped, or each new try would take more of a disk that is nearly full."""
    aside = files.unused(folder / DAMAGED / now().strftime(_STAMP))
    try:
        for path in files.with_logs(folder / damaged):
            files.copy(path, aside / path.name)
    except OSError:
        shutil.rmtree(aside, ignore_errors=True)
        raise
    return aside


def _newest_good(folder: Path, damage: str, java_plugins_too: bool) -> tuple[datetime, Path]:
    candidates = snapshots(folder) + (snapshots(folder, of_java_plugin=True) if java_plugins_too else [])
    for taken, path in candidates:
        try:
            if not header(path).startswith(SQLITE_MAGIC):
                raise DamageError(f"{path} is not a database")
            verify(path)
        except DamageError as error:
            log.warning("A backup is passed over: %s.", error)
        else:
            return taken, path
    raise StorageError(
        f"{damage}. There is no good backup in {BACKUPS.as_posix()}, so it is left untouched. Put a good "
        f"copy in its place. Or, to start with no vehicles, move away {DATABASE.name}, {JOURNAL.name}, "
        f"any -wal and -shm files beside them, and the {BACKUPS.name} folder"
    )


def _drop_drafts(folder: Path) -> None:
    for draft in (folder / BACKUPS).glob("vehicles-*.db.draft*"):
        draft.unlink()


def _thin_out(folder: Path) -> None:
    """The newest always stays. The one that it follows stays only if it is far enough from the next."""
    kept = snapshots(folder)
    while len(kept) > KEPT:
        _, path = kept.pop(1 if kept[1][0] - kept[2][0] < SPREAD else -1)
        path.unlink()
