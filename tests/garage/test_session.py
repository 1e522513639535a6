import json
import os

import pytest
from pytest import approx

from vehicleframework.content.starter import write_starter
from vehicleframework.hosts.garage import course, panels, picture
from vehicleframework.hosts.garage.course import Start
from vehicleframework.hosts.garage.files import Watcher
from vehicleframework.hosts.garage.session import open_garage


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("garage")
    write_starter(folder)
    return folder


@pytest.fixture(scope="module")
def garage(folder):
    before = set(folder.rglob("*"))
    with open_garage(folder) as garage:
        yield garage
    assert set(folder.rglob("*")) == before


def position(garage):
    return picture.frame(garage)["poses"][0][:3]


def until(garage, done, seconds=20):
    for _ in range(seconds * 20):
        garage.tick()
        if done():
            return
    pytest.fail(f"{[*panels.condition(garage), *garage.messages]}")


def test_the_jeep_climbs_the_stairs_and_an_edit_slows_it(garage, folder):
    garage.pick("jeep")
    garage.driver.press("W")
    until(garage, lambda: position(garage)[1] == approx(68, abs=0.01))
    file = folder / "vehicles/jeep.yml"
    file.write_text(file.read_text("utf-8").replace("Kmh: 105", "Kmh: 9"), "utf-8")
    garage.reload()
    until(garage, lambda: next(panels.readout(garage)).startswith("9 km/h"))


@pytest.mark.long
def test_the_tank_loads_and_hits_a_target(garage):
    garage.pick("tank")
    garage.driver.look(0, 6)
    garage.push("RIGHT_CLICK")
    until(garage, lambda: list(garage.messages) == ["Loaded"])
    garage.push("LEFT_CLICK")
    until(garage, lambda: "Hit the target at 25 m" in garage.messages[-1], seconds=2)


@pytest.mark.long
@pytest.mark.parametrize(
    ("id", "start"),
    [
        ("torpedo_boat", Start.WATER),
        ("horse_cart", Start.STAIRS),
        ("jet", Start.RUNWAY),
        ("locomotive", Start.RAILS),
    ],
)
def test_each_class_drives_from_where_suits_it(garage, id, start):
    garage.pick(id)
    garage.driver.press("W")
    until(garage, lambda: position(garage)[2] > 8, seconds=30)
    assert garage.start is start
    assert position(garage)[0] == approx(course.LANES_X[start], abs=1)


@pytest.mark.long
def test_every_starter_can_be_boarded_drawn_and_described(garage):
    for id in garage.game.catalog.vehicles:
        garage.pick(id)
        garage.tick()
        body, frame = json.loads(json.dumps([picture.body(garage), picture.frame(garage)]))
        assert len(frame["poses"]) == 1 + body["joints"]
        assert frame["seat"] == next(iter(garage.seats()), None)
        assert "§" not in "".join([*panels.keys(garage), *panels.report(garage), *panels.condition(garage)])


def test_a_save_is_news_once_it_has_settled(tmp_path):
    for name in ("models/old/cart.yml", "data/vehicles.db"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    watcher = Watcher(tmp_path)
    os.utime(tmp_path / "data/vehicles.db", (1, 1))
    assert [watcher.has_news() for _ in range(2)] == [False, False]
    os.utime(tmp_path / "models/old/cart.yml", (1, 1))
    assert [watcher.has_news() for _ in range(3)] == [False, True, False]
