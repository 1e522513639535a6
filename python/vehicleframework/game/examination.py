"""What `/vf doctor` asks of the host, and the answers that it is waiting for."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from vehicleframework.content.bone_axes import BoneAxes


@dataclass(frozen=True, slots=True)
class InspectHost:
    pass


@dataclass(frozen=True, slots=True)
class HostInspected:
    """Holds no error's text, which could name a host, a user or a path."""

    python: str
    system: str
    libraries: dict[str, str]
    free_disk_bytes: int
    network_database: bool
    read_ms: float | None
    """None where the database failed."""
    write_ms: float | None


@dataclass(frozen=True, slots=True)
class SaveBoneAxes:
    axes: BoneAxes


@dataclass(frozen=True, slots=True)
class BoneAxesSaved:
    saved: bool


@dataclass(slots=True)
class Examination:
    probe: str
    """The id of the model that it shows."""
    steps: Iterator[None] = field(default_factory=lambda: iter(()))
    """One is taken each tick."""
    answers: dict[type, Any] = field(default_factory=dict)
    """The newest of each kind."""
