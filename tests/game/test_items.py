import pytest
from pytest import approx

from vehicleframework.content.text import plain
from vehicleframework.game import carrying
from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.protocol.stage import Show
from vehicleframework.protocol.values import Item
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.records import CARRIED


def items(player):
    return list(player.avatar.inventory.elements())


def given(player, command):
    player.avatar.inventory.clear()
    player.type(command)
    (item,) = items(player)
    return item


def tooltip(player, type_id):
    return [plain(line) for line in given(player, f"/vf give {type_id}").lore]


def test_a_real_aircrafts_tooltip_has_its_authored_figures(alex):
    assert tooltip(alex, "fighter")[:8] == [
        "Physics: Real-world derived",
        "Mass (kg): 2890",
        "Engine Power (kW): 993",
        "Max Speed (km/h): 635",
        "Wing Span (m): 11.23",
        "Wing Area (m²): 22.48",
        "Climb Rate (m/s): 17",
        "Minimum Flight Speed (km/h): 35",
    ]


def test_a_legacy_vehicles_tooltip_has_its_throttles(alex, folder):
    (folder / "packs/old/vehicles").mkdir(parents=True)
    (folder / "packs/old/vehicles/Van.txt").write_bytes(
        b"ShortName Van\nMaxThrottle 0.45\nMaxNegativeThrottle 0.25"
    )
    alex.type("/vf reload")
    assert tooltip(alex, "van") == [
        "Physics: Legacy",
        "Max Throttle: 0.45",
        "Max Reverse Throttle: 0.25",
        "Drag: 1",
        "Acceleration Model: Legacy fixed",
        "Drive Type: Rear wheel drive (inferred)",
    ]


def test_figures_without_effect_leave_the_tooltip_and_the_report_says_why(alex, folder):
    (folder / "packs/old/vehicles").mkdir(parents=True)
    (folder / "packs/old/vehicles/Gun.txt").write_bytes(b"ShortName Gun\nMaxThrottle 0\nPushSpeedKmh 4")
    (folder / "packs/old/vehicles/Van.txt").write_bytes(
        b"ShortName Van\nDriveType TRACKED\nRealTurnRateDegPerSec 12\nRealMaxReverseSpeedKmh 5"
    )
    alex.type("/vf reload")
    assert tooltip(alex, "gun")[1:-1] == ["Push Speed (km/h): 4"]
    assert tooltip(alex, "van")[-1] == "Drive Type: Tracked"
    alex.avatar.hand = given(alex, "/vf give van")
    assert [line for line in alex.type("/vehiclephysics") if " needs " in line] == [
        "RealMaxReverseSpeedKmh needs a MaxNegativeThrottle above 0.",
        "RealTurnRateDegPerSec needs Tank true, or RealMaxSpeedKmh.",
    ]


def test_the_report_tells_a_tracked_vehicle_what_would_let_it_pivot(alex, edit):
    def advice():
        alex.type("/vf reload")
        return [line for line in alex.type("/vehiclephysics") if "Tank true" in line]

    alex.avatar.hand = given(alex, "/vf give jeep")
    edit("DriveType: AWD", "DriveType: TRACKED")
    assert advice() == ["It steers as on wheels. Turning on the spot needs Tank true."]
    edit("DriveType: TRACKED", "DriveType: TRACKED\n    Tank: true")
    assert advice() == []


def test_the_tooltip_names_the_servers_scale_and_shows_armour(alex, edit):
    edit("realisticGroundVehicleSpeedScale: 1.0", "realisticGroundVehicleSpeedScale: 0.5", "config.yml")
    edit("DriveType: AWD", "DriveType: AWD\n    ArmorFrontMm: 8 30")
    alex.type("/vf reload")
    lines = tooltip(alex, "jeep")
    assert {"Max Speed (km/h): 105", "  ArmorFrontMm: 8 mm at 30°"} <= set(lines)
    assert lines[-1] == "Speeds scaled to 0.5x by the server config"


