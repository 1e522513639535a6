import sqlite3
import threading
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event

from storage.samples import contents, crash, record, save, spoil, uuids
from vehicleframework.storage import backups, database, files, guarded
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.journal import JOURNAL
from vehicleframework.storage.opening import InUseError, open_store
from vehicleframework.storage.records import Note
from vehicleframework.storage.requests import Commit, Committed, Failed
from vehicleframework.storage.store import Store


@pytest.fixture
def session(tmp_path, catalog, clock):
    """Starts, saves these vehicles, and stops. Returns all that were then stored."""

    def session(*names):
        with open_store(tmp_path, catalog) as store:
            save(store, *map(record, names))
            return uuids(store.records())

    return session


def set_aside(folder):
    return {path.name: path.read_bytes() for path in (folder / backups.DAMAGED).glob("*/*")}


def spoil_under(store, folder):
    """The store's connection is closed first, so that it has no page in memory."""
    store._store.close()
    return spoil(folder / DATABASE)


def test_three_snapshots_are_kept_and_span_half_a_day(tmp_path, clock, session):
    session("a")
    java_plugins = tmp_path / backups.BACKUPS / "vehicles-20240101-120000.db"
    java_plugins.write_bytes(b"theirs")
    for hour in range(40):
        clock.wait(hours=1)
        backups.take(tmp_path)
        times = [taken for taken, _ in backups.snapshots(tmp_path)]
        assert times[0] == clock.now
        assert len(times) == min(3, hour + 2)
        assert hour < 12 or timedelta(hours=12) <= times[0] - times[-1] <= timedelta(hours=25)
    assert java_plugins.exists()


def test_a_snapshot_is_due_after_a_quarter_of_an_hour(tmp_path, clock, session):
    session("a")
    clock.wait(minutes=14)
    assert not backups.is_due(tmp_path)
    clock.wait(minutes=1)
    assert backups.is_due(tmp_path)


def test_a_commit_does_not_wait_for_the_snapshot_at_start(tmp_path, catalog, monkeypatch):
    begun, committed, verify = threading.Event(), threading.Event(), backups.verify

    def slow_verify(path):
        begun.set()
        assert committed.wait(30)
        verify(path)

    monkeypatch.setattr(backups, "verify", slow_verify)
    with open_store(tmp_path, catalog) as store:
        assert begun.wait(30)
        assert save(store, record("a")) == Committed()
        committed.set()
    assert len(backups.snapshots(tmp_path)) == 2


@pytest.mark.parametrize("kept_bytes", [0, 10, 100, 4096, 5000])
def test_a_cut_off_database_is_set_aside_for_the_newest_snapshot(
    tmp_path, clock, session, caplog, kept_bytes
):
    session("a")
    session("b")
    damaged = (tmp_path / DATABASE).read_bytes()[:kept_bytes]
    (tmp_path / DATABASE).write_bytes(damaged)
    clock.wait(hours=3, minutes=21)
    assert session() == ["a", "b"]
    assert set_aside(tmp_path)["vehicles.db"] == damaged
    assert "which is 3 h 20 min old" in caplog.text


def test_a_deleted_database_is_restored(tmp_path, session):
    session("a")
    (tmp_path / DATABASE).unlink()
    assert session() == ["a"]


def test_the_log_of_a_damaged_database_is_set_aside_with_it(tmp_path, session):
    session("a")
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as crashed:
        crashed.execute("UPDATE vehicles SET x = 1")
        left = contents(tmp_path)
    for path, content in left.items():
        (tmp_path / path).write_bytes(content)
    damaged = spoil(tmp_path / DATABASE)
    assert session() == ["a"]
    aside = set_aside(tmp_path)
    assert set(aside) == {"vehicles.db", "vehicles.db-wal", "vehicles.db-shm"}
    assert aside["vehicles.db"] == damaged
    assert aside["vehicles.db-wal"] == left[DATABASE.with_name("vehicles.db-wal")] != b""


def test_a_damaged_snapshot_is_passed_over(tmp_path, session):
    for name in "abc":
        session(name)
    (_, newest), (_, second), _ = backups.snapshots(tmp_path)
    spoil(newest)
    second.write_bytes(b"")
    spoil(tmp_path / DATABASE)
    assert session() == ["a"]


def test_with_no_good_snapshot_every_start_is_refused(tmp_path, session):
    session("a")
    spoil(backups.snapshots(tmp_path)[0][1])
    damaged = spoil(tmp_path / DATABASE)
    for _ in range(2):
        with pytest.raises(StorageError, match=r"malformed.*no good backup"):
            session()
        assert (tmp_path / DATABASE).read_bytes() == damaged


