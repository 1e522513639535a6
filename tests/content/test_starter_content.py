import math
import shutil

import pytest

from vehicleframework.content.config import Config
from vehicleframework.content.loader import load_content
from vehicleframework.content.models.shapes import corners_of
from vehicleframework.content.starter import is_new, write_starter
from vehicleframework.game.vocabulary import VOCABULARY


@pytest.fixture(scope="module")
def starter_catalog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter(folder)
    return load_content(folder, VOCABULARY)


def test_the_starter_loads_cleanly_and_shows_the_default_settings(starter_catalog):
    assert starter_catalog.diagnostics == ()
    assert starter_catalog.config == Config()


def test_the_jeep_has_a_willys_figures_and_turns_in_six_metres(starter_catalog):
    physics = starter_catalog.vehicles["jeep"].physics
    assert (physics.mass_kg, physics.power_kw, physics.max_speed_kmh) == (1113, 44, 105)
    assert 105 / 3.6 / math.radians(physics.turn_rate_deg_s) == pytest.approx(6, abs=0.1)


def test_the_jeeps_driver_sees_over_it(starter_catalog):
    model = starter_catalog.model_of(starter_catalog.vehicles["jeep"])
    eyes_y = model.bones["driver"].position[1] + 1.0
    assert max(corners_of(box)[:, 1].max() for box in model.boxes) < eyes_y - 0.15
    assert len(model.boxes) <= 34


def test_a_folder_is_new_until_it_has_content(tmp_path):
    assert is_new(tmp_path / "absent")
    (tmp_path / "runtime").mkdir()
    (tmp_path / "python").mkdir()
    (tmp_path / ".DS_Store").touch()
    (tmp_path / "config.yml").write_bytes(b"python: mine")
    assert is_new(tmp_path)
    assert tmp_path / "config.yml" not in write_starter(tmp_path)
    assert (tmp_path / "config.yml").read_bytes() == b"python: mine"
    assert not is_new(tmp_path)


def test_a_start_that_was_cut_short_is_completed(tmp_path, monkeypatch):
    copy = shutil.copyfile

    def fill_the_disk_at_the_jeep(source, target):
        if source.name == "jeep.yml":
            target.write_bytes(b"jeep:\n  na")
            raise OSError("no space left")
        return copy(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", fill_the_disk_at_the_jeep)
        with pytest.raises(OSError, match="no space"):
            write_starter(tmp_path)
    assert is_new(tmp_path)
    write_starter(tmp_path)
    assert not is_new(tmp_path)
    assert "jeep" in load_content(tmp_path, VOCABULARY).vehicles
