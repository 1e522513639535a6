import pytest

from game.weapons.conftest import battery as battery


@pytest.fixture
def plugins(world):
    return world.shim.plugins


@pytest.fixture
def listen(world, plugins):
    def listen(*topics, cancel=()):
        world.shim.events.append(plugins.listen(*topics, *cancel))
        plugins.cancelled = set(cancel)
        world.tick()
        return plugins.heard

    return listen
