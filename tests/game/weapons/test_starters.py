"""Every starter's weapons, worked with their own keys."""

import pytest
import yaml

from game.yard import among
from vehicleframework.content.controls import Action
from vehicleframework.content.starter import BUNDLED
from vehicleframework.game import items, loading
from vehicleframework.game.weapons import aiming
from vehicleframework.protocol.harm import HarmVehicle

ARMED = [
    path.stem for path in sorted(BUNDLED.glob("templates/vehicles/*")) if b"  weapons:" in path.read_bytes()
]
BARN = {"barn": {"model": "a", "skins": {"a": {"model": "barn"}}, "physics": {"RealMassKg": 900000}}}
BARN["barn"]["components"] = {"hull": {"health": 90000}}


@pytest.fixture
def folder(folder):
    shape = {
        "bones": {"body": [0, 0, 0]},
        "boxes": [{"block": "stone", "from": [-3, 0, -3], "to": [3, 14, 3]}],
    }
    (folder / "models/barn.yml").write_text(yaml.safe_dump(shape), encoding="utf-8")
    (folder / "vehicles/barn.yml").write_text(yaml.safe_dump(BARN), encoding="utf-8")
    return folder


def use(player, gun, action):
    key = next(key for key, bound in gun.keybinds.items() if bound is action)
    return player.hold(key, seconds=0.05) if key == "SPACE" else player.button(key)


@pytest.mark.parametrize("type_id", ARMED)
def test_each_weapon_harms_another_vehicle(world, alex, type_id):
    game, seen = world.engine.game, world.spawn(type_id)
    vehicle = game.fleet.get(seen.uuid)
    for gun in vehicle.blueprint.guns.values():
        if alex.seat != gun.weapon.seat:
            alex.hold("SHIFT", seconds=0.1) if alex.seat else alex.click(seen)
            alex.choose(gun.weapon.seat.replace("_", " "))
        else:
            use(alex, game.rides[alex.avatar.uuid].gun, Action.WEAPON_SWITCH)
        first = next(iter(gun.ammunition.values()))
        use(alex.wield(items.item_for(first.input), 8), gun, Action.WEAPON_RELOAD).world.tick(2)
        vehicle.breech(gun).loaded_at = 0  # Waiting is tested elsewhere.
        (x, _, z), (east, _, south) = aiming.muzzle_of(game, vehicle, gun, 0)
        drops = first.type == "bomb"
        barn = world.spawn("barn", (x + 7, 64, z) if drops else (x + 9 * east, 64, z + 9 * south))
        orders = world.shim.recording = []
        world.shim.creatures.is_guarded = lambda place, barn=barn: place[0::2] != barn.position[0::2]
        use(alex, gun, Action.WEAPON_SHOOT)
        world.until(lambda barn=barn: game.fleet.get(barn.uuid).damage, seconds=3)
        assert {each.attacker for each in among(orders, HarmVehicle)} == {alex.avatar.uuid}
        loading.delete(game, game.fleet.get(barn.uuid))
