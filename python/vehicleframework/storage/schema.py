"""Brings a database of any kind to the current schema."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.tables import metadata, notes, vehicles

MIGRATIONS = Path(__file__).with_name("migrations") / "versions"
"""Each file's name begins with its revision, and they sort from oldest to newest."""

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def bring_up_to_date(connection: Connection, name: str) -> None:
    known = sorted(script.name.partition("_")[0] for script in MIGRATIONS.glob("[0-9]*.py"))
    stamped = inspect(connection).has_table(_VERSION.name)
    revision = connection.scalar(select(_VERSION)) if stamped else None
    if revision is None:
        _create(connection, name, known[-1])
    elif revision not in known:
        raise StorageError(
            f"{name} is from a newer VehicleFramework, and is left untouched. Install that version again."
        )
    elif revision != known[-1]:
        _migrate(connection)


def _create(connection: Connection, name: str, revision: str) -> None:
    """Each step can be taken again, since MariaDB commits every one by itself."""
    tables = inspect(connection)
    if tables.has_table(vehicles.name):
        columns = {column["name"] for column in tables.get_columns(vehicles.name)}
        if columns != set(vehicles.columns.keys()):
            raise StorageError(f"{name} has another program's table of vehicles. Use an empty database.")
    metadata.create_all(connection)
    for index in (*vehicles.indexes, *notes.indexes):
        index.create(connection, checkfirst=True)
    _VERSION.create(connection, checkfirst=True)
    connection.execute(insert(_VERSION).values(version_num=revision))


def _migrate(connection: Connection) -> None:
    """Alembic is slow to import, and few starts need it."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "vehicleframework.storage:migrations")
    command.upgrade(config, "head")
