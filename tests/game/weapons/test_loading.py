"""Reloading, the trigger, and what a weapon keeps."""

import pytest
from pytest import approx

from game.weapons.battery import FLINT
from game.yard import among
from vehicleframework.protocol.events import ButtonPressed
from vehicleframework.protocol.gunnery import ShowProjectile
from vehicleframework.protocol.orders import PlaySound, Spray
from vehicleframework.protocol.screen import Subtitle
from vehicleframework.protocol.values import Item

HELD = {"SPACE": "WEAPON_SHOOT", "RIGHT_CLICK": "WEAPON_RELOAD", "LEFT_CLICK": "WEAPON_SHOOT"}
TWIN = {"bones": ["muzzle.muzzle_aim", "lamp.lamp_aim"]}


def shot_ticks(battery, ticks):
    """With the trigger held."""
    battery.gunner.press("SPACE")
    world = battery.world
    return [tick for tick in range(ticks) if (world.tick(), among(world.output.orders, ShowProjectile))[1]]


def test_a_reload_takes_an_item_for_each_muzzle_from_anywhere_and_they_fire_in_turn(alex, battery):
    battery.man(cooldown=1, **TWIN)
    alex.wield(FLINT, 3)
    battery.load(None)
    assert (alex.avatar.inventory[FLINT], battery.rounds) == (1, 10)
    starts = [battery.fire(ticks=1).shots[-1].pose.position for _ in range(3)]
    assert starts == [approx((0, 66.5, 1.5)), approx((0, 65.5, 2)), approx((0, 66.5, 1.5))]


def test_with_too_few_items_nothing_is_taken(alex, battery):
    battery.man(**TWIN).load()
    assert (alex.avatar.inventory[FLINT], battery.rounds) == (1, 0)
    assert alex.chat[-1] == "Reloading takes 2 of: shot (v.flint)"


def test_only_an_empty_weapon_reloads_and_the_hand_chooses_the_ammunition(alex, battery):
    battery.man(accepted_ammunition=["shot", "cannonball"])
    alex.wield(FLINT)
    battery.load(Item("iron_ingot")).load(None)
    assert (alex.avatar.inventory[FLINT], alex.chat[-1]) == (1, "Gun is not empty. Rounds left: 1.")
    assert any("Cannonball" in line for line in alex.sidebar)


def test_reload_states(alex, battery):
    battery.man(reload_states=["floating"]).load()
    assert (alex.avatar.inventory[FLINT], alex.chat[-1]) == (1, "Gun cannot be reloaded here.")
    battery.define(reload_states=["floating", "ground"])
    assert battery.load(None).rounds == 5


@pytest.mark.parametrize(("percent", "seconds"), [(100, 2), (50, 3), (0, 4)])
def test_a_damaged_weapon_reloads_more_slowly_and_still_fires(alex, battery, percent, seconds):
    battery.man(reload_time=2, keybinds=HELD)
    alex.type(f"/vf health weapons.gun {percent}")
    alex.wield(FLINT).button("RIGHT_CLICK")
    assert shot_ticks(battery, seconds * 20 + 2) == [seconds * 20]
    assert len(among(battery.orders, Subtitle)) == seconds + 1


@pytest.mark.parametrize(("delay", "ticks"), [(0, [0, 4, 8, 12, 16]), (3, [3, 10, 17, 24, 31])])
def test_a_held_trigger_fires_every_round_at_the_cooldown_and_delay(battery, delay, ticks):
    battery.man(cooldown=4, delay=delay, keybinds=HELD).load()
    assert shot_ticks(battery, 45) == ticks


def test_one_key_can_reload_and_shoot(alex, battery):
    battery.man(cooldown=1, shot={"rounds": 1}, keybinds={"SPACE": "WEAPON_RELOAD_AND_SHOOT"})
    alex.wield(FLINT, 2)
    assert len(shot_ticks(battery, 70)) == 2


def test_a_weapons_sounds_particles_and_animation(world, battery):
    sounds = {f"{when}-sounds": {"a": {"sound": when}} for when in ("shoot", "reload", "reload-start")}
    flash = {"a": {"particle": "flame", "amount": 1, "spread": 0, "speed": 2}}
    battery.man(data=sounds | {"particles": flash}, animations={"shoot": ["wag"]}).load()
    (shafts,) = (
        each.handle for each in world.shim.bodies[battery.wagon.uuid].joints if each.bone == "shafts"
    )
    at_rest = world.shim.poses[shafts]
    battery.fire(ticks=3)
    assert [each.sound for each in among(battery.orders, PlaySound)] == ["reload-start", "reload", "shoot"]
    assert among(battery.orders, Spray) == [Spray("world", ((0, 66.5, 1.5),), "flame", (0, 0, 2))]
    assert world.shim.poses[shafts] != at_rest


