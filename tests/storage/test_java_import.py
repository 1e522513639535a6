import json
import math
import shutil
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from storage.samples import contents, spoil, uuids, write_java_database, write_java_files
from vehicleframework.geometry.rotations import rotate, yaw_of
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.java.converting import record_of
from vehicleframework.storage.java.sources import Stored
from vehicleframework.storage.opening import open_store
from vehicleframework.storage.records import STATE, SavedLoad

pytestmark = pytest.mark.usefixtures("clock")


def turn(axis, degrees):
    half = math.radians(degrees) / 2
    return {"x": 0.0, "y": 0.0, "z": 0.0, axis: math.sin(half), "w": math.cos(half)}


TANK = {
    "id": "Tank",
    "name": "§aBetsy 🚂",
    "skin": "Desert",
    "yaw": 90.0,
    "owner": "player_Alex",
    "whitelisted": True,
    "whitelist": ["player_Sam", "Kim"],
    "ticketsEnabled": True,
    "ticketId": "t-1",
    "components": {
        "hull": {"damage": 12.5, "sinkprogress": 40},
        "geared_engine": {"damage": 0.0, "fire": 35, "fuel": 321.5, "throttle": 50, "gear": 2},
    },
    "rotators": {"turret": turn("y", 30), "barrel": turn("x", -10)},
    "weapons": {"Main_Gun": {"damage": 7.0, "ammo": "AP_Shell", "count": 1}, "other": {"damage": 0.0}},
    "passengers": {"driver": {"player": "Alex"}, "back": {"entity": "a-mob"}},
    "containers": {"Hold": {"id": "Hold", "items": [[3, {"id": "minecraft:coal", "Count": "5b"}], [4, "{"]]}},
    "splineId": "line",
    "s": 12.5,
}


def imported(folder, catalog):
    with open_store(folder, catalog) as store:
        return store.records()


def converted(catalog, payload):
    row = Stored(uuid="u", world="w", x=0, y=0, z=0, type_id="jeep", payload_json=json.dumps(payload))
    return record_of(row, catalog)


@pytest.mark.parametrize("owner_column", [True, False])
def test_every_field_is_carried_over(tmp_path, catalog, owner_column):
    write_java_database(tmp_path, {"a": TANK, "dead": TANK}, deleted=["dead"], owner_column=owner_column)
    (tank,) = imported(tmp_path, catalog)
    assert (tank.uuid, tank.type_id, tank.name, tank.owner) == ("a", "tank", "Betsy 🚂", "name:alex")
    assert (tank.world, tank.position) == ("world", (8.5, 64, 3.5))
    state = tank.state
    assert (state.name, state.skin, yaw_of(state.attitude)) == ("§aBetsy 🚂", "desert", approx(90))
    assert (state.owner_name, state.locked, state.whitelist) == ("Alex", True, {"sam": "Sam", "kim": "Kim"})
    assert (state.ticketed, state.ticket_id, state.mobs) == (True, "t-1", {"back": "a-mob"})
    assert (state.fuel, state.flooding, state.fires) == (321.5, 40, {"geared_engine": 35})
    assert state.damage == {"hull": 12.5, "weapons.main_gun": 7}
    assert state.loads == {"main_gun": SavedLoad("ap_shell", 1)}
    assert state.hinges == approx({"body turret": math.radians(30), "head barrel": math.radians(-10)})
    assert {slot: stack[:6] for slot, stack in state.cargo["hold"].items()} == {3: "paper:", 4: "unread"}
    assert json.loads(state.java_payload) == TANK


def test_the_heading_is_the_yaw_less_the_main_bones(catalog):
    def attitude(main):
        rotators = {"wheel": turn("y", 77), "body_controller": main}
        return converted(catalog, {"id": "missing", "yaw": 90.0, "rotators": rotators}).state.attitude

    assert yaw_of(attitude(turn("y", 30))) == approx(60)
    assert rotate(attitude(turn("x", 30)), (0, 0, 1)) == approx((-math.sqrt(3) / 2, -0.5, 0))


