import pytest
import yaml

from game.trains.depot import MODEL, STOCK, STOCK_FILE, Depot


@pytest.fixture
def folder(tmp_path, starter_files):
    """With the depot's rolling stock in the place of the starter vehicles."""
    files = {name: content for name, content in starter_files.items() if len(name.parts) == 1}
    files |= {"models/stock.yml": MODEL.encode(), STOCK_FILE: yaml.safe_dump(STOCK, sort_keys=False).encode()}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.fixture
def depot(yard):
    return Depot(yard)
