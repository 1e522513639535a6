"""What each kind of round does, and to whom."""

import math

import pytest
from pytest import approx

from game.weapons.battery import heading
from game.yard import among
from vehicleframework.protocol.gunnery import Dig, HideProjectile, Ignite, SpreadCloud
from vehicleframework.protocol.harm import HarmCreature, HarmVehicle
from vehicleframework.protocol.orders import PlaySound, Spray

SHELL = {"type": "cannonball", "radius": 6, "yield": 3}
LOW = {"bones": ["lamp.lamp_aim"], "fixed": True}
"""From (0, 65.5, 2), straight ahead. A shell falls 1.372 in 8 ticks, and lands in the next at z = 27."""


def test_a_bullet_harms_a_locked_vehicle_by_its_type_and_names_the_shooter(world, yard, alex, battery):
    battery.write("config.yml", {"allow-whitelist": True, "whitelisted-by-default": True})
    hull = {"hull": {"damage": {"lead": 2}}}
    battery.man(shot={"damage-type": "lead"}, wagon={"components": hull}, **LOW).load()
    target = world.spawn("wagon", (0, 64, 12))
    owner = world.player("Owner", at=(3, 64, 12))
    owner.click(target).choose("Claim")
    assert yard.stored(target).state.locked
    battery.fire(ticks=5)
    assert (yard.lost(target), yard.lost(battery.wagon)) == ({"hull": 18, "engine": 9, "weapons.gun": 9}, {})
    asked = [(each.cause, each.attacker) for each in among(battery.orders, HarmVehicle)]
    assert asked == [("projectile", alex.avatar.uuid)]


def test_a_bullet_stops_at_the_first_creature(world, alex, battery):
    battery.man(**LOW).load()
    near, _ = world.mob("cow", (0, 64, 20)), world.mob("cow", (0, 64, 21))
    battery.fire(ticks=10)
    harm = HarmCreature(near.mob.creature, 9, "projectile", alex.avatar.uuid, (0, 0, 0))
    assert world.shim.creatures.harm_done == [harm]


def test_a_shell_is_drawn_heard_and_trailed_until_it_lands(world, battery):
    senses = {"sounds": {"a": {"sound": "rush", "delay": 3}, "b": {"sound": "never", "delay": 50}}}
    senses |= {"particles": {"a": {"particle": "smoke"}}, "hit-sfx": {"a": {"sound": "thud"}}}
    senses |= {"hit-vfx": {"a": {"particle": "crit"}}, "model": {"model-data": 7}, "explosive": False}
    battery.man(shot=SHELL | senses, **LOW).load().fire(ticks=55)
    (shot,), (*trail, splash) = battery.shots, among(battery.orders, Spray)
    assert (shot.material, shot.model_data) == ("iron_block", 7)
    assert among(battery.orders, HideProjectile) == [HideProjectile(shot.handle)]
    assert [each.sound for each in among(battery.orders, PlaySound)] == ["rush", "thud"]
    assert ([each.particle for each in trail], splash.particle) == (["smoke"] * 4, "crit")
    assert splash.positions == (approx((0, 64, 27), abs=0.05),)
    assert not world.engine.game.shots


@pytest.mark.parametrize(("kind", "drawn"), [("bullet", []), ("cannonball", ["coal_block"])])
def test_without_a_model_a_shell_is_still_seen(battery, kind, drawn):
    battery.man(shot={"type": kind, "model": None}).load().fire()
    assert [each.material for each in battery.shots] == drawn


def test_a_blast_fades_with_distance_but_what_is_struck_takes_all_of_it(world, battery):
    battery.man(shot=SHELL, **LOW).load()
    cows = [world.mob("cow", (x, 64, 27)).mob.creature for x in (2, 4.5, 7)]
    battery.fire(ticks=15)
    harm = world.shim.creatures.harm_done
    assert {each.creature: each.amount for each in harm} == approx({cows[0]: 9, cows[1]: 4.5}, abs=0.01)
    assert harm[0].push == approx((3 * (1.5 - 2 / 6), 1.5, 0), abs=0.05)
    battery.define(shot={"explosive": True, "radius": 0.5}, **LOW)
    struck = world.mob("cow", (0, 64, 10)).mob.creature
    battery.fire(ticks=10)
    assert [(each.creature, each.amount) for each in harm[2:]] == [(struck, 9)]


@pytest.mark.parametrize(("explosive", "distance"), [(True, 8), (True, 22), (False, 22)])
def test_a_direct_hit_counts_once_whether_or_not_the_shell_bursts(world, yard, battery, explosive, distance):
    battery.man(shot=SHELL | {"explosive": explosive}, **LOW).load()
    target, beside = world.spawn("wagon", (0, 64, distance)), world.spawn("wagon", (3, 64, distance))
    battery.fire(ticks=12)
    assert yard.lost(target)["hull"] == 9
    assert bool(yard.lost(beside)) == (explosive and distance > 8)


