"""A PostgreSQL or MariaDB database, which several servers may share."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, create_engine, insert, make_url, select, text, update
from sqlalchemy.exc import ArgumentError

from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.identity import Identity
from vehicleframework.storage.schema import bring_up_to_date
from vehicleframework.storage.tables import leases

POSTGRESQL, MARIADB = "postgresql+pg8000", "mysql+pymysql"
DRIVERS = {"postgresql": POSTGRESQL, "postgres": POSTGRESQL, "mariadb": MARIADB, "mysql": MARIADB}
SOCKET_OPTIONS = {POSTGRESQL: "unix_sock", MARIADB: "unix_socket"}
CONNECT_SECONDS = 3
LEASE_SECONDS = 60
MIGRATION_LOCK = int.from_bytes(b"VFpy")

_SHAPE = "storage.url must be like postgresql://user:password@host:5432/database, or mariadb://..."


def parse_url(written: str) -> URL:
    """A password may hold any character. No error quotes the text, or chains one that does."""
    scheme, _, rest = written.strip().partition("://")
    credentials, _, place = rest.rpartition("@")
    user, _, password = credentials.partition(":")
    try:
        url = make_url(f"{DRIVERS[scheme.partition('+')[0].lower()]}://{place}")
    except (KeyError, ValueError, ArgumentError):
        raise StorageError(_SHAPE) from None
    if not (user and url.database):
        raise StorageError(_SHAPE)
    if set(url.query) - {option := SOCKET_OPTIONS[url.drivername]}:
        raise StorageError(f"storage.url takes no option after its ? but {option}")
    return url.set(username=unquote(user), password=unquote(password) or None)


def name_of(url: URL) -> str:
    return f"database {url.database} at {url.host or 'localhost'}" + (f":{url.port}" if url.port else "")


class Remote:
    """Connects when first used, and again after any failure."""

    def __init__(self, url: URL, patience_seconds: float) -> None:
        self.name = name_of(url)
        self._url = url
        self._engine = create_engine(url, **_options(url, patience_seconds))

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except StorageError:
            raise
        except Exception as error:  # On a cut connection the drivers raise all kinds, down to struct.error.
            self.close()
            raise StorageError(f"{self.name}: {self._reason(error)}") from None

    def prepare(self) -> None:
        """Servers that start together take turns at the schema."""
        with self.transaction() as connection:
            if self._url.drivername == POSTGRESQL:
                connection.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
            elif not connection.scalar(text(f"SELECT GET_LOCK('{MIGRATION_LOCK}', {LEASE_SECONDS // 2})")):
                raise StorageError(f"{self.name} is being upgraded by another server")
            try:
                bring_up_to_date(connection, self.name)
                connection.commit()
            finally:
                if self._url.drivername == MARIADB:
                    connection.invalidate()  # Its lock lasts as long as the connection.

    def close(self) -> None:
        self._engine.dispose()

    def _reason(self, error: Exception) -> str:
        cause = getattr(error, "orig", error)
        said = cause.args[-1] if cause.args else type(cause).__name__
        reason = str(said.get("M") if isinstance(said, dict) else said)
        return reason.replace(self._url.password, "***") if self._url.password else reason


def lease(connection: Connection, identity: Identity, seconds: float) -> None:
    """Holds the server's id for that long, or raises. It keeps two folders with one id off the same rows."""
    now, own = time.time(), leases.c.server == identity.server_id
    held = {"holder": identity.holder, "ends": now + seconds if seconds else 0.0}
    free = (leases.c.holder == identity.holder) | (leases.c.ends < now)
    if connection.scalar(select(leases.c.holder).where(own)) is None:
        connection.execute(insert(leases).values(server=identity.server_id, **held))
    elif not connection.execute(update(leases).where(own, free).values(held)).rowcount:
        raise StorageError(
            f"another running server has the id {identity.server_id}; give each its own storage.server-id"
        )


def _options(url: URL, patience_seconds: float) -> dict[str, Any]:
    """The database ends a transaction whose server has vanished, or its locks would stay for hours."""
    if url.drivername == POSTGRESQL:
        limit = {"idle_in_transaction_session_timeout": f"{LEASE_SECONDS}s"}
        return {
            "connect_args": {"timeout": patience_seconds, "startup_params": limit},
            "pool_recycle": 4 * LEASE_SECONDS,  # Before a router forgets an idle connection.
        }
    return {
        "connect_args": {
            "connect_timeout": CONNECT_SECONDS,
            "read_timeout": patience_seconds,
            "write_timeout": patience_seconds,
            "charset": "utf8mb4",
            "init_command": f"SET SESSION wait_timeout = {LEASE_SECONDS}",
        },
        "pool_recycle": LEASE_SECONDS // 2,
        "isolation_level": "READ COMMITTED",  # The default locks gaps between rows, and deadlocks servers.
    }
