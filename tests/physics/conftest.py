import pytest

from physics.proving_ground import World


@pytest.fixture
def world():
    return World()
