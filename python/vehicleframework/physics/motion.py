"""Every awake vehicle, stepped together."""

import numpy as np

from vehicleframework.geometry.types import Vector
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.ground.contacts import TOUCH, Contacts, region
from vehicleframework.physics.models import MODELS
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState
from vehicleframework.physics.stepping import Step, advance, report
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.obstacles import obstacles

__all__ = ["Motion", "Step", "fits", "footprint"]


class Motion:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._groups = {propulsion: _Group(model) for propulsion, model in MODELS.items()}
        self._group_of: dict[int, _Group] = {}

    def __contains__(self, handle: int) -> bool:
        return handle in self._group_of

    def __len__(self) -> int:
        return len(self._group_of)

    def add(
        self, handle: int, world: str, resolved: Resolved, state: MotionState, controls: Controls
    ) -> None:
        if handle in self:
            raise ValueError(f"handle {handle} already has a row")
        group = self._groups[resolved.propulsion]
        row = group.model.single(resolved, state)
        row.handle, row.world = handle, self._terrain.world_id(world)
        row.set_controls(controls)
        group.append(handle, row)
        self._group_of[handle] = group

    def remove(self, handle: int) -> MotionState:
        state = self.state(handle)
        self._group_of.pop(handle).remove(handle)
        return state

    def state(self, handle: int) -> MotionState:
        return self._group_of[handle].row(handle).state()

    def set_controls(self, handle: int, controls: Controls) -> None:
        self._group_of[handle].row(handle).set_controls(controls)

    def step(self) -> Step:
        step = Step()
        with np.errstate(all="ignore"):
            for group in self._groups.values():
                if group.resolved:
                    self._step_rows(group, 0, len(group.resolved), step)
        return step

    def _step_rows(self, group: "_Group", start: int, stop: int, step: Step) -> None:
        """A batch that fails is halved until the rows at fault stand alone."""
        before = group.rows(start, stop)
        try:
            after, settled = advance(before, self._terrain)
        except Exception as error:
            if stop - start == 1:
                step.failed[int(before.handle.item())] = error
            else:
                self._step_rows(group, start, (start + stop) // 2, step)
                self._step_rows(group, (start + stop) // 2, stop, step)
        else:
            report(before, after, settled, self._terrain, step)
            before.data[:] = after.data


class _Group:
    """The rows of one motion model, kept side by side."""

    def __init__(self, model: type[Bodies]) -> None:
        self.model = model
        self.resolved: list[Resolved] = []
        self._data = np.empty((model.width, 1))
        self._index: dict[int, int] = {}

    def rows(self, start: int, stop: int) -> Bodies:
        return self.model(self._data[:, start:stop], self.resolved[start:stop])

    def row(self, handle: int) -> Bodies:
        return self.rows(self._index[handle], self._index[handle] + 1)

    def append(self, handle: int, row: Bodies) -> None:
        index = self._index[handle] = len(self.resolved)
        if index == self._data.shape[1]:
            self._data = np.hstack((self._data, np.empty_like(self._data)))
        self._data[:, index] = row.data[:, 0]
        self.resolved += row.resolved

    def remove(self, handle: int) -> None:
        last = self.rows(len(self.resolved) - 1, len(self.resolved))
        index = self._index[int(last.handle.item())] = self._index[handle]
        self._data[:, index], self.resolved[index] = last.data[:, 0], last.resolved[0]
        del self._index[handle], self.resolved[-1]


def footprint(resolved: Resolved, state: MotionState) -> tuple[Vector, Vector]:
    """The world box whose blocks can affect a parked vehicle: its body, and the ground or fence under it."""
    low, high = region(
        MODELS[resolved.propulsion].single(resolved, state), 0, around=0.25, below=1, above=0.25
    )
    (x0, y0, z0), (x1, y1, z1) = low[:, 0].tolist(), high[:, 0].tolist()
    return (x0, y0, z0), (x1, y1, z1)


def fits(terrain: Terrain, world: str, resolved: Resolved, state: MotionState) -> bool | None:
    """Whether the body is free of solids and within the border; None where the terrain is unknown."""
    row = MODELS[resolved.propulsion].single(resolved, state)
    row.world = terrain.world_id(world)
    low, high = region(row, 0, 0, 0, 0)
    bounds = terrain.bounds.take(row.worlds, axis=1)
    if (low[::2] < bounds[:3:2] - TOUCH).any() or (high[::2] > bounds[3::2] + TOUCH).any():
        return False
    boxes, known = obstacles(terrain, row.worlds, row.position, low, high)
    contacts = Contacts(row, boxes)
    return not (contacts.overlaps & contacts.in_the_way()).any() if known.item() else None
