"""Which bones move a vehicle, and how."""

from collections.abc import Mapping

from pydantic import ValidationInfo, ValidatorFunctionWrapHandler, field_validator

from vehicleframework.content.parsing.template import EMPTY, Template, reading_of
from vehicleframework.content.parsing.values import Amount, Flag, Id, Many, Number, Pair
from vehicleframework.content.scripts import Conditions


class RotationTarget(Template):
    """Angles are in degrees. With no `rotator`, the vehicle's main one turns."""

    inert_keys = ("snap",)

    conditions: Conditions = ()
    rotator: Id | None = None
    yaw: Number | None = None
    pitch: Number | None = None
    roll: Number | None = None
    interval: Amount = 1.0


class Train(Template):
    front_connector: Id | None = None
    back_connector: Id | None = None
    fuel_cars: Many[Id] = ()

    @field_validator("fuel_cars", mode="wrap")
    @classmethod
    def _keep_defined(
        cls, written: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo
    ) -> tuple[str, ...]:
        reading = reading_of(info)
        return reading.defined_among(written, read(written), reading.vehicles, reading.vehicles.declared)


class Behaviour(Template):
    inert_keys = ("float-in", "tracked")

    rotator: Id | None = None
    vector: Pair | None = None
    turn_scaling: Flag = True
    float_: Flag = False
    secondary_rotators: Many[Id] = ()
    rotation_targets: Mapping[str, RotationTarget] = EMPTY
    train: Train | None = None
