import pytest
from pytest import approx

from vehicleframework.content.text import plain
from vehicleframework.game.keybinds import inputs_of
from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.protocol.events import ButtonPressed, KeysChanged
from vehicleframework.protocol.seats import Mount
from vehicleframework.protocol.values import Key


@pytest.mark.parametrize(
    ("keys", "inputs"),
    [
        (Key.W | Key.A | Key.SPRINT, {"W", "A", "SPRINT"}),
        (Key.SHIFT | Key.W, {"SHIFT_W", "SHIFT"}),
        (Key.SPACE | Key.D, {"SPACE_D", "SPACE"}),
        (Key.SHIFT | Key.SPACE | Key.S, {"SHIFT_S", "SHIFT", "SPACE"}),
    ],
)
def test_modifiers_change_the_direction_keys(keys, inputs):
    assert inputs_of(keys) == inputs


def test_only_the_captain_drives(jeep, guest):
    guest.board(jeep, "front passenger").hold("W", seconds=1)
    assert jeep.position == (0, 64, 0)
    guest.board(jeep, "driver").hold("W", seconds=1)
    assert jeep.position.z > 1


def test_the_menu_shows_who_sits_where_and_the_vehicles_health(jeep, alex, guest):
    alex.board(jeep)
    buttons = {button.slot: button for button in guest.click(jeep).avatar.menu.buttons}
    assert [buttons[slot].item.material for slot in (0, 1)] == ["yellow_concrete", "green_concrete"]
    assert plain(buttons[0].item.lore[0]) == "Taken by Alex"
    assert list(map(plain, buttons[24].item.lore)) == ["Hull: 150 / 150", "Engine: 100 / 100", "Petrol: 50%"]
    assert 26 not in buttons


def test_of_two_players_who_pick_one_seat_in_one_tick_the_first_gets_it(jeep, alex, guest):
    alex.click(jeep), guest.click(jeep)
    alex.choose("driver", ticks=0), guest.choose("driver")
    assert (alex.seat, guest.seat) == ("driver", None)
    assert guest.chat == ["That seat is not free."]


def test_a_refused_mount_frees_the_seat(world, jeep, alex, guest):
    world.shim.cancelled.add(Mount)
    assert alex.board(jeep).chat == ["You cannot get in here."]
    world.shim.cancelled.clear()
    assert guest.board(jeep).seat == "driver"


def test_a_menu_left_open_does_not_reach_a_vehicle_that_has_driven_off(jeep, alex, guest):
    guest.click(jeep)
    alex.board(jeep).hold("W", seconds=6)
    assert guest.choose("back left").seat is None
    assert guest.chat == ["That vehicle is out of reach."]


def test_seats_beyond_a_page_can_be_reached(world, alex, edit):
    edit("    - passenger(back_right)", "\n".join(f"    - passenger(bench{n})" for n in range(60)))
    alex.type("/vf reload")
    assert alex.click(world.spawn("jeep")).choose("Next page").choose("bench59").seat == "bench59"


def test_holding_sneak_opens_the_menu_once(world, jeep, alex):
    alex.board(jeep).press("SHIFT")
    world.tick()
    assert alex.avatar.menu
    alex.avatar.menu = None
    alex.press("SHIFT W")
    world.tick()
    assert alex.avatar.menu is None


def test_a_click_can_be_bound(world, jeep, alex, edit):
    edit("SHIFT: SEAT_SELECTION", "SHIFT_LEFT_CLICK: SEAT_SELECTION")
    alex.board(jeep).type("/vf reload")
    world.shim.events.append(ButtonPressed(alex.avatar.uuid, "LEFT_CLICK"))
    alex.press("SHIFT")
    world.tick()
    assert alex.avatar.menu is None
    world.shim.events.append(ButtonPressed(alex.avatar.uuid, "LEFT_CLICK"))
    world.tick()
    assert alex.avatar.menu


