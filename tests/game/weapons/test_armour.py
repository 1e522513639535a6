"""Plates, turrets and armed definitions."""

import pytest

from game.weapons.battery import look_at

LOW = {"bones": ["lamp.lamp_aim"], "fixed": True}
PLATES = {"ArmorFrontMm": "50 60", "ArmorFrontVsHeatMm": 200, "ArmorSideMm": 40}
PLATES |= {"TurretArmorFrontMm": 120, "TurretArmorSideMm": 70}
STEEL = {"physics": {"RealMassKg": 9000, "RealEnginePowerKw": 90, "RealMaxSpeedKmh": 30, **PLATES}}
PANZER = "ShortName Panzer;Tank true;Driver 0 20 0;ArmorSideMm 30"
PANZER += ";SetupPart core 500 -40 0 -20 80 24 40;SetupPart turret 200 -14 24 -14 28 16 28"


def write_definition(folder, name, lines):
    (folder / "packs/war" / name).parent.mkdir(parents=True)
    (folder / "packs/war" / name).write_text(lines.replace(";", "\n"), encoding="utf-8")


@pytest.mark.parametrize(
    ("yaw", "shot", "stopped_by"),
    [
        (180, {"penetration-mm": 99}, 100),
        (180, {"penetration-mm": 101}, None),
        (180, {"penetration-mm": 300, "heat": True}, 400),
        (90, {"penetration-mm": 41}, None),
        (120, {"penetration-mm": 41}, 46),
        (0, {"penetration-mm": 1}, None),
        (180, {}, None),
    ],
)
def test_the_face_the_slope_and_the_angle_decide(world, yard, alex, battery, yaw, shot, stopped_by):
    battery.man(shot=shot, wagon=STEEL, **LOW).load()
    target = world.spawn("wagon", (0, 64, 12), yaw)
    battery.fire(ticks=5)
    assert yard.lost(target).get("hull") == (None if stopped_by else 9)
    assert (alex.chat[-1] == f"It did not go through {stopped_by} mm of armour.") == bool(stopped_by)


def test_a_turret_above_the_body_is_hit_on_the_plate_that_it_has_turned_to_the_shot(world, alex, battery):
    battery.model["boxes"].append({"block": "stone", "from": [-1, 2, -1], "to": [1, 3, 1], "bone": "turret"})
    battery.reshape()
    limits = {"min-yaw": 0, "max-yaw": 90}
    battery.man(shot={"penetration-mm": 10}, wagon=STEEL, rotation_limits=limits, turn_rate=3).load()
    target = world.spawn("wagon", (0, 64, 12), yaw=180)
    assert battery.fire(ticks=5).gunner.chat[-1] == "It did not go through 120 mm of armour."
    world.player("Foe", at=(3, 64, 12)).board(target, "mate").hold("A", seconds=1.5)
    assert battery.fire(ticks=5).gunner.chat[-1] == "It did not go through 70 mm of armour."


def test_an_armed_definition_turns_its_drawn_turret_and_harms_the_part_that_it_hits(
    world, folder, yard, alex, battery
):
    write_definition(folder, "vehicles/Panzer.txt", PANZER)
    battery.define(shot={"penetration-mm": 31})
    ours, theirs = world.spawn("panzer"), world.spawn("panzer", (15, 64, 0))
    gun = {"seat": "driver", "body-bone": "turret", "head-bone": "barrel", "bones": ["muzzle.muzzle_align"]}
    gun |= {"aim-mode": "cursor", "turn-rate": 3, "reload-time": 1, "accepted-ammunition": ["shot"]}
    gun["aim-vector"] = "muzzle.muzzle_align"
    alex.board(ours)
    yard.write("vehicles/panzer.yml", {"panzer": {"definition": "Panzer", "weapons": {"gun": gun}}})
    assert not [found for found in world.backstage.catalog.diagnostics if "anzer" in found.file]
    eye = (0, 65.02 + world.engine.game.blueprint("panzer").seat_offset("driver")[1], 0)
    look_at(alex, (14, 64.7, 0), eye)
    battery.load().fire(ticks=10)
    assert yard.lost(theirs) == {"core": 9, "weapons.gun": 9}
    look_at(alex, (14, 66.2, 0), eye).world.tick(10)
    battery.fire(ticks=10)
    assert yard.lost(theirs) == {"core": 9, "turret": 9, "weapons.gun": 18}


def test_a_definitions_propeller_spins_under_power(world, folder, alex, battery):
    write_definition(folder, "planes/Gnat.txt", "ShortName Gnat;Propeller 0 30 10 0 core")
    battery.define()
    alex.board(gnat := world.spawn("gnat")).world.tick(10)
    (rotor,) = world.shim.bodies[gnat.uuid].joints
    assert world.shim.poses[rotor.handle] == rotor.pose
    alex.hold("W", seconds=0.5)
    assert len({(world.tick(), world.shim.poses[rotor.handle]) for _ in range(4)}) == 4


@pytest.mark.parametrize("deep", [True, False])
def test_an_epic_ship_fires_only_in_deep_water(world, alex, battery, deep):
    world.fill((-8, 54 if deep else 61, -8), (8, 63, 8), "water")
    battery.man(wagon={"physics": {"Boat": True, "EpicShip": True}}).load().fire(ticks=21)
    assert (len(battery.shots), battery.rounds) == ((1, 4) if deep else (0, 5))
    assert (alex.chat[-1] == "This ship fires only in deep water.") != deep