def test_defaults_stay_defaults(catalog):
    kind = catalog.vehicles["jeep"]
    jeep = converted(catalog, {"id": "jeep", "name": kind.name, "skin": kind.model, "owner": "none"})
    assert (jeep.owner, jeep.state.name, jeep.state.skin) == (None, None, None)


def test_a_bad_value_costs_no_other(catalog):
    state = converted(catalog, TANK | {"yaw": "north", "weapons": 5, "whitelist": [None, "Kim"]}).state
    assert (state.fuel, state.whitelist, state.loads) == (321.5, {"kim": "Kim"}, {})


def spoilt(value):
    anything = st.none() | st.floats() | st.integers() | st.text(max_size=3) | st.lists(st.none(), max_size=2)
    if isinstance(value, dict):
        keys = st.sampled_from(sorted(value))
        return anything | keys.flatmap(lambda key: spoilt(value[key]).map(lambda new: value | {key: new}))
    return anything


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(spoilt(TANK))
def test_any_payload_gives_a_record_that_can_be_stored(catalog, payload):
    state = converted(catalog, payload).state
    assert STATE.validate_json(STATE.dump_json(state)) == state
    assert math.hypot(*state.attitude) == approx(1)


def test_it_happens_once_and_the_originals_are_kept(tmp_path, catalog):
    write_java_database(tmp_path, {"a": TANK, "torn": '{"id": "ta'})
    database = contents(tmp_path / "data")
    write_java_files(tmp_path / "data", "b", {"id": "gone_type"})
    json_files = contents(tmp_path / "data/vehicles")
    with open_store(tmp_path, catalog) as store:
        _, b, torn = store.records()
        assert (b.type_id, b.position) == ("gone_type", (-20.5, 65, 7))
        assert (torn.type_id, torn.state.java_payload) == ("jeep", '{"id": "ta')
        store.write({"a": None, "b": None})
    assert uuids(imported(tmp_path, catalog)) == ["torn"]
    assert contents(tmp_path / "data/java-plugin") == database
    assert contents(tmp_path / "data/vehicles") == json_files


@pytest.mark.parametrize(("flag", "x"), [('{"dirty": false}', 1), ('{"dirty": true}', 2), ("", 2)])
def test_the_backup_of_the_files_counts_after_a_crash(tmp_path, catalog, flag, x):
    write_java_files(tmp_path / "data", "a", TANK, x=1)
    write_java_files(tmp_path / "data/backup", "a", TANK, x=2)
    (tmp_path / "data/data.json").write_text(flag, encoding="utf-8")
    assert [each.position[0] for each in imported(tmp_path, catalog)] == [x]


def test_a_file_that_cannot_be_used_is_named_and_comes_in_once_mended(tmp_path, catalog, caplog):
    for name in ("fine", "lost", "torn"):
        write_java_files(tmp_path / "data", name, TANK)
    write_java_files(tmp_path / "data", "far", TANK, x=1e300)
    (tmp_path / "data/locations/world/-2.0/lost.json").unlink()
    (tmp_path / "data/vehicles/torn.json").write_bytes(b'{"id": \xff')
    assert uuids(imported(tmp_path, catalog)) == ["fine"]
    assert all(name in caplog.text for name in ("lost.json", "far.json", "torn"))
    write_java_files(tmp_path / "data", "torn", TANK)
    assert uuids(imported(tmp_path, catalog)) == ["fine", "torn"]


def test_a_damaged_database_gives_way_to_the_java_plugins_own_backup(tmp_path, catalog):
    write_java_database(tmp_path, {"a": TANK})
    with closing(sqlite3.connect(tmp_path / DATABASE)) as java:
        java.execute("PRAGMA wal_checkpoint")
    shutil.copy(tmp_path / DATABASE, tmp_path / "good")
    spoil(tmp_path / DATABASE)
    with pytest.raises(StorageError, match="no good backup"):
        imported(tmp_path, catalog)
    (tmp_path / "data/backups").mkdir()
    (tmp_path / "good").rename(tmp_path / "data/backups/vehicles-20260101-120000.db")
    assert uuids(imported(tmp_path, catalog)) == ["a"]
