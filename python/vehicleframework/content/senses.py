"""Sounds, particles and animations."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated

from vehicleframework.content.parsing.template import Template, keyed_by
from vehicleframework.content.parsing.values import Amount, Count, Flag, Id, Many, Name, Number


class Sound(Template):
    sound: Name
    volume: Amount = 1.0
    pitch: Amount = 1.0
    pitched: Flag = False
    min_pitch: Amount | None = None
    max_pitch: Amount | None = None
    doppler: Flag = False
    delay: Count = 0
    duration: Count = 20


class Particle(Template):
    particle: Id = "flame"
    amount: Count = 20
    spread: Amount = 0.2
    speed: Number = 0.4
    x: Number = 0.0
    y: Number = 0.0
    z: Number = 0.0


class Cue(StrEnum):
    """When an animation plays."""

    DEFAULT = auto()
    FORWARD = auto()
    BACKWARD = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    ENGINE_ACTIVE = auto()
    EXPLODE = auto()
    SINK = auto()
    CRASH = auto()
    DIE = auto()
    RELOAD = auto()
    SHOOT = auto()


Sounds = Mapping[str, Sound]
Particles = Mapping[str, Particle]
Animations = Annotated[Mapping[Cue, Many[Name]], keyed_by(Cue)]
