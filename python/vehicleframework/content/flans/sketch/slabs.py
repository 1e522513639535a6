"""The upright boxes that a sketch is made of, and their colours."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from vehicleframework.content.figures import Part
from vehicleframework.content.flans.lines import Line, named
from vehicleframework.content.model import BlockBox
from vehicleframework.content.models import shapes
from vehicleframework.content.parsing.template import fold_key
from vehicleframework.geometry.types import Vector

RUBBER = "black_concrete"
STEEL = "polished_deepslate"
GLASS = "light_blue_stained_glass"
SEAM = 0.02
"""Keeps the faces of different blocks out of one plane, where they would flicker."""

_COLOURS = (
    "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black"
)
_DYES = {fold_key(name): name for name in _COLOURS.split()} | {"silver": "light_gray", "grey": "gray"}


class Span(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, middle: float, size: float) -> "Span":
        return cls(middle - size / 2, middle + size / 2)

    @classmethod
    def over(cls, values: Iterable[float]) -> "Span":
        ordered = sorted(values)
        return cls(ordered[0], ordered[-1])

    @property
    def size(self) -> float:
        return self.high - self.low

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def grown(self, margin: float) -> "Span":
        return Span(self.low - margin, self.high + margin)

    def share(self, start: float, end: float) -> "Span":
        return Span(self.low + start * self.size, self.low + end * self.size)

    def holds(self, value: float, margin: float = 0.0) -> bool:
        return self.low - margin <= value <= self.high + margin


class Hub(NamedTuple):
    """What a propeller, a rotor or a wheel spins about: x, y or z, through `at`."""

    axis: str
    at: Vector
    wheel_radius: float = 0.0


class Slab(NamedTuple):
    """`part` is the name of the part that it draws. `yaw` turns it about its centre, in degrees."""

    part: str
    block: str
    x: Span
    y: Span
    z: Span
    yaw: float = 0.0
    hub: Hub | None = None

    @classmethod
    def of(cls, name: str, block: str, part: Part) -> "Slab":
        x, y, z = map(Span, part.low, part.high)
        return cls(name, block, x, y, z)

    @property
    def spans(self) -> tuple[Span, Span, Span]:
        return self.x, self.y, self.z

    @property
    def volume(self) -> float:
        return self.x.size * self.y.size * self.z.size

    @property
    def visible(self) -> bool:
        return all(span.size >= SEAM for span in self.spans)

    def covers(self, place: Vector, margin: float = 0.0) -> bool:
        """Seen from above."""
        return self.x.holds(place[0], margin) and self.z.holds(place[2], margin)

    def box(self, bone: str) -> BlockBox:
        size = np.array([span.size for span in self.spans])
        turn = shapes.turn_about("y", (0, self.yaw, 0))
        corner = np.array([span.middle for span in self.spans]) - turn.rotation_matrix @ size / 2
        return BlockBox(
            bone, self.block, shapes.as_vector(corner), shapes.as_vector(size), shapes.as_rotation(turn)
        )


def around_all(slabs: Sequence[Slab]) -> Slab:
    """Of the first one's part and block."""
    x, y, z = (Span.over(end for slab in slabs for end in slab.spans[axis]) for axis in range(3))
    return slabs[0]._replace(x=x, y=y, z=z)


class Paint(NamedTuple):
    body: str
    shade: str
    trim: str

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Paint":
        """The dye that the recipe takes most of colours the body, and the next one the trim."""
        dyes: Counter[str] = Counter()
        for line in named(lines, "AddDye"):
            amount, dye = line.words[0], _DYES.get(fold_key("".join(line.words[1:])))
            if dye and amount.isdecimal():
                dyes[dye] += int(amount[:9])
        first, *others = [dye for dye, _ in dyes.most_common()] or ["light_gray"]
        shade = f"{first}_concrete_powder"
        return cls(f"{first}_concrete", shade, f"{others[0]}_concrete" if others else shade)
