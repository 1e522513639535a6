"""What the game keeps of a shot while it flies."""

from dataclasses import dataclass

from vehicleframework.physics.gunnery.impacts import Shot


@dataclass(slots=True)
class Tracked:
    shot: Shot
    handle: int
    world: str
    drawn: bool
