"""On real PostgreSQL and MariaDB servers."""

import logging
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from typer.testing import CliRunner

from storage.cable import Cable
from storage.samples import FULL, execute, record, save, using, uuids, write_java_database
from vehicleframework.cli.app import app
from vehicleframework.storage import shared
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.identity import IDENTITY, identify
from vehicleframework.storage.network import Remote, parse_url
from vehicleframework.storage.opening import open_beside_server, open_store
from vehicleframework.storage.records import CARRIED, Note
from vehicleframework.storage.requests import Commit, Committed, Failed, Load, Search
from vehicleframework.storage.store import Store
from vehicleframework.storage.tables import metadata

# pg8000 leaves the socket of a failed connection to the garbage collector.
pytestmark = pytest.mark.filterwarnings("ignore:unclosed <socket:ResourceWarning")


@pytest.fixture
def remote(url):
    with closing(Remote(parse_url(url), 30)) as remote:
        yield remote


@pytest.fixture
def cable(url):
    with closing(Cable(url)) as cable:
        yield cable


@pytest.fixture
def server(tmp_path, catalog, url):
    return lambda name="a", url=url, id=None: open_store(tmp_path / name, using(catalog, url, id))


def sql(remote, statement):
    with remote.transaction() as connection:
        result = connection.exec_driver_sql(statement)
        return sorted(result.scalars()) if result.returns_rows else None


def eventually(done):
    deadline = time.monotonic() + 60
    while True:
        with suppress(StorageError):
            if done():
                return
        assert time.monotonic() < deadline
        time.sleep(0.01)


def await_rows(remote, *expected):
    eventually(lambda: sql(remote, "SELECT uuid FROM vehicles") == list(expected))


def test_records_come_back_whole_on_another_machine(server, remote):
    laden = record("laden", cargo={"hold": {0: "🚂'\\" * 600_000}}, name="nul\0", owner_name="nul\0")
    with server("a", id="main") as store:
        save(store, FULL, laden, record("gone"))
        store.run(Commit({"gone": None}))
        await_rows(remote, FULL.uuid, "laden")
    with server("b", id="main") as store:
        assert store.records() == (FULL, laden)
        assert store.read(Load("Wörld", (-1, 0), (-1, 0))) == (FULL,)
        assert store.read(Load("wörld", (-1, 0), (-1, 0))) == ()
        assert (
            store.read(Search((), owner_name="aLEX"))
            == store.read(Search((), uuid_start="0b1d5c2e-"))
            == (FULL,)
        )
        assert store.read(Search((), skip=1)) == (laden,)


def test_servers_that_first_start_together_keep_to_their_own_rows(server, remote, caplog):
    together = threading.Barrier(4)

    def start(number):
        together.wait()
        with server(str(number)) as store:
            save(store, record("same", x=number), record("gone"))
            store.run(Commit({"gone": None} if number else {}))
            eventually(lambda: not store._journal.changes())

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))
    assert not caplog.records
    for number in range(4):
        with server(str(number)) as store:
            assert store.records() == (*[record("gone")] * (number == 0), record("same", x=number))
    with remote.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": False})
        assert compare_metadata(context, metadata) == []


def test_a_copied_folder_is_a_new_server_and_a_renamed_one_is_not(tmp_path, caplog):
    original = identify(tmp_path / "a", None).server_id
    shutil.copytree(tmp_path / "a", tmp_path / "copy")
    copy = identify(tmp_path / "copy", None).server_id
    assert copy != original
    assert f"set storage.server-id to {original}" in caplog.text
    (tmp_path / "a").rename(tmp_path / "renamed")
    assert [identify(tmp_path / name, None).server_id for name in ("renamed", "copy")] == [original, copy]