def test_overrides_lie_over_a_template_and_leave_the_ammunition_to_others(world, yard, alex, battery):
    heavy = {"projectile-damage": 1, "projectile-damage-type": "lead", "projectile-velocity": 5}
    heavy |= {"projectile-explosive": True, "projectile-radius": 20, "projectile-yield": 4}
    battery.write("templates/weapons/heavy.yml", {"heavy": heavy})
    keys = {"others": {"plain": LOW}, "wagon": {"components": {"hull": {"damage": {"lead": 2}}}}}
    battery.man(template="heavy", projectile_damage=20, **keys, **LOW).load()
    target, _ = world.spawn("wagon", (0, 64, 40)), world.mob("cow", (9, 65.5, 37.6))
    assert battery.trace()[1] == approx((0, 0, 5.75))
    world.tick(15)
    (harm,) = world.shim.creatures.harm_done
    assert (yard.lost(target)["hull"], harm.amount, harm.push[1]) == (40, 20, approx(2))
    alex.button("HOTBAR_4")
    assert battery.load().trace()[1] == approx((0, 0, 4.75))
    world.tick(15)
    assert (yard.lost(target)["hull"], len(world.shim.creatures.harm_done)) == (49, 1)


def test_a_cluster_opens_at_its_fuse_into_the_weapons_number_of_bomblets(world, battery):
    cluster = {"type": "cluster", "fuse": 6, "amount": 2, "cluster": {"model": {"material": "tnt"}}}
    battery.man(shot=cluster, projectile_cluster_amount=5).load().fire(ticks=10)
    assert [(each.material, each.pose.position[2]) for each in battery.shots[1:]] == [("tnt", 19.5)] * 5
    assert sum(each.particle == "explosion" for each in among(battery.orders, Spray)) == 6


def test_shots_of_one_round_share_their_orders_and_each_leaves_a_trail(battery):
    cluster = {
        "type": "cluster",
        "fuse": 6,
        "amount": 6,
        "cluster": {"particles": {"a": {"particle": "ash"}}},
    }
    battery.man((0, 200, 0), shot=cluster).load().fire(ticks=20)  # High, so that the bomblets last.
    first, second, *_ = (each for each in among(battery.orders, Spray) if each.particle == "ash")
    assert len({*first.positions, *second.positions}) == 6  # Each has a puff on every other tick.


def test_a_bomb_leaves_at_the_vehicles_speed_and_waits_to_be_armed(world, battery):
    battery.man(shot={"type": "bomb", "fuse": 30}).load()
    world.player("Driver").board(battery.wagon, "driver").hold("W", seconds=2)
    before = battery.wagon.position.z
    travel = battery.trace()[1]
    assert travel == approx((0, 0, battery.wagon.position.z - before), abs=0.02)
    assert travel[2] > 0.1
    world.tick(27)
    assert among(battery.orders, HideProjectile) == []
    world.tick(5)
    assert [each.particle for each in among(battery.orders, Spray)] == ["explosion"]


def test_a_torpedo_runs_level_through_water_to_a_swimmer(world, battery):
    world.fill((-2, 61, 4), (2, 63, 50), "water")
    battery.man(shot={"type": "torpedo"}, data={"velocity": 1}, **LOW).load()
    swimmer = world.mob("squid", (1.5, 62, 45))
    (torpedo,) = battery.fire(ticks=18).shots
    assert battery.where(torpedo)[1] == 63.5
    world.tick(25)
    assert [(each.creature, each.amount) for each in world.shim.creatures.harm_done] == [
        (swimmer.mob.creature, 9)
    ]


def test_a_gas_shell_leaves_a_cloud_and_harms_nothing(world, alex, battery):
    battery.man(accepted_ammunition=["gas_shell"], **LOW).load("fermented_spider_eye")
    world.spawn("wagon", (0, 64, 22))
    (cloud,) = among(battery.fire(ticks=12).orders, SpreadCloud)
    assert cloud == SpreadCloud(cloud.place, alex.avatar.uuid, 4, 400, (150, 190, 60), "poison", 0, 120)
    assert (cloud.place.position[2], among(battery.orders, HarmVehicle)) == (approx(19.6), [])


