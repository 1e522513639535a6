from dataclasses import replace

from pyquaternion import Quaternion
from pytest import approx

from physics.proving_ground import AT_THE_WHEEL
from physics.shipyard import LAUNCH, SURFACE, box, defined, flood, launch, measure_kmh, run, settle
from vehicleframework.content.figures import Kind
from vehicleframework.geometry.rotations import freeze

COMPARTMENTS = ("core", "buoyancy", "bow", "stern", "midsection", "left", "right", "port")
EPIC = replace(LAUNCH, epic_ship=True, parts=dict.fromkeys(COMPARTMENTS, box(2, 2, 6)))
LEVEL = SURFACE - 1.5
ROLL_DEG_TICK, PITCH_DEG_TICK = 0.0286, 0.0143


def over(nose_down_deg, left_down_deg):
    pitch = Quaternion(axis=(1, 0, 0), degrees=nose_down_deg)
    return pitch * Quaternion(axis=(0, 0, -1), degrees=left_down_deg)


def rises(world, fleet):
    before = [ship.y for ship in fleet]
    world.tick()
    return [ship.y - y for ship, y in zip(fleet, before, strict=True)]


def test_a_lost_compartment_sinks_it_slowly_and_lists_it_that_way(world):
    flood(world)
    named_for_sailors = {"core": box(2, 2, 6), "port": box(1, 1, 1), "starboard": box(1, 1, 1)}
    cases = [
        (EPIC, "bow", -1, 0),
        (EPIC, "stern", 1, 0),
        (EPIC, "midsection", 0, 0),
        (EPIC, "left", 0, -1),
        (replace(EPIC, kind=Kind.PLANE), "right", 0, 1),
        (replace(EPIC, parts=named_for_sailors), "port", 0, -1),
        (replace(EPIC, parts=named_for_sailors), "starboard", 0, 1),
    ]
    fleet = [launch(world, defined(figures)).press(parts={lost: 0}) for figures, lost, _, _ in cases]
    launch(world, defined(EPIC), throttle=1).press(steer=1)
    assert rises(world, fleet) == approx([-0.35 * 0.5] * len(fleet))
    run(world, 98)
    assert rises(world, fleet) == approx([-0.009] * len(fleet))
    assert [ship.pitch for ship in fleet] == approx([100 * PITCH_DEG_TICK * c[2] for c in cases], abs=0.01)
    assert [ship.roll for ship in fleet] == approx([100 * ROLL_DEG_TICK * c[3] for c in cases], abs=0.01)


def test_what_does_not_sink_it(world):
    flood(world)
    cases = [
        (replace(EPIC, epic_ship=False), {"bow": 0, "buoyancy": 0}),
        (EPIC, {"bow": 0.01, "buoyancy": 0.1}),
        (EPIC, {"port": 0}),
        (EPIC, {"starboard": 0}),
        (replace(EPIC, parts={"core": box(2, 2, 6), "bow": box(1, 1, 1, health=0)}), {"bow": 0}),
    ]
    fleet = [launch(world, defined(figures)).press(parts=parts) for figures, parts in cases]
    settle(world, within=2)
    assert [(ship.y, ship.roll, ship.pitch) for ship in fleet] == [(LEVEL, 0, 0)] * len(cases)


def test_buoyancy_sets_its_recovery_from_the_deep(world):
    flood(world)
    shares = (1, 0.6, 0.3, 0)
    fleet = [launch(world, defined(EPIC), draft=11).press(parts={"buoyancy": share}) for share in shares]
    run(world, 25)
    assert rises(world, fleet) == approx([0.3 * (1.1 * share - 0.5) for share in shares], abs=1e-4)


def test_buoyancy_weakens_its_lift_near_the_surface(world):
    flood(world)
    fleet = [launch(world, defined(EPIC), draft=2).press(parts={"buoyancy": share}) for share in (1, 0.5)]
    assert rises(world, fleet) == approx([0.35 * 0.08 * 0.5, 0.35 * 0.08 * 0.5 / 2])


def test_buoyancy_and_shallows_cap_the_throttle(world):
    flood(world).fill((-99, 30, 500), (99, 59, 700), "stone")
    cases = [(0, 1, 1, 36), (0, 0.5, 1, 18), (0, 0.5, -1, 9), (0, 0.05, 1, 0)]
    cases += [(600, 1, 1, 0.3 * 36), (600, 1, -1, 0.3 * 18), (600, 0.2, 1, 0.2 * 36)]
    fleet = [
        launch(world, defined(EPIC), z=z).press(pedal=way, parts={"buoyancy": share})
        for z, share, way, _ in cases
    ]
    fleet.append(launch(world, defined(LAUNCH), z=600).press(pedal=1))
    run(world, 80)
    assert measure_kmh(world, fleet) == approx([*(case[3] for case in cases), 36], rel=0.01)


def test_it_is_wrecked_fifteen_blocks_down(world):
    flood(world)
    doomed = launch(world, defined(EPIC)).press(parts={"buoyancy": 0.05})
    launch(world, defined(EPIC), draft=18)
    assert next(step.wrecked for step in (world.tick() for _ in range(150)) if step.wrecked) == [0]
    assert 15 < LEVEL - doomed.y < 15.3


def test_a_wreck_in_the_shallows_lies_on_the_bottom_at_its_greatest_list(world):
    wreck = launch(flood(world, depth=3), defined(EPIC))
    listing = replace(world.motion.remove(0), attitude=freeze(over(34, 85)))
    world.motion.add(0, "world", wreck.resolved, listing, AT_THE_WHEEL)
    wreck.park(parts={"left": 0, "bow": 0})
    assert (wreck.y, world.last.wrecked) == (61, [])
    assert Quaternion.absolute_distance(Quaternion(wreck.state.attitude), over(34.38, 85.94)) < 1e-4


def test_repairs_raise_and_level_it_even_after_a_reload(world):
    ship = launch(flood(world), defined(EPIC))
    ship.run(60, parts={"right": 0, "stern": 0})
    world.motion.add(0, "world", ship.resolved, world.motion.remove(0), AT_THE_WHEEL)
    ship.run(30)
    assert (ship.roll, ship.pitch) == approx((30 * ROLL_DEG_TICK, 30 * PITCH_DEG_TICK), abs=0.01)
    ship.park()
    assert (ship.y, ship.roll, ship.pitch) == approx((LEVEL, 0, 0))
