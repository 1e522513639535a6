"""Owners, the whitelist, tickets, names, permissions, and the commands that look through the database."""

import pytest

from game.yard import DESTROY_TOOL, REPAIR_TOOL, SKIN_TOOL
from vehicleframework.game.access import SPAWN, Deed
from vehicleframework.protocol.values import Item

SKINS = {"red": {"name": "Red", "model": "jeep"}}


@pytest.fixture
def locked(yard):
    yard.configure(allow_whitelist=True, whitelisted_by_default=True)
    return yard.build(skins=SKINS, towable=True)


def whitelist(owner, vehicle, name):
    return owner.click(vehicle).choose("Settings").choose("Add a player").answer(name)


@pytest.mark.parametrize("item", [None, DESTROY_TOOL, REPAIR_TOOL, SKIN_TOOL, "name_tag"])
@pytest.mark.parametrize("sneaking", [False, True])
def test_a_stranger_can_do_nothing_with_a_locked_vehicle(guest, locked, item, sneaking):
    guest.wield(item).click(locked, sneaking=sneaking)
    assert ("belongs to Alex" in guest.chat[-1], guest.buttons, locked.drawn) == (True, [], True)


def test_a_stranger_cannot_destroy_a_vehicle_that_is_open_to_all(yard, alex, guest):
    wagon = yard.build()
    assert guest.wield(DESTROY_TOOL).click(wagon).chat == ["Wagon belongs to Alex."]
    assert alex.wield(DESTROY_TOOL).click(wagon).chat[-1] == "Removed Wagon."
    assert (wagon.drawn, yard.stored(wagon)) == (False, None)


def test_a_listed_player_may_drive_until_they_are_taken_off(alex, guest, locked):
    assert whitelist(alex, locked, "gUEST").chat[-1] == "gUEST is on the whitelist of Wagon."
    assert guest.board(locked).seat == "driver"
    assert "Settings" not in guest.click(locked).buttons
    guest.get_out(), alex.click(locked).choose("Settings").choose("Guest")
    assert "is locked" in guest.click(locked).chat[-1]


def test_a_name_that_is_listed_in_its_players_absence_becomes_their_uuid(world, yard, alex, locked):
    whitelist(alex, locked, "Late")
    late = world.player("late")
    late.avatar.permissions = frozenset()
    assert late.board(locked).seat == "driver"
    assert yard.stored(locked).state.whitelist == {late.avatar.uuid: "late"}


def test_what_is_not_a_name_is_not_listed(yard, alex, locked):
    assert whitelist(alex, locked, "no such {name}").chat[-1] == '"no such {name}" is not a player\'s name.'
    assert yard.stored(locked).state.whitelist == {}


def test_a_ticket_admits_to_a_passengers_seat_only_and_is_never_used_up(yard, alex, guest, locked):
    other = yard.spawn(at=(0, 64, 8))
    for vehicle in (locked, other):
        alex.click(vehicle).choose("Settings").choose("Passengers need no")
    alex.wield("paper", 2).click(locked)
    (ticket,) = (item for item in +alex.avatar.inventory if item.tag)
    assert alex.avatar.inventory[Item("paper")] == 1
    guest.avatar.inventory[ticket] = 1
    assert "is locked" in guest.click(other).chat[-1]
    assert [guest.board(locked, seat).seat for seat in ("driver", "mate", "bench")] == [None, None, "bench"]
    assert guest.avatar.inventory[ticket] == 1


def sell_a_ticket(alex, guest, vehicle):
    alex.click(vehicle).choose("Settings").choose("Passengers need no").wield("paper").click(vehicle)
    guest.avatar.inventory.update(item for item in +alex.wield(None).avatar.inventory if item.tag)
    return guest.board(vehicle, "bench")


def test_tickets_end_with_the_owner_who_stamped_them(yard, alex, guest):
    wagon = yard.build()
    assert sell_a_ticket(alex, guest, wagon).seat == "bench"
    guest.get_out()
    alex.click(wagon).choose("Settings").choose("Give up").choose("Really")
    buyer = yard.world.player("Buyer").click(wagon).choose("Claim")
    buyer.click(wagon).choose("Settings").choose("Passengers need no")
    assert guest.board(wagon, "bench").seat is None


def test_a_ticket_holder_whose_seat_goes_is_not_handed_the_controls(yard, alex, guest, locked):
    assert sell_a_ticket(alex, guest, locked).seat == "bench"
    yard.define(seats=["captain(driver)", "passenger(crate)"])
    assert guest.seat == "crate"
    yard.define(seats=["captain(driver)"])
    assert guest.seat is None


