import json

import pytest

FILE = "categories/vehicle_categories.json"
HEAVY = {"properties": {"RealMassKg": 2400}, "items": ["TRUCK"]}


@pytest.fixture
def categorize(plugin_folder, define):
    def load(categories, *lines):
        plugin_folder.write(FILE, json.dumps(categories, indent="\t"))
        return define(*lines)

    return load


def figures(catalog):
    return catalog.vehicles["truck"].physics


@pytest.mark.parametrize(
    ("mode", "own", "mass"),
    [
        ("append", "RealMassKg 5", 2400),
        ("replace", "RealMassKg x", 2400),
        ("ifAbsent", "MassKg 5", 5),
        ("ifabsent", "RealMassKg", 2400),
    ],
)
def test_modes(categorize, mode, own, mass):
    catalog = categorize({"Heavy": HEAVY | {"propertyModes": {"realmasskg": mode}}}, own)
    assert (figures(catalog).mass_kg, catalog.diagnostics) == (mass, ())


@pytest.mark.parametrize(
    ("mode", "parts"), [("append", ["bay", "core", "turret"]), ("replace", ["core", "turret"])]
)
def test_each_element_of_a_list_is_a_line(categorize, mode, parts):
    armoured = {"properties": {"PartArmorMm": ["core 4", "turret 6"]}, "propertyModes": {"PartArmorMm": mode}}
    catalog = categorize({"Armoured": HEAVY | armoured}, "PartArmorMm bay 1")
    assert list(figures(catalog).armour) == [f"PartArmorMm {part}" for part in parts]


def test_an_exception_withholds_one_property(categorize):
    both = {"properties": {"RealMassKg": 9, "Tank": True}, "exceptions": {"RealMassKg": ["Truck"]}}
    truck = figures(categorize({"Both": HEAVY | both}))
    assert (truck.mass_kg, truck.tank) == (None, True)


def test_categories_apply_in_the_order_of_the_file(categorize):
    assert figures(categorize({"Z": HEAVY, "A": HEAVY | {"properties": {"RealMassKg": "7"}}})).mass_kg == 7


@pytest.mark.parametrize("parent", ["heavy", "default:Heavy"])
def test_an_heir_takes_properties_and_items(plugin_folder, categorize, parent):
    plugin_folder.write("packs/war/vehicles/Van.txt", "ShortName Van Two")
    heir = {"inherits": parent, "properties": {"Drag": 2}, "items": ["van"]}
    catalog = categorize({"Heir": heir, "Heavy": HEAVY})
    assert (catalog.vehicles["van_two"].physics.mass_kg, figures(catalog).drag) == (2400, 2)


@pytest.mark.parametrize(
    ("parent", "advice"),
    [("Other", "break the circle"), ("Othre", 'did you mean "Other"?'), ("default:Heavy", "no built-in")],
)
def test_a_circle_or_an_unknown_parent_skips_the_category(categorize, parent, advice):
    catalog = categorize({"Heavy": {"inherits": parent} | HEAVY, "Other": {"inherits": "Heavy"}})
    fault = catalog.errors[0]
    assert (fault.line, fault.key, figures(catalog).mass_kg) == (3, "Heavy.inherits", None)
    assert advice in fault.message


def test_a_file_applies_to_its_own_type_only(plugin_folder, define):
    plugin_folder.write("categories/plane_categories.json", json.dumps({"Heavy": HEAVY}))
    assert figures(define()).mass_kg is None


def test_a_yaml_vehicle_is_reached_only_through_its_physics_section(plugin_folder):
    plugin_folder.write(FILE, json.dumps({"Heavy": HEAVY | {"items": ["cart"]}}))
    assert plugin_folder.cart().physics is None
    assert plugin_folder.write_cart("  physics: {RealMassKg: 5}").cart().physics.mass_kg == 2400


def test_a_malformed_value_points_at_its_line_once(categorize):
    catalog = categorize({"Heavy": HEAVY | {"properties": {"Drag": 2, "RealMassKg": "lots"}}})
    (fault,) = catalog.diagnostics
    assert str(fault).startswith(f"{FILE}:5: Heavy.properties.RealMassKg: must be a plain number")
    assert (figures(catalog).mass_kg, figures(catalog).drag) == (None, 2)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('{\n"A": {\n"items": ["a"]\n"properties": {}}}', 4),
        ('{"A": {\n"propertyModes": {"Drag": "sometimes"}}}', 2),
        ('{"A": {\n"properties": {"RealMassKg": -1}}}', 2),
        ('{\n"A": 5}', 2),
        ("\n[]", 2),
        ("", 1),
        ('{"A":' + "[" * 50_000, 1),
    ],
    ids=["comma", "mode", "value", "category", "list", "empty", "deep"],
)
def test_a_broken_file_names_the_line_and_the_last_good_one_stays(plugin_folder, categorize, text, line):
    categorize({"Heavy": HEAVY})
    fault = plugin_folder.write(FILE, text).fault()
    assert (fault.severity, fault.file, fault.line) == ("error", FILE, line)
    assert figures(plugin_folder.catalog).mass_kg == 2400
