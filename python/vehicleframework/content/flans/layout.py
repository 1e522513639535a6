"""Reads the lines that put something somewhere: parts, wheels, propellers and seats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

import numpy as np

from vehicleframework.content.diagnostics import Report, quoted
from vehicleframework.content.figures import Part, Wheel
from vehicleframework.content.flans.lines import Line, named
from vehicleframework.content.models.shapes import MAX_REACH, as_vector
from vehicleframework.content.parsing.template import fold_key
from vehicleframework.content.parsing.values import read_number, read_positive, read_whole
from vehicleframework.geometry.types import Vector

T = TypeVar("T")

PIXELS_PER_BLOCK = 16
MAX_INDEX = 255
LIST_KEYS = ("SetupPart", "WheelPosition", "Wheel", "Propeller", "HeliPropeller", "HeliTailPropeller")


class Mount(NamedTuple):
    """A place on a part."""

    position: Vector
    part: str


@dataclass(frozen=True, slots=True)
class Layout:
    """Places are scaled, in blocks and in the vehicle frame. `boxes` keeps every line of a repeated part."""

    boxes: tuple[tuple[str, Part], ...]
    wheels: tuple[Wheel, ...]
    propellers: tuple[Mount, ...]
    rotors: tuple[Mount, ...]
    tail_rotors: tuple[Mount, ...]

    def raised(self, height: float) -> "Layout":
        def up(place: Vector) -> Vector:
            return as_vector(np.add(place, (0, height, 0)))

        def all_up(mounts: tuple[Mount, ...]) -> tuple[Mount, ...]:
            return tuple(Mount(up(position), part) for position, part in mounts)

        return Layout(
            tuple((name, replace(box, low=up(box.low), high=up(box.high))) for name, box in self.boxes),
            tuple(replace(wheel, position=up(wheel.position)) for wheel in self.wheels),
            all_up(self.propellers),
            all_up(self.rotors),
            all_up(self.tail_rotors),
        )


class Surveyor:
    """Turns a definition's pixels (x forward, z right) into blocks in the vehicle frame."""

    def __init__(self, lines: Sequence[Line], report: Report) -> None:
        self._lines = lines
        self._report = report
        scales = self.each(lambda line: read_positive(line.number(line.words[0]), 100), "ModelScale")
        self.scale = scales[-1] if scales else 1.0

    def layout(self) -> Layout:
        return Layout(
            tuple(self.each(self._part, "SetupPart")),
            tuple(Wheel(*mount) for mount in self.mounts("corewheel", "WheelPosition", "Wheel").values()),
            tuple(self.mounts("core", "Propeller").values()),
            tuple(self.mounts("core", "HeliPropeller").values()),
            tuple(self.mounts("core", "HeliTailPropeller").values()),
        )

    def each(self, read: Callable[[Line], T], *keys: str) -> list[T]:
        """What `read` makes of each line of the keys. A line that it refuses is reported."""
        found = []
        for line in named(self._lines, *keys):
            try:
                found.append(read(line))
            except ValueError as problem:
                line.reject(problem, self._report)
        return found

    def mounts(self, default_part: str, *keys: str) -> dict[int, Mount]:
        """Lines of `index x y z [part]`, in the order of their indices."""

        def read(line: Line) -> tuple[int, Mount]:
            words = _at_least(4, line.words, "a number, then x y z, like 0 -22 -10 14")
            part = words[4].lower() if len(words) > 4 else default_part
            return read_whole(line.number(words[0]), 0, MAX_INDEX), Mount(self.place(line, words[1:]), part)

        return dict(sorted(dict(self.each(read, *keys)).items()))

    def place(self, line: Line, words: list[str]) -> Vector:
        """From the first three words."""
        pixels = _at_least(3, words, "x y z, like -8 5 -7")[:3]
        forward, up, right = (read_number(line.number(word)) for word in pixels)
        place = np.multiply((-right, up, forward), self.scale / PIXELS_PER_BLOCK)
        if np.abs(place).max() > MAX_REACH:
            raise ValueError(f"reaches beyond the limit of {MAX_REACH} blocks")
        return as_vector(place)

    def _part(self, line: Line) -> tuple[str, Part]:
        words = line.words[1:] if fold_key(line.words[0]) == line.spelling else line.words
        _at_least(8, words, "a part, its health, a corner and three sizes, like core 100 -24 -6 -16 48 12 32")
        corner = self.place(line, words[2:])
        ends = np.array([corner, np.add(corner, self.place(line, words[5:]))])
        health = max(0.0, read_number(line.number(words[1])))
        return words[0].lower(), Part(health, as_vector(ends.min(axis=0)), as_vector(ends.max(axis=0)))


def _at_least(count: int, words: list[str], form: str) -> list[str]:
    if len(words) < count:
        raise ValueError(f"must be {form}, not {quoted(' '.join(words))}")
    return words
