"""Conditions, custom effects, rotation targets, and what a running engine shows."""

import math

import pytest
from pytest import approx

from game.yard import KEYS, among
from vehicleframework.game.scripts.conditions import CONDITIONS
from vehicleframework.geometry.rotations import rotate
from vehicleframework.protocol.orders import PlaySound, Spray
from vehicleframework.protocol.stage import SetLights

STARTER = {"engine": {"requires-start": True}}
PING = "sound(lamp;test:ping;2;0.5)"
CASES = {
    "state;ground": True,
    "state;flying": False,
    "passengers;true": True,
    "passengers;false": False,
    "seat_filled;driver": True,
    "seat_filled;bench": False,
    "seat_filled;nowhere": False,
    "seat_empty;bench": True,
    "seat_empty;driver": False,
    "seat_empty;nowhere": False,
    "is_passenger;false": True,
    "is_passenger;true": False,
    "has_fuel;true": True,
    "has_fuel;false": False,
    "throttle_less_than;20": True,
    "throttle_less_than;19": False,
    "throttle_more_than;20": True,
    "throttle_more_than;21": False,
    "lift;true": False,
    "lift;false": False,
    "health_percent;hull;less_than=40": False,
    "health_percent;hull;at_most=40": True,
    "health_percent;component=hull;at_least=40": True,
    "health_percent;hull;more_than=40": False,
    "health_percent;wings;less_than=101": False,
    "health_percent;hul;less_than=101": False,
    "or;state=flying;passengers=true": True,
    "or;state=flying;passengers=false": False,
    "and;state=ground;passengers=true": True,
    "and;state=ground;passengers=false": False,
}
"""For a wagon without wings, whose hull is at 40%, driven at a throttle of 20."""


def sounds(orders):
    return [order.sound for order in among(orders, PlaySound)]


def shaft_tip(world, wagon):
    joint = next(joint for joint in world.shim.bodies[wagon.uuid].joints if joint.bone == "shafts")
    pose = world.shim.poses[joint.handle]
    return tuple(map(sum, zip(rotate(pose.attitude, (0, 0.5, 3)), pose.position, strict=True)))


def test_each_condition(world, yard, alex):
    assert {case.partition(";")[0] for case in CASES} == set(CONDITIONS)
    alex.board(wagon := yard.build()).hold("W", seconds=1).type("/vf health hull 40")
    yard.write("vehicles/cases.yml", {"cases": {
        "model": "m", "skins": {"m": {"model": "plank"}}, "physics": {"MaxThrottle": 1},
        "custom-effects": {"die": [f"condition({case})" for case in CASES]}}})  # fmt: skip
    game = world.engine.game
    calls = [line.arguments[0] for line in game.catalog.vehicles["cases"].custom_effects["die"]]
    held = [CONDITIONS[call.name][0](game, game.fleet.get(wagon.uuid), *call.arguments) for call in calls]
    assert dict(zip(CASES, held, strict=True)) == CASES


def test_an_engine_runs_only_when_its_start_script_is_over(world, yard, alex):
    wagon = yard.build(components=STARTER, custom_effects={"engine_start": [PING, "delay(30)", PING]})
    orders = yard.record()
    alex.board(wagon).press("W").world.tick(29)
    assert (sounds(orders), wagon.position.z) == (["test:ping"], 0)
    assert "Starting" in alex.avatar.action_bar
    world.tick(5)
    (_, ping) = among(orders, PlaySound)
    assert (ping.place.position, ping.volume, ping.pitch) == (approx((0, 65.5, 2), abs=0.05), 2, 0.5)
    assert wagon.position.z > 0


def test_a_failed_start_and_a_stop_have_their_scripts(world, yard, alex):
    scripts = {"engine_start_fail": ["sound(body;test:cough;1;1)"], "engine_stop": [PING]}
    wagon, orders = yard.build(components=STARTER, custom_effects=scripts), yard.record()
    alex.board(wagon).hold("W", seconds=0.1).hold("S", seconds=0.1).world.wait(4)
    alex.type("/vf health engine 0")
    alex.hold("W", seconds=0.5)
    assert sounds(orders) == ["test:ping", "test:cough"]


