"""What a locomotive's or a car's row holds besides. A new field needs a default."""

from dataclasses import dataclass

from vehicleframework.geometry.types import Vector
from vehicleframework.physics.state import Berth


@dataclass(frozen=True, slots=True)
class Tape:
    """One recorded lap. It names no track and no arc length, since an edit elsewhere can change both."""

    start: Vector
    heading: float
    """Of the travel there: radians to the left of +Z."""
    length: float
    branches: tuple[str, ...]
    """The junctions at which it leaves the stem."""
    speeds_ms: tuple[tuple[float, float], ...]
    stops: tuple[tuple[float, int], ...]
    """These two are by the blocks from the start. A stop lasts so many ticks."""


@dataclass(frozen=True, slots=True)
class SavedTrain:
    ahead: str | None = None
    behind: str | None = None
    """A coupling holds only if both cars name each other."""
    berth: Berth | None = None
    """A hint: the row's position decides, since the track may have been edited since."""
    tape: Tape | None = None
    recorded: Tape | None = None
    """The last lap, until it is installed."""
    imported: bool = False
    """The Java plugin's place and tape have yet to meet their track."""
