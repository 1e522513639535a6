import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from vehicleframework.content.flans import packs

TRUCK = {"vehicles/Truck.txt": "ShortName Truck"}


def zipped(files, compression=ZIP_DEFLATED):
    content = io.BytesIO()
    with ZipFile(content, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("archive", ["War Pack.zip", "war.JAR"])
@pytest.mark.parametrize("inside", ["", "definitions/", "War/definitions/"])
def test_a_pack_loads_from_its_archive(plugin_folder, archive, inside):
    files = {
        f"{inside}vehicles/Truck.txt": "ShortName Truck\nRealMassKg x",
        "__MACOSX/vehicles/._Truck.txt": "\0",
        "guns/Rifle.txt": "ShortName Rifle",
    }
    fault = plugin_folder.write(f"packs/{archive}", zipped(files)).fault()
    assert (fault.file, fault.line) == (f"packs/{archive}/{inside}vehicles/Truck.txt", 2)
    assert set(plugin_folder.catalog.vehicles) == {"cart", "truck"}


def test_an_archive_that_is_half_uploaded_keeps_its_vehicles(plugin_folder):
    plugin_folder.write("packs/war.zip", zipped(TRUCK)).load()
    fault = plugin_folder.write("packs/war.zip", zipped(TRUCK)[:40]).fault()
    assert (fault.severity, fault.file) == ("error", "packs/war.zip")
    assert "truck" in plugin_folder.catalog.vehicles


@pytest.mark.parametrize(
    "limit", ["MAX_ARCHIVE_MIB", "MAX_ARCHIVED_DEFINITIONS", "MAX_ARCHIVED_TEXT_MIB", "MAX_DEFINITION_MIB"]
)
def test_an_archive_beyond_a_limit_is_refused(plugin_folder, monkeypatch, limit):
    monkeypatch.setattr(packs, limit, 0)
    assert "limit" in plugin_folder.write("packs/war.zip", zipped(TRUCK)).fault().message
    assert "truck" not in plugin_folder.catalog.vehicles


def test_only_deflate_is_unpacked(plugin_folder):
    assert "Deflate" in plugin_folder.write("packs/war.zip", zipped(TRUCK, ZIP_BZIP2)).fault().message


@pytest.mark.parametrize("name", ["packs/Truck.txt", "packs/vehicles/Truck.txt", "packs/war.rar"])
def test_what_is_not_a_pack_is_told_what_one_is(plugin_folder, name):
    assert "a pack is a folder" in plugin_folder.write(name, "ShortName Truck").fault().message


def test_engines_come_from_their_file_and_from_parts(plugin_folder):
    plugin_folder.write("engines.yml", "Tuned: {item: v.furnace, engine-speed: 1.25}")
    plugin_folder.write(
        "packs/war/parts/V8.txt", "Name V8 Engine\nShortName v8\nCategory Engine\nEngineSpeed 1.5F"
    )
    plugin_folder.write("packs/war/parts/V4.txt", "ShortName v4\ncategory engine")
    plugin_folder.write("packs/war/parts/Wing.txt", "ShortName wing\nCategory Wing\nEngineSpeed 9")
    catalog = plugin_folder.load()
    speeds = {id: engine.engine_speed for id, engine in catalog.engines.items()}
    assert (speeds, catalog.diagnostics) == ({"tuned": 1.25, "v4": 1, "v8": 1.5}, ())
    assert (catalog.engines["v8"].name, catalog.engines["tuned"].item.material) == ("V8 Engine", "furnace")


def test_the_owners_engine_wins_and_survives_a_faulty_edit(plugin_folder):
    plugin_folder.write("packs/war/parts/V8.txt", "ShortName v8\nCategory Engine")
    assert "engines.yml" in plugin_folder.write("engines.yml", "v8: {engine-speed: 2}").fault().message
    catalog = plugin_folder.write("engines.yml", "v8: {engine-speed: 0}").load()
    assert (catalog.errors[0].key, catalog.engines["v8"].engine_speed) == ("engine-speed", 2)
