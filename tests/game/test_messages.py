"""The source and lang/en.yml agree on every message and its arguments."""

import ast
import re
from pathlib import Path

import pytest

import vehicleframework
from vehicleframework.content.controls import Action, Input
from vehicleframework.content.figures import DriveType
from vehicleframework.content.scripts import DeathKind
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.physics.resolved import Category, Mode, Propulsion
from vehicleframework.ui.commands import SUBCOMMANDS
from vehicleframework.ui.track_commands import COMMANDS

PACKAGE = Path(vehicleframework.__file__).parent
NODES = [
    node
    for layer in ("game", "ui")
    for path in (PACKAGE / layer).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]
KEY_POSITIONS = {
    "game.tell": 1,
    "game.tell_riders": 1,
    "game.tell_when_saved": 1,
    "game.text": 1,
    "self._game.text": 1,
    "messages.text": 0,
    "_tell_captains": 2,
    "RefusalError": 0,
    "line": 0,
}
SWITCHES = {Action.VIEW_CONTROL, Action.VTOL_MODE, Action.GEAR, Action.AIR_BRAKE}
FAMILIES = {
    "actions": set(Action) - {Action.NONE, Action.MOVE},
    "keys": {re.sub("^(SHIFT|SPACE)_", "", key) for key in Input},
    "labels": {"Hull", "Engine", "Wings", "Balloon", "Pump", "Harness", "Throttle"},
    "switches": {f"{switch}-{way}" for switch in SWITCHES for way in ("on", "off")},
    "readout.flipped": SWITCHES,
    "tooltip.drives": set(DriveType),
    "physics.categories": set(Category),
    "physics.profiles": {"ground", "aircraft", "marine"},
    "deaths": set(DeathKind),
    "hud.parts": {"sound", "damaged", "critical"},
    "tools.names": {"repair", "skin", "destroy", "ticket"},
    "track.help": set(COMMANDS),
    "seats": set(SeatKind),
    "help": {*SUBCOMMANDS, "title", "vehiclephysics"},
    "physics.modes": set(Mode),
    "physics.sources": set(Propulsion),
}


@pytest.fixture
def messages(world):
    return world.backstage.catalog.server_messages


def calls():
    for node in NODES:
        if isinstance(node, ast.Call) and (function := ast.unparse(node.func)) in KEY_POSITIONS:
            key = node.args[KEY_POSITIONS[function]]
            for choice in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                if isinstance(choice, ast.Constant):
                    yield (
                        ("physics." if function == "line" else "") + choice.value,
                        {k.arg for k in node.keywords},
                    )


def test_each_message_that_is_said_exists_and_gets_its_arguments(messages):
    said = list(calls())
    assert len(said) > 50
    for key, arguments in said:
        placeholders = set(re.findall(r"\{(\w+)\}", messages.text(key)))
        assert None in arguments or placeholders == arguments, key


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_of_messages_is_whole(messages, family):
    assert set(messages.section(family)) == FAMILIES[family]


def test_no_message_is_left_over(messages):
    literals = {node.value for node in NODES if isinstance(node, ast.Constant)}
    keys = {key for key in messages.texts if key.rpartition(".")[0] not in {*FAMILIES, "shim"}}
    assert {
        key
        for key in keys
        if re.sub(r"^(physics|tooltip\.\w+)\.", "", key) not in literals and key not in literals
    } == set()