def test_a_file_with_no_key_for_the_menu_traps_nobody(jeep, alex, edit):
    edit("SHIFT: SEAT_SELECTION", "")
    alex.board(jeep).type("/vf reload")
    assert alex.get_out().seat is None


def test_a_tap_within_one_frame_counts_for_one_tick(world, jeep, alex, edit):
    edit("W: FORWARD", "W: THROTTLE_UP")
    alex.board(jeep).type("/vf reload")
    world.shim.events.append(KeysChanged(alex.avatar.uuid, 0, Key.W))
    world.wait(1)
    fleet = world.engine.game.fleet
    assert fleet.state_of(fleet.get(jeep.uuid)).throttle == approx(0.01 * 0.5)


def test_a_driver_who_quits_lets_go_and_the_jeep_stops(world, jeep, alex, guest, store):
    alex.board(jeep).press("W")
    world.wait(2)
    alex.quit()
    world.wait(5)
    stopped = jeep.position
    world.wait(2)
    assert jeep.position == stopped
    assert [row.position for row in store.records()] == [stopped]
    assert guest.board(jeep).seat == "driver"


def test_the_driver_gets_out_on_their_own_side(jeep, alex):
    spot = alex.board(jeep).get_out().position
    assert 0.9 + 0.3 < spot.x < 2
    assert spot.y == 64


@pytest.mark.parametrize(
    ("low", "high", "block"),
    [
        ((1, 64, -4), (1, 66, 4), "stone"),
        ((1, 63, -4), (2, 63, 4), "lava"),
        ((1, 63, -4), (2, 63, 4), "magma_block"),
        ((1, 50, -4), (4, 63, 4), "air"),
    ],
    ids=["wall", "lava", "magma", "cliff"],
)
def test_the_driver_gets_out_on_the_other_side_of_a(world, jeep, alex, low, high, block):
    world.fill(low, high, block)
    spot = alex.board(jeep).get_out().position
    assert (spot.x < -1.2, spot.y) == (True, 64)


def test_nobody_gets_out_through_a_pane(world, alex):
    world.fill((1, 64, -4), (1, 66, 4), "glass_pane")
    jeep = world.spawn("jeep", at=(0.53, 64, 0))
    assert alex.board(jeep).get_out().position.x < 0


def test_in_a_tight_garage_the_driver_stands_where_the_jeep_is(world, alex):
    world.fill((-2, 64, -3), (1, 67, 2), "stone")
    world.fill((-1, 64, -2), (0, 66, 1), "air")
    x, y, z = alex.board(world.spawn("jeep")).get_out().position
    assert (abs(x) <= 0.7, y, abs(z) <= 1.7) == (True, 64, True)


def test_a_locked_vehicle_admits_only_its_owner_until_unlocked(world, alex, guest, edit):
    edit(": false\nwhitelisted-by-default: false", ": true\nwhitelisted-by-default: true", "config.yml")
    alex.type("/vf reload"), alex.type("/vf spawn jeep")
    jeep = SeenVehicle(world, next(iter(world.shim.bodies)))
    assert guest.click(jeep).chat == ["Jeep is locked. It belongs to Alex."]
    alex.click(jeep).choose("Settings").choose("Locked")
    guest.click(jeep)
    assert not [button for button in guest.avatar.menu.buttons if "settings" in button.action]
    alex.choose("Open to all")
    assert guest.choose("driver").seat is None
    alex.choose("Locked")
    assert guest.board(jeep).seat == "driver"


def test_nobody_gets_out_into_lava_that_came_without_an_event(world, jeep, alex):
    alex.board(jeep)
    world.wait(1)
    world.fill((1, 64, -3), (4, 67, 3), "lava", silently=True)
    world.wait(3)
    assert alex.get_out().position.x < 0


def test_a_rider_is_told_the_way_out_when_it_is_not_sneak(jeep, alex, edit):
    edit("SHIFT: SEAT_SELECTION", "SHIFT_LEFT_CLICK: SEAT_SELECTION")
    alex.type("/vf reload")
    assert alex.board(jeep).chat[-1] == "To get out, press Shift + Left Click."
