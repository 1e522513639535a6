"""Whatever players do, no rule raises, no cargo is lost or doubled, and nothing is left running."""

from functools import partial

import pytest

from game.monkey import NAMES, Monkey
from game.weapons.battery import GUN, SHOT
from game.yard import KEYS, WAGON, overlaid
from vehicleframework.game.clock import SECOND

FITTED = {
    "seats": ["captain(driver)", "mechanic(mate)", "passenger(bench)", "entity(crate)"],
    "entity-seat-whitelist": ["v.pig"],
    "containers": {"a": {"name": "Boot", "size": 18, "seat": "bench"}},
    "components": {"harness": {"mount-bones": ["left_horse"]}},
    "states": {"ground": {"keybinds": KEYS | {"HOTBAR_9": "LIGHTS"}}},
    "utilities": {"lights": {"a": {"vector": "lamp.lamp_aim"}}},
    "weapons": {"gun": GUN | {"seat": "driver", "delay": 3}},
    "towable": True,
    "towing": {"bone": "hitch"},
    "death": {"explode": {"fragments": 2}},
}
CHANGES = (
    {},
    {"containers": {"a": {"size": 9}}},
    {"seats": ["captain(mate)"], "containers": None, "weapons": None},
    {"components": {"harness": None, "hull": {"health": 40}}, "towing": None, "utilities": None},
)


@pytest.mark.parametrize(
    ("seed", "turns"), [(0, 250), *(pytest.param(seed, 1500, marks=pytest.mark.long) for seed in (1, 2))]
)
def test_three_monkeys(world, yard, folder, store, seed, turns):
    for path in [*folder.glob("vehicles/*"), *folder.glob("models/*")]:
        if path.stem != "plank":
            path.unlink()
    yard.write("ammunition/shot.yml", {"shot": SHOT | {"explosive": True}})
    yard.configure(allow_whitelist=True, block_damage=True)
    wagons = [{"wagon": overlaid(overlaid(WAGON, FITTED), change)} for change in CHANGES]
    reloads = [partial(yard.write, "vehicles/wagon.yml", content) for content in (*wagons, {})]
    reloads[0]()

    monkey = Monkey(world, seed, ["wagon"], reloads)
    monkey.play(turns)
    for name in NAMES:
        world.player(name).quit()
    world.tick(35 * SECOND)

    stored = (stacks for row in store.records() for stacks in row.state.cargo.values())
    found = [*world.shim.cargo.spilt, *(stack for stacks in stored for stack in stacks.values())]
    assert monkey.stowed
    assert sorted(found) == sorted(monkey.stowed)
    shim, game = world.shim, world.engine.game
    assert not [*shim.bodies, *shim.watched, *shim.held, *shim.creatures.watched]
    assert not [*filter(None, shim.lights.values()), *filter(None, shim.decks.values())]
    assert not [*game.shots, *game.trailers, *game.held_mobs, *game.rides]