def test_damage_found_while_running_loses_no_change(tmp_path, catalog, session):
    session("a", "gone")
    with open_store(tmp_path, catalog) as store:
        store.run(Commit({"b": record("b"), "gone": None}))
        damaged = spoil_under(store, tmp_path)
        assert save(store, record("c")) == Committed()
        assert uuids(store.records()) == ["a", "b", "c"]
    assert set_aside(tmp_path)["vehicles.db"] == damaged


@pytest.mark.parametrize("damaged", [DATABASE, JOURNAL])
def test_a_crash_that_damages_one_file_loses_no_change(tmp_path, catalog, session, damaged):
    session("a", "picked-up")
    carried = Note("item", "item", "{}")
    with open_store(tmp_path, catalog) as store:
        store.run(Commit({"b": record("b"), "picked-up": None, "item": carried}))
        left = contents(tmp_path)
    crash(tmp_path, left | {damaged: b"noise" * 999, damaged.with_name(f"{damaged.name}-wal"): b""})
    for _ in range(2):
        with open_store(tmp_path, catalog) as store:
            assert (uuids(store.records()), store.recall("item")) == (["a", "b"], (carried,))
    assert set_aside(tmp_path)[damaged.name] == b"noise" * 999


def test_a_change_made_during_a_snapshot_outlasts_it(tmp_path, catalog, session, monkeypatch):
    def take_amid_changes(folder):
        save(store, record("carried"))
        take(folder)
        store.run(Commit({"carried": None, "b": record("b")}))

    take = backups.take
    session("a", "carried")
    with open_store(tmp_path, catalog) as store:
        store.run(Commit({"carried": None}))
        with monkeypatch.context() as patch:
            patch.setattr(backups, "take", take_amid_changes)
            store.back_up()
        spoil_under(store, tmp_path)
        assert uuids(store.records()) == ["a", "b"]


def test_a_journal_that_is_damaged_while_running_is_written_anew(tmp_path, catalog, session):
    session("a")
    with open_store(tmp_path, catalog) as store:
        save(store, record("b"))
        with closing(sqlite3.connect(tmp_path / JOURNAL)) as other:
            other.executescript(
                "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = 'CREATE noise';"
                "PRAGMA schema_version = 99"
            )
        assert save(store, record("c")) == Committed()
        left = contents(tmp_path)
    crash(tmp_path, left | {DATABASE: b"noise"})
    assert session() == ["a", "b", "c"]
    assert {"journal.db", "vehicles.db"} <= set(set_aside(tmp_path))


def test_a_backup_that_is_restored_by_hand_is_not_brought_up_to_date(tmp_path, catalog, session):
    session("a")
    session("b")
    for path in (*files.with_logs(tmp_path / DATABASE), tmp_path / JOURNAL):
        path.unlink()
    (tmp_path / DATABASE).write_bytes(backups.snapshots(tmp_path)[1][1].read_bytes())
    assert session() == ["a"]


def test_a_snapshot_that_meets_damage_replaces_no_good_one(tmp_path, catalog, session):
    session("a")
    before = contents(tmp_path / backups.BACKUPS)
    with open_store(tmp_path, catalog) as store:
        save(store, record("b"))
        spoil_under(store, tmp_path)
        store.back_up()
        assert contents(tmp_path / backups.BACKUPS) == before
    assert session() == ["a", "b"]


def test_a_lock_is_not_damage_even_through_a_shutdown(tmp_path, catalog, session, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    session("a")
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as other:
        with open_store(tmp_path, catalog) as store:
            other.execute("BEGIN EXCLUSIVE")
            assert "locked" in save(store, record("b")).reason
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="locked"):
            session()
    assert session() == ["a", "b"]
    assert not set_aside(tmp_path)


def test_a_full_disk_is_not_damage(tmp_path, catalog, session, monkeypatch):
    def on_a_full_disk(folder):
        store = Store(folder)
        event.listen(store._database, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1"))
        return store

    session("a")
    monkeypatch.setattr(guarded, "Store", on_a_full_disk)
    with open_store(tmp_path, catalog) as store:
        outcome = save(store, record("b", name="long" * 9999))
        assert isinstance(outcome, Failed)
        assert "disk is full" in outcome.reason
        assert uuids(store.records()) == ["a"]
    assert not set_aside(tmp_path)


def test_only_one_opening_may_restore_or_import(tmp_path, catalog, session):
    with open_store(tmp_path, catalog), pytest.raises(InUseError):
        session()


def test_a_damaged_file_that_finds_no_room_aside_does_not_fill_the_disk(tmp_path, session, monkeypatch):
    def run_out_of_room(_, draft):
        draft.write_bytes(b"the first pages")
        raise OSError("No space left on device")

    session("a")
    damaged = spoil(tmp_path / DATABASE)
    monkeypatch.setattr(files.shutil, "copyfile", run_out_of_room)
    with pytest.raises(StorageError, match="No space"):
        session()
    assert (set_aside(tmp_path), (tmp_path / DATABASE).read_bytes()) == ({}, damaged)
