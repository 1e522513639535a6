"""The sidebar: the state of each component, for every rider."""

from collections.abc import Iterator

from vehicleframework.content.messages import Messages
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.harm.flooding import pump_power
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.orders import Hud

MOST_LINES = 15
"""All that a sidebar can show."""


def show(game: Game, ride: Ride) -> None:
    vehicle, messages = ride.vehicle, game.messages(ride.player)
    basis = _basis(messages, ride)
    if ride.hud and basis == ride.hud_basis:
        return
    ride.hud_basis = basis
    alarms, parts = list(_alarms(messages, vehicle)), _parts(messages, vehicle)
    kind = [messages.text("hud.type", type=vehicle.blueprint.type.name)] if vehicle.given_name else []
    lines = [*kind, *alarms, *_weapon(messages, ride), *parts.values()][:MOST_LINES]
    weakest = parts[min(parts, key=vehicle.percent)]
    hud = Hud(
        ride.player,
        vehicle.name,
        tuple(lines),
        messages.text("readout.separator").join([weakest, *alarms, *_weapon(messages, ride)]),
    )
    if hud != ride.hud:
        ride.hud = hud
        game.outbox.order(hud)


def _basis(messages: Messages, ride: Ride) -> object:
    vehicle, breech = ride.vehicle, ride.vehicle.breeches.get(ride.weapon or "")
    harm = vehicle.damage.copy(), vehicle.fires.copy(), vehicle.flooding
    load = breech and (breech.ammunition, breech.rounds)
    return messages, vehicle.blueprint, vehicle.given_name, harm, ride.weapon, load


def _weapon(messages: Messages, ride: Ride) -> Iterator[str]:
    if gun := ride.gun:
        breech, name = ride.vehicle.breech(gun), gun.weapon.name
        if ride.vehicle.round_in(gun) and breech.ammunition:
            ammunition = gun.ammunition[breech.ammunition].name
            yield messages.text("hud.weapon", weapon=name, rounds=breech.rounds, ammunition=ammunition)
        else:
            yield messages.text("hud.weapon-empty", weapon=name)


def _alarms(messages: Messages, vehicle: Vehicle) -> Iterator[str]:
    if vehicle.fires:
        yield messages.text("hud.fire", progress=max(vehicle.fires.values()))
    if vehicle.flooding:
        yield messages.text("hud.flooding", percent=round(vehicle.flooding))


def _parts(messages: Messages, vehicle: Vehicle) -> dict[str, str]:
    """Weapons, and a definition's many parts, show only once they are damaged."""
    blueprint, lines = vehicle.blueprint, {}
    for key, vital in blueprint.vitals.items():
        percent = vehicle.percent(key)
        minor = key in blueprint.parts or key not in blueprint.physics.health
        if minor and key != blueprint.hull and percent == 100:
            continue
        state = "sound" if percent >= 80 else "damaged" if percent >= 40 else "critical"
        lines[key] = messages.text(f"hud.parts.{state}", part=vital.label, percent=percent)
        if key == "pump":
            lines[key] += messages.text("hud.pump", power=round(pump_power(vehicle)))
        if key in vehicle.fires:
            lines[key] += messages.text("hud.burning")
    return lines
