"""What `/vf new` and `/vf check` ask of the host, for `player`; None is the console."""

from dataclasses import dataclass

from vehicleframework.content.diagnostics import Diagnostic
from vehicleframework.content.new_vehicle import VehicleClass


@dataclass(frozen=True, slots=True)
class WriteVehicle:
    player: str | None
    kind: VehicleClass
    id: str


@dataclass(frozen=True, slots=True)
class VehicleWritten:
    """With no `files`, either something was in the way or the disk refused."""

    request: WriteVehicle
    files: tuple[str, ...] = ()
    obstacle: str | None = None
    failure: str | None = None


@dataclass(frozen=True, slots=True)
class CheckFiles:
    player: str | None


@dataclass(frozen=True, slots=True)
class FilesChecked:
    """What a reload would find."""

    player: str | None
    vehicles: int
    errors: tuple[Diagnostic, ...]
    warnings: tuple[Diagnostic, ...]
