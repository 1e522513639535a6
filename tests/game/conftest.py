import logging
import os
import shutil
from contextlib import closing
from copy import copy
from dataclasses import fields, replace
from pathlib import Path

import pytest

from game.yard import Yard
from vehicleframework.content import loader
from vehicleframework.content.diagnostics import Report
from vehicleframework.content.models import load_model
from vehicleframework.content.starter import write_starter
from vehicleframework.game.vocabulary import VOCABULARY
from vehicleframework.hosts.backstage import Backstage
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.storage.store import DATABASE, Store


def files_in(folder):
    """By name. `data/` is the store's, and the loader never looks there."""
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {path.relative_to(folder): path.read_bytes() for path in paths if path.parent != folder / "data"}


@pytest.fixture(scope="session")
def starter_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter(folder)
    return files_in(folder)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("database")
    Store(folder).close()
    return (folder / DATABASE).read_bytes()


@pytest.fixture(scope="session")
def load_once():
    """Loads a folder, unless one with the same files has been. Tests share only the frozen templates."""
    catalogs = {}

    def load(folder):
        files = frozenset(files_in(folder).items())
        if files not in catalogs:
            catalogs[files] = loader.load_content(folder, VOCABULARY)
        catalog = catalogs[files]
        return replace(catalog, **{each.name: copy(getattr(catalog, each.name)) for each in fields(catalog)})

    return load


@pytest.fixture(scope="session")
def sound_models():
    return {}


@pytest.fixture(autouse=True)
def read_each_model_once(sound_models, monkeypatch):
    """Models are most of a reload, and few tests change one."""

    def load(file, report):
        key = (file.name, file.path.read_bytes())
        if key not in sound_models:
            trial = Report()
            model = load_model(file, trial)
            sound_models[key] = None if trial.diagnostics() else model
        return sound_models[key] or load_model(file, report)

    monkeypatch.setattr(loader, "load_model", load)


@pytest.fixture
def folder(tmp_path, starter_files):
    for parent in {name.parent for name in starter_files}:
        (tmp_path / parent).mkdir(parents=True, exist_ok=True)
    for name, content in starter_files.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.fixture
def store(folder, empty_database):
    if not (folder / DATABASE).exists():
        (folder / DATABASE).parent.mkdir(exist_ok=True)
        (folder / DATABASE).write_bytes(empty_database)
    with closing(Store(folder)) as store:
        yield store


@pytest.fixture
def world(folder, store, load_once, caplog):
    """The engine logs an exception and goes on, so a test that expects one clears `caplog`."""
    yield HeadlessWorld(Backstage(folder, load_once(folder), store))
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert not [logging.Formatter().format(record) for record in records if record.exc_info]


@pytest.fixture
def alex(world):
    return world.player("Alex", at=(4.5, 64, 0.5))


@pytest.fixture
def guest(world):
    """A player with no permissions."""
    player = world.player("Guest", at=(-4.5, 64, 0.5))
    player.avatar.permissions = frozenset()
    return player


@pytest.fixture
def yard(world, folder, alex):
    return Yard(world, folder, alex)


@pytest.fixture
def jeep(world, alex):
    return world.spawn("jeep", fuel=600)


@pytest.fixture
def edit(folder):
    def edit(old, new, file="vehicles/jeep.yml"):
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")

    return edit


@pytest.fixture
def small_car(world, alex, folder, corpus):
    """The Java plugin's car with its files unchanged, and an empty tank."""
    shutil.copytree(corpus / "vehicleframework", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for path in (folder, *folder.rglob("*/")):
        path.chmod(0o755)
    alex.type("/vf reload")
    return world.spawn("small_car", fuel=0)


@pytest.fixture
def traffic(world):
    """Ticks for some seconds, and returns every order, pose and request that the engine sent."""

    def traffic(seconds):
        sent = []
        for _ in range(seconds * 20):
            world.tick()
            sent += [*world.output.orders, *world.output.poses, *world.output.requests]
        return sent

    return traffic
