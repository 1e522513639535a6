"""What a rider can press, and what it can do."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated

from vehicleframework.content.parsing.template import keyed_by
from vehicleframework.content.parsing.values import one_of


class _Named(StrEnum):
    """Each member's value is its name, as files write it."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name


class Input(_Named):
    W = auto()
    A = auto()
    S = auto()
    D = auto()
    SPACE = auto()
    SHIFT = auto()
    SPACE_W = auto()
    SPACE_A = auto()
    SPACE_S = auto()
    SPACE_D = auto()
    SHIFT_W = auto()
    SHIFT_A = auto()
    SHIFT_S = auto()
    SHIFT_D = auto()
    LEFT_CLICK = auto()
    RIGHT_CLICK = auto()
    SHIFT_LEFT_CLICK = auto()
    SHIFT_RIGHT_CLICK = auto()
    SWAP = auto()
    SPRINT = auto()
    HOTBAR_1 = auto()
    HOTBAR_2 = auto()
    HOTBAR_3 = auto()
    HOTBAR_4 = auto()
    HOTBAR_5 = auto()
    HOTBAR_6 = auto()
    HOTBAR_7 = auto()
    HOTBAR_8 = auto()
    HOTBAR_9 = auto()


class Action(_Named):
    THROTTLE_UP = auto()
    THROTTLE_DOWN = auto()
    FORWARD = auto()
    BACKWARD = auto()
    BRAKE = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    TURN_LEFT_LOCAL = auto()
    TURN_RIGHT_LOCAL = auto()
    PITCH_UP = auto()
    PITCH_DOWN = auto()
    ROLL_LEFT = auto()
    ROLL_RIGHT = auto()
    UP = auto()
    DOWN = auto()
    AIR_BRAKE = auto()
    GEAR = auto()
    VTOL_MODE = auto()
    VIEW_CONTROL = auto()
    JUNCTION_LEFT = auto()
    JUNCTION_RIGHT = auto()
    HORN = auto()
    SEAT_SELECTION = auto()
    LIGHTS = auto()
    MOVE = auto()
    NONE = auto()
    WEAPON_UP = auto()
    WEAPON_DOWN = auto()
    WEAPON_LEFT = auto()
    WEAPON_RIGHT = auto()
    WEAPON_RELOAD = auto()
    WEAPON_SHOOT = auto()
    WEAPON_RELOAD_AND_SHOOT = auto()
    WEAPON_SWITCH = auto()


Keybinds = Annotated[Mapping[Input, Annotated[Action, one_of(Action)]], keyed_by(Input)]
