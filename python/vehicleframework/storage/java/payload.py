"""The Java plugin's JSON for one vehicle. A value that makes no sense is read as absent."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasGenerator,
    BaseModel,
    ConfigDict,
    FiniteFloat,
    OnErrorOmit,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticUseDefault

T = TypeVar("T")
Id = Annotated[str, StringConstraints(to_lower=True, strip_whitespace=True)]
ById = dict[Id, T]


class _Lenient(BaseModel):
    model_config = ConfigDict(alias_generator=AliasGenerator(validation_alias=to_camel), defer_build=True)

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


class Component(_Lenient):
    damage: FiniteFloat = 0.0
    fire: FiniteFloat = 0.0
    sinkprogress: FiniteFloat = 0.0
    fuel: FiniteFloat = 0.0


class Rotator(BaseModel):
    w: FiniteFloat
    x: FiniteFloat
    y: FiniteFloat
    z: FiniteFloat


class Weapon(_Lenient):
    damage: FiniteFloat = 0.0
    ammo: Id = ""
    count: int = 0


class Passenger(_Lenient):
    entity: Id = ""


class Container(_Lenient):
    items: list[OnErrorOmit[tuple[int, Any]]] = []


class Payload(_Lenient):
    id: Id = ""
    name: str = ""
    skin: Id = ""
    yaw: FiniteFloat | None = None
    owner: str = ""
    whitelisted: bool = False
    whitelist: list[OnErrorOmit[str]] = []
    tickets_enabled: bool = False
    ticket_id: str | None = None
    components: ById[OnErrorOmit[Component]] = {}
    rotators: ById[OnErrorOmit[Rotator]] = {}
    weapons: ById[OnErrorOmit[Weapon]] = {}
    passengers: ById[OnErrorOmit[Passenger]] = {}
    containers: ById[OnErrorOmit[Container]] = {}