def test_craters_and_fire_need_block_damage_and_obey_its_lists(world, yard, alex, battery):
    world.fill((1, 58, 20), (6, 63, 34), "magma_block")
    battery.man(shot=SHELL | {"fire": True}, **LOW).load().fire(ticks=20)
    assert among(battery.orders, (Dig, Ignite)) == []
    lists = {"ignore_explosion": ["MAGMA_BLOCK"], "convert_explosion": ["STONE.COBBLESTONE"]}
    yard.configure(block_damage=True, ignore_ground=["WATER"], **lists)
    (dig,), (fire,) = among(battery.fire(ticks=20).orders, Dig), among(battery.orders, Ignite)
    assert (dig.attacker, fire.attacker, dig.bad_ground) == (alex.avatar.uuid, alex.avatar.uuid, ("water",))
    kinds = {(each.block, each.debris, each.settles) for each in dig.blocks}
    assert kinds == {("stone", None, True), ("stone", "cobblestone", True)}
    assert all(y == 64 and math.hypot(x, z - 27) < 7 for x, y, z in fire.cells)
    yard.configure(block_damage=True, ignore_landing=["STONE"])
    dig = among(battery.fire(ticks=20).orders, Dig)[-1]
    assert {(each.block, each.settles) for each in dig.blocks} == {("stone", False), ("magma_block", True)}


def test_beside_a_guarded_area_all_harm_is_asked_for_in_the_name_of_a_shooter_who_has_left(
    world, yard, alex, battery
):
    battery.write("config.yml", {"block-damage": True})
    frail = {"components": {"hull": {"health": 5, "fatal": True}}}
    battery.man(shot=SHELL | {"fire": True}, wagon=frail, **LOW).load()
    world.shim.creatures.is_guarded = lambda position: position[0] > 1
    guarded, doomed = world.spawn("wagon", (2.6, 64, 28)), world.spawn("wagon", (-2.6, 64, 28))
    world.player("Inside", at=(2, 64, 25))
    outside = world.player("Outside", at=(-2, 64, 25))
    battery.fire().gunner.quit()
    world.tick(30)
    assert (yard.lost(guarded), yard.stored(doomed)) == ({}, None)
    assert [each.creature for each in world.shim.creatures.harm_done] == [outside.avatar.uuid] * 2
    assert (len(among(battery.orders, Dig)), len(among(battery.orders, Ignite))) == (2, 1)
    harm = among(battery.orders, (Dig, Ignite, HarmCreature, HarmVehicle))
    assert {each.attacker for each in harm} == {alex.avatar.uuid}


@pytest.mark.parametrize("kind", ["bullet", "cannonball"])
@pytest.mark.parametrize(("pivot_z", "muzzle_z"), [(0, 1.5), (0, 3.5), (0, 5), (4.5, 5)])
def test_no_round_passes_a_wall_even_from_a_barrel_poked_through_it(
    world, alex, battery, kind, pivot_z, muzzle_z
):
    places = {"gun": pivot_z, "muzzle": muzzle_z, "muzzle_aim": muzzle_z + 1}
    parents = {"gun": "turret", "muzzle": "gun", "muzzle_aim": "gun"}
    battery.reshape(**{bone: {"at": [0, 2.5, z], "parent": parents[bone]} for bone, z in places.items()})
    speeds = {f"at_{speed}": {"projectile-speed": speed} for speed in (7, 5000)}
    world.fill((-2, 64, 3), (2, 69, 3), "stone")
    battery.man(
        shot={"type": kind, "hit-vfx": {"a": {"particle": "crit"}}}, projectile_speed=0.7, others=speeds
    )
    world.mob("cow", (0, 65.5, 4.3))
    for _ in range(3):
        battery.load().fire(ticks=6).gunner.button("HOTBAR_4")
    assert [each.positions[0][2] for each in among(battery.orders, Spray)] == [approx(3, abs=0.01)] * 3
    assert world.shim.creatures.harm_done == []


def test_a_wall_pasted_into_the_line_of_fire_without_an_event_stops_shots(world, battery):
    battery.man(shot={"type": "bullet", "hit-vfx": {"a": {"particle": "crit"}}}, projectile_speed=8).load()
    world.tick(15)
    world.fill((-2, 64, 20), (2, 69, 20), "stone", silently=True)
    world.tick(6 * 20)
    battery.fire(ticks=8)
    assert [each.positions[0][2] for each in among(battery.orders, Spray)] == [approx(20, abs=0.01)]


def test_a_shell_does_not_pass_glass_that_its_barrel_pokes_through(world, battery):
    world.fill((0, 66, 1), (0, 66, 1), "glass_pane")
    battery.reshape(
        muzzle={"at": [0.5, 2.5, 2.5], "parent": "gun"},
        muzzle_aim={"at": [0.5, 2.5, 3.5], "parent": "gun"},
        gun={"at": [0.5, 2.5, 0], "parent": "turret"},
    )
    battery.man(shot=SHELL).load().fire()
    assert len(among(battery.orders, HideProjectile)) == 1
    battery.define()
    assert heading(battery.trace()[1]) == approx((0, 0))
