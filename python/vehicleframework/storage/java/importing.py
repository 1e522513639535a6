"""Imports once. The game starts only after the last step, so every step before it can be taken again."""

import logging
from pathlib import Path

from vehicleframework.storage import files
from vehicleframework.storage.content import Content
from vehicleframework.storage.database import DATABASE, SQLITE_MAGIC, header, is_ours
from vehicleframework.storage.errors import explained
from vehicleframework.storage.java import sources
from vehicleframework.storage.java.converting import record_of
from vehicleframework.storage.store import BaseStore

IMPORTING = Path("data/java-plugin.importing")
KEPT = Path("data/java-plugin")
IMPORTED = Path("data/java-plugin.imported.txt")
"""The UUIDs whose JSON files are not to be read again."""

log = logging.getLogger(__name__)


def has_run(folder: Path) -> bool:
    return any((folder / each).exists() for each in (IMPORTING, KEPT))


def put_away(folder: Path) -> None:
    """Moves the Java plugin's database from the place of ours, its logs first."""
    path, away = folder / DATABASE, folder / IMPORTING
    if not header(path).startswith(SQLITE_MAGIC) or is_ours(path) or (away / path.name).exists():
        return
    if away.exists() or sources.is_java_database(path):
        away.mkdir(exist_ok=True)
        for each in reversed(files.with_logs(path)):
            each.replace(away / each.name)


def finish(folder: Path, content: Content, store: BaseStore) -> None:
    database, ledger = folder / IMPORTING / DATABASE.name, folder / IMPORTED
    with explained("The Java plugin's vehicles cannot be imported"):
        done = set(ledger.read_text(encoding="utf-8").splitlines()) if ledger.exists() else set()
        rows, in_database = sources.read_database(database) if database.exists() else ([], set())
        found = [*rows, *sources.read_files(folder / DATABASE.parent, done | in_database)]
        records = {each.uuid: record for each in found if (record := record_of(each, content))}
        if records:
            store.write(records)
            log.info("Vehicles imported from the Java plugin: %d.", len(records))
        if records or in_database:
            files.write(ledger, "".join(f"{uuid}\n" for uuid in sorted(done | in_database | records.keys())))
        if database.exists():
            kept = database.parent.replace(files.unused(folder / KEPT))
            files.sync_folder(kept.parent)
            log.info("The Java plugin's database is kept, unchanged, in %s.", kept)
