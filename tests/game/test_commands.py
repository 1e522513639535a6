import pytest
from pytest import approx

from vehicleframework.hosts.headless.actors import SeenVehicle
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import Publish
from vehicleframework.protocol.screen import Tell
from vehicleframework.protocol.stage import Show
from vehicleframework.protocol.values import Item, Place
from vehicleframework.ui.commands import SUBCOMMANDS


def only_vehicle(world):
    (uuid,) = world.shim.bodies
    return SeenVehicle(world, uuid)


def test_a_spawned_jeep_stands_ahead_facing_the_players_way_and_is_theirs(world, alex, store):
    alex.avatar.place = Place("world", (0.5, 64, 0.5), yaw=90)
    assert alex.type("/vf SPAWN Jeep") == ["Spawned Jeep. Right-click it to get in."]
    jeep = only_vehicle(world)
    assert -5 < jeep.position.x < -2
    assert (jeep.position.y, jeep.position.z, jeep.yaw) == approx((64, 0.5, 90))
    (row,) = store.records()
    assert (row.owner, row.type_id, row.state.fuel) == (alex.avatar.uuid, "jeep", 1200)


def test_a_spawn_on_a_step_stands_on_it(world, alex):
    world.fill((0, 64, 2), (8, 64, 8), "stone")
    alex.type("/vf spawn jeep")
    assert only_vehicle(world).position.y == approx(65)


def test_a_spawn_with_no_room_leaves_nothing(world, alex, store):
    world.fill((-4, 64, -8), (12, 70, 8), "stone")
    world.fill((4, 64, 0), (4, 65, 0), "air")
    assert alex.type("/vf spawn jeep") == ["There is no room for Jeep here."]
    assert not world.shim.bodies
    assert not store.records()


def test_a_spawn_sees_an_edit_that_raised_no_event(world, jeep, alex):
    world.wait(1)
    world.fill((-4, 64, -8), (12, 70, 8), "stone", silently=True)
    assert alex.type("/vf spawn jeep") == ["There is no room for Jeep here."]


def test_a_spawn_does_not_pass_through_a_wall(world, alex):
    alex.avatar.place = Place("world", (0.5, 64, 0.7))
    world.fill((-4, 64, 1), (4, 68, 1), "stone")
    assert alex.type("/vf spawn jeep") == ["There is no room for Jeep here."]


def test_a_spawn_that_another_plugin_cancels_leaves_nothing(world, alex, store):
    world.shim.cancelled.add(Show)
    assert alex.type("/vf spawn jeep") == ["Another plugin does not allow Jeep here."]
    assert not store.records()
    assert not world.shim.kept


def test_kill_removes_what_is_within_the_radius_and_sets_riders_down(world, alex, jeep, guest, store):
    far = world.spawn("jeep", at=(20, 64, 0))
    guest.board(jeep)
    assert alex.type("/vf kill 10") == ["Vehicles removed within 10 blocks: 1."]
    assert guest.seat is None
    assert [row.uuid for row in store.records()] == list(world.shim.bodies) == [far.uuid]


def test_only_an_admin_kills_other_players_vehicles(world, alex, guest, store):
    alex.type("/vf spawn jeep")
    guest.avatar.permissions = frozenset({"vehicleframework.spawn"})
    assert guest.type("/vf kill 30")[0] == "Vehicles left alone because they are not yours: 1."
    assert len(store.records()) == 1
    guest.avatar.permissions = frozenset({"vf.admin"})
    guest.type("/vf kill 30")
    assert not store.records()


def test_fuel_hands_out_the_fuels_item(alex):
    alex.type("/vf fuel PETROL 3")
    assert alex.avatar.inventory == {Item("blaze_powder"): 3}


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/vf sprawn", "There is no /vf sprawn."),
        ("/vf spawn", "/vf spawn <vehicle>"),
        ("/vf spawn §k{known}", 'There is no vehicle "{known}". Try: aa_gun, airship,'),
        ("/vf fuel peat", 'There is no fuel "peat". Try: coal, petrol'),
        ("/vf fuel petrol 0", '"0" is not a number from 1 to 640.'),
        ("/vf kill nan", '"nan" is not a number from 1 to 64.'),
        ("/vf kill far", '"far" is not a number from 1 to 64.'),
        ("/vf keybinds", "Get into a vehicle first."),
        ("/vehiclephysics", "Ride a vehicle, or hold one."),
        ("/vf give jeep Nobody", 'Nobody called "Nobody" is online.'),
        ("/vf engine v12", 'There is no engine "v12". Try: racing_engine,'),
    ],
)
def test_a_wrong_command_says_what_is_wrong(alex, line, answer):
    (said,) = alex.type(line)
    assert said.startswith(answer)


@pytest.mark.parametrize(
    "line",
    [
        "/vf spawn jeep",
        "/vf kill 5",
        "/vf fuel petrol",
        "/vf give jeep",
        "/vf engine x",
        "/vf health hull 0",
        "/vf reload",
        "/vehiclephysics",
    ],
)
def test_commands_need_their_permission(guest, line):
    (said,) = guest.type(line)
    assert said.startswith("You need the permission")


def test_help_lists_what_the_player_may_use(alex, guest):
    assert [line.split()[1] for line in guest.type("/vf")[1:]] == ["findvehicles", "keybinds", "help"]
    assert {line.split()[1] for line in alex.type("/vf help")[1:-1]} == set(SUBCOMMANDS)


def test_the_console_cannot_spawn(world):
    world.shim.events.append(CommandTyped(None, "vf", ("spawn", "jeep"), frozenset({"vf.admin"}), None))
    world.tick()
    assert Tell(None, "§cOnly a player can do that.") in world.output.orders


def test_completions_follow_a_reload(world, alex, edit, traffic):
    edit("\njeep:", "\nbuggy:")
    world.shim.events.append(CommandTyped(None, "vf", ("reload",), frozenset({"vf.admin"}), None))
    (tables,) = [order for order in traffic(1) if isinstance(order, Publish)]
    (options,) = [entry.options for entry in tables.completions if entry.words == ("vf", "spawn")]
    assert ("buggy" in options, "jeep" in options) == (True, False)


def test_keybinds_lists_the_ridden_vehicles_keys(alex, jeep):
    said = alex.board(jeep).type("/vf keybinds")
    assert {"W - accelerate", "Space - brake", "Shift - change seats, or get out"} <= set(said)
    assert "Space + A - turn left" not in said


def test_vehiclephysics_reports_on_the_ridden_vehicle(alex, jeep):
    said = alex.board(jeep).type("/vehiclephysics")
    assert "Mode: Real-world derived; category: ground" in said
    assert "Top speed (km/h): 105; in blocks per tick: 1.458; in reverse (km/h): 12" in said


def test_vehiclephysics_says_why_a_vehicle_is_on_legacy_physics(alex, jeep, edit):
    edit("RealMassKg: 1113", "")
    alex.board(jeep).type("/vf reload")
    assert "Ground profile: missing RealMassKg" in alex.type("/vehiclephysics")
