import logging
import re

from game.yard import among
from vehicleframework.protocol.orders import Spray


def test_the_log_has_each_step_and_each_change_of_state(world, alex, yard, caplog):
    yard.configure(ground_engine_logging=True)
    world.fill((-4, 60, 30), (4, 63, 60), "water")
    wagon = yard.build(states={"floating": {"break": True}})
    with caplog.at_level(logging.INFO):
        alex.board(wagon).hold("W", seconds=6.5)
    lines = [line.removeprefix(f"{wagon.uuid} ") for line in caplog.messages]
    assert any(
        line.startswith("state=ground dest=0.000,64.000,")
        and line.endswith("vel=0.000,0.000,0.500 lookaheadY=64.000 effSnap=0.750 air=False gear=None thr=100")
        for line in lines
    )
    assert "state=ground->floating reason=deep-water isDefault=False" in lines


def test_the_log_sees_a_step_coming_and_a_fall(world, alex, yard, caplog):
    """At 0.5 b/t it looks 1.5 blocks beyond its next move, and its nose is 2 ahead of its origin."""
    yard.configure(ground_engine_logging=True)
    world.fill((-4, 64, 40), (4, 64, 49), "stone")
    world.fill((-4, 55, 50), (4, 63, 90), "air")
    with caplog.at_level(logging.INFO):
        alex.board(yard.build()).hold("W", seconds=9.5)
    steps = [dict(re.findall(r"(\w+)=(\S+)", line)) for line in caplog.messages if "dest=" in line]

    def z_of_first(field, value):
        return float(next(step for step in steps if step[field] == value)["dest"].split(",")[2])

    assert 36 < z_of_first("lookaheadY", "65.000") <= 36.5
    assert 50 < z_of_first("air", "True") <= 52.5
    assert all(("vx" in step) == (step["air"] == "True") for step in steps)
    assert (steps[-1]["air"], steps[-1]["lookaheadY"]) == ("False", "55.000")


def test_every_starter_that_follows_the_ground_is_logged_as_it_drops_onto_it(world, yard, caplog):
    yard.configure(ground_engine_logging=True)
    game = world.engine.game
    kinds = [
        each for each in game.catalog.vehicles if game.blueprint(each).physics.suspension.follows_terrain
    ]
    with caplog.at_level(logging.INFO):
        dropped = [world.spawn(each, at=(0, 66, 15 * lane - 55)) for lane, each in enumerate(kinds)]
        world.wait(1)
    assert {each.uuid for each in dropped} == {line[:36] for line in caplog.messages if "air=True" in line}


def test_debugging_marks_each_probe_and_the_ground_under_it(world, alex, yard):
    wagon = yard.build(states={"ground": {"ground-probes": ["lamp"]}})
    orders = yard.record()
    alex.board(wagon).hold("W", seconds=0.2)
    assert among(orders, Spray) == []
    yard.configure(terrain_follow_debug=True)
    world.tick()
    assert {(each.particle, y) for each in among(orders, Spray) for _, y, _ in each.positions} == {
        ("end_rod", 65.5),
        ("end_rod", 64),
    }
