"""The blocks that the shim has sent, in every world."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from vehicleframework.geometry.boxes import cell_set, cells_between
from vehicleframework.geometry.types import Box, Cell, Floats, Ints, Vector
from vehicleframework.terrain.gather import Pieces, block_boxes, cells_reaching, columns_in
from vehicleframework.terrain.keys import MOST_WORLDS, section_key
from vehicleframework.terrain.palette import CUBE, NOTHING, SHAPED, Palette
from vehicleframework.terrain.sections import OUTSIDE, UNKNOWN, Sections

_BOUNDLESS = (-1e9, -1e9, -1e9, 1e9, 1e9, 1e9)


class Terrain:
    """Methods that take a world's name answer one question; those that take ids answer many at once."""

    def __init__(self) -> None:
        self.palette = Palette()
        self.sections = Sections(self.palette)
        self.bounds = np.empty((6, 0))
        """By world id: the box between its border, floor and sky. Nothing is outside an unloaded world."""
        self.revision = 1
        """Grows whenever something that was known may no longer be."""
        self._ids: dict[str, int] = {}
        self._unloaded: dict[str, None] = {}
        """Those that have an id, the longest gone first."""

    def world_id(self, name: str) -> int:
        """A number that stands for the world in arrays, whether or not it is loaded."""
        if name not in self._ids:
            self._ids[name] = self._free_id()
            self._unloaded[name] = None
        return self._ids[name]

    def _free_id(self) -> int:
        """Reused as late as can be, since a shot may outlast its world."""
        if len(self._ids) >= MOST_WORLDS and self._unloaded:
            del self._unloaded[oldest := next(iter(self._unloaded))]
            return self._ids.pop(oldest)
        self.bounds = np.column_stack((self.bounds, _BOUNDLESS))
        return len(self._ids)

    def set_world(self, name: str, min_y: int, max_y: int, border: tuple[float, float, float, float]) -> None:
        """`border` is least x, least z, greatest x, greatest z."""
        world = self.world_id(name)
        self.bounds[:, world] = (border[0], min_y, border[1], border[2], max_y, border[3])
        self._unloaded.pop(name, None)
        self.revision += 1

    def drop_world(self, name: str) -> None:
        world = self.world_id(name)
        self.sections.drop_world(world)
        self.bounds[:, world] = _BOUNDLESS
        self._unloaded[name] = None
        self.revision += 1

    def define_state(self, number: int, name: str, boxes: Sequence[Box]) -> None:
        """Once for each number, before any section or block uses it."""
        self.palette.define(number, name, boxes)

    def set_section(self, world: str, section: Cell, cells: NDArray[np.uint16]) -> None:
        """`cells` is indexed by y, z and x, and is copied."""
        self.sections.put(section_key(self.world_id(world), *section), cells)

    def set_block(self, world: str, block: Cell, number: int) -> None:
        """Ignored where the section is unknown."""
        x, y, z = block
        key = section_key(self.world_id(world), x >> 4, y >> 4, z >> 4)
        if key in self.sections:
            self.sections.put_block(key, (x & 15, y & 15, z & 15), number)

    def drop_section(self, world: str, section: Cell) -> None:
        self.sections.drop(section_key(self.world_id(world), *section))
        self.revision += 1

    def knows(self, world: str, section: Cell) -> bool:
        """Sections above and below the world are known to be air."""
        number = self.world_id(world)
        floor, sky = self.bounds[1::3, number]
        return not floor - 16 < section[1] * 16 < sky or section_key(number, *section) in self.sections

    def knows_all(self, world: str, sections: Iterable[Cell]) -> bool:
        return all(self.knows(world, section) for section in sections)

    def solids(self, world: str, low: Vector, high: Vector) -> Floats | None:
        """The `[n, 6]` collision boxes that overlap the region, or None if any of it is unknown."""
        worlds, least, greatest = np.array([self.world_id(world)]), np.array([low]).T, np.array([high]).T
        if len(self.pieces(worlds, *_cells_within(least, greatest)).unknown()):
            return None
        first, last = cells_reaching(least, greatest)
        columns = columns_in(self.sections, self.pieces(worlds, first, last), first, last)
        boxes = block_boxes(self.sections, self.palette, columns, columns.cubes | columns.shapes)
        return boxes.corners.T[((boxes.low < greatest) & (boxes.high > least)).all(axis=0)]

    def names_in(self, world: str, low: Vector, high: Vector) -> set[str]:
        """The bare names, such as `lava`, of the known blocks in the region."""
        owner, cells = cells_between(*_cells_within(np.array([low]).T, np.array([high]).T))
        states = self.states(np.full_like(owner, self.world_id(world)), cells)
        return {self.palette.names[state] for state in self.palette.names.keys() & set(states.tolist())}

    def cells_named(self, world: str, name: str, first: Cell, last: Cell) -> list[Cell]:
        """The known blocks of one kind, from one corner to the other."""
        numbers = list(self.palette.numbers.get(name, ()))
        if not numbers:
            return []
        owner, cells = cells_between(np.array([first]).T, np.array([last]).T)
        states = self.states(np.full_like(owner, self.world_id(world)), cells)
        return [(x, y, z) for x, y, z in cells.T[np.isin(states, numbers)].tolist()]

    def is_clear(self, world: str, first: Cell, last: Cell) -> bool:
        """Whether all of these cells are known, and none has a collision box."""
        number, (x0, y0, z0), (x1, y1, z1) = self.world_id(world), first, last
        for section in cell_set((x0 >> 4, y0 >> 4, z0 >> 4), (x1 >> 4, y1 >> 4, z1 >> 4)):
            if (slot := self.sections.slot(section_key(number, *section))) == UNKNOWN:
                return False
            if self.sections.tops.item(slot) > max(y0 - 16 * section[1], 0):
                x, y, z = (
                    slice(max(least - 16 * at, 0), min(most - 16 * at + 1, 16))
                    for least, most, at in zip(first, last, section, strict=True)
                )
                heights = ((1 << y.stop) - (1 << y.start)) * (CUBE | SHAPED)
                if np.count_nonzero(self.sections.columns[slot, z, x] & heights):
                    return False
        return True

    def are_solid(self, world: str, cells: Sequence[Cell]) -> list[bool]:
        states = self.states(np.full(len(cells), self.world_id(world)), np.array(cells).T)
        return [form != 0 for form in self.palette.form[states].tolist()]

    def states(self, worlds: Ints, cells: Ints) -> Ints:
        """The state numbers in `[3, ...]` cells; `NOTHING` where unknown."""
        slots = self.sections.slots(section_key(worlds, *(cells >> 4)))
        return np.where(slots > OUTSIDE, self.sections.states_at(slots, *cells & 15), np.int64(NOTHING))

    def pieces(self, worlds: Ints, first: Ints, last: Ints) -> Pieces:
        """The sections that hold each `[3, n]` inclusive range of cells."""
        owner, section = cells_between(first >> 4, last >> 4)
        world, bottom = worlds[owner], section[1] * 16
        outside = (bottom + 16 <= self.bounds[1][world]) | (bottom >= self.bounds[4][world])
        slots = self.sections.slots(section_key(world, *section))
        return Pieces(owner, section, np.where(outside, OUTSIDE, slots))


def _cells_within(low: Floats, high: Floats) -> tuple[Ints, Ints]:
    first = np.floor(low).astype(np.int64)
    return first, np.maximum(np.ceil(high).astype(np.int64) - 1, first)
