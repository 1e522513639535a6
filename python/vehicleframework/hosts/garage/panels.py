"""The page's words. They are plain text, whatever an owner's files hold."""

from collections.abc import Iterator, Set

from vehicleframework.content.controls import Action, Keybinds
from vehicleframework.content.text import plain
from vehicleframework.game import driving
from vehicleframework.game.keybinds import keybinds_of, meanings, name_of
from vehicleframework.game.weapons import firing
from vehicleframework.hosts.garage.session import Garage
from vehicleframework.hosts.headless.blocks import GROUND_Y
from vehicleframework.ui import physics_report

MOST_PROBLEMS = 12


def readout(garage: Garage) -> Iterator[str]:
    if not garage.game.catalog.vehicles:
        yield "No vehicle has loaded. `vf init` writes the starters, and `vf new` one of your own."
    elif not garage.vehicle:
        yield "The vehicle is gone. Press R for another."
    elif garage.driver.seat:
        yield plain(garage.driver.avatar.action_bar)


def condition(garage: Garage) -> Iterator[str]:
    if vehicle := garage.vehicle:
        _, y, z = garage.world.shim.bodies[vehicle.uuid].pose.position
        height = round(y + vehicle.blueprint.model.low[1] - GROUND_Y, 1) + 0.0
        yield f"{vehicle.state.title()}, {height:.1f} m up, {round(z)} m along"
        yield from garage.driver.sidebar


def keys(garage: Garage) -> Iterator[str]:
    if ride := garage.game.rides.get(garage.driver.avatar.uuid):
        if ride.player in ride.vehicle.captains:
            yield from _keys(garage, keybinds_of(ride.vehicle), driving.working_actions(ride.vehicle))
        if gun := ride.gun:
            yield from _keys(garage, gun.keybinds, firing.working_actions(ride, gun), gun.mount.elevation)


def report(garage: Garage) -> Iterator[str]:
    if vehicle := garage.vehicle:
        wording = garage.game.messages(garage.driver.avatar.uuid)
        yield from map(plain, physics_report.lines(garage.game.catalog, wording, vehicle.blueprint))


def problems(garage: Garage) -> Iterator[str]:
    found = *garage.game.catalog.errors, *garage.game.catalog.warnings
    yield from (f"{each.severity}: {each}" for each in found[:MOST_PROBLEMS])
    if rest := found[MOST_PROBLEMS:]:
        yield f"`vf check` lists {len(rest)} more."


def messages(garage: Garage) -> Iterator[str]:
    yield from garage.messages


def _keys(garage: Garage, keybinds: Keybinds, working: Set[Action], elevation: int = 0) -> Iterator[str]:
    """The page has a list of seats in place of the game's menu."""
    wording = garage.game.messages(garage.driver.avatar.uuid)
    for key, meaning in meanings(keybinds, working - {Action.SEAT_SELECTION}, elevation):
        yield plain(f"{name_of(wording, key)}: {wording.text(meaning)}")
