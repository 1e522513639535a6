import math

import pytest
from pytest import approx

from physics.gunnery.firing_range import loaded
from vehicleframework.content.figures import Figures, Part, Plate
from vehicleframework.physics.gunnery.armour import judge, part_at
from vehicleframework.physics.gunnery.impacts import Struck

TANK = Figures(
    parts={
        "core": Part(100, (-1, 0, -3), (1, 2, 3)),
        "turret": Part(50, (-1, 2, -1), (1, 3, 1)),
        "lefttrack": Part(20, (1, 0, -3), (1.5, 1, 3)),
    },
    armour={
        "ArmorFrontMm": Plate(50, 60),
        "ArmorFrontVsHeatMm": Plate(200),
        "ArmorSideMm": Plate(40),
        "ArmorTopMm": Plate(10),
        "TurretArmorFrontMm": Plate(90),
        "TurretArmorSideMm": Plate(70),
        "PartArmorMm lefttrack": Plate(20),
    },
)


def hit(figures, point, direction, normal=(0, 0, 1), turret_yaw=0, **ammunition):
    return judge(figures, loaded(**ammunition), Struck(0, 1, point, direction, normal), turret_yaw)


@pytest.mark.parametrize(
    ("point", "direction", "part", "plate", "effective_mm"),
    [
        ((0, 1, 3), (0, 0, -1), "core", "ArmorFrontMm", 100),
        ((0, 1, 3), (0, -(3**0.5), -1), "core", "ArmorFrontMm", 50),
        ((-1, 1, 0), (1, 0, 0), "core", "ArmorSideMm", 40),
        ((-1, 1, 0), (1, 0, 1), "core", "ArmorSideMm", 40 * 2**0.5),
        ((-1, 1, -2.9), (0.01, 0, -1), "core", "ArmorSideMm", 40 / math.cos(math.radians(80))),
        ((0, 1, -3), (0, 0, 1), "core", None, 0),
        ((0, 2.5, 3), (0, 0, -1), "turret", "TurretArmorFrontMm", 90),
        ((0, 3, 0), (0, -1, 0), "turret", "ArmorTopMm", 10),
        ((1.5, 0.5, 0), (-1, 0, 0), "lefttrack", "PartArmorMm lefttrack", 20),
    ],
)
def test_the_face_its_slope_and_the_angle_decide(point, direction, part, plate, effective_mm):
    verdict = hit(TANK, point, direction)
    assert (verdict.part, verdict.plate, verdict.effective_mm) == (part, plate, approx(effective_mm))


def test_a_round_goes_through_what_is_no_thicker_than_its_penetration():
    front = (TANK, (0, 1, 3), (0, 0, -1))
    assert [hit(*front, penetration_mm=mm).pierced for mm in (99, 101)] == [False, True]
    assert hit(*front).pierced


def test_a_shaped_charge_meets_its_own_figure_where_there_is_one():
    assert hit(TANK, (0, 1, 3), (0, 0, -1), penetration_mm=300, heat=True).effective_mm == approx(400)
    assert hit(TANK, (-1, 1, 0), (1, 0, 0), penetration_mm=300, heat=True).effective_mm == approx(40)


def test_a_turret_takes_its_front_with_it():
    from_the_left = (TANK, (1.5, 2.5, 0), (-1, 0, 0))
    assert hit(*from_the_left).plate == "TurretArmorSideMm"
    assert hit(*from_the_left, turret_yaw=math.pi / 2).plate == "TurretArmorFrontMm"


def test_ship_plates_cover_their_parts_or_else_the_faces_of_the_hull():
    plates = {"ArmorBeltMm": Plate(80), "ArmorDeckMm": Plate(30), "ArmorMachineryMm": Plate(55)}
    bare = Figures(armour=plates)
    assert hit(bare, (2, 0, 0), (-1, 0, 0), normal=(1, 0, 0)).effective_mm == 80
    assert hit(bare, (0, 2, 0), (0, -1, 0), normal=(0, 1, 0)).effective_mm == 30
    for part, plate in (("engineroom2", "ArmorMachineryMm"), ("superstructure", None)):
        ship = Figures(parts={part: Part(1, (-2, -2, -2), (2, 2, 2))}, armour=plates)
        assert hit(ship, (2, 0, 0), (-1, 0, 0)).plate == plate


def test_a_line_that_misses_every_part_counts_against_the_nearest():
    assert part_at(TANK, (1.9, 0.2, 0), (0, 0, 1)) == "lefttrack"
    assert part_at(TANK, (-1, 0.5, 0), (1, 0, 0)) == "core"
    assert part_at(Figures(), (0, 0, 0), (1, 0, 0)) is None
