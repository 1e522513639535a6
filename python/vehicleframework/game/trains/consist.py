"""Cars that are coupled, and so are loaded, saved, moved and frozen as one."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vehicleframework.game.trains.laps import Lap
from vehicleframework.game.trains.recording import Recording
from vehicleframework.geometry.types import Cell
from vehicleframework.physics.rail.layout import Rake
from vehicleframework.physics.state import Cruise
from vehicleframework.protocol.cargo import Stacks

if TYPE_CHECKING:
    from vehicleframework.game.vehicle import Vehicle


@dataclass(eq=False, slots=True)
class Consist:
    cars: list["Vehicle"]
    """From the front. Only the first is driven."""
    whole: bool = True
    """All of its cars are in memory."""
    rake: Rake | None = None
    """While it is on the track. Cars that have berths without this have lost their rails, and stay put."""
    holding_chunks: bool = False
    since_clack: float = 0.0
    """The blocks rolled since its wheels last sounded."""

    recording: Recording | None = None
    lap: Lap | None = None
    lap_sought: bool = False
    """Whether `lap` is where its tape leads on the track as it is now."""
    cruise: Cruise | None = None
    """What the tape last asked for, while it drives."""
    stop: int | None = None
    """The tape's stop at which it stands, or which it is just leaving."""
    departure_tick: int = 0
    awaited: frozenset[Cell] = frozenset()
    """The unloaded sections before which its tape has come to a stand."""
    searched: dict[tuple[str, str], Stacks] = field(default_factory=dict)
    """By car and container: the stacks in which there was no fuel."""

    @property
    def manned(self) -> bool:
        return any(car.riders for car in self.cars)