@pytest.mark.parametrize(("percent", "heard"), [(100, []), (30, ["test:ping"])])
def test_a_condition_gates_all_that_follows_it(yard, alex, percent, heard):
    script = ["condition(state;ground)", "condition(health_percent;hull;less_than=40)", "delay(1)", PING]
    wagon, orders = yard.build(components=STARTER, custom_effects={"engine_start": script}), yard.record()
    alex.board(wagon).type(f"/vf health hull {percent}")
    alex.hold("W", seconds=0.3)
    assert sounds(orders) == heard


def test_a_script_can_kill_and_the_deaths_own_script_plays_on_the_wreck(yard, alex):
    scripts = {"engine_start": ["death(explode)"], "explode": ["death(explode)", "delay(10)", PING]}
    wagon, orders = yard.build(components=STARTER, custom_effects=scripts), yard.record()
    alex.board(wagon).hold("W", seconds=1)
    assert (yard.stored(wagon), sounds(orders).count("test:ping")) == (None, 1)


def test_particles_fly_along_their_pair_under_their_present_names(yard, alex):
    script = ["particle(SMOKE_NORMAL;lamp.lamp_aim;50;0.2;0.5)"]
    wagon = yard.build(yaw=90, components=STARTER, custom_effects={"engine_start": script})
    orders = yard.record()
    alex.board(wagon).hold("W", seconds=0.1)
    (spray,) = among(orders, Spray)
    assert (spray.particle, *spray.positions, spray.count) == ("smoke", approx((-2, 65.5, 0)), 50)
    assert (spray.velocity, spray.spread) == (approx((-0.5, 0, 0)), approx(0.1))


def test_an_animation_plays_until_its_bone_is_frozen(world, yard, alex):
    script = ["animation(wag)", "delay(5)", "freeze_bone(shafts;true)"]
    alex.board(wagon := yard.build(components=STARTER, custom_effects={"engine_start": script}))
    alex.hold("W", seconds=0.5)
    frozen = shaft_tip(world, wagon)
    world.tick(3)
    assert (frozen[0] > 0.5, shaft_tip(world, wagon)) == (True, frozen)


def test_a_states_animation_plays_on_its_cue_and_never_on_a_parked_vehicle(world, yard, alex, traffic):
    wagon = yard.build(states={"ground": {"animations": {"forward": ["wag"]}}})
    alex.board(wagon).hold("S", seconds=0.5)
    assert shaft_tip(world, wagon) == approx((0, 0.5, 3))
    alex.press("W").world.until(lambda: shaft_tip(world, wagon)[0] > 0.5, seconds=2)
    alex.get_out().world.wait(8)
    assert (shaft_tip(world, wagon), traffic(2)) == (approx((0, 0.5, 3)), [])


def test_a_secondary_rotator_turns_to_each_target_while_it_holds(world, yard, alex):
    def target(condition, pitch):
        return {"rotator": "shafts", "conditions": [condition], "pitch": pitch, "interval": 0.3}

    targets = {"down": target("passengers(false)", 30), "level": target("passengers(true)", 0)}
    wagon = yard.build(behaviour={"secondary-rotators": ["shafts"], "rotation-targets": targets})
    world.wait(1)
    assert shaft_tip(world, wagon) == approx((0, 0, 2 + math.cos(math.radians(30))), abs=0.003)
    alex.board(wagon, "bench").world.wait(1.5)
    assert shaft_tip(world, wagon) == approx((0, 0.5, 3), abs=0.003)


def test_a_target_without_a_rotator_turns_the_body(world, yard, alex):
    targets = {"up": {"conditions": ["passengers(true)"], "pitch": -10, "interval": 0.5}}
    wagon = yard.build(behaviour={"rotation-targets": targets}, states={"ground": {"terrain-follow": False}})
    assert wagon.nose.y == 0
    alex.board(wagon, "bench").world.wait(1)
    assert wagon.nose.y == approx(math.sin(math.radians(10)), abs=0.003)


