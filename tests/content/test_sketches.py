import numpy as np
import pytest

from vehicleframework.content.flans.sketch.drawing import MAX_BOXES
from vehicleframework.content.models.shapes import bounds, corners_of

CORE = "SetupPart core 100 -32 0 -16 64 16 32"


def model_in(catalog):
    return catalog.model_of(catalog.vehicles["truck"])


@pytest.mark.parametrize(
    ("folder", "line"),
    [("vehicles", ""), ("vehicles", "Boat"), ("planes", ""), ("planes", "Mode Heli"), ("mechas", "")],
)
def test_a_definition_without_parts_gets_a_body_around_its_driver(define, folder, line):
    model = model_in(define(line, folder=folder))
    assert model.low[1] == 0
    assert all(
        low < at <= high
        for low, at, high in zip(model.low, model.bones["driver"].position, model.high, strict=True)
    )


def test_the_most_used_dye_is_the_paint(define):
    model = model_in(define(CORE, "AddDye 2 red", "AddDye 5 lightBlue", "AddDye 9 plaid"))
    assert model.boxes[0].block == "light_blue_concrete"


def test_wings_are_drawn_but_are_not_solid(define):
    wings = ["SetupPart leftWing 9 0 4 -80 16 2 64", "SetupPart rightWing 9 0 4 16 16 2 64"]
    model = model_in(define(CORE, *wings, folder="planes"))
    low, high = bounds(map(corners_of, model.boxes))
    assert (low[0], high[0], model.low[0], model.high[0]) == (-5, 5, -1, 1)


def test_a_warship_of_many_compartments_stays_within_the_boxes(define):
    decks = [f"SetupPart deck{n} 9 {n * 8} 0 -16 8 {8 + n} 32" for n in range(80)]
    catalog = define("Boat", CORE, *decks)
    assert len(catalog.vehicles["truck"].physics.parts) == 81
    assert len(model_in(catalog).boxes) <= MAX_BOXES


def test_a_tanks_turret_and_barrel_have_bones_and_the_turret_carries_its_crew(define):
    crew = ["Driver 0 20 0", "Passengers 1", "Passenger 1 26 4 0 core"]
    model = model_in(define("Tank true", CORE, "SetupPart turret 50 -16 16 -8 24 12 16", *crew))
    assert list(model.lineage("muzzle_align")) == ["muzzle_align", "muzzle", "barrel", "turret", "body"]
    assert (model.bones["driver"].parent, model.bones["passenger_1"].parent) == ("turret", "body")
    (turret_low, turret_high), (barrel_low, barrel_high) = (
        bounds(corners_of(box) for box in model.boxes if box.bone == bone) for bone in ("turret", "barrel")
    )
    assert np.subtract(turret_high, turret_low) == pytest.approx((1, 0.75, 1.5))
    assert model.bones["turret"].position == pytest.approx(np.add(turret_low, turret_high) / 2)
    assert (model.bones["barrel"].position[2], model.bones["muzzle"].position[2]) == (
        barrel_low[2],
        barrel_high[2],
    )


def test_a_helicopters_rotors_spin_about_their_middles(define):
    model = model_in(define("Mode Heli", CORE, folder="planes"))
    spins = {bone: track.rotation[-1].value for bone, track in model.animations["spin"].tracks.items()}
    assert spins == {"rotor_0": (0, 360, 0), "rotor_1": (360, 0, 0)}
    for bone in spins:
        blades = np.concatenate([corners_of(box) for box in model.boxes if box.bone == bone])
        assert blades.mean(axis=0) == pytest.approx(model.bones[bone].position)


@pytest.mark.parametrize(("line", "front_lock"), [("", 30), ("Tank true", 0)])
def test_wheels_roll_and_a_cars_front_ones_steer(define, line, front_lock):
    model = model_in(define(line, CORE))
    back_to_front = sorted(model.wheels, key=lambda bone: model.bones[bone].position[2])
    assert [model.wheels[bone].lock_degrees for bone in back_to_front] == [0, 0, front_lock, front_lock]
    assert all(sum(box.bone == bone for box in model.boxes) == 2 for bone in model.wheels)
