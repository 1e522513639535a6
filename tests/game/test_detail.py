import numpy as np

from vehicleframework.game import demand, survey
from vehicleframework.game.detail import Detail
from vehicleframework.protocol.frames import POSE


def poses(x, *handles):
    return np.array([(handle, (x, 0, 0), (1, 0, 0, 0)) for handle in handles], POSE)


def test_a_far_vehicle_is_sent_every_fourth_pose_and_its_last():
    detail = Detail()
    detail.lower(1, joints=[2])

    sent = [detail.thin(poses(tick, 1, 2, 3) if tick <= 6 else poses(0), tick) for tick in range(1, 10)]

    def places(handle):
        return [x for each in sent for x in each["position"][each["handle"] == handle, 0]]

    assert places(1) == places(2) == [4, 6]
    assert places(3) == [1, 2, 3, 4, 5, 6]


def test_a_vehicle_falls_in_longer_steps_once_its_viewer_has_gone(world):
    ada = world.player("Ada")
    jeep = world.spawn("jeep", at=(0, 250, 0))

    def heights_seen():
        return len({world.tick() or jeep.position.y for _ in range(12)})

    world.tick(8)
    assert heights_seen() == 12
    world.shim.put(ada.avatar, (200, 64, 0))
    world.tick(5)
    assert heights_seen() in (3, 4)


def test_spare_sections_beyond_the_bound_go_at_once(world, monkeypatch):
    monkeypatch.setattr(demand, "MOST_SPARE", 10)
    game = world.engine.game
    world.tick()
    game.survey.cover(-1, "world", [(x, 3, 0) for x in range(30)])
    world.tick(3)
    assert len(game.terrain.sections) == 30

    game.survey.uncover(-1)
    world.tick(survey.SWEEP_TICKS)

    assert len(game.terrain.sections) == len(world.shim.watched) == 10