def test_an_engine_sounds_each_second_at_the_pitch_of_its_throttle_and_smokes(world, yard, alex):
    engine = {"sounds": {"a": {"sound": "test:hum", "pitched": True, "max-pitch": 1.2}}}
    engine |= {"particles": {"a": {"particle": "cloud", "amount": 2}}, "particle-bones": ["lamp.lamp_aim"]}
    alex.board(yard.build(components={"engine": engine})).hold("W", seconds=2)
    orders = yard.record()
    world.wait(3)
    assert [order.pitch for order in among(orders, PlaySound)] == approx([0.9] * 3)
    assert {order.particle for order in among(orders, Spray)} == {"cloud"}
    alex.hold("W", seconds=3)
    assert among(orders, PlaySound)[-1].pitch == approx(1.2)


def test_a_doppler_sound_is_higher_ahead_and_lower_behind(world, yard, alex):
    engine = {"speed": 1, "sounds": {"a": {"sound": "test:hum", "doppler": True, "volume": 10}}}
    ahead, behind = world.player("Ahead", at=(0, 64, 150)), world.player("Behind", at=(0, 64, -5))
    alex.board(yard.build(components={"engine": engine})).hold("W", seconds=5)
    orders = yard.record()
    world.wait(1)
    pitches = {order.listener: order.pitch for order in among(orders, PlaySound)}
    expected = {alex.avatar.uuid: 1, ahead.avatar.uuid: 343 / 323, behind.avatar.uuid: 343 / 363}
    assert pitches == approx(expected, abs=0.001)


def test_a_gear_has_its_own_sounds(world, yard, alex):
    gear = {
        "engine-sound": {"sound": "test:first"},
        "accelerate-sound": {"sound": "test:rev", "duration": 40},
    }
    wagon = yard.build(components={"engine": None, "geared_engine": {"gears": {"one": gear}}})
    orders = yard.record()
    alex.board(wagon).hold("W", seconds=3).world.wait(2)
    assert (sounds(orders).count("test:first"), sounds(orders).count("test:rev")) == (5, 2)


def test_only_the_captain_sounds_the_horn_and_only_every_five_seconds(world, yard, alex, guest):
    keys = {"ground": {"keybinds": KEYS | {"LEFT_CLICK": "HORN"}}}
    wagon, orders = yard.build(states=keys, utilities={"horn": {"sound": "test:honk"}}), yard.record()
    guest.board(wagon, "bench").button("LEFT_CLICK")
    assert sounds(orders) == []
    alex.board(wagon).button("LEFT_CLICK").world.wait(4.8)
    assert sounds(alex.button("LEFT_CLICK") and orders) == ["test:honk"]
    world.wait(0.2)
    assert sounds(alex.button("LEFT_CLICK") and orders) == ["test:honk"] * 2


def test_lights_reach_to_a_wall_follow_the_vehicle_and_go_with_it(world, yard, alex):
    lamp = {"lights": {"a": {"vector": "lamp.lamp_aim", "power": 9, "falloff": 2}}}
    wagon = yard.build(
        at=(0.5, 64, 0.5), states={"ground": {"keybinds": KEYS | {"SWAP": "LIGHTS"}}}, utilities=lamp
    )
    world.fill((0, 65, 12), (0, 65, 12), "stone")
    alex.board(wagon).button("SWAP").button("SWAP")
    assert world.shim.lights[wagon.uuid] == tuple((0, 65, z) for z in range(3, 8))
    alex.press("W").world.until(lambda: wagon.position.z > 6.5)
    assert max(world.shim.lights[wagon.uuid]) == (0, 65, 11)
    orders = yard.record()
    alex.type("/vf kill 30")
    assert among(orders, SetLights)[-1].cells == ()


def test_a_click_or_a_hotbar_key_can_drive_too(world, yard, alex):
    keys = {"ground": {"keybinds": KEYS | {"HOTBAR_1": "THROTTLE_UP"}}}
    alex.board(yard.build(states=keys)).button("HOTBAR_1").button("HOTBAR_1").world.wait(0.5)
    assert "Throttle §f2%" in alex.avatar.action_bar
