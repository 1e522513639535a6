"""Named columns over one array, so that copying, picking and checking rows each take a single call."""

from numpy.typing import ArrayLike

from vehicleframework.geometry.types import Bools, Floats


class Table:
    """A subclass declares its columns as class attributes, after those that it inherits."""

    width = 0

    def __init__(self, data: Floats) -> None:
        self.data = data

    def __len__(self) -> int:
        return int(self.data.shape[1])


class _Field:
    def __init__(self, size: int = 1) -> None:
        self._size = size

    def __set_name__(self, table: type[Table], name: str) -> None:
        self._place = table.width if self._size == 1 else slice(table.width, table.width + self._size)
        table.width += self._size

    def __set__(self, rows: Table, values: ArrayLike) -> None:
        rows.data[self._place] = values


class Column(_Field):
    """Numbers as `[n]`, or `[size, n]`. Reading gives a view, and assigning copies."""

    def __get__(self, rows: Table, table: type[Table]) -> Floats:
        return rows.data[self._place]


class Flag(_Field):
    def __get__(self, rows: Table, table: type[Table]) -> Bools:
        flags: Bools = rows.data[self._place] != 0
        return flags
