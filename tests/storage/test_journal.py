"""The journal, the database and the snapshots, when one of them is not as old as the others expect."""

import sqlite3
from contextlib import closing, nullcontext

import numpy as np
import pytest
from sqlalchemy import URL

from storage.samples import contents, crash, record, save, spoil, uuids
from vehicleframework.storage import backups, copying, database, files
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.journal import JOURNAL, Journal
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.requests import Commit, Failed
from vehicleframework.storage.store import Store
from vehicleframework.storage.tables import LOCAL
from vehicleframework.storage.track_files import LoadTracks, SaveTracks, TrackFile, TrackFiles, note_of
from vehicleframework.track.parts import Track


@pytest.fixture
def session(tmp_path, catalog, clock):
    def session(*names):
        with open_store(tmp_path, catalog) as store:
            if names:
                save(store, *map(record, names))
            return uuids(store.records())

    return session


def log_of(path):
    return path.with_name(f"{path.name}-wal")


def test_a_journal_that_has_lost_its_last_commits_undoes_none(tmp_path, catalog, session):
    session("a")
    with open_store(tmp_path, catalog) as store:
        save(store, record("picked-up"))
        with closing(sqlite3.connect(tmp_path / JOURNAL)) as other:
            other.execute("PRAGMA wal_checkpoint")
        store.run(Commit({"picked-up": None}))
        left = contents(tmp_path)
    crash(tmp_path, left | {log_of(JOURNAL): b"noise"})
    assert session() == ["a"]
    assert list((tmp_path / backups.DAMAGED).glob("*/journal.db"))
    spoil(tmp_path / DATABASE)
    assert session() == ["a"]


def test_a_database_that_has_lost_its_log_is_brought_up_to_date(tmp_path, catalog, session):
    session("a")
    with open_store(tmp_path, catalog) as store:
        save(store, record("b"))
        store.back_up()
        save(store, record("c"))
        left = contents(tmp_path)
    crash(tmp_path, left | {log_of(DATABASE): b"noise"})
    assert session() == ["a", "b", "c"]


def test_what_an_earlier_release_did_not_journal_is_backed_up(tmp_path, session):
    with closing(Store(tmp_path)) as earlier, closing(Journal(tmp_path, LOCAL)):
        save(earlier, record("a"))
        backups.take(tmp_path)
        save(earlier, record("b"))
    session()
    spoil(tmp_path / DATABASE)
    assert session() == ["a", "b"]


def test_a_lost_journal_is_made_up_for_though_the_first_snapshot_fails(tmp_path, catalog, session):
    def fail(_):
        raise StorageError("the disk is full")

    session("a")
    with open_store(tmp_path, catalog) as store:
        save(store, record("b"))
        left = contents(tmp_path)
    crash(tmp_path, {path: content for path, content in left.items() if "journal" not in path.name})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backups, "take", fail)
        session()
    session()
    spoil(tmp_path / DATABASE)
    assert session() == ["a", "b"]


def test_later_damage_does_not_undo_a_restore_that_left_the_journal(tmp_path, session, caplog):
    session("a")
    session("b")
    files.copy(backups.snapshots(tmp_path)[1][1], tmp_path / DATABASE)
    assert session() == ["a"]
    assert "changes in between are missing" in caplog.text
    spoil(tmp_path / DATABASE)
    assert session() == ["a"]


def test_filing_an_edit_of_track_drops_no_later_one_that_a_lock_holds_up(
    tmp_path, catalog, clock, monkeypatch
):
    def lay(length):
        note = note_of(
            file, Track.through("main", "world", np.linspace((0, 64, 0), (0, 64, length), length + 1))
        )
        return store.run(Commit({note.id: note}))

    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    file = TrackFile("world", False, "main")
    with open_store(tmp_path, catalog) as store:
        lay(3)
        with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert isinstance(lay(7), Failed)
            TrackFiles(tmp_path, store).run(SaveTracks())
    with open_store(tmp_path, catalog) as store:
        assert TrackFiles(tmp_path, store).run(LoadTracks("world")).found[file].length == 7


@pytest.fixture
def copy_back(tmp_path, catalog, monkeypatch):
    """Copies a vehicle into the folder's own file. Another file stands in for the network's database."""
    opened = copying._opened
    with closing(Store(tmp_path / "network")) as source:
        save(source, record("copied"))
    monkeypatch.setattr(copying, "open_store", lambda *_: nullcontext())
    monkeypatch.setattr(copying, "configured_url", lambda *_: URL.create("postgresql"))
    monkeypatch.setattr(
        copying,
        "_opened",
        lambda folder, content, url: opened(folder / "network" if url else folder, content, None),
    )
    return lambda: copying.copy_store(tmp_path, catalog, None)


def test_a_copy_into_the_folders_file_is_backed_up(tmp_path, session, copy_back, caplog):
    session("old")
    (tmp_path / DATABASE).unlink()
    assert (copy_back(), caplog.text) == (1, "")
    spoil(tmp_path / DATABASE)
    assert session() == ["copied"]


def test_no_copy_is_made_that_the_journal_would_write_over(tmp_path, copy_back):
    (tmp_path / "data").mkdir()
    with closing(Journal(tmp_path, LOCAL)) as journal:
        journal.add({"copied": None})
    with pytest.raises(StorageError, match="journal"):
        copy_back()