def test_vehiclephysics_reports_on_a_held_item(alex):
    alex.avatar.hand = given(alex, "/vf give fighter")
    said = alex.type("/vehiclephysics")
    reference = 0.25 * (2 * 2890 / 22.48 * 9.80665 / (1.225 * 1.4)) ** 0.5
    assert "Aircraft profile: complete" in said
    assert f"Reference speed (km/h): {reference * 3.6:.4g}; in m/s: {reference:.4g}" in said


def test_a_player_without_permissions_places_what_they_were_given_and_owns_it(alex, guest, store):
    alex.type("/vf give jeep guest")
    guest.use(items(guest)[0])
    (row,) = store.records()
    assert (row.owner, row.state.fuel, items(guest)) == (guest.avatar.uuid, 1200, [])


def test_a_vehicle_keeps_its_fuel_damage_and_engine_while_it_is_carried(world, jeep, alex, store):
    alex.avatar.hand = given(alex, "/vf engine racing_engine")
    alex.click(jeep).avatar.hand = None
    alex.board(jeep).type("/vf health hull 40")
    alex.get_out().click(jeep).choose("Pick up", ticks=8)
    assert (store.records(), jeep.drawn) == ((), False)
    alex.use(items(alex)[0])
    (row,) = store.records()
    assert (row.state.fuel, row.state.damage, row.state.engine) == (600, {"hull": 90}, "racing_engine")


def test_a_carried_vehicle_keeps_its_identity_and_settings_until_it_changes_hands(world, yard, alex, guest):
    yard.configure(allow_whitelist=True)
    wagon = yard.build()
    alex.click(wagon).choose("Settings").choose("Open to all").choose("Add a player").answer("Guest")
    before = yard.stored(wagon).state
    alex.click(wagon).choose("Pick up", ticks=8).use(items(alex)[0])
    assert (yard.stored(wagon).state, before.locked) == (before, True)

    alex.click(wagon).choose("Pick up", ticks=8)
    guest.wield(items(alex)[0]).use(items(alex)[0])
    row = yard.stored(wagon)
    assert (row.owner, row.state.whitelist) == (guest.avatar.uuid, {})


@pytest.mark.parametrize("ticks", range(4))
def test_of_two_copies_one_places_the_vehicle(world, alex, guest, store, ticks):
    item = given(alex, "/vf give jeep")
    alex.use(item, ticks)
    guest.wield(item).use(item).use(item)
    assert (len(store.records()), items(alex), items(guest)) == (1, [], [item])
    assert guest.chat[-1].startswith("This item is used up")


def test_an_old_copy_does_not_come_alive_when_its_vehicle_is_picked_up_again(world, alex, store):
    old = given(alex, "/vf give jeep")
    alex.use(old).wield(None).click(SeenVehicle(world, store.records()[0].uuid)).choose("Pick up", ticks=8)
    assert alex.wield(old).use(old).chat[-1].startswith("This item is used up")
    assert alex.type("/vf list") == ["No vehicles."]


def test_a_lost_item_is_reissued_with_its_vehicle_as_it_was(world, alex, guest, store):
    alex.type("/vf spawn jeep")
    (before,) = store.records()
    alex.click(SeenVehicle(world, before.uuid)).choose("Pick up", ticks=8)
    (old,) = items(alex)
    alex.type("/vf give tank guest")
    (line,) = alex.type("/vf carried ALEX")
    assert (line[8:], len(alex.type("/vf carried"))) == (" Jeep (jeep) of Alex", 2)
    assert "vf.admin" in guest.type(f"/vf reissue {line[:8]}")[0]

    assert alex.type(f"/vf reissue {line[:8]}")[0].startswith("Gave Alex a new item")
    assert alex.type(f"/vf reissue {line[:8]}")[0].startswith("No carried vehicle")
    assert alex.wield(old).use(old).chat[-1].startswith("This item is used up")
    (new,) = (item for item in items(alex) if item != old)
    alex.wield(new).use(new)
    assert [(row.uuid, row.state) for row in store.records()] == [(before.uuid, before.state)]