def test_a_folder_names_its_former_ids_at_every_start(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    original = identify(tmp_path / "a", None).server_id
    drawn = identify(shutil.copytree(tmp_path / "a", tmp_path / "moved"), None).server_id
    identify(tmp_path / "moved", "survival")
    caplog.clear()
    identify(tmp_path / "moved", "survival")
    assert f"{original}, {drawn}" in caplog.text


def test_reading_beside_a_server_from_another_machine_leaves_its_id_alone(tmp_path, catalog):
    identify(tmp_path / "a", None)
    mounted = shutil.copytree(tmp_path / "a", tmp_path / "mounted")
    with open_beside_server(mounted, using(catalog, "mariadb://u@127.0.0.1/never_read")):
        assert (mounted / IDENTITY).read_bytes() == (tmp_path / "a" / IDENTITY).read_bytes()


def test_notes_are_a_servers_own_and_are_read_before_and_after_their_delivery(server, remote):
    note, carried = Note("1", "alex", "戦" * 70_000), Note("3", "3", "{}")
    with server("a", id="a") as first, server("b", id="b") as second:
        first.write({"1": note, "2": Note("2", "alex", "gone soon"), "3": carried})
        first.write({"2": Note("2", "alex", None)})
        assert (first.recall("alex"), second.recall("alex")) == ((note,), ())
        assert (first.recall(CARRIED), second.recall(CARRIED)) == ((carried,), ())
    with server("c", id="a") as heir:
        assert (heir.recall("alex"), heir.recall(CARRIED)) == ((note,), (carried,))


def test_two_running_servers_cannot_use_one_id(server, remote):
    with server("a", id="main") as first:
        save(first, record("a"))
        await_rows(remote, "a")
        with server("b", id="main") as second:
            assert "another running server has the id main" in second.run(Search(())).reason
            second.run(Commit({"a": None}))
        assert uuids(first.records()) == ["a"]


def test_an_outage_at_start_and_through_a_crash_loses_nothing(server, cable, remote, tmp_path, caplog):
    cable.state = "cut"
    write_java_database(tmp_path / "a", {"imported": {"id": "jeep"}})
    with server("a", cable.url, "main") as store:
        assert isinstance(store.run(Search(())), Failed)
        assert save(store, record("a")) == Committed()
        shutil.copytree(tmp_path / "a", tmp_path / "as a crash leaves it")
    assert [each.levelno for each in caplog.records].count(logging.ERROR) == 1
    with server("as a crash leaves it", cable.url, "main") as store:
        cable.state = "whole"
        await_rows(remote, "a", "imported")
        assert uuids(store.records()) == ["a", "imported"]


def test_a_silent_database_holds_up_no_commit_and_no_shutdown(server, cable, remote, monkeypatch):
    monkeypatch.setattr(shared, "READ_SECONDS", 0.2)
    monkeypatch.setattr(shared, "LAST_DELIVERY_SECONDS", 0)
    with server("a", cable.url) as store:
        save(store, record("gone"))
        await_rows(remote, "gone")
        cable.state = "silent"
        assert store.run(Commit({"gone": None, "new": record("new")})) == Committed()
        assert isinstance(store.run(Search(())), Failed)
    cable.state = "cut"
    assert sql(remote, "SELECT uuid FROM vehicles") == ["gone"]
    store._courier.join()
    with server("a"):
        await_rows(remote, "new")


def test_a_cut_at_each_message_in_turn_loses_nothing(server, cable, remote):
    with server("a", cable.url) as store:
        for number in count():
            eventually(lambda: not store._journal.changes())
            cable.sends_left = number
            store.run(Commit({str(number - 1): None, str(number): record(str(number))}))
            eventually(lambda: not store._journal.changes())
            assert sql(remote, "SELECT uuid FROM vehicles") == [str(number)]
            if cable.sends_left >= 0:
                break
    assert number > 5


def test_reads_see_what_is_not_delivered_yet(server, remote, tmp_path, catalog, url):
    with server() as store:
        save(store, *map(record, "bcde"))
        await_rows(remote, *"bcde")
    with open_beside_server(tmp_path / "a", using(catalog, url)) as store:
        store._journal.add({"a": record("a"), "b": None, "c": record("c", x=99.0, owner="other")})
        assert uuids(store.read(Load("world", (0, 0), (0, 0)))) == ["a", "d", "e"]
        assert uuids(store.read(Search((), owner="an-owner", skip=1, most=2))) == ["d", "e"]
        assert uuids(store.read(Search((), owner_name="ALEX", most=3))) == ["a", "c", "d"]


def test_a_wrong_password_is_explained_and_not_logged(server, url, caplog):
    caplog.set_level(logging.INFO)
    with server("a", url.replace(parse_url(url).password, "hunter2")) as store:
        reason = store.run(Search(())).reason
    assert "password" in reason
    assert "hunter2" not in reason + caplog.text


def test_another_programs_table_is_left_alone(server, remote):
    sql(remote, "CREATE TABLE vehicles (plate TEXT)")
    with server() as store:
        assert "another program's table" in store.run(Search(())).reason


def test_vf_copies_there_and_back_and_never_overwrites(tmp_path, url, clock):
    def copy(target, status=0):
        result = CliRunner().invoke(app, ["copy", str(tmp_path), target], catch_exceptions=False)
        assert result.exit_code == status, result.output
        assert parse_url(url).password not in result.output
        return result.output

    with closing(Store(tmp_path)) as store:
        save(store, FULL, record("unreadable"))
        store.write({"1": Note("1", "alex", "carried")})
    execute(tmp_path, "UPDATE vehicles SET state = '{' WHERE uuid = 'unreadable'")
    rows = execute(tmp_path, "SELECT * FROM vehicles ORDER BY uuid")
    assert "Vehicles copied: 2" in copy(url)
    assert "already" in copy(url, status=1)
    (tmp_path / "config.yml").write_text(f"storage:\n  url: {url}", encoding="utf-8")
    assert "already" in copy("sqlite", status=1)
    (tmp_path / "data/vehicles.db").unlink()
    copy("sqlite")
    assert execute(tmp_path, "SELECT text FROM vehicle_notes") == [("carried",)]
    assert execute(tmp_path, "SELECT * FROM vehicles ORDER BY uuid") == rows


def test_text_that_no_column_can_hold_does_not_block_the_journal(server, remote):
    odd = replace(record("odd", world="w\0", owner="name:\0"), type_id="\0", name="🚂" * 20_000)
    with server() as store:
        save(store, odd)
        await_rows(remote, "odd")
