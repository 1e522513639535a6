import os
import sys

import pytest
from pytest import approx

from vehicleframework.content.text import plain
from vehicleframework.game.outbox import Reload
from vehicleframework.hosts.backstage import open_backstage
from vehicleframework.protocol.stage import Show


def speed_kmh(world, vehicle):
    before = vehicle.position.z
    world.tick()
    return (vehicle.position.z - before) * 72


def test_the_jeep_changes_under_its_driver_without_stopping(world, jeep, alex, edit):
    alex.board(jeep).press("W")
    world.wait(2)
    edit("RealMaxSpeedKmh: 105", "RealMaxSpeedKmh: 50")
    edit("green_terracotta", "red_terracotta", "models/jeep.yml")
    assert alex.type("/vf reload") == ["Reloaded. Vehicle types: 15; warnings: 0."]
    assert speed_kmh(world, jeep) > 35
    world.wait(10)
    assert speed_kmh(world, jeep) == approx(50, rel=0.01)
    assert alex.seat == "driver"
    assert any("red_terracotta" in block.block for block in world.shim.bodies[jeep.uuid].blocks)


def test_a_reload_that_changes_nothing_draws_nothing(world, jeep, alex, monkeypatch):
    carried_out = []
    carry_out = world.shim.carry_out
    monkeypatch.setattr(world.shim, "carry_out", lambda order: (carried_out.append(order), carry_out(order)))
    alex.type("/vf reload")
    assert not [order for order in carried_out if isinstance(order, Show)]


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("    RealMassKg: 1113", "\tRealMassKg: 1113", "tab"),
        ("RealMassKg: 1113", "RealMassKg: -5", "physics.RealMassKg"),
        ("RealMassKg: 1113", "RealMassKg: .nan", "physics.RealMassKg"),
        ("    RealMaxSpeedKmh: 105", "    RealMassKg: 5", "RealMassKg"),
        ("fuel: petrol", "fuel: petrl", 'did you mean "petrol"?'),
    ],
)
def test_an_error_shows_in_chat_and_the_last_good_jeep_stays(folder, jeep, alex, edit, old, new, key):
    text = (folder / "vehicles/jeep.yml").read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    edit(old, new)
    error, summary = alex.board(jeep).type("/vf reload")
    assert error.startswith(f"vehicles/jeep.yml:{line}:")
    assert key in error
    assert "errors: 1" in summary
    assert "  RealMassKg 1113" in alex.type("/vehiclephysics")


def test_only_new_warnings_appear_in_chat(alex, edit):
    edit("  model: olive ", "  notes: old\n  model: olive ")
    assert "notes" in alex.type("/vf reload")[0]
    edit("  model: olive ", "  todo: new\n  model: olive ")
    new, more, _ = alex.type("/vf reload")
    assert ("todo" in new, more) == (True, "The server's log has 1 more.")


def test_a_rider_whose_seat_is_removed_takes_another(jeep, alex, edit):
    alex.board(jeep, "back right")
    edit("    - passenger(back_right)", "")
    alex.type("/vf reload")
    assert alex.seat == "driver"


def test_a_rider_whose_seat_is_removed_gets_out_of_a_full_vehicle(jeep, alex, guest, edit):
    alex.board(jeep), guest.board(jeep, "back right")
    for seat in ("front_passenger", "back_left", "back_right"):
        edit(f"    - passenger({seat})", "")
    alex.type("/vf reload")
    assert (alex.seat, guest.seat, guest.position.y) == ("driver", None, 64)


def test_a_vehicle_whose_file_is_removed_waits_for_it(folder, jeep, alex, store):
    alex.board(jeep)
    (folder / "vehicles/jeep.yml").rename(folder / "away")
    alex.type("/vf reload")
    assert (alex.seat, jeep.drawn, len(store.records())) == (None, False, 1)
    (folder / "away").rename(folder / "vehicles/jeep.yml")
    alex.type("/vf reload")
    assert jeep.drawn


def test_a_smaller_tank_spills_nothing(world, jeep, alex, edit, store):
    edit("fuel-capacity: 1200", "fuel-capacity: 100")
    alex.board(jeep).type("/vf reload")
    assert plain(alex.avatar.action_bar).endswith("Fuel 100%")
    assert store.records()[0].state.fuel == 600


def test_messages_come_from_the_owners_language_file(alex, edit):
    edit("Get into a vehicle first.", "Steig zuerst ein.", "lang/en.yml")
    alex.type("/vf reload")
    assert alex.type("/vf keybinds") == ["Steig zuerst ein."]


def test_a_restarted_core_has_the_content_that_was_in_use(folder, edit):
    (folder / "runtime").mkdir()
    with open_backstage(folder, resuming=False) as first:
        edit("RealMaxSpeedKmh: 105", "RealMaxSpeedKmh: 50")
        first.run(Reload(None))
    edit("    RealMassKg", "\tRealMassKg")
    with open_backstage(folder, resuming=True) as second:
        assert second.catalog == first.catalog
        assert second.run(Reload(None)).catalog.vehicles["jeep"].physics.max_speed_kmh == 50
    with open_backstage(folder, resuming=False) as third:
        assert "jeep" not in third.catalog.vehicles


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_no_text_can_be_reported(alex, folder):
    (folder / "vehicles" / os.fsdecode(b"ara\xe7.yml")).write_bytes(b"\t")
    problem = alex.type("/vf reload")[0]
    assert problem.encode().startswith(b"vehicles/ara?.yml:1")


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("health", [20, 400])
def test_a_damaged_part_keeps_its_percentage_when_its_health_changes(world, alex, yard, health, stored):
    wagon = yard.build()
    alex.board(wagon).type("/vf health hull 40")
    alex.get_out()
    if stored:
        world.shim.put(alex.avatar, (500, 64, 0))
        world.until(lambda: not wagon.drawn)
    yard.define(components={"hull": {"health": health}})
    world.shim.put(alex.avatar, (4, 64, 0))
    world.until(lambda: wagon.drawn)
    assert "Hull 40%" in alex.board(wagon).sidebar
