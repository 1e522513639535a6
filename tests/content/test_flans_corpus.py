import shutil

import numpy as np
import pytest
from pyquaternion import Quaternion
from pytest import approx

from vehicleframework.content.figures import FlightMode
from vehicleframework.content.flans.sketch.drawing import MAX_BOXES
from vehicleframework.content.flans.sketch.riders import EYE_HEIGHT
from vehicleframework.content.loader import load_content
from vehicleframework.content.models.shapes import corners_of
from vehicleframework.game.vocabulary import VOCABULARY


@pytest.fixture(scope="module")
def catalogs(corpus, tmp_path_factory):
    """Without the categories, and with them."""
    folder = tmp_path_factory.mktemp("flans")
    shutil.copytree(corpus / "flans", folder / "packs", ignore=shutil.ignore_patterns("categories"))
    bare = load_content(folder, VOCABULARY)
    shutil.copytree(corpus / "flans/categories", folder / "categories")
    return bare, load_content(folder, VOCABULARY)


def inside(box, points):
    local = (np.array(points) - box.corner) @ Quaternion(box.rotation).rotation_matrix
    return ((local > 0) & (local < box.size)).all(axis=-1).any()


def test_every_definition_loads_cleanly(catalogs):
    assert [(len(catalog.vehicles), catalog.diagnostics) for catalog in catalogs] == [(40, ()), (40, ())]


def test_the_categories_reach_their_items(catalogs):
    bare, categorized = ({id for id, kind in c.vehicles.items() if kind.physics.mass_kg} for c in catalogs)
    assert (len(bare), len(categorized)) == (0, 13)
    chinook = catalogs[1].vehicles["chinook"]
    assert (chinook.physics.flight_mode, chinook.physics.rotor_count) == (FlightMode.HELICOPTER, 2)
    assert len(chinook.seats) == 26


def test_the_torpedo_boat_has_its_real_size_and_stands_on_its_keel(catalogs):
    core = catalogs[0].vehicles["s100"].physics.parts["core"]
    assert (core.high[2] - core.low[2], core.high[0] - core.low[0]) == approx((35.1, 5.3), abs=0.06)
    assert core.low[1] == 0


def test_every_model_is_small_and_stands_on_its_floor(catalogs):
    for id, vehicle in catalogs[1].vehicles.items():
        model = catalogs[1].model_of(vehicle)
        assert len(model.boxes) <= MAX_BOXES, id
        assert min(corners_of(box)[:, 1].min() for box in model.boxes) == approx(0, abs=0.15), id


def test_no_head_is_buried_and_every_driver_sees_ahead(catalogs):
    blind = set()
    for id, vehicle in catalogs[1].vehicles.items():
        model = catalogs[1].model_of(vehicle)
        eyes = [np.add(model.bones[seat.bone].position, (0, EYE_HEIGHT, 0)) for seat in vehicle.seats]
        sight = [np.add(eyes[0], (0, 0, ahead)) for ahead in np.arange(0, 40, 0.1)]
        walls = [box for box in model.boxes if "glass" not in box.block and box.size[2] > 0.09]
        blind |= {id for box in walls if inside(box, eyes + sight)}
    assert blind == set()
