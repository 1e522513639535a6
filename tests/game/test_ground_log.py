import logging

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
        and line.endswith("vel=0.000,0.000,0.500 gear=None thr=100")
        for line in lines
    )
    assert "state=ground->floating reason=deep-water isDefault=False" in lines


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
