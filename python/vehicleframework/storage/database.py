"""Opens the SQLite file, if it is ours, and brings its schema up to date."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

APPLICATION_ID = b"VFpy"
APPLICATION_ID_BYTES = slice(68, 72)  # Its place in SQLite's file header.
MIGRATIONS = Path(__file__).with_name("migrations") / "versions"
"""Each file's name begins with its revision, and they sort from oldest to newest."""


class StorageError(Exception):
    """The database cannot be used; the message says why, in words for a server's owner."""


def open_database(path: Path) -> Engine:
    database = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(database, "connect", _prepare)
    event.listen(database, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        _refuse_foreign(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with database.begin() as connection:
            _bring_up_to_date(connection, path)
    except StorageError:
        database.dispose()
        raise
    except (OSError, DBAPIError) as error:
        database.dispose()
        raise StorageError(f"{path} cannot be opened: {getattr(error, 'orig', error)}") from error
    return database


def _refuse_foreign(path: Path) -> None:
    """Reads the header itself, because SQLite rewrites a write-ahead-logged file that it merely opens."""
    if not path.exists():
        return
    with path.open("rb") as file:
        header = file.read(APPLICATION_ID_BYTES.stop)
    if header and header[APPLICATION_ID_BYTES] != APPLICATION_ID:
        raise StorageError(
            f"{path} is not a database of this plugin, and is left untouched. It may be the Java plugin's, "
            "or damaged. To start with no vehicles, move it away with any -wal and -shm files beside it."
        )


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The driver's own transactions leave schema changes out.
    if connection.execute("PRAGMA application_id").fetchone() == (0,):
        connection.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _bring_up_to_date(connection: Connection, path: Path) -> None:
    known = sorted(script.name.partition("_")[0] for script in MIGRATIONS.glob("[0-9]*.py"))
    revision = _revision(connection)
    if revision is not None and revision not in known:
        raise StorageError(
            f"{path} is from a newer VehicleFramework, and is left untouched. Install that version again."
        )
    if revision != known[-1]:
        _migrate(connection)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(connection: Connection) -> None:
    """Alembic is slow to import, and few starts need it."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "vehicleframework.storage:migrations")
    command.upgrade(config, "head")
