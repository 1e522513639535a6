import math
from itertools import combinations

import pytest

from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY


@pytest.fixture(scope="module")
def java_catalog(corpus):
    return load_content(corpus / "vehicleframework", VOCABULARY)


def test_twelve_vehicles_load_with_no_error(java_catalog):
    assert (len(java_catalog.vehicles), java_catalog.errors) == (12, [])


def test_only_the_misindented_keys_are_unknown(java_catalog):
    unknown = [warning for warning in java_catalog.warnings if "unknown key" in warning.message]
    assert [warning.key for warning in unknown] == ["cluster.flame", "cluster.spark"]
    assert 'under "particles"' in unknown[0].message


def test_thirteen_missing_skins_make_one_warning(java_catalog):
    keys = [warning.key for warning in java_catalog.warnings if warning.file == "vehicles/biplane.yml"]
    assert [key for key in keys if key.startswith("skins")] == ["skins.biplane.model"]


def test_the_small_car_has_its_gears_in_order(java_catalog):
    engine = java_catalog.vehicles["small_car"].components.geared_engine
    assert [(gear.min, gear.max) for gear in engine.gears.values()] == [
        (-20, 0),
        (0, 40),
        (40, 75),
        (75, 100),
    ]
    assert (engine.start_gear, engine.fuel) == (1, "arcane_fuel")


def test_y_is_a_key_like_any_other(java_catalog):
    assert java_catalog.vehicles["biplane"].states.ground.switch_parameters.velocity.y == (-1, 1)


def test_stand_ins_seat_everyone_apart_and_inside(java_catalog):
    for vehicle in java_catalog.vehicles.values():
        model = java_catalog.model_of(vehicle)
        places = [model.bones[seat.bone].position for seat in vehicle.seats]
        assert all(math.dist(a, b) >= 0.69 for a, b in combinations(places, 2))
        assert all(model.low[axis] < place[axis] < model.high[axis] for place in places for axis in range(3))


def test_a_stand_in_has_probes_at_its_corners_and_points_forward(java_catalog):
    bones = java_catalog.model_of(java_catalog.vehicles["horse_cart"]).bones
    probes = [bones[f"ground_{corner}"].position for corner in ("fl", "fr", "bl", "br")]
    assert [(x > 0, z > 0) for x, _, z in probes] == [
        (True, True),
        (False, True),
        (True, False),
        (False, False),
    ]
    for base, align in (("move", "movealign"), ("exit2", "exitalign2")):
        assert bones[align].position[:2] == bones[base].position[:2]
        assert bones[align].position[2] > bones[base].position[2]
