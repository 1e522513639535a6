import gc
import os
import secrets
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import create_engine

from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import write_starter
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.storage import backups, shared
from vehicleframework.storage.guarded import GuardedStore
from vehicleframework.storage.network import parse_url


@pytest.fixture(scope="session")
def catalog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter(folder)
    return load_content(folder, VOCABULARY)


class Clock:
    def __init__(self):
        self.now = datetime(2030, 5, 6, 7, 8, 9, tzinfo=UTC)

    def wait(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock(monkeypatch):
    """Snapshots are taken only at a close, or when the test asks."""
    clock = Clock()
    monkeypatch.setattr(backups, "now", lambda: clock.now)
    monkeypatch.setattr(GuardedStore, "_keep_backing_up", lambda self: None)
    return clock


@pytest.fixture(params=[pytest.param(name, marks=pytest.mark.network) for name in ("POSTGRESQL", "MARIADB")])
def url(request, monkeypatch):
    """Of a new, empty database on a real server."""
    if not (server := os.environ.get(f"VF_TEST_{request.param}")):
        pytest.skip("needs the database servers that `make test-databases` starts")
    monkeypatch.setattr(shared, "RETRY_SECONDS", 0.02)
    name, engine = (
        f"vf_{secrets.token_hex(6)}",
        create_engine(parse_url(server), isolation_level="AUTOCOMMIT"),
    )
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()
    yield f"{server.rpartition('/')[0]}/{name}"
    gc.collect()
