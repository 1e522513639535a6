import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage.samples import FULL, execute, record, save, uuids
from vehicleframework.storage.database import open_database
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.records import Note
from vehicleframework.storage.requests import Commit, Committed, Failed, Load, Search
from vehicleframework.storage.schema import MIGRATIONS
from vehicleframework.storage.store import DATABASE, Store
from vehicleframework.storage.tables import metadata

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def test_a_record_comes_back_whole_after_reopening(tmp_path):
    folder = tmp_path / "a façade with 100% ?#"
    with closing(Store(folder)) as store:
        assert save(store, record("a", x=1 / 3)) == Committed()
    with closing(Store(folder)) as store:
        assert store.records() == (record("a", x=1 / 3),)


def test_notes_are_committed_with_vehicles_and_recalled_by_subject(store):
    first, second, other = Note("1", "alex", "ü"), Note("2", "alex", "two"), Note("3", "ground", "three")
    store.run(Commit({"a": record("a"), "1": first, "2": second, "3": other}))
    store.run(Commit({"2": Note("2", "alex", None)}))
    assert (store.recall("alex"), store.records()) == ((first,), (record("a"),))


def test_a_commit_replaces_and_deletes(store):
    save(store, record("a"), record("b"))
    store.run(Commit({"a": record("a", x=5.0), "b": None}))
    assert store.records() == (record("a", x=5.0),)


def test_loading_goes_by_world_and_chunk(store):
    save(
        store, record("in", 15.99), record("west", -0.01), record("east", 16), record("hell", world="nether")
    )
    assert [each.uuid for each in store.run(Load("world", (0, 0), (0, 0))).records] == ["in"]
    assert [each.uuid for each in store.run(Load("world", (-1, 0), (-1, 0))).records] == ["west"]


def test_a_failed_commit_changes_nothing(store, tmp_path):
    save(store, record("a"))
    execute(tmp_path, "CREATE TRIGGER no BEFORE INSERT ON vehicles BEGIN SELECT RAISE(ABORT, 'no room'); END")
    outcome = save(store, record("a", x=9.0))
    assert isinstance(outcome, Failed)
    assert outcome.reason == "data/vehicles.db: no room"
    assert store.records() == (record("a"),)


def test_an_unreadable_row_is_kept_and_reported_once(store, tmp_path, caplog):
    save(store, record("a"), record("b"))
    execute(tmp_path, "UPDATE vehicles SET state = '{' WHERE uuid = 'a'")
    assert store.records() == store.records() == (record("b"),)
    assert len(caplog.records) == 1
    assert execute(tmp_path, "SELECT count(*) FROM vehicles") == [(2,)]


def restore_dump(folder, revision):
    (folder / "data").mkdir()
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        connection.executescript((RELEASED / f"{revision}.sql").read_text(encoding="utf-8"))


def test_the_migrations_build_the_declared_tables(tmp_path):
    restore_dump(tmp_path, "0001")
    database = open_database(tmp_path / DATABASE)
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    database.dispose()


@pytest.mark.parametrize("revision", sorted(script.name[:4] for script in MIGRATIONS.glob("0*.py")))
def test_each_released_format_opens_whole(tmp_path, revision):
    restore_dump(tmp_path, revision)
    expected = record("a", x=-0.01, z=16.0) if revision == "0001" else FULL
    with closing(Store(tmp_path)) as store:
        assert store.records() == store.read(Search((), owner_name="ALEX")) == (expected,)
        assert store.read(Load(expected.world, (-1, 0), (-1, 1))) == (expected,)


def test_an_upgrade_keeps_an_unreadable_row(tmp_path):
    restore_dump(tmp_path, "0001")
    execute(tmp_path, "UPDATE vehicles SET state = '{'")
    Store(tmp_path).close()
    assert execute(tmp_path, "SELECT uuid, state FROM vehicles") == [("a", "{")]


def test_searches_go_by_owner_name_and_id_in_pages(store):
    save(store, record("a1"), record("a2", owner_name="Al%"), record("b1"), record("b2", owner="other"))
    assert uuids(store.read(Search((), owner_name="aLEX", skip=1, most=1))) == ["b1"]
    assert uuids(store.read(Search((), owner_name="al%"))) == ["a2"]
    assert uuids(store.read(Search((), owner="an-owner", uuid_start="b"))) == ["b1"]


@pytest.mark.parametrize(
    "wanted",
    [
        Load("world", (1, 0), (1, 0)),
        Search((), owner="1", most=21),
        Search((), owner_name="1", most=21),
        Search((), uuid_start="0001", most=2),
    ],
)
def test_a_read_takes_no_more_steps_in_a_larger_store(store, wanted):
    def steps_with(count):
        save(store, *(record(f"{n:04}", 16 * n, owner=str(n), owner_name=str(n)) for n in range(count)))
        steps = []
        with store.transaction() as connection:
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
            assert uuids(store.rows.read(connection, wanted)) == ["0001"]
            connection.connection.set_progress_handler(None, 1)
        return len(steps)

    assert steps_with(10) >= steps_with(300) > 0


def files(folder):
    return {path.name: path.read_bytes() for path in (folder / "data").iterdir()}


def test_another_programs_database_is_left_untouched_with_its_log(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("CREATE TABLE vehicles (uuid TEXT, payload_json TEXT)")
        before = files(tmp_path)
        with pytest.raises(StorageError, match="not a database of this plugin"):
            Store(tmp_path)
        assert files(tmp_path) == before


def test_a_file_that_is_no_database_is_left_untouched(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / DATABASE).write_bytes(b"notes")
    with pytest.raises(StorageError, match="left untouched"):
        Store(tmp_path)
    assert files(tmp_path) == {"vehicles.db": b"notes"}


def test_a_newer_versions_database_is_left_untouched(tmp_path):
    Store(tmp_path).close()
    execute(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = files(tmp_path)
    with pytest.raises(StorageError, match="newer VehicleFramework"):
        Store(tmp_path)
    assert files(tmp_path) == before
