import pytest

from physics.solid.yard import Yard


@pytest.fixture
def yard():
    return Yard()