def test_carried_vehicles_are_listed_by_the_page(world, alex):
    for _ in range(21):
        carrying.give_new(world.engine.game, world.engine.game.blueprint("jeep"), alex.avatar.uuid)
    *first, more = alex.type("/vf carried alex")
    assert (more, len({*first, *alex.type("/vf carried alex 2")})) == ("More: /vf carried alex 2", 21)
    assert alex.type("/vf carried jeep") == ["No vehicles."]


@pytest.mark.parametrize("committed", [True, False])
def test_a_riders_seat_is_not_listed_as_carried(world, alex, jeep, store, monkeypatch, committed):
    def refuse(_):
        raise StorageError("the disk is full")

    alex.type("/vf give tank")
    if not committed:
        monkeypatch.setattr(store, "write", refuse)
    alex.board(jeep)
    world.wait(1)
    assert [line[-15:] for line in alex.type("/vf carried")] == [" (tank) of Alex"]
    assert alex.type("/vf reissue seat")[0].startswith("No carried vehicle")


@pytest.mark.parametrize("ticks", range(4))
def test_an_item_that_is_reissued_while_it_is_placed_makes_one_vehicle(world, alex, guest, store, ticks):
    item = given(alex, "/vf give jeep")
    (line,) = alex.type("/vf carried")
    alex.use(item, ticks).type(f"/vf reissue {line[:8]} guest")
    world.wait(1)
    assert len(store.records()) + len(store.recall(CARRIED)) == 1


def test_each_item_of_the_first_release_places_a_vehicle_with_the_state_in_its_tag(world, alex, store):
    item = Item("minecart", 'vehicle:{"type_id":"jeep","fuel":7.0,"damage":{"hull":9.0},"engine":null}')
    alex.wield(item, 2).use(item)
    world.shim.put(alex.avatar, (12, 64, 0))
    alex.use(item)
    assert [(row.state.fuel, row.state.damage) for row in store.records()] == [(7, {"hull": 9})] * 2


def test_many_clicks_to_pick_one_vehicle_up_give_one_item(world, jeep, alex, guest, store):
    alex.click(jeep), guest.click(jeep)
    for _ in range(4):
        alex.choose("Pick up", ticks=0), guest.choose("Pick up", ticks=0)
    world.wait(1)
    assert (len(items(alex) + items(guest)), store.records()) == (1, ())


def test_a_player_who_quits_as_they_pick_a_vehicle_up_has_it_on_their_return(world, jeep, alex):
    alex.click(jeep).choose("Pick up", ticks=0).quit()
    world.tick(2)
    alex = world.player("Alex")
    world.tick(2)
    assert len(items(alex)) == 1


def test_a_restart_while_an_item_is_being_placed_leaves_the_vehicle_in_the_open(world, alex, store):
    world.fill((0, 64, 3), (8, 72, 12), "stone")
    alex.use(given(alex, "/vf give jeep"), ticks=4)
    world.restart_server()
    assert [row.position for row in store.records()] == [alex.position]


def test_a_double_click_places_one_vehicle(world, alex, store):
    item = given(alex, "/vf give jeep")
    alex.use(item, ticks=0).use(item)
    assert len(store.records()) == 1


def test_nobody_picks_up_a_strangers_vehicle_or_one_with_a_rider(world, alex, guest):
    alex.type("/vf spawn jeep")
    jeep = SeenVehicle(world, next(iter(world.shim.bodies)))
    assert not [button for button in guest.click(jeep).avatar.menu.buttons if "pick-up" in button.action]
    alex.click(jeep), guest.choose("driver")
    assert alex.choose("Pick up").chat[-1] == "Somebody is aboard."


