def test_stats_count_awake_parked_and_stored_vehicles(world):
    ada = world.player("Ada")
    world.store("jeep", at=(5000, 64, 0))
    jeeps = [world.spawn("jeep", at=(x, 64, 0)) for x in (0, 8, 16)]
    world.wait(1)
    ada.board(jeeps[0]).press("W")

    lines = ada.type("/vf stats")

    assert "Vehicles: 1 awake, 2 parked, 1 stored" in lines
    assert any(line.startswith("Bridge delay") for line in lines)
