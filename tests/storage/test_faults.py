"""A failure at each storage operation in turn loses nothing."""

import errno
import os
import shutil
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import Connection

from storage.samples import contents, record, save, spoil, uuids, write_java_database, write_java_files
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.requests import Committed
from vehicleframework.storage.rows import Rows
from vehicleframework.storage.store import Store

OPERATIONS = [
    *((Path, name) for name in ("replace", "unlink", "mkdir", "write_text")),
    *((Connection, name) for name in ("execute", "_commit_impl")),
    (shutil, "copyfile"),
    (sqlite3, "connect"),
    (os, "fsync"),
]


class Fault:
    """The operation of that number fails, as on a full disk."""

    def __init__(self, patch, number, operations):
        self.left = number
        for owner, name in operations:
            patch.setattr(owner, name, self._wrapped(getattr(owner, name)))

    def _wrapped(self, operation):
        def run(*arguments, **keywords):
            self.left -= 1
            if self.left == -1:
                raise OSError(errno.ENOSPC, "No space left on device")
            return operation(*arguments, **keywords)

        return run


def after_each_fault(tmp_path, act, operations=OPERATIONS):
    """Yields a copy of `tmp_path/before` and what `act` made of it, for each operation that it has."""
    for number in count():
        folder = shutil.copytree(tmp_path / "before", tmp_path / str(number))
        result = None
        with pytest.MonkeyPatch.context() as patch, suppress(StorageError):
            patch.setattr(os, "fsync", lambda _: None)
            fault = Fault(patch, number, operations)
            result = act(folder)
        if fault.left >= 0:
            assert number > 5
            return
        yield folder, result


def stored(folder, catalog):
    with open_store(folder, catalog) as store:
        return uuids(store.records())


def test_an_import(tmp_path, catalog, clock):
    write_java_database(tmp_path / "before", {"a": {"id": "jeep"}, "dead": {"id": "jeep"}}, deleted=["dead"])
    for name in ("b", "dead"):
        write_java_files(tmp_path / "before/data", name, {"id": "jeep"})
    originals = set(contents(tmp_path / "before").values())
    for folder, _ in after_each_fault(tmp_path, lambda folder: stored(folder, catalog)):
        assert stored(folder, catalog) == ["a", "b"]
        assert originals <= set(contents(folder).values())


def test_a_recovery_and_a_commit_and_a_snapshot(tmp_path, catalog, clock):
    def act(folder):
        with open_store(folder, catalog) as store:
            save(store, record("b"))
            return ["a", "b"]

    with open_store(tmp_path / "before", catalog) as store:
        save(store, record("a"))
    damaged = spoil(tmp_path / "before" / DATABASE)
    for folder, expected in after_each_fault(tmp_path, act):
        assert stored(folder, catalog) == (expected or ["a"])
        assert damaged in contents(folder).values()


def test_an_upgrade(tmp_path, catalog, clock):
    (tmp_path / "before/data").mkdir(parents=True)
    old = sqlite3.connect(tmp_path / "before" / DATABASE)
    old.executescript((Path(__file__).parent / "released/0001.sql").read_text(encoding="utf-8"))
    old.close()
    for folder, _ in after_each_fault(tmp_path, lambda folder: Store(folder).close()):
        assert stored(folder, catalog) == ["a"]


def test_a_game(tmp_path, catalog, clock):
    def play(folder):
        with open_store(folder, catalog) as store:
            world = HeadlessWorld(Backstage(folder, catalog, store))
            alex = world.player("Alex")
            world.until(lambda: len(world.shim.bodies) == 1)
            alex.type("/vf remove aaaa")
            world.wait(5.5)
            if world.shim.bodies:  # The command was answered with the failure.
                alex.type("/vf remove aaaa")
            alex.type("/vf spawn jeep")
            world.restart_server()
            return alex.avatar.uuid

    with open_store(tmp_path / "before", catalog) as store:
        assert save(store, record("aaaa", x=20.0)) == Committed()
    for folder, alex in after_each_fault(tmp_path, play, [(Rows, "read"), (Rows, "write")]):
        with open_store(folder, catalog) as store:
            assert [each.owner for each in store.records()] == [alex]
