"""All that a plugin folder holds, once loaded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from vehicleframework.content.ammunition import Ammunition
from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.content.config import Config
from vehicleframework.content.diagnostics import Diagnostic, Severity
from vehicleframework.content.engine_parts import EnginePart
from vehicleframework.content.fuel import Fuel
from vehicleframework.content.languages import Languages
from vehicleframework.content.messages import Messages
from vehicleframework.content.model import Model
from vehicleframework.content.models.fitting import fitted_model
from vehicleframework.content.parsing.shelf import Entry
from vehicleframework.content.trains import Trains
from vehicleframework.content.vehicle import VehicleType

Memory = Mapping[str, dict[str, Entry[Any]]]


@dataclass(frozen=True, slots=True)
class Catalog:
    """Ids are in lower case. `memory` is what the next load falls back on, by folder or file."""

    vehicles: Mapping[str, VehicleType]
    fuels: Mapping[str, Fuel]
    ammunition: Mapping[str, Ammunition]
    models: Mapping[str, Model]
    config: Config
    trains: Trains
    languages: Languages
    diagnostics: tuple[Diagnostic, ...]
    engines: Mapping[str, EnginePart] = field(default_factory=dict)
    bone_axes: BoneAxes = field(default_factory=BoneAxes)
    memory: Memory = field(default_factory=dict, compare=False, repr=False)

    @property
    def server_messages(self) -> Messages:
        """For the console, and for what is made for nobody in particular."""
        return self.languages.of(self.config.language)

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity is Severity.ERROR]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity is Severity.WARNING]

    def model_of(self, vehicle: VehicleType, skin: str | None = None) -> Model:
        """The skin's model, else the default skin's, else a stand-in. It has a bone for every seat."""
        return fitted_model(vehicle, skin, self.models)
