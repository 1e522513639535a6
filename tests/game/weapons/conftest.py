import pytest

from game.weapons.battery import Battery


@pytest.fixture
def battery(yard, folder):
    """Without the starter vehicles, which every reload would read again."""
    for path in [*folder.glob("vehicles/*"), *folder.glob("models/*")]:
        if path.stem != "plank":
            path.unlink()
    return Battery(yard)
