"""A server draws a block that it does not know as stone, so every name that we ship must be Minecraft's."""

import json

import pytest

from vehicleframework.content.loader import load_content
from vehicleframework.content.models.stand_in import stand_in
from vehicleframework.content.starter import write_starter
from vehicleframework.game.vocabulary import VOCABULARY


@pytest.fixture
def real_blocks(corpus):
    shapes = json.loads((corpus / "blocks/collision-shapes-1.21.4.json").read_text(encoding="utf-8"))
    return set(shapes["blocks"])


def blocks_of(model):
    assert model.boxes
    return {box.block.removeprefix("minecraft:").partition("[")[0] for box in model.boxes}


def test_the_jeep_is_made_of_real_blocks(tmp_path, real_blocks):
    write_starter(tmp_path)
    jeep = load_content(tmp_path, VOCABULARY).models["jeep"]
    assert blocks_of(jeep) - real_blocks == set()


def test_the_stand_in_is_made_of_real_blocks(plugin_folder, real_blocks):
    assert blocks_of(stand_in(plugin_folder.cart())) - real_blocks == set()
