"""The store under a running game, and under a server's start and reload."""

import json
import logging
import os
import shutil

import pytest
from typer.testing import CliRunner

from storage.samples import contents, record, save, write_java_database
from vehicleframework.cli.app import app
from vehicleframework.game import ground_log
from vehicleframework.game.outbox import Reload
from vehicleframework.game.track import works
from vehicleframework.hosts import backstage as hosting
from vehicleframework.hosts.backstage import Backstage, open_backstage
from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.hosts.headless.world import HeadlessWorld
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.network import parse_url
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.requests import Search

pytestmark = pytest.mark.usefixtures("clock")
ALEXS = {"id": "jeep", "owner": "player_ALEX", "ticketId": "t-1", "components": {"engine": {"fuel": 99.0}}}


def configure(folder, text):
    (folder / "runtime").mkdir(exist_ok=True)
    (folder / "config.yml").write_text(text, encoding="utf-8")


@pytest.fixture
def store(tmp_path, catalog):
    write_java_database(tmp_path, {"near": ALEXS, "waiting": ALEXS | {"id": "gone_type"}})
    with open_store(tmp_path, catalog) as store:
        yield store


@pytest.fixture
def world(tmp_path, catalog, store):
    return HeadlessWorld(Backstage(tmp_path, catalog, store))


def test_an_imported_vehicle_is_nobody_elses_until_its_owner_comes(world, store):
    guest, jeep = world.player("Guest"), SeenVehicle(world, "near")
    guest.avatar.permissions = frozenset()
    world.until(lambda: jeep.drawn)
    assert not [label for label in guest.click(jeep).buttons if "Claim" in label]
    assert "ALEX" in guest.wield("stone_axe").click(jeep).chat[-1]

    alex = world.player("Alex")
    world.tick(5)
    assert [(each.owner, each.state.owner_name) for each in store.records()] == 2 * [
        (alex.avatar.uuid, "Alex")
    ]
    assert world.engine.game.ledger.roster.count(alex.avatar.uuid) == 2


def test_the_java_plugins_payload_outlasts_saves(world, store):
    alex, jeep = world.player("Alex"), SeenVehicle(world, "near")
    world.until(lambda: jeep.drawn)
    alex.board(jeep).hold("W", seconds=2)
    world.restart_server()
    (saved,) = store.read(Search((), uuid_start="near"))
    assert saved.position[2] > 4
    assert (json.loads(saved.state.java_payload), saved.state.ticket_id) == (ALEXS, "t-1")


def test_no_start_or_import_changes_an_owners_files(tmp_path, corpus):
    folder = shutil.copytree(corpus / "vehicleframework", tmp_path / "plugin", copy_function=shutil.copyfile)
    folder.chmod(0o755)
    (folder / "runtime").mkdir()
    before = contents(folder)
    write_java_database(folder, {"a": {"id": "small_car"}})
    for resuming in (False, True):
        with open_backstage(folder, resuming=resuming):
            pass
    after = {
        path: each for path, each in contents(folder).items() if path.parts[0] not in ("data", "runtime")
    }
    assert after == before


def test_vf_imports_and_lists_beside_a_running_server(tmp_path, catalog):
    def listed():
        result = CliRunner().invoke(app, ["vehicles", str(tmp_path), "--json"], catch_exceptions=False)
        return [(each["uuid"], each["owner"], each["fuel"]) for each in json.loads(result.stdout)["vehicles"]]

    write_java_database(tmp_path, {"a": ALEXS})
    assert listed() == [("a", "ALEX", 99)]
    with open_store(tmp_path, catalog) as store:
        save(store, record("b"))
        assert listed() == [("a", "ALEX", 99), ("b", "Alex", 12.5)]


