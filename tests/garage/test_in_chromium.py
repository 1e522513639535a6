"""The real command in a real browser. Screenshots are left in build/garage/."""

import http.client
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from vehicleframework.content.starter import write_starter

pytestmark = pytest.mark.long

SCREENSHOTS = Path(__file__).parents[2] / "build/garage"
PATIENCE_MS = 120_000
FLAGS = (
    *("--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("garage")
    write_starter(folder)
    return folder


@pytest.fixture(scope="module")
def url(folder):
    pytest.importorskip("nicegui", reason="the garage extra is not installed")
    command = [sys.executable, "-c", "from vehicleframework.cli.app import app; app()", "garage", "."]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    before = set(folder.rglob("*"))
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as garage:
        try:
            yield garage.stdout.readline().split()[-1]
        finally:
            garage.terminate()
    assert (garage.returncode, set(folder.rglob("*"))) == (0, before)


@pytest.fixture(scope="module")
def page(url):
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        pytest.skip("there is no Chromium on the PATH")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page, faults = browser.new_page(viewport={"width": 1100, "height": 620}), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url)
        )
        page.goto(url)
        page.locator(".tag.seat").first.wait_for()
        yield page
        browser.close()
    assert faults == []


def wait_for(page, panel, pattern):
    """It looks at every frame, since a vehicle does not wait."""
    matches = "([panel, pattern]) => new RegExp(pattern).test(document.querySelector(panel)?.textContent)"
    page.wait_for_function(matches, arg=[f".{panel}", pattern])


def choose(page, label, option):
    page.locator(".q-select", has_text=label).click()
    page.get_by_role("option", name=option).click()
    page.locator(".q-menu").wait_for(state="detached")


def press(page, key, times):
    for _ in range(times):
        page.keyboard.press(key)


def test_the_jeep_climbs_the_stairs(page):
    wait_for(page, "condition", r"Ground, 0\.0 m up, 0 m along")
    page.get_by_role("checkbox", name="Hit boxes").click()
    press(page, "ArrowRight", 14)
    page.keyboard.down("w")
    wait_for(page, "condition", r"up, ([89]|\d\d) m along")
    page.screenshot(path=SCREENSHOTS / "stairs.png")
    wait_for(page, "condition", r"Ground, 4\.0 m up")
    page.keyboard.up("w")


def test_an_edit_changes_the_running_vehicle_and_an_error_is_shown_as_text(page, folder):
    def edit(name, old, new):
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")

    choose(page, "Start", "Runway")
    wait_for(page, "readout", r"^0 km/h")
    page.get_by_role("checkbox", name="Bones").click()
    page.keyboard.down("w")
    wait_for(page, "readout", r"^[3-9]\d km/h")
    edit("vehicles/jeep.yml", "RealMaxSpeedKmh: 105", "RealMaxSpeedKmh: 23")
    edit("vehicles/jeep.yml", "§2Jeep", MARKUP)
    edit("models/jeep.yml", "green_terracotta", "red_concrete")
    wait_for(page, "report", re.escape(MARKUP))
    wait_for(page, "readout", r"^23 km/h.*100%")
    edit("vehicles/jeep.yml", "fuel: petrol", "fuel: <b>petrol</b>")
    wait_for(page, "problems", r'vehicles/jeep.yml:\d+: .*no fuel "<b>petrol</b>"')
    wait_for(page, "readout", r"^23 km/h")
    page.screenshot(path=SCREENSHOTS / "edit.png")
    page.keyboard.up("w")
    assert page.locator("img, b").count() == 0
    edit("vehicles/jeep.yml", "<b>petrol</b>", "petrol")
    page.locator(".problems").wait_for(state="hidden")
    for layer in ("Bones", "Hit boxes"):
        page.get_by_role("checkbox", name=layer).click()


def test_the_fighter_takes_off(page):
    choose(page, "Vehicle", "(fighter)")
    wait_for(page, "report", "Spitfire")
    press(page, "ArrowUp", 4)
    page.keyboard.down("w")
    wait_for(page, "condition", r"Flying, [1-9]\d+\.\d m up")
    page.keyboard.up("w")
    page.screenshot(path=SCREENSHOTS / "take-off.png")


def test_the_tank_hits_a_target(page):
    choose(page, "Vehicle", "(tank)")
    wait_for(page, "report", "Sherman")
    press(page, "ArrowDown", 2)
    page.keyboard.press("x")
    wait_for(page, "messages", "Loaded")
    page.keyboard.press("z")
    wait_for(page, "messages", "Hit the target at 25 m")
    page.screenshot(path=SCREENSHOTS / "range.png")


def test_the_running_garage_answers_only_its_own_page(url):
    address = urlsplit(url)

    def status(path, **headers):
        connection = http.client.HTTPConnection(address.netloc)
        try:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status
        finally:
            connection.close()

    socket = f"{address.path}_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = "A" * 22 + "=="
    assert status(address.path) == 200
    assert status(socket, Origin=f"http://{address.netloc}", **upgrade) == 101
    assert status(socket, Origin="http://other.test", **upgrade) == 403
    assert status("/") == status(address.path, Host="other.test") == 403
    assert status(f"{address.path}vehicles/jeep.yml") == 404
