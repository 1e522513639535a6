import pytest

PHYSICS = "  physics:\n    RealMassKg: 1113\n    RealMaxSpeedKmh: 105\n"
BURNS_COAL = "    engine: {fuel: Coal}\n"


@pytest.mark.parametrize(
    ("mass_line", "line", "key", "says"),
    [
        ("\tRealMassKg: 900", 16, "RealMassKg", "tab"),
        ("    RealMassKg: 900\n    RealMassKg: 800", 17, "physics.RealMassKg", "duplicate key"),
        ("    RealMassKg: 900\n    real-mass-kg: 800", 17, "physics.real-mass-kg", "duplicate key"),
        ("    RealMassKg: -900", 16, "physics.RealMassKg", 'greater than 0, not "-900"'),
        ("    RealMassKg: .nan", 16, "physics.RealMassKg", '".nan"'),
        ("    RealMassKg: heavy", 16, "physics.RealMassKg", '"heavy"'),
    ],
)
def test_a_faulty_edit_is_reported_and_the_last_good_vehicle_stays(plugin_folder, mass_line, line, key, says):
    good = plugin_folder.write_cart(PHYSICS).cart()
    plugin_folder.write_cart(PHYSICS.replace("    RealMassKg: 1113", mass_line))
    for _ in range(2):
        fault = plugin_folder.fault()
        assert (fault.severity, fault.file, fault.line, fault.key) == (
            "error",
            "vehicles/cart.yml",
            line,
            key,
        )
        assert says in fault.message
        assert plugin_folder.catalog.vehicles["cart"] is good


def test_a_misspelt_key_warns_with_the_nearest_one(plugin_folder):
    fault = plugin_folder.write_cart(swap=("health", "helth")).fault()
    assert fault.severity == "warning"
    assert str(fault) == (
        'vehicles/cart.yml:14: components.hull.helth: unknown key, ignored; did you mean "health"?'
    )


@pytest.mark.parametrize("slip", [("health", "helth"), ("name:", "namme:"), ("RealMassKg", "RealMasKg")])
def test_an_edit_that_misspells_a_key_is_held_back(plugin_folder, slip):
    good = plugin_folder.write_cart(PHYSICS).cart()
    catalog = plugin_folder.write_cart(PHYSICS.replace(*slip), swap=slip).load()
    (error,) = catalog.diagnostics
    assert (error.severity, error.key.rpartition(".")[2]) == ("error", slip[1].strip(":"))
    assert f'did you mean "{slip[0].strip(":")}"?' in error.message
    assert catalog.vehicles["cart"] is good


def test_an_old_misspelling_or_a_note_holds_back_no_edit(plugin_folder):
    plugin_folder.write_cart(PHYSICS, swap=("health", "helth")).load()
    edited = PHYSICS.replace("105", "80") + "  my-notes: slower\n"
    catalog = plugin_folder.write_cart(edited, swap=("health", "helth")).load()
    assert (catalog.errors, catalog.vehicles["cart"].physics.max_speed_kmh) == ([], 80)


def test_with_no_last_good_vehicle_a_malformed_figure_is_dropped(plugin_folder):
    for top_speed in (105, 80):
        plugin_folder.write_cart(PHYSICS.replace("1113", "-1").replace("105", str(top_speed)))
        assert plugin_folder.fault().severity == "error"
        physics = plugin_folder.catalog.vehicles["cart"].physics
        assert (physics.mass_kg, physics.max_speed_kmh) == (None, top_speed)


def test_a_mended_file_takes_effect(plugin_folder):
    plugin_folder.cart()
    plugin_folder.write_cart(swap=("50", "-1")).load()
    assert plugin_folder.write_cart(swap=("50", "70")).cart().components.hull.health == 70


def test_a_bad_vehicle_spares_its_neighbour_in_the_file(plugin_folder):
    assert list(plugin_folder.write_cart("wreck:\n  name: Wreck\n").load().vehicles) == ["cart"]


def test_the_ids_of_a_deleted_file_go(plugin_folder):
    plugin_folder.cart()
    plugin_folder.write("vehicles/cart.yml", "\tbroken").load()
    (plugin_folder.path / "vehicles/cart.yml").unlink()
    assert plugin_folder.load().vehicles == {}


def test_a_broken_fuel_file_keeps_its_fuels_and_their_vehicles(plugin_folder):
    plugin_folder.write("fuel.yml", "coal: {amount: 7}").write_cart(BURNS_COAL).cart()
    assert plugin_folder.write("fuel.yml", "coal: {amount: 9").fault().file == "fuel.yml"
    assert plugin_folder.catalog.fuels["coal"].amount == 7
    assert plugin_folder.catalog.vehicles["cart"].components.engine.fuel == "coal"


def test_no_vehicle_outlives_its_fuel(plugin_folder):
    plugin_folder.write("fuel.yml", "coal: {amount: 7}").write_cart(BURNS_COAL).cart()
    (plugin_folder.path / "fuel.yml").unlink()
    assert plugin_folder.fault().key == "components.engine.fuel"
    assert plugin_folder.catalog.vehicles == {}


def test_a_broken_template_keeps_its_last_good_version(plugin_folder):
    plugin_folder.write("templates/armor/a.yml", "tin: {bullet: 2}").write_cart("      armor: tin\n").cart()
    plugin_folder.write("templates/armor/a.yml", "tin: {bullet: lots}")
    plugin_folder.write_cart("      armor: tin\n", swap=("50", "70"))
    hull = plugin_folder.load().vehicles["cart"].components.hull
    assert (hull.health, hull.damage) == (70, {"bullet": 2})


def test_a_broken_model_keeps_its_last_good_version(plugin_folder):
    cart = plugin_folder.cart()
    good = plugin_folder.catalog.model_of(cart)
    assert plugin_folder.write("models/cart.yml", "boxes: 3").fault().file == "models/cart.yml"
    assert plugin_folder.catalog.model_of(cart) == good


def test_a_faulty_config_keeps_the_last_good_one(plugin_folder):
    plugin_folder.write("config.yml", "despawn-distance: 100").load()
    assert plugin_folder.write("config.yml", "despawn-distance: far").load().config.despawn_distance == 100


def test_a_later_file_replaces_a_vehicle_of_the_same_id(plugin_folder):
    copy = plugin_folder.read("vehicles/cart.yml").replace("cart:\n", "CART:\n").replace("50", "60")
    fault = plugin_folder.write("vehicles/copy.yml", copy).fault()
    assert (fault.severity, fault.file) == ("warning", "vehicles/copy.yml")
    assert plugin_folder.catalog.vehicles["cart"].components.hull.health == 60