def test_a_ticket_mans_no_gun_of_a_locked_vehicle(yard, alex, guest, locked):
    yard.define(weapons={"gun": {"seat": "bench", "fixed": True}})
    alex.click(locked).choose("Settings").choose("Passengers need no").wield("paper").click(locked)
    guest.avatar.inventory.update(+alex.avatar.inventory)
    assert "is locked" in guest.board(locked, "bench").chat[-1]


def test_with_tickets_on_an_open_vehicle_needs_one_too(yard, alex, guest):
    alex.click(wagon := yard.build()).choose("Settings").choose("Passengers need no")
    assert guest.board(wagon, "bench").chat[-1] == "You need a ticket for Wagon."
    assert alex.board(wagon, "bench").seat == "bench"


def test_an_owner_puts_a_rider_out_for_a_minute(world, yard, alex, guest):
    guest.board(wagon := yard.build())
    alex.board(wagon)
    assert (alex.seat, guest.seat) == (None, None)
    assert guest.board(wagon).chat[-1] == "You were put out of this vehicle. Wait 60 s."
    world.wait(60)
    assert guest.board(wagon).seat == "driver"


def test_a_vehicle_that_is_given_up_is_claimed_by_choice_and_not_by_a_click(yard, alex, guest, locked):
    whitelist(alex, locked, "Friend")
    alex.click(locked).choose("Settings").choose("Give up").choose("Really")
    guest.click(locked)
    assert yard.stored(locked).owner is None
    guest.choose("Claim")
    row = yard.stored(locked)
    assert (row.owner, row.state.locked, row.state.whitelist) == (guest.avatar.uuid, True, {})


def test_a_takeover_lapses_after_15_seconds(world, yard, alex):
    wagon, admin = yard.build(), world.player("Admin")
    admin.type("/vf takeover"), world.wait(15), admin.click(wagon)
    assert yard.stored(wagon).owner == alex.avatar.uuid
    admin.type("/vf takeover"), admin.click(wagon)
    assert yard.stored(wagon).owner == admin.avatar.uuid


@pytest.mark.parametrize("name", ["Işık 戦車", "<red>{owner} %s #ff0000 &c [b]", "'; DROP TABLE vehicles"])
def test_a_typed_name_stays_text_wherever_it_is_shown(world, yard, alex, name):
    wagon = yard.build()
    alex.wield("name_tag").click(wagon).answer(f" {name.replace(' ', '_')}§\n")
    world.restart_server()
    alex = world.player("Alex")
    world.until(lambda: wagon.drawn)
    assert alex.click(wagon).avatar.menu.title == name
    assert alex.board(wagon).avatar.hud.title == name
    assert name in alex.type("/vf findvehicles")[0]


@pytest.mark.parametrize("name", ["__", "x" * 49])
def test_a_name_has_a_length(yard, alex, name):
    assert (
        alex.wield("name_tag").click(yard.build()).answer(name).chat[-1] == "A name has 1 to 48 characters."
    )


def test_a_skin_changes_only_on_an_empty_vehicle_and_outlasts_its_absence(world, yard, alex, guest):
    wagon = yard.build(skins=SKINS)
    plain = world.shim.bodies[wagon.uuid].blocks
    guest.board(wagon)
    assert "has to be empty" in alex.wield(SKIN_TOOL).click(wagon).choose("Red").chat[-1]
    guest.get_out(), alex.choose("Red")
    red = world.shim.bodies[wagon.uuid].blocks
    guest.board(wagon), yard.define()
    assert (red != plain, world.shim.bodies[wagon.uuid].blocks, guest.seat) == (True, plain, "driver")
    yard.define(skins=SKINS)
    assert world.shim.bodies[wagon.uuid].blocks == red


def test_a_carried_vehicle_keeps_its_name_and_skin(world, yard, alex):
    wagon = yard.build(skins=SKINS)
    alex.wield("name_tag").click(wagon).answer("Bess").wield(SKIN_TOOL).click(wagon).choose("Red")
    alex.wield(None).click(wagon).choose("Pick up")
    alex.use(next(item for item in alex.avatar.inventory if item.tag)).world.tick(10)
    (row,) = world.backstage._store.records()
    assert (row.name, row.state.skin) == ("Bess", "red")