@pytest.mark.parametrize("trouble", ["room", "plugin", "file"])
def test_an_item_that_cannot_be_placed_stays_with_the_player(world, alex, folder, store, trouble):
    item = given(alex, "/vf give jeep")
    if trouble == "room":
        world.fill((-4, 64, -8), (12, 70, 8), "stone")
    elif trouble == "plugin":
        world.shim.cancelled.add(Show)
    else:
        (folder / "vehicles/jeep.yml").unlink()
        alex.type("/vf reload")
    alex.use(item)
    assert (items(alex), store.records()) == ([item], ())


def test_a_boat_goes_on_water_and_a_jeep_on_land(world, alex, store):
    boat = given(alex, "/vf give torpedo_boat")
    assert alex.use(boat).chat[-1] == "PT Boat needs open water in front of you."
    world.fill((-10, 58, -10), (20, 63, 40), "water")
    alex.use(boat)
    world.wait(10)
    (row,) = store.records()
    assert row.position[1] == approx(63 + 8 / 9 - 1.07, abs=0.05)
    assert alex.use(given(alex, "/vf give jeep")).chat[-1] == "Jeep needs dry land."


def test_a_mangled_tag_is_no_vehicle(alex, store):
    item = Item("minecart", "vehicle:{")
    alex.avatar.inventory[item] = 1
    alex.use(item)
    assert (items(alex), store.records()) == ([item], ())


def test_an_installed_engine_multiplies_the_power_and_comes_out_again(world, alex, folder):
    (folder / "engines.yml").write_text(
        "double: {engine-speed: 2}\nhalf: {engine-speed: 0.5}", encoding="utf-8"
    )
    alex.type("/vf reload")
    jeep = world.spawn("jeep")
    alex.avatar.hand = double = given(alex, "/vf engine double")
    alex.click(jeep)
    alex.avatar.hand = half = given(alex, "/vf engine half")
    alex.click(jeep).avatar.hand = None
    assert items(alex) == [double]

    alex.board(jeep).press("W")
    while (z := jeep.position.z, world.tick(), jeep.position.z - z)[2] * 20 < 15:
        pass
    places = [(world.tick(), jeep.position.z)[1] for _ in range(3)]
    speed, gain = (places[1] - places[0]) * 20, (places[2] - 2 * places[1] + places[0]) * 400
    assert gain == approx(0.5 * 44_000 / 1113 * (1 / speed - speed**2 / (105 / 3.6) ** 3), rel=0.01)

    alex.hold("SPACE", seconds=4).click(jeep).choose("Take out the engine", ticks=8)
    assert sorted(items(alex), key=str) == [double, half]


def test_a_stranger_installs_no_engine(world, alex, guest):
    alex.type("/vf spawn jeep")
    guest.avatar.hand = engine = given(alex, "/vf engine racing_engine")
    guest.avatar.inventory[engine] = 1
    guest.click(SeenVehicle(world, next(iter(world.shim.bodies))))
    assert (guest.chat, items(guest)) == (["Jeep belongs to Alex."], [engine])


def test_a_holed_epic_ship_sinks_and_is_lost_with_its_crew_set_free(world, alex, folder, store):
    (folder / "packs/navy/vehicles").mkdir(parents=True)
    (folder / "packs/navy/vehicles/Barge.txt").write_text(
        "ShortName Barge\nBoat\nEpicShip true\nBuoyancy 0.05\nDriver 0 16 0\n"
        "SetupPart core 100 -16 0 -16 32 16 32\nSetupPart buoyancy 100 -8 0 -8 16 8 16",
        encoding="utf-8",
    )
    alex.type("/vf reload")
    world.fill((-8, 40, -8), (8, 63, 8), "water")
    alex.board(world.spawn("barge"))
    world.wait(3)
    alex.type("/vf health buoyancy 0")
    world.until(lambda: not store.records(), seconds=60)
    assert (alex.seat, alex.chat[-1]) == (None, "Barge has sunk.")
