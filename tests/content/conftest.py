from textwrap import dedent

import pytest

from vehicleframework.content.loader import load_content
from vehicleframework.game.vocabulary import VOCABULARY

CART = """\
cart:
  name: Cart
  model: plain
  skins:
    plain: {model: cart}
  behaviour: {rotator: body, vector: body.nose}
  states:
    ground:
      keybinds: {W: FORWARD}
  seats:
    - captain(driver)
  components:
    hull:
      health: 50
"""
CART_MODEL = """\
bones: {body: [0, 0, 0], driver: [0, 1, 0]}
boxes:
  - {block: stone, from: [-1, 0, -1], to: [1, 1, 1]}
"""


class PluginFolder:
    """A plugin folder with one sound vehicle. Each `load` after the first is a reload."""

    def __init__(self, path):
        self.path = path
        self.catalog = None
        self.write("models/cart.yml", CART_MODEL)
        self.write_cart()

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return self

    def write_cart(self, more="", swap=("", "")):
        """`more` starts on line 15."""
        return self.write("vehicles/cart.yml", CART.replace(*swap) + more)

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def load(self):
        self.catalog = load_content(self.path, VOCABULARY, self.catalog)
        return self.catalog

    def cart(self):
        catalog = self.load()
        assert catalog.diagnostics == ()
        return catalog.vehicles["cart"]

    def fault(self):
        (only,) = self.load().diagnostics
        return only


@pytest.fixture
def plugin_folder(tmp_path):
    return PluginFolder(tmp_path / "VehicleFramework")


@pytest.fixture
def define(plugin_folder):
    """Writes a definition called Truck, whose given lines start on line 2, and loads the folder."""

    def load(*lines, folder="vehicles"):
        return plugin_folder.write(
            f"packs/war/{folder}/Truck.txt", "\n".join(["ShortName Truck", *lines])
        ).load()

    return load
