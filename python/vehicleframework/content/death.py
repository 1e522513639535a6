"""How a vehicle is wrecked."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from vehicleframework.content.parsing.document import Section, merged
from vehicleframework.content.parsing.template import EMPTY, Template, reading_of
from vehicleframework.content.parsing.values import Count, one_of
from vehicleframework.content.scripts import Conditions, DeathKind
from vehicleframework.content.senses import Sounds


class Override(Template):
    """Turns a death into another kind when its conditions hold."""

    type: Annotated[DeathKind, one_of(DeathKind)]
    conditions: Conditions = ()


class Wreck(Template):
    inert_keys = ("nop",)

    duration: Count = 0
    fragments: Count = 0
    sounds: Sounds = EMPTY
    overrides: Mapping[str, Override] = EMPTY


class Death(Template):
    inert_keys = ("die",)

    explode: Wreck | None = None
    crash: Wreck | None = None
    sink: Wreck | None = None


def _lay_over_template(death: object, info: ValidationInfo) -> object:
    if not isinstance(death, Section) or (name := death.get("template")) is None:
        return death
    reading = reading_of(info)
    try:
        return merged(reading.deaths.find(name).source, death.without("template"))
    except ValueError as error:
        reading.leave_out(name, str(error))
        return death.without("template")


MergedDeath = Annotated[Death, BeforeValidator(_lay_over_template)]
