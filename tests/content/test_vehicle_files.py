import pytest

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.loader import load_content
from vehicleframework.content.scripts import Call, Comparison, Operator
from vehicleframework.content.vocabulary import Vocabulary
from vehicleframework.game.vocabulary import VOCABULARY


def test_a_missing_folder_is_an_empty_catalog(tmp_path):
    catalog = load_content(tmp_path / "absent", VOCABULARY)
    assert (catalog.vehicles, catalog.diagnostics) == ({}, ())


def test_one_pass_reports_every_error(plugin_folder):
    plugin_folder.write("fuel.yml", "diesel: {item: v.coal}")
    more = "      fatal: maybe\n    engine:\n      fuel: deisel\n      max: 1.5\n  towing: {reversed: true}\n"
    catalog = plugin_folder.write_cart(more, swap=("FORWARD", "FORWRD")).load()
    assert [str(error).removeprefix("vehicles/cart.yml:") for error in catalog.errors] == [
        '9: states.ground.keybinds.W: "FORWRD" is not known here; did you mean "FORWARD"?',
        '15: components.hull.fatal: must be true or false, not "maybe"',
        '17: components.engine.fuel: no fuel "deisel" in fuel.yml; did you mean "diesel"?',
        '18: components.engine.max: must be a whole number, not "1.5"',
        "19: towing.bone: is required; add it",
    ]
    assert catalog.vehicles == {}


@pytest.mark.parametrize(
    ("swap", "line", "key", "says"),
    [
        (("model: plain", "model: plane"), 3, "model", 'did you mean "plain"?'),
        (("  model: plain\n", ""), 1, "model", "is required"),
        ((" {model: cart}", ""), 5, "skins.plain", "must be a section"),
        (("body.nose", "nose"), 6, "behaviour.vector", "two bones"),
        (("captain(driver)", "driver"), 11, "seats", "captain(driver)"),
        (("captain(driver)", "captain(driver)\n    - gunner(DRIVER)"), 10, "seats", "two seats"),
        (
            ("health: 50", "damage:\n        - fall(0)\n        - bullet"),
            16,
            "components.hull.damage",
            "(0.5)",
        ),
        (("health: 50", "armor: tin"), 14, "components.hull.armor", 'no armor "tin" in templates/armor/'),
        (
            ("hull:", "geared_engine:\n      gears: {a: {}}\n      start-gear: 1"),
            15,
            "start-gear",
            "at most 0",
        ),
        (("hull:", "engine:\n      max: 5\n      min: 6"), 15, "components.engine.min", "above max"),
    ],
)
def test_a_fault_is_placed_and_explained(plugin_folder, swap, line, key, says):
    fault = plugin_folder.write_cart(swap=swap).fault()
    assert (fault.severity, fault.line) == ("error", line)
    assert fault.key.endswith(key)
    assert says in fault.message


def test_keybinds_ignore_case_and_are_none_when_absent(plugin_folder):
    states = (
        plugin_folder.write_cart(swap=("{W: FORWARD}", "{space: brake}\n    floating: {break: yes}"))
        .cart()
        .states
    )
    assert states.ground.keybinds == {Input.SPACE: Action.BRAKE}
    assert (states.floating.keybinds, states.floating.break_, states.flying) == (None, True, None)


def test_components_have_the_documented_defaults(plugin_folder):
    components = plugin_folder.write_cart("    engine: {alias: '#ff0000Hot'}\n").cart().components
    assert [(key, part.alias, part.fatal) for key, part in components.present().items()] == [
        ("hull", "Hull", True),
        ("engine", "§x§f§f§0§0§0§0Hot", False),
    ]
    engine = components.powerplant
    assert (engine.fuel, engine.fuel_capacity, engine.fuel_burn_rate, engine.start_fuel) == (None, 400, 2, 0)


def test_start_fuel_cannot_overfill_the_tank(plugin_folder):
    cart = plugin_folder.write_cart("    engine: {start-fuel: 900, fuel-capacity: 50}\n").cart()
    assert cart.components.engine.start_fuel == 50


def test_the_vocabulary_decides_which_components_exist(plugin_folder):
    catalog = load_content(plugin_folder.path, Vocabulary(components=("engine",)))
    assert [warning.key for warning in catalog.warnings] == ["components.hull"]
    assert catalog.vehicles["cart"].components.present() == {}


def with_condition(plugin_folder, condition):
    override = f"{{type: crash, conditions: ['{condition}']}}"
    return plugin_folder.write_cart(f"  death: {{explode: {{overrides: {{only: {override}}}}}}}\n")


WEAK_HULL = Call("health_percent", ("hull", Comparison(Operator.LESS_THAN, 40)))


@pytest.mark.parametrize(
    ("written", "call"),
    [
        ("state(FLYING)", Call("state", ("flying",))),
        ("health_percent(hull;less_than=40)", WEAK_HULL),
        ("health_percent(component=hull; less_than=40)", WEAK_HULL),
        ("OR(health_percent=hull;less_than=40;lift=false)", Call("or", (WEAK_HULL, Call("lift", (False,))))),
    ],
)
def test_conditions_are_parsed(plugin_folder, written, call):
    assert with_condition(plugin_folder, written).cart().death.explode.overrides["only"].conditions == (call,)


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("staet(flying)", 'unknown condition "staet"; did you mean "state"?'),
        ("AND(lift=true;pasengers=true)", 'did you mean "passengers"?'),
        ("state(swimming)", '"swimming" is not known'),
        ("health_percent(hull)", "health_percent(component;less_than=number)"),
        ("OR()", "must be written as"),
        ("flying", "like state(flying)"),
    ],
)
def test_a_malformed_condition_is_an_error(plugin_folder, written, says):
    assert says in with_condition(plugin_folder, written).fault().message
    assert plugin_folder.catalog.vehicles == {}


def test_an_unknown_component_in_a_condition_is_only_a_warning(plugin_folder):
    fault = with_condition(plugin_folder, "health_percent(hul;at_most=4)").fault()
    assert (fault.file, fault.line >= 15) == ("vehicles/cart.yml", True)
    assert fault.message.endswith('does not hold; did you mean "hull"?')
    assert (plugin_folder.catalog.errors, list(plugin_folder.catalog.vehicles)) == ([], ["cart"])


def test_an_effect_can_be_gated_by_a_condition(plugin_folder):
    script = "  custom-effects: {fire_start: [condition(health_percent;hull;less_than=40), delay(5)]}\n"
    assert plugin_folder.write_cart(script).cart().custom_effects == {
        "fire_start": (Call("condition", (WEAK_HULL,)), Call("delay", (5,)))
    }
