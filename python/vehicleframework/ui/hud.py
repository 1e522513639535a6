"""The sidebar: the state of each component, for every rider."""

from collections.abc import Iterator

from vehicleframework.game.game import Game, Ride
from vehicleframework.game.harm.flooding import pump_power
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.orders import Hud

MOST_LINES = 15
"""All that a sidebar can show."""


def show(game: Game, ride: Ride) -> None:
    vehicle, basis = ride.vehicle, _basis(ride)
    if ride.hud and basis == ride.hud_basis:
        return
    ride.hud_basis = basis
    alarms, parts = list(_alarms(game, vehicle)), _parts(game, vehicle)
    kind = [game.text("hud.type", type=vehicle.blueprint.type.name)] if vehicle.given_name else []
    lines = [*kind, *alarms, *_weapon(game, ride), *parts.values()][:MOST_LINES]
    weakest = parts[min(parts, key=vehicle.percent)]
    hud = Hud(
        ride.player,
        vehicle.name,
        tuple(lines),
        game.text("readout.separator").join([weakest, *alarms, *_weapon(game, ride)]),
    )
    if hud != ride.hud:
        ride.hud = hud
        game.outbox.order(hud)


def _basis(ride: Ride) -> object:
    """The blueprint stands for the messages too: a reload makes a new one."""
    vehicle, breech = ride.vehicle, ride.vehicle.breeches.get(ride.weapon or "")
    harm = vehicle.damage.copy(), vehicle.fires.copy(), vehicle.flooding
    load = breech and (breech.ammunition, breech.rounds)
    return vehicle.blueprint, vehicle.given_name, harm, ride.weapon, load


def _weapon(game: Game, ride: Ride) -> Iterator[str]:
    if gun := ride.gun:
        breech, name = ride.vehicle.breech(gun), gun.weapon.name
        if ride.vehicle.round_in(gun) and breech.ammunition:
            ammunition = gun.ammunition[breech.ammunition].name
            yield game.text("hud.weapon", weapon=name, rounds=breech.rounds, ammunition=ammunition)
        else:
            yield game.text("hud.weapon-empty", weapon=name)


def _alarms(game: Game, vehicle: Vehicle) -> Iterator[str]:
    if vehicle.fires:
        yield game.text("hud.fire", progress=max(vehicle.fires.values()))
    if vehicle.flooding:
        yield game.text("hud.flooding", percent=round(vehicle.flooding))


def _parts(game: Game, vehicle: Vehicle) -> dict[str, str]:
    """Weapons, and a definition's many parts, show only once they are damaged."""
    blueprint, lines = vehicle.blueprint, {}
    for key, vital in blueprint.vitals.items():
        percent = vehicle.percent(key)
        minor = key in blueprint.parts or key not in blueprint.physics.health
        if minor and key != blueprint.hull and percent == 100:
            continue
        state = "sound" if percent >= 80 else "damaged" if percent >= 40 else "critical"
        lines[key] = game.text(f"hud.parts.{state}", part=vital.label, percent=percent)
        if key == "pump":
            lines[key] += game.text("hud.pump", power=round(pump_power(vehicle)))
        if key in vehicle.fires:
            lines[key] += game.text("hud.burning")
    return lines
