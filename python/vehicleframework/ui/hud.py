"""The sidebar: the state of each component, for every rider."""

from collections.abc import Iterator

from vehicleframework.content.messages import Messages
from vehicleframework.game.game import Game, Ride
from vehicleframework.game.harm.flooding import pump_power
from vehicleframework.game.remembering import until_reload
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.screen import Hud

MOST_LINES = 15
"""All that a sidebar can show."""


def show(game: Game, ride: Ride, messages: Messages) -> None:
    vehicle, breech = ride.vehicle, ride.vehicle.breeches.get(ride.weapon or "")
    load = breech and (breech.ammunition, breech.rounds)
    basis = messages, vehicle.blueprint, vehicle.given_name, vehicle.flooding, ride.weapon, load
    if ride.hud is not None and (basis, vehicle.damage, vehicle.fires) == ride.hud_basis:
        return
    ride.hud_basis = basis, vehicle.damage.copy(), vehicle.fires.copy()
    news, parts = [*_alarms(messages, vehicle), *_weapon(messages, ride)], _parts(messages, vehicle)
    kind = [messages.text("hud.type", type=vehicle.blueprint.type.name)] if vehicle.given_name else []
    lines = [*kind, *news, *parts.values()][:MOST_LINES]
    weakest = parts[min(parts, key=vehicle.percent)]
    hud = Hud(
        ride.player,
        vehicle.name,
        tuple(lines),
        messages.text("readout.separator").join([weakest, *news]),
    )
    if hud != ride.hud:
        ride.hud = hud
        game.outbox.order(hud)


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
        percent = vehicle.percent(key) if key in vehicle.damage else 100
        minor = key in blueprint.parts or key not in blueprint.physics.health
        if minor and key != blueprint.hull and percent == 100:
            continue
        lines[key] = _part(messages, vital.label, percent)
        if key == "pump":
            lines[key] += messages.text("hud.pump", power=round(pump_power(vehicle)))
        if key in vehicle.fires:
            lines[key] += messages.text("hud.burning")
    return lines


@until_reload
def _part(messages: Messages, label: str, percent: int) -> str:
    state = "sound" if percent >= 80 else "damaged" if percent >= 40 else "critical"
    return messages.text(f"hud.parts.{state}", part=label, percent=percent)
