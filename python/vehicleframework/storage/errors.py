"""How the store fails. Every message is in words for a server's owner."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """The database cannot be used, for now or at all."""


class DamageError(StorageError):
    """An SQLite file is corrupt. A lock or a full disk is never this."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns an error of SQLite or the disk into one of ours."""
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # The rest is the extended code.
        kind = DamageError if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) else StorageError
        raise kind(f"{failure}: {cause}") from error
