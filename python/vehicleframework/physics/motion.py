"""Every vehicle's body: the awake ones stepped together, and the parked ones that they meet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from vehicleframework.content.vehicle import VehicleType
from vehicleframework.geometry.boxes import cell_set
from vehicleframework.geometry.solids import NO_SOLIDS, Solids
from vehicleframework.geometry.types import Cell, Vector
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.ground.contacts import TOUCH, Contacts, region
from vehicleframework.physics.lookahead import reach
from vehicleframework.physics.models import MODELS
from vehicleframework.physics.rail.drives import along_rails
from vehicleframework.physics.rail.layout import Rake
from vehicleframework.physics.rail.railway import Railway
from vehicleframework.physics.resolved import Propulsion, Resolved
from vehicleframework.physics.solid.group import Group
from vehicleframework.physics.solid.impacts import Impacts
from vehicleframework.physics.solid.mass import heft_of
from vehicleframework.physics.solid.movers import solids_of
from vehicleframework.physics.solid.prisms import distances
from vehicleframework.physics.solid.scene import Scene
from vehicleframework.physics.solid.towed import Towed
from vehicleframework.physics.solid.towing import Coupling
from vehicleframework.physics.state import Controls, Cruise, Gauges, MotionState
from vehicleframework.physics.stepping import Step, report
from vehicleframework.terrain.cache import Terrain
from vehicleframework.terrain.obstacles import obstacles
from vehicleframework.track.network import Network

__all__ = ["Motion", "Step", "fits", "footprint", "way_ahead"]

Body = tuple[int, Resolved, MotionState, Controls]
"""A handle, and all that it wakes with."""


@dataclass(slots=True)
class _Awake:
    group: Group
    controls: Controls

    def new_row(self, handle: int, world: int, resolved: Resolved, state: MotionState) -> Bodies:
        row = self.group.model.single(resolved, state)
        row.handle, row.world = handle, world
        row.set_controls(self.controls)
        return row


class Motion:
    """`in` and `len` count only the awake vehicles."""

    def __init__(self, terrain: Terrain, network: Network | None = None, *, collide: bool = True) -> None:
        """Without `collide`, vehicles pass through each other, so that many can be tried on one course."""
        self._terrain = terrain
        self._railway = Railway(terrain, network or Network())
        self._scene = Scene(terrain, self._railway, collide)
        self._free = {propulsion: Group(model) for propulsion, model in MODELS.items()}
        self._towed: list[Group] = []
        """By how many vehicles are between each and the head of its chain."""
        self._awake: dict[int, _Awake] = {}
        self._types: dict[int, VehicleType] = {}
        self._solids: Solids | None = None
        self.impacts = Impacts()
        """Those of the last step."""

    def __contains__(self, handle: int) -> bool:
        return handle in self._awake

    def __len__(self) -> int:
        return len(self._awake)

    def stand(
        self,
        handle: int,
        world: str,
        resolved: Resolved,
        state: MotionState,
        vehicle_type: VehicleType | None = None,
    ) -> None:
        """Puts a parked body in place of any that the handle had.

        Pass `vehicle_type` too: only it tells a `towable` cart from an emplacement, and has Flan's `Mass`.
        """
        if handle in self:
            self.remove(handle)
        if vehicle_type:
            self._types[handle] = vehicle_type
        self._scene.hefts[handle] = heft_of(resolved, self._types.get(handle))
        self._scene.parked.put(handle, self._terrain.world_id(world), resolved.hull, state)
        self._solids = None

    def add(
        self, handle: int, world: str, resolved: Resolved, state: MotionState, controls: Controls
    ) -> None:
        if handle in self:
            raise ValueError(f"handle {handle} already has a row")
        self._enter(handle, self._terrain.world_id(world), resolved, state, controls)
        self._scene.hefts[handle] = heft_of(resolved, self._types.get(handle))
        self._scene.parked.discard(handle)

    def add_train(self, world: str, rake: Rake, cars: Sequence[Body]) -> None:
        """From the front. The first car's berth, speed and cruise are the train's."""
        head, hefts, world_id = cars[0][2], self._scene.hefts, self._terrain.world_id(world)
        if head.berth is None or any(handle in self for handle, *_ in cars):
            raise ValueError("the train is off its track, or awake already")
        made = []  # All of them first, so that an error in one leaves no half of a train awake.
        for handle, resolved, state, controls in cars:
            group = self._railway.groups[resolved.propulsion if state is head else Propulsion.NONE]
            state = replace(state, speed_ms=head.speed_ms, climb_ms=0.0, slip_ms=0.0, poise=None)
            awake = _Awake(group, along_rails(controls))
            made.append((handle, awake, awake.new_row(handle, world_id, resolved, state)))
            hefts[handle] = heft_of(resolved, self._types.get(handle))
        masses_kg = {handle: hefts[handle].mass_kg for handle, *_ in cars}
        self._railway.fit_out([row for *_, row in made], sum(masses_kg.values()))
        train = self._railway.add(masses_kg, rake, head.berth)
        train.set_cruise(head.cruise)
        for handle, awake, row in made:
            self._append(handle, awake, row)
            self._scene.parked.discard(handle)

    def remove_train(self, handle: int) -> dict[int, MotionState]:
        """Leaves this car, and all the others of its train, standing where they are."""
        train = self._railway.trains[handle]
        states = {car: self.remove(car) for car in train.handles}
        self._railway.remove(train)
        return states

    def cruise(self, handle: int, cruise: Cruise | None) -> None:
        self._railway.trains[handle].set_cruise(cruise)
        if cruise is None:
            self.set_controls(handle, self._awake[handle].controls)

    def remove(self, handle: int) -> MotionState:
        """Leaves the body standing where it is."""
        world, resolved, state = self._leave(handle)
        self._scene.momentum.drop(handle)
        self._scene.parked.put(handle, world, resolved.hull, state)
        return state

    def forget(self, handle: int) -> None:
        if handle in self:
            self._leave(handle)
        for towed in (handle, *self._scene.couplings.trailers.get(handle, ())):
            self.uncouple(towed)
        self._scene.parked.discard(handle)
        self._scene.momentum.drop(handle)
        self._scene.hefts.pop(handle, None)
        self._types.pop(handle, None)
        self._solids = None

    def state(self, handle: int) -> MotionState:
        state = self._row(handle).state()
        if train := self._railway.trains.get(handle):
            cruise = train.cruise_left() if handle == train.handles[0] else None
            return replace(state, berth=train.berth(handle), cruise=cruise)
        return state

    def gauges(self, handle: int) -> Gauges | None:
        """None unless it is awake."""
        awake = self._awake.get(handle)
        return awake.group.gauges(handle) if awake else None

    def set_controls(self, handle: int, controls: Controls) -> None:
        awake = self._awake[handle]
        row, last, awake.controls = awake.group.row(handle), awake.controls, controls
        row.set_controls(along_rails(controls) if handle in self._railway.trains else controls, last)

    def couple(self, towed: int, tower: int, offset: Vector, reversed: bool) -> None:
        """`offset` is in the tower's frame. A towed vehicle's own controls wait until it is uncoupled."""
        for handle in (towed, tower):
            if handle not in self._scene.hefts:
                raise ValueError(f"handle {handle} has no body")
        self._scene.couplings.couple(towed, Coupling(tower, offset, reversed))
        self._scene.momentum.drop(towed)
        self._scene.newly_coupled.add(towed)
        self._regroup(towed)

    def uncouple(self, towed: int) -> None:
        if towed in self._scene.couplings.of:
            self._scene.couplings.uncouple(towed)
            self._regroup(towed)

    def solids(self) -> Solids:
        """Every body, parked or awake."""
        if self._solids is None:
            parts = [self._scene.parked.all(), *(solids_of(group.rows()) for group in self._groups())]
            columns = ([getattr(part, field.name) for part in parts] for field in fields(Solids))
            self._solids = Solids(*(np.concatenate(column, axis=-1) for column in columns))
        return self._solids

    def near(self, world: str, position: Vector, radius: float) -> list[tuple[int, float]]:
        """The handles whose hulls are within `radius`, with the distance to each, nearest first."""
        solids, point = self.solids(), np.array(position)[:, None]
        size = np.add.reduce(np.maximum(-solids.low, solids.high))
        close = (np.abs(solids.position - point) <= radius + size).all(axis=0)
        close &= solids.world == self._terrain.world_id(world)
        solids = Solids(*(getattr(solids, field.name)[..., close] for field in fields(Solids)))
        found = sorted(zip(distances(solids, point).tolist(), solids.handle.tolist(), strict=True))
        return [(handle, distance) for distance, handle in found if distance <= radius]

    def step(self, creatures: Solids = NO_SOLIDS) -> Step:
        step = Step()
        free, towed = list(filter(None, self._free.values())), list(filter(None, self._towed))
        with np.errstate(all="ignore"):
            batches, self.impacts = self._scene.step(free, towed, creatures, step.failed)
            for batch in batches:
                report(batch, self._terrain, step)
                batch.keep()
        for group in self._groups():
            group.forget_gauges()
        for handle in self.impacts.unhitched:
            self.uncouple(handle)
        if len(step.handles):
            self._solids = None
        return step

    def _groups(self) -> Iterator[Group]:
        return filter(None, (*self._free.values(), *self._towed, *self._railway.groups.values()))

    def _row(self, handle: int) -> Bodies:
        return self._awake[handle].group.row(handle)

    def _enter(
        self, handle: int, world: int, resolved: Resolved, state: MotionState, controls: Controls
    ) -> None:
        towers = len(self._scene.couplings.ahead(handle))
        self._towed += [Group(Towed) for _ in range(towers - len(self._towed))]
        free = self._free[Propulsion.NONE if resolved.buffers else resolved.propulsion]
        awake = _Awake(self._towed[towers - 1] if towers else free, controls)
        self._append(handle, awake, awake.new_row(handle, world, resolved, state))

    def _append(self, handle: int, awake: _Awake, row: Bodies) -> None:
        awake.group.append(handle, row)
        self._awake[handle] = awake
        self._solids = None

    def _leave(self, handle: int) -> tuple[int, Resolved, MotionState]:
        row = self._row(handle)
        body = int(row.world.item()), row.resolved[0], self.state(handle)
        self._awake.pop(handle).group.remove(handle)
        self._solids = None
        return body

    def _regroup(self, towed: int) -> None:
        for handle in (towed, *self._scene.couplings.behind(towed)):
            if awake := self._awake.get(handle):
                self._enter(handle, *self._leave(handle), awake.controls)


def footprint(resolved: Resolved, state: MotionState) -> tuple[Vector, Vector]:
    """The world box whose blocks can affect a parked vehicle: its body, and the ground or fence under it."""
    low, high = region(
        MODELS[resolved.propulsion].single(resolved, state), 0, around=0.25, below=1, above=0.25
    )
    (x0, y0, z0), (x1, y1, z1) = low[:, 0].tolist(), high[:, 0].tolist()
    return (x0, y0, z0), (x1, y1, z1)


def way_ahead(terrain: Terrain, world: str, resolved: Resolved, state: MotionState) -> frozenset[Cell]:
    """The sections that a body on land or water needs to keep its speed."""
    row = MODELS[resolved.propulsion].single(resolved, state)
    row.world = terrain.world_id(world)
    x0, y0, z0, x1, y1, z1 = map(int, reach(row, terrain)[:, 0])
    return cell_set((x0, y0, z0), (x1, y1, z1))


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
