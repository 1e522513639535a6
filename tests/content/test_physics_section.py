from dataclasses import fields

import pytest

from vehicleframework.content.diagnostics import Place
from vehicleframework.content.figures import Figures, FlightMode, Kind, Part, Plate, Wheel
from vehicleframework.content.flans.keys import KEYS


def figures_of(plugin_folder, keys):
    return plugin_folder.write_cart(f"  physics: {{{keys}}}\n").cart().physics


def test_every_figure_has_a_key():
    listed = {"parts", "wheels", "propellers", "heli_propellers", "heli_tail_propellers", "armour"}
    unread = {field.name for field in fields(Figures)} - {key.field for key in KEYS}
    assert unread == listed | {"kind", "authored"}


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ("RealMassKg: 5", Kind.VEHICLE),
        ("Mode: Heli", Kind.PLANE),
        ("wing-span-m: 11", Kind.PLANE),
        ("RealRotorDiameterM: 8", Kind.PLANE),
        ("Type: Mecha", Kind.MECHA),
        ("Type: vehicle, RealWingAreaM2: 2", Kind.VEHICLE),
    ],
)
def test_the_type_follows_from_the_keys_unless_it_is_given(plugin_folder, keys, kind):
    assert figures_of(plugin_folder, keys).kind is kind


@pytest.mark.parametrize(
    ("word", "mode"),
    [("heli", FlightMode.HELICOPTER), ("VTOL", FlightMode.VTOL), ("6DOF", FlightMode.SIX_DOF)],
)
def test_flight_modes(plugin_folder, word, mode):
    assert figures_of(plugin_folder, f"Mode: {word}").flight_mode is mode


def test_boat_sets_what_other_keys_leave_out(plugin_folder):
    assert figures_of(plugin_folder, "PlaceableOnLand: true, Boat: true") == Figures(
        float_on_water=True, placeable_on_water=True, wheel_step_height=0
    )


def test_boat_false_means_false(plugin_folder):
    assert figures_of(plugin_folder, "Boat: false") == Figures()


def test_places_are_pixels_with_x_forward_and_z_right(plugin_folder):
    figures = figures_of(
        plugin_folder,
        "ModelScale: 2, SetupPart: [leftWing 50 -8 0 -40 16 4 32], Propeller: 0 0 0 0 Nose,"
        "WheelPosition: [1 8 0 16 tailWheel, 0 -8 0 -16]",
    )
    assert figures.parts == {"leftwing": Part(50, (1, 0, -1), (5, 0.5, 1))}
    assert figures.wheels == (Wheel((2, 0, -1), "corewheel"), Wheel((-2, 0, 1), "tailwheel"))
    assert figures.propellers == ("nose",)


def test_armour_takes_a_slope_and_parts(plugin_folder):
    figures = figures_of(plugin_folder, "armor-front-mm: 45 50, PartArmorMm: [Turret 4, turret 6]")
    assert figures.armour == {"ArmorFrontMm": Plate(45, 50), "PartArmorMm turret": Plate(6)}


@pytest.mark.parametrize(
    "keys",
    ["Mode: blimp", "Type: tank", "Boat: maybe", "Drag: 0.8f", "Drag: [1]", "SetupPart: [core 1 2]"],
)
def test_a_bad_value_is_an_error_and_the_vehicle_still_loads(plugin_folder, keys):
    fault = plugin_folder.write_cart(f"  physics: {{{keys}}}\n").fault()
    assert (fault.severity, fault.line, fault.key) == ("error", 15, f"physics.{keys.partition(':')[0]}")
    assert "cart" in plugin_folder.catalog.vehicles


def test_power_with_thrust_draws_a_note(plugin_folder):
    fault = plugin_folder.write_cart("  physics: {Mode: Plane, EnginePowerHp: 9, EngineThrustKn: 9}").fault()
    assert (fault.severity, fault.key) == ("warning", "physics.EngineThrustKn")
    assert "uses the thrust" in fault.message


def test_physics_makes_states_behaviour_and_components_optional(plugin_folder):
    plugin_folder.write("vehicles/cart.yml", "cart: {model: a, skins: {a: {model: cart}}, physics: {}}")
    cart = plugin_folder.cart()
    assert (cart.states.ground.keybinds, cart.behaviour.vector, cart.components.present()) == (None, None, {})


def test_a_vehicle_that_moves_down_its_file_is_the_same_vehicle(plugin_folder):
    before = plugin_folder.cart()
    after = plugin_folder.write_cart(swap=("cart:\n", "\n\ncart:\n")).cart()
    assert (after.source, after) == (Place("vehicles/cart.yml", 3, "cart"), before)
    assert plugin_folder.write_cart(swap=("health: 50", "health: 5")).cart() != before
