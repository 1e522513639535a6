"""`/vf stats`. It asks the shim, and then the host."""

from vehicleframework.game.clock import SECOND
from vehicleframework.game.game import Game
from vehicleframework.game.stats import CoreTimed, TimeCore
from vehicleframework.protocol.events import CommandTyped
from vehicleframework.protocol.stats import Measure, Measured


def ask(game: Game, typed: CommandTyped) -> None:
    game.outbox.order(Measure(typed.player))


def on_measured(game: Game, event: Measured) -> None:
    game.outbox.request(TimeCore(event))


def on_core_timed(game: Game, core: CoreTimed) -> None:
    shim, player, fleet = core.shim, core.shim.player, list(game.fleet)
    awake, pace = sum(map(game.fleet.is_awake, fleet)), min(100, round(100 * core.ticks_a_second / SECOND))
    stored = "?" if core.stored is None else max(0, core.stored - sum(not each.fate for each in fleet))
    game.tell(
        player, "stats.core", median=f"{core.tick_ms:.1f}", worst=f"{core.worst_tick_ms:.1f}", pace=pace
    )
    game.tell(player, "stats.shim", median=f"{shim.shim_ms:.1f}", worst=f"{shim.worst_shim_ms:.1f}")
    game.tell(player, "stats.bridge", median=f"{max(0.0, shim.answer_ms - core.tick_ms):.1f}")
    game.tell(player, "stats.vehicles", awake=awake, parked=len(fleet) - awake, stored=stored)
    sections = len(game.terrain.sections)
    game.tell(player, "stats.world", entities=shim.entities, shots=len(game.shots), sections=sections)
