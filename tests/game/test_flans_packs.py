import shutil

import pytest

FIXED_MOUNTS = {"flak88", "m45quad", "mim23", "pak40"}
"""Their files give them no throttle."""


@pytest.mark.parametrize("categories", [pytest.param(False, marks=pytest.mark.long), True])
def test_each_definition_that_can_move_does_on_its_default_keys(world, alex, folder, corpus, categories):
    shutil.rmtree(folder / "vehicles")
    shutil.copytree(corpus / "flans", folder / "packs", ignore=shutil.ignore_patterns("categories", "*.md"))
    if categories:
        shutil.copytree(corpus / "flans/categories", folder / "categories")
    assert alex.type("/vf reload") == ["Reloaded. Vehicle types: 40; warnings: 0."]

    crews = {}
    for lane, type_id in enumerate(sorted(world.backstage.catalog.vehicles)):
        start = (lane * 100, 64, 0)
        physics = world.engine.game.blueprint(type_id).physics
        if physics.flotation and physics.flotation.boat:
            world.fill((start[0] - 6, 58, -25), (start[0] + 6, 63, 40), "water")
        crews[type_id] = world.player(type_id, at=start), world.store(type_id, at=start), physics
    world.wait(2)
    for driver, vehicle, _ in crews.values():
        driver.click(vehicle, ticks=0)
    world.tick()
    for driver, _, physics in crews.values():
        driver.choose("driver", ticks=0).press(
            "W SPACE" if physics.propulsion in ("helicopter", "vtol") else "W"
        )
    world.wait(8)
    assert {name for name, (_, vehicle, _) in crews.items() if vehicle.position.z < 2} == FIXED_MOUNTS
