"""Custom effects. Each is one function, and one line in `EFFECTS`."""

from collections.abc import Callable, Sequence

from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.scripts import Call
from vehicleframework.content.senses import Particle
from vehicleframework.content.vocabulary import Argument, Shape
from vehicleframework.game import senses
from vehicleframework.game.game import Game
from vehicleframework.game.harm import deaths, fire
from vehicleframework.game.scripts.conditions import holds
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.protocol.orders import PlaySound

FLOW: dict[str, Shape] = {"condition": (Argument.CONDITION,), "delay": (Argument.WHOLE,)}
"""The lines that steer a script, rather than do something."""


def run_triggered(game: Game) -> None:
    """Scripts that these set off wait for the next tick, so that none can loop within one."""
    triggered, game.triggered = game.triggered, []
    for vehicle, trigger in triggered:
        game.fleet.guarded(
            vehicle, _run, game, vehicle, vehicle.blueprint.type.custom_effects.get(trigger, ())
        )


def _run(game: Game, vehicle: Vehicle, script: Sequence[Call]) -> None:
    for index, line in enumerate(script):
        match line.name, line.arguments:
            case "delay", (int(ticks),):
                game.fleet.after(vehicle, ticks, _run, game, vehicle, script[index + 1 :])
                return
            case "condition", (Call() as condition,):
                if not holds(game, vehicle, condition):
                    return
            case _:
                EFFECTS[line.name][0](game, vehicle, *line.arguments)


def _animation(game: Game, vehicle: Vehicle, name: str) -> None:
    game.poser.play(vehicle.handle, name)


def _freeze_bone(game: Game, vehicle: Vehicle, bone: str, frozen: bool) -> None:
    game.poser.freeze(vehicle.handle, bone, frozen)


def _particle(
    game: Game, vehicle: Vehicle, name: str, pair: BonePair, amount: int, spread: float, speed: float
) -> None:
    particle = Particle(particle=name, amount=amount, spread=abs(spread), speed=speed)
    senses.spray(game, *senses.ray_of(game, vehicle, pair), [particle])


def _sound(game: Game, vehicle: Vehicle, bone: str, sound: str, volume: float, pitch: float) -> None:
    game.outbox.order(PlaySound(senses.place_of(game, vehicle, bone), sound, volume, pitch))


EFFECTS: dict[str, tuple[Callable[..., None], Shape]] = {
    "animation": (_animation, (Argument.NAME,)),
    "death": (deaths.die, (Argument.DEATH,)),
    "freeze_bone": (_freeze_bone, (Argument.BONE, Argument.FLAG)),
    "particle": (
        _particle,
        (Argument.NAME, Argument.BONE_PAIR, Argument.WHOLE, Argument.NUMBER, Argument.NUMBER),
    ),
    "sound": (_sound, (Argument.BONE, Argument.NAME, Argument.NUMBER, Argument.NUMBER)),
    "start_fire": (fire.ignite, (Argument.COMPONENT,)),
}
