from contextlib import closing

import pytest
from alembic import command

from vehicleframework.storage.store import Store


def test_a_current_database_opens_without_a_migration(tmp_path, monkeypatch):
    Store(tmp_path).close()
    monkeypatch.setattr(command, "upgrade", lambda *_: pytest.fail("Alembic was run"))
    with closing(Store(tmp_path)) as store:
        assert store.records() == ()