def test_a_changed_url_waits_for_a_restart_of_the_server(tmp_path, caplog):
    configure(tmp_path, "")
    with open_backstage(tmp_path, resuming=False) as backstage:
        configure(tmp_path, "storage: {url: nonsense}\ndespawn-distance: 99")
        backstage.run(Reload(None))
    assert "takes effect when the server restarts" in caplog.text
    with open_backstage(tmp_path, resuming=True) as backstage:
        assert backstage.catalog.config.despawn_distance == 99
    with pytest.raises(StorageError, match="must be like"), open_backstage(tmp_path, resuming=False):
        pass


def test_a_core_never_takes_up_the_content_of_an_earlier_start(tmp_path, monkeypatch):
    def die(*_):
        raise MemoryError

    configure(tmp_path, "despawn-distance: 99")
    with open_backstage(tmp_path, resuming=False):
        configure(tmp_path, "despawn-distance: 111")
    with monkeypatch.context() as patch:
        patch.setattr(hosting, "load_content", die)
        with pytest.raises(MemoryError), open_backstage(tmp_path, resuming=False):
            pass
    with open_backstage(tmp_path, resuming=True) as backstage:
        assert backstage.catalog.config.despawn_distance == 111


@pytest.mark.skipif(os.name != "posix", reason="other systems have no such modes")
def test_no_other_user_may_read_or_write_the_content_in_use_which_holds_the_password(tmp_path):
    configure(tmp_path, "")
    with open_backstage(tmp_path, resuming=False):
        assert (tmp_path / hosting.CONTENT_IN_USE).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "text",
    [
        "storage: mariadb://u:hunter2@h/d",
        "storage:\n  url: [mariadb://u:hunter2@h/d]",
        "storage:\n\turl: mariadb://u:hunter2@h/d",
        "storage:\n  url: 'mariadb://u:hunter2@h/d",
        "storage:\n  url:mariadb://u:hunter2@h/d",
        "storage:\n  uri: mariadb://u:hunter2@h/d",
        "storge:\n  url: mariadb://u:hunter2@h/d",
        "storage:\nurl: mariadb://u:hunter2@h/d",
        "storage:\n  url: oracle://u:hunter2@h/d",
        "storage:\n  url: mariadb://u:hunter2/d",
        "storage:\n  url: mariadb://u@h/d?password=hunter2",
    ],
)
def test_a_slip_in_the_settings_stops_the_start_and_quotes_no_password(tmp_path, text):
    configure(tmp_path, text)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/server.json").touch()
    with pytest.raises(StorageError) as raised, open_backstage(tmp_path, resuming=False):
        pass
    assert "hunter2" not in str(raised.value)
    assert not (tmp_path / "data/vehicles.db").exists()


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "mariadb", "MySQL", "mysql+pymysql"])
def test_a_password_may_hold_any_character(scheme):
    url = parse_url(f"{scheme}://me:p@s/s#w:o?r%20d@db.example:99/cars")
    assert (url.username, url.password, url.host, url.port) == ("me", "p@s/s#w:o?r d", "db.example", 99)
    assert url.get_driver_name() == ("pg8000" if scheme.startswith("p") else "pymysql")


@pytest.mark.parametrize("wipe", [True, False])
@pytest.mark.parametrize(("name", "log"), [("ground_engine", ground_log.log), ("track", works.log)])
def test_each_log_has_its_file_and_only_tracks_reaches_the_servers(tmp_path, caplog, wipe, name, log):
    def lines():
        return [line.split()[-1] for line in path.read_text(encoding="utf-8").splitlines()]

    path = tmp_path / f"logs/{name}.log"
    configure(tmp_path, f"wipe-log: {wipe}")
    caplog.set_level(logging.INFO)
    with open_backstage(tmp_path, resuming=False) as backstage:
        assert not path.parent.exists()
        log.info("first")
        backstage.run(Reload(None))
        log.info("second")
    with open_backstage(tmp_path, resuming=True):
        assert lines() == (["second"] if wipe else ["first", "second"])
    with open_backstage(tmp_path, resuming=False):
        assert path.exists() != wipe
    assert ("second" in caplog.text) == (name == "track")
