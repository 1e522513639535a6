"""Two players side by side, each in their own language."""

import pytest

from vehicleframework.content.text import plain
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.orders import Publish
from vehicleframework.protocol.screen import Tell

GERMAN = """
shim: {busy: Gleich.}
command: {not-riding: Steig erst ein., players-only: Nur für Spieler.}
menu: {seat-free: Frei, claim: Nehmen}
readout: {speed: "{speed} Stundenkilometer"}
labels: {Hull: Rumpf, Throttle: Gas}
keys: {SPACE: Leertaste}
actions: {BRAKE: bremsen}
tooltip: {labels: {mass: Masse}}
physics: {title: "Physik von {vehicle}"}
"""


@pytest.fixture
def folder(folder):
    (folder / "lang/de.yml").write_text(GERMAN, encoding="utf-8")
    return folder


@pytest.fixture
def anna(world):
    return world.player("Anna", at=(-3.5, 64, 0.5), locale="de_at")


def test_chat_follows_the_language_that_the_client_has_now(alex, anna):
    assert (anna.type("/vf keybinds"), alex.type("/vf keybinds")) == (
        ["Steig erst ein."],
        ["Get into a vehicle first."],
    )
    assert anna.speak("fr_fr").type("/vf keybinds") == ["Get into a vehicle first."]


def test_menus_keys_and_the_report_are_translated(alex, anna, jeep):
    assert "Nehmen" in anna.click(jeep).buttons
    assert "Claim it" in alex.click(jeep).buttons
    assert anna.board(jeep).type("/vehiclephysics")[0] == "Physik von Jeep"
    assert "Leertaste - bremsen" in anna.type("/vf keybinds")


def test_riders_of_one_vehicle_each_read_their_own_gauges_even_after_a_core_restart(world, alex, anna, jeep):
    alex.board(jeep)
    anna.board(jeep, anna.click(jeep).buttons[1])
    anna.avatar.action_bar, anna.avatar.hud = "", None
    world.start_core()
    world.wait(0.5)
    assert plain(anna.avatar.action_bar).startswith("0 Stundenkilometer")
    assert plain(alex.avatar.action_bar).startswith("0 km/h")
    assert (anna.sidebar[0], alex.sidebar[0]) == ("Rumpf 100%", "Hull 100%")


def test_a_parked_riders_gauges_follow_a_change_of_language(alex, jeep):
    alex.board(jeep).world.wait(3)
    alex.speak("de_de")
    assert (plain(alex.avatar.action_bar)[:9], alex.sidebar[0]) == ("0 Stunden", "Rumpf 100%")


def test_an_item_is_described_for_whoever_gets_it(alex, anna):
    assert alex.type("/vf give jeep Anna")[0].startswith("Gave")
    (item,) = anna.avatar.inventory
    assert "Masse: 1113" in map(plain, item.lore)


def test_a_reload_keeps_a_broken_translation_and_sets_the_consoles_language(world, alex, anna, edit, traffic):
    edit("language: en", "language: de", "config.yml")
    edit("menu:", "\tmenu:", "lang/de.yml")
    world.shim.events.append(CommandTyped(None, "vf", ("reload",), alex.permissions, None, ()))
    (tables,) = [order for order in traffic(1) if isinstance(order, Publish)]
    busy = {code: plain(texts["busy"])[:8] for code, texts in tables.messages.items()}
    assert busy == {"en": "Vehicles", "de": "Gleich.", "console": "Gleich."}

    world.shim.events.append(CommandTyped(None, "vf", ("keybinds",), alex.permissions, None, ()))
    assert Tell(None, "Nur für Spieler.") in traffic(1)
    assert anna.type("/vf keybinds") == ["Steig erst ein."]
    assert alex.type("/vf keybinds") == ["Get into a vehicle first."]
