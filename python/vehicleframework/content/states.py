"""How a vehicle behaves on the ground, afloat and in the air."""

from enum import StrEnum, auto
from typing import Annotated

from vehicleframework.content.controls import Keybinds
from vehicleframework.content.diagnostics import quoted
from vehicleframework.content.parsing.template import EMPTY, Template
from vehicleframework.content.parsing.values import (
    Amount,
    Flag,
    Id,
    Many,
    Share,
    between,
    one_of,
    read_number,
    read_text,
    read_with,
    whole_between,
)
from vehicleframework.content.senses import Animations


class StateKind(StrEnum):
    GROUND = auto()
    FLOATING = auto()
    FLYING = auto()


StateKinds = Many[Annotated[StateKind, one_of(StateKind)]]


def _read_range(value: object) -> tuple[float, float]:
    ends = value if isinstance(value, list) else read_text(value).split(",")
    if len(ends) != 2 or read_number(ends[0]) > read_number(ends[1]):
        raise ValueError(f"must be a lowest and a highest value, like -1.0,1.0, not {quoted(value)}")
    return read_number(ends[0]), read_number(ends[1])


Range = Annotated[tuple[float, float], read_with(_read_range)]


class VelocityRanges(Template):
    x: Range | None = None
    y: Range | None = None
    z: Range | None = None


class RotationRanges(Template):
    yaw: Range | None = None
    pitch: Range | None = None
    roll: Range | None = None


class SwitchParameters(Template):
    """The ranges within which a vehicle survives entering a state."""

    velocity: VelocityRanges = VelocityRanges()
    rotations: RotationRanges = RotationRanges()


class State(Template):
    """Lengths are in blocks and times in ticks. `keybinds` is None when the file gives none."""

    inert_keys = ("climb",)

    keybinds: Keybinds | None = None
    animations: Animations = EMPTY
    switch_parameters: SwitchParameters = SwitchParameters()
    break_: Flag = False
    terrain_follow: Flag = False
    step_height: Annotated[float, between(0, 16)] = 1.0
    snap_speed: Amount = 0.25
    climb_lead_ticks: Annotated[int, whole_between(0, 100)] = 3
    climb_lead_factor: Amount = 1.0
    air_gravity: Amount = 0.08
    air_drag: Share = 0.98
    ground_probes: Many[Id] = ()


class States(Template):
    ground: State | None = None
    floating: State | None = None
    flying: State | None = None

    def present(self) -> dict[StateKind, State]:
        return {kind: state for kind in StateKind if (state := getattr(self, kind))}
