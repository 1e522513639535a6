import pytest
from pytest import approx

from vehicleframework.content.senses import Cue

PANZER = """\
ShortName Panzer IV
Name Medium Tank
Tank true
RealMassKg 25000
RealEnginePowerKw 220
ArmorSideMm 30
Driver 0 20 0
Passenger 1 -20 10 0
SetupPart core 500 -40 -8 -20 80 24 40
SetupPart turret 200 -14 16 -14 28 12 28
WheelPosition 0 -30 -10 -16
WheelPosition 1 30 -10 16
"""
GUN = """\
  weapons:
    gun: {seat: driver, body-bone: turret, head-bone: barrel, bones: [muzzle.muzzle_align]}
"""


@pytest.fixture
def arm(plugin_folder):
    plugin_folder.write("packs/war/vehicles/Panzer.txt", PANZER)

    def arm(more=GUN, id="panzer_iv", definition="Panzer IV"):
        return plugin_folder.write("vehicles/armed.yml", f"{id}:\n  definition: {definition}\n{more}").load()

    return arm


def test_with_the_same_id_it_is_the_definition_and_its_own_keys(plugin_folder, arm):
    before = plugin_folder.load()
    after = arm()
    plain, armed = before.vehicles["panzer_iv"], after.vehicles["panzer_iv"]
    assert after.diagnostics == ()
    assert list(armed.weapons) == ["gun"]
    assert armed.model_copy(update={"weapons": {}, "definition": None}) == plain
    assert after.model_of(armed) == before.model_of(plain)


def test_with_another_id_both_exist(arm):
    more = "  name: Staff\n  skins:\n    crate: {model: cart}\n  seats: [captain(driver)]\n"
    catalog = arm(more, id="command")
    command = catalog.vehicles["command"]
    assert (command.name, list(command.skins), len(command.seats)) == (
        "Staff",
        ["default", "crate"],
        1,
    )
    assert (catalog.errors, catalog.vehicles["panzer_iv"].name) == ([], "Medium Tank")


def test_a_figure_replaces_the_definitions_in_any_spelling_or_unit(arm):
    catalog = arm("  physics: {MassKg: 30000, RealEnginePowerHp: 100, ArmorFrontMm: 80}\n")
    figures = catalog.vehicles["panzer_iv"].physics
    assert (figures.mass_kg, figures.power_kw, figures.tank) == (30000, approx(74.57, abs=0.01), True)
    plates = {key: plate.thickness_mm for key, plate in figures.armour.items()}
    assert (plates, set(figures.parts)) == ({"ArmorFrontMm": 80, "ArmorSideMm": 30}, {"core", "turret"})


@pytest.mark.parametrize(
    ("more", "definition", "line", "words"),
    [
        ("", "Panzer VI", 2, 'no definition "panzer_vi" in packs/; did you mean "panzer_iv"?'),
        ("", "[a, b]", 2, "must be the id of one definition"),
        ("  physics:\n    SetupPart: core 1 0 0 0 1 1 1\n", "panzer_iv", 4, "comes from the definition"),
        ("  weapons:\n    gun: {seat: drivr}\n", "panzer_iv", 4, 'did you mean "driver"?'),
    ],
)
def test_a_fault_is_reported_at_its_line_and_the_last_good_version_stays(arm, more, definition, line, words):
    good = arm().vehicles["panzer_iv"]
    catalog = arm(more, definition=definition)
    (fault,) = catalog.diagnostics
    assert (fault.severity, fault.file, fault.line) == ("error", "vehicles/armed.yml", line)
    assert words in fault.message
    assert catalog.vehicles["panzer_iv"] == good


def test_a_first_attempt_that_fails_leaves_the_definition_as_it_was(arm):
    catalog = arm("  towable: perhaps\n")
    assert [found.key for found in catalog.diagnostics] == ["towable"]
    assert catalog.vehicles["panzer_iv"].name == "Medium Tank"


def test_it_outlives_its_pack_until_the_next_start(plugin_folder, arm):
    before = arm()
    (plugin_folder.path / "packs/war/vehicles/Panzer.txt").unlink()
    for _ in range(2):
        assert plugin_folder.fault().key == "definition"
        after = plugin_folder.catalog
        assert after.model_of(after.vehicles["panzer_iv"]) == before.model_of(before.vehicles["panzer_iv"])


def test_a_vehicle_that_takes_the_id_of_another_definition_still_draws_the_warning(plugin_folder, arm):
    plugin_folder.write("packs/war/vehicles/Truck.txt", "ShortName Truck")
    (warning,) = arm(id="truck").diagnostics
    assert (warning.file, warning.severity) == ("packs/war/vehicles/Truck.txt", "warning")


def test_propellers_spin_in_a_state_that_the_yaml_adds(plugin_folder, arm):
    plugin_folder.write("packs/war/planes/Gnat.txt", "ShortName Gnat\nPropeller 0 30 10 0 core")
    gnat = arm("  states:\n    flying: {keybinds: {W: FORWARD}}\n", "gnat", "gnat").vehicles["gnat"]
    assert gnat.states.flying.animations == gnat.states.ground.animations == {Cue.ENGINE_ACTIVE: ("spin",)}
