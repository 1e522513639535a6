"""What opening a store needs of a plugin folder's content. A `Catalog` has it all."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from vehicleframework.content.config import Config
from vehicleframework.content.diagnostics import Diagnostic

if TYPE_CHECKING:
    from vehicleframework.content.model import Model
    from vehicleframework.content.vehicle import VehicleType


class Content(Protocol):
    """Only an import looks at the vehicles and their models."""

    @property
    def config(self) -> Config: ...

    @property
    def diagnostics(self) -> Sequence[Diagnostic]: ...

    @property
    def vehicles(self) -> Mapping[str, "VehicleType"]: ...

    def model_of(self, vehicle: "VehicleType", skin: str | None = None) -> "Model": ...
