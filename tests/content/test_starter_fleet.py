"""The starters name nothing that is missing, which the loader does not always check."""

import json

import numpy as np
import pytest
import yaml

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.loader import load_content
from vehicleframework.content.starter import BUNDLED, write_starter
from vehicleframework.game.vocabulary import VOCABULARY

STARTERS = sorted(path.stem for path in (BUNDLED / "templates/vehicles").iterdir())
CLASS_KEYS = {key for key in Input if "CLICK" not in key and key not in ("SWAP", "SPRINT")}


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter(folder)
    return load_content(folder, VOCABULARY)


@pytest.fixture(params=STARTERS)
def vehicle(request, catalog):
    return catalog.vehicles[request.param]


def ids_in(folder):
    return {id for file in folder.iterdir() for id in yaml.load(file.read_bytes(), yaml.CSafeLoader)}


def effects_of(vehicle, name):
    return [
        call.arguments for script in vehicle.custom_effects.values() for call in script if call.name == name
    ]


def bones_named_by(vehicle):
    yield from vehicle.behaviour.vector or ()
    yield from vehicle.behaviour.secondary_rotators
    for component in vehicle.components.present().values():
        yield from component.vfx
        yield from getattr(component, "mount_bones", ())
        yield from (bone for pair in getattr(component, "particle_bones", ()) for bone in pair)
    for weapon in vehicle.weapons.values():
        yield from (bone for pair in (*weapon.bones, weapon.aim_vector or ()) for bone in pair)
    yield from (bone for light in vehicle.utilities.lights.values() for bone in light.vector)
    yield from [vehicle.towing.bone] if vehicle.towing else ()
    yield from (arguments[0] for arguments in effects_of(vehicle, "sound"))
    yield from (bone for arguments in effects_of(vehicle, "particle") for bone in arguments[1])


def animations_named_by(vehicle):
    for holder in (*vehicle.states.present().values(), *vehicle.weapons.values()):
        yield from (name for names in holder.animations.values() for name in names)
    yield from (name for (name,) in effects_of(vehicle, "animation"))


def test_every_block_is_minecrafts(catalog, corpus):
    shapes = json.loads((corpus / "blocks/collision-shapes-1.21.4.json").read_bytes())
    blocks = {box.block.partition("[")[0] for model in catalog.models.values() for box in model.boxes}
    assert blocks - set(shapes["blocks"]) == set()


def test_each_skin_has_every_bone_and_animation(vehicle, catalog):
    for skin in vehicle.skins.values():
        model = catalog.models[skin.model]
        assert set(bones_named_by(vehicle)) <= set(model.bones)
        assert set(animations_named_by(vehicle)) == set(model.animations)


def test_each_starter_is_fuelled_and_can_be_hurt_mended_and_wrecked(vehicle):
    assert vehicle.death.explode
    for component in vehicle.components.present().values():
        assert all((component.armor, component.role, component.damage_chance, component.repair_time))
    if engine := vehicle.components.powerplant:
        assert engine.start_fuel == engine.fuel_capacity


def test_each_turret_carries_a_barrel_that_points_forward(catalog):
    turrets = [
        (weapon, catalog.model_of(vehicle))
        for vehicle in catalog.vehicles.values()
        for weapon in vehicle.weapons.values()
        if not weapon.fixed
    ]
    assert turrets
    for weapon, model in turrets:
        for pair in weapon.bones:
            base, align = (model.bones[name] for name in pair)
            assert np.subtract(align.position, base.position) == pytest.approx((0, 0, 1))
            assert base.parent == align.parent == weapon.head_bone
        assert model.bones[weapon.head_bone].parent == weapon.body_bone


def test_no_key_both_drives_and_works_a_weapon(catalog):
    for vehicle in catalog.vehicles.values():
        written = {key for state in vehicle.states.present().values() for key in state.keybinds or ()}
        captains = {seat.bone for seat in vehicle.seats if seat.kind == "captain"}
        for weapon in vehicle.weapons.values():
            used = {key for key, action in weapon.keybinds.items() if action is not Action.NONE}
            assert {Action.WEAPON_SHOOT, Action.WEAPON_RELOAD} <= set(weapon.keybinds.values())
            if weapon.seat in captains:
                assert used.isdisjoint(written or CLASS_KEYS), vehicle.id


def test_every_round_has_a_gun_and_an_item_of_its_own(catalog):
    weapons = [weapon for vehicle in catalog.vehicles.values() for weapon in vehicle.weapons.values()]
    assert {id for weapon in weapons for id in weapon.accepted_ammunition} == set(catalog.ammunition)
    items = [round.input for round in catalog.ammunition.values()]
    items += [fuel.item for fuel in catalog.fuels.values()]
    assert len({item.material for item in items if item.vanilla}) == len(items)


@pytest.mark.parametrize("kind", ["armor", "roles", "death", "weapons"])
def test_the_java_plugins_template_ids_are_all_there(kind, corpus):
    assert ids_in(BUNDLED / "templates" / kind) == ids_in(corpus / "vehicleframework/templates" / kind)
