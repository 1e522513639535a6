def test_a_new_vehicle_drives_after_a_reload(world, alex):
    assert "models/buggy.yml, vehicles/buggy.yml" in alex.type("/vf new CAR Buggy")[0]
    assert "buggy" not in world.engine.game.catalog.vehicles
    alex.type("/vf reload")
    buggy = world.spawn("buggy")
    alex.board(buggy).hold("W", seconds=2)
    assert buggy.position.z > 1


def test_new_refuses_what_would_do_harm(folder, alex, guest):
    before = {path: path.read_bytes() for path in folder.rglob("*.yml")}
    assert "jeep.yml exists already" in alex.type("/vf new tank jeep")[0]
    assert "An id" in alex.type("/vf new car ../config")[0]
    assert "helicopter" in alex.type("/vf new rocket mine")[0]
    assert "vf.admin" in guest.type("/vf new car mine")[0]
    assert {path: path.read_bytes() for path in folder.rglob("*.yml")} == before


def test_check_reports_in_chat_and_applies_nothing(world, alex, edit):
    edit("RealMaxSpeedKmh: 105", "RealMaxSpeedKmh: 50")
    edit("fuel: petrol", "fuel: petrl", "vehicles/tank.yml")
    answer = alex.type("/vf check")
    assert answer[0].startswith("vehicles/tank.yml:")
    assert 'did you mean "petrol"' in answer[0]
    assert "errors: 1" in answer[-1]
    for catalog in (world.engine.game.catalog, world.backstage.catalog):
        assert catalog.vehicles["jeep"].physics.max_speed_kmh == 105