@pytest.mark.parametrize("late", [True, False])
def test_repeated_clicks_to_a_late_core_take_only_the_items_that_are_loaded(world, alex, battery, late):
    battery.man()
    alex.wield(FLINT, 8)
    for _ in range(4):
        world.shim.events.append(ButtonPressed(alex.avatar.uuid, "RIGHT_CLICK"))
        world.tick(0 if late else 1)
    world.tick()
    answers, world.shim.events = world.shim.events, []
    for _ in range(3):
        alex.button("RIGHT_CLICK").world.tick(10)
    world.shim.events += answers
    assert (battery.rounds, alex.avatar.inventory[FLINT]) == (5, 7)


@pytest.mark.parametrize("ticks", [0, 1, 2, 3, 10])
def test_a_core_that_dies_in_mid_reload_loses_and_gains_nothing(world, alex, battery, ticks):
    battery.man()
    alex.wield(FLINT, 8)
    world.shim.events.append(ButtonPressed(alex.avatar.uuid, "RIGHT_CLICK"))
    world.tick(ticks)
    world.start_core()
    battery.load(None)
    assert (battery.rounds, alex.avatar.inventory[FLINT]) == (5, 7)
    assert len(battery.fire().shots) == 1


def test_items_come_back_if_the_weapon_has_gone_meanwhile(world, alex, battery):
    battery.man()
    alex.wield(FLINT).button("RIGHT_CLICK")
    answers, world.shim.events = world.shim.events, []
    battery.yard.define()
    assert alex.avatar.inventory[FLINT] == 0
    world.shim.events += answers
    world.tick()
    assert alex.avatar.inventory[FLINT] == 1


def interrupt(battery, interruption, **keys):
    world, alex = battery.world, battery.gunner
    if interruption == "server":
        world.restart_server()
        battery.gunner = world.player("Alex")
    elif interruption == "core":
        world.start_core()
    elif interruption == "reload":
        battery.define(cooldown=2, **keys)
    else:
        alex.wield(None).click(battery.wagon).choose("Claim").click(battery.wagon).choose("Pick up")
        (crate,) = +alex.avatar.inventory
        alex.use(crate)
        (uuid,) = world.shim.bodies
        battery.wagon = type(battery.wagon)(world, uuid)
    world.tick(10)


@pytest.mark.parametrize("interruption", ["server", "core", "reload", "carrying"])
def test_a_reloads_wait_is_kept(world, battery, interruption):
    battery.man(reload_time=6).load().gunner.get_out()
    interrupt(battery, interruption)
    battery.gunner.board(battery.wagon, "mate")
    battery.orders = battery.yard.record()
    assert battery.fire().shots == []
    world.wait(6)
    assert len(battery.fire().shots) == 1


@pytest.mark.parametrize("interruption", ["server", "core", "reload", "carrying"])
def test_rounds_and_angles_are_kept(alex, battery, interruption):
    limits = {"rotation_limits": {"min-yaw": 0, "max-yaw": 30, "min-pitch": -20, "max-pitch": 0}}
    battery.man(turn_rate=3, **limits).load().fire()
    alex.hold("A W", seconds=0.5).get_out().world.wait(2)
    interrupt(battery, interruption, **limits)
    assert (battery.lay, battery.rounds) == (approx((30, 20), abs=0.01), 4)


def test_the_commands_hand_out_ammunition_and_list_the_weapons_keys(alex, battery):
    battery.man(aim_mode="cursor")
    alex.type("/vf ammo SHOT")
    assert +alex.avatar.inventory == {FLINT: 64}
    assert "shot" in alex.type("/vf ammo shoot")[0]
    keys = alex.type("/vf keybinds")
    assert keys[-2:] == ["Left Click - shoot", "Right Click - reload"]
    assert "Gun" in keys[-3]


@pytest.mark.parametrize(
    ("muzzle_z", "axis", "w_and_s"),
    [
        (-3, "x", ["lower the weapon", "raise the weapon"]),
        (3, "x", ["raise the weapon", "lower the weapon"]),
        (3, "y", ["tilt the weapon the other way", "tilt the weapon"]),
    ],
)
def test_the_list_of_keys_says_which_way_the_barrel_goes(alex, battery, muzzle_z, axis, w_and_s):
    battery.reshape(muzzle_aim={"at": [0, 2.5, muzzle_z], "parent": "gun"})
    battery.man(head_axis=axis)
    assert alex.type("/vf keybinds")[-6:-4] == [f"W - {w_and_s[0]}", f"S - {w_and_s[1]}"]


@pytest.mark.parametrize("item", ["m.utils.shot", None])
def test_ammunition_with_another_plugins_item_or_none_is_loaded_from_its_stand_in(alex, battery, item):
    battery.man(shot={"input": item})
    alex.type("/vf ammo shot")
    assert battery.load(None).rounds == 5


def test_a_pilot_who_holds_sneak_to_dive_can_still_reload_and_fire(battery):
    battery.man().gunner.press("SHIFT")
    assert len(battery.load().fire().shots) == 1