@pytest.mark.parametrize(
    ("deed", "act"),
    [
        (Deed.RIDE, lambda player, wagon: player.board(wagon, "bench")),
        (Deed.DRIVE, lambda player, wagon: player.board(wagon)),
        (Deed.REPAIR, lambda player, wagon: player.wield(REPAIR_TOOL).click(wagon)),
        (Deed.TOW, lambda player, wagon: player.click(wagon, sneaking=True)),
        (Deed.CARGO, lambda player, wagon: player.click(wagon).choose("Container")),
        (Deed.RENAME, lambda player, wagon: player.wield("name_tag").click(wagon)),
        (Deed.SKIN, lambda player, wagon: player.wield(SKIN_TOOL).click(wagon)),
        (Deed.DESTROY, lambda player, wagon: player.wield(DESTROY_TOOL).click(wagon)),
        (Deed.SETTINGS, lambda player, wagon: player.click(wagon).choose("Settings")),
        (Deed.PICKUP, lambda player, wagon: player.click(wagon).choose("Pick up")),
    ],
)
def test_even_an_owner_needs_the_permission_of_an_action(yard, alex, deed, act):
    wagon = yard.build(towable=True, containers={"box": {"seat": "mate"}})
    alex.avatar.permissions, alex.avatar.denied = frozenset(), {deed.permission}
    assert act(alex, wagon).chat[-1] == f"You need the permission vehicleframework.action.{deed}."


def test_a_types_permission_is_needed_to_drive_or_spawn_it_but_not_to_ride(guest, jeep):
    guest.avatar.permissions, guest.avatar.denied = {SPAWN}, {"vehicleframework.type.jeep"}
    refusal = "You need the permission vehicleframework.type.jeep."
    assert [guest.board(jeep).chat[-1], *guest.type("/vf spawn jeep")] == [refusal] * 2
    assert guest.board(jeep, "back left").seat == "back_left"


def test_the_limit_counts_stored_vehicles_and_gives_a_refused_item_back(world, yard, alex, guest):
    yard.configure(max_vehicles_per_player=2)
    guest.avatar.permissions = {SPAWN}
    guest.type("/vf spawn jeep"), world.restart_server()
    guest = world.player("Guest", at=(500, 64, 0))
    guest.avatar.permissions = {SPAWN}
    guest.type("/vf give jeep"), guest.type("/vf give jeep")
    first, second = guest.avatar.inventory
    guest.use(first, ticks=2).use(second)
    assert (len(world.backstage._store.records()), guest.avatar.inventory[second]) == (2, 1)
    assert guest.type("/vf spawn jeep") == ["You own as many vehicles as you may: 2."]
    guest.type("/vf kill 20")
    assert guest.type("/vf spawn jeep")[0].startswith("Spawned")


def test_list_tp_and_remove_reach_a_vehicle_that_is_only_a_row(world, yard, alex, guest):
    wagon = yard.build(containers={"box": {"seat": "mate"}})
    alex.click(wagon).choose("Container").swap(0, "1 egg")
    alex.quit(), guest.quit()
    admin = world.player("Admin", at=(900, 64, 0))
    world.wait(11)
    line = f"{wagon.uuid[:8]} Wagon (wagon) of Alex, at world 0 64 0"
    assert (wagon.drawn, admin.type("/vf list"), admin.type("/vf list aLEX")) == (False, [line], [line])
    assert admin.type("/vf list Guest") == admin.type("/vf findvehicles") == ["No vehicles."]
    assert admin.type(f"/vf remove {wagon.uuid[:8]}") == ["Removed Wagon."]
    assert (yard.stored(wagon), world.shim.cargo.spilt) == (None, ["1 egg"])
    far = world.store("jeep", at=(-700, 70, 30))
    admin.type(f"/vf tp {far.uuid}")
    assert admin.position[::2] == (-700, 30)


def test_a_list_comes_in_pages_and_an_id_has_to_be_one_vehicles(world, alex):
    for number in range(21):
        world.store("jeep", at=(1000 + 5 * number, 64, 0))
    assert (alex.type("/vf list")[20:], len(alex.type("/vf list * 2"))) == (["More: /vf list * 2"], 1)
    assert "Several" in alex.type("/vf remove 00000000")[0]
    assert all("No vehicle has" in alex.type(f"/vf remove {id}")[0] for id in ("%", "ffff"))


def test_another_plugins_tool_is_known_by_its_path_whatever_it_is_made_of(yard, alex):
    yard.configure(repair_item="m.utils.wrench")
    wagon = yard.build()
    alex.type("/vf tools")
    stand_in = next(item for item in alex.avatar.inventory if item.tag)
    for tool in (stand_in, Item("golden_hoe", "m.utils.wrench")):
        assert alex.wield(tool).click(wagon).avatar.menu.title == "Repairing Wagon"
    assert alex.wield("golden_hoe").click(wagon).avatar.menu.title == "Wagon"


def test_the_sidebar_shows_each_component_and_goes_with_the_ride(world, yard, alex):
    alex.board(yard.build(components={"pump": {"power": 30, "alias": "Bilge"}})).type("/vf health pump 50")
    assert alex.sidebar == ["Hull 100%", "Engine 100%", "Bilge 50% power 15"]
    orders = yard.record()
    world.wait(1)
    assert not [order for order in orders if type(order).__name__ == "Hud"]
    assert alex.get_out().sidebar == []
