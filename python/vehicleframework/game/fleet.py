"""The vehicles in memory, and which of them are awake."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from vehicleframework.game.clock import SECOND, Clock
from vehicleframework.game.ledger import Ledger
from vehicleframework.game.posing import Poser
from vehicleframework.game.survey import Survey, sections_around
from vehicleframework.game.timers import Timers
from vehicleframework.game.trains.consist import Consist
from vehicleframework.game.vehicle import Stage, Vehicle
from vehicleframework.geometry.solids import Solids
from vehicleframework.physics.gunnery.turret_boxes import TurretBoxes
from vehicleframework.physics.motion import Motion, Step, footprint
from vehicleframework.physics.state import Controls, Cruise, Gauges, MotionState
from vehicleframework.protocol.values import Cell
from vehicleframework.terrain.cache import Terrain
from vehicleframework.track.network import Network

SAVE_TICKS = 4 * SECOND
REFRESH_TICKS = 2 * SECOND
SURROUNDINGS = 3.0
"""Blocks around a parked vehicle that stay known, for riders to step out into."""

log = logging.getLogger(__name__)


class Fleet(Timers):
    """The cars of a train on its track wake, park and are saved together."""

    def __init__(
        self, terrain: Terrain, network: Network, survey: Survey, ledger: Ledger, clock: Clock
    ) -> None:
        self.motion = Motion(terrain, network)
        self.poser = Poser()
        self.turret_boxes = TurretBoxes()
        self._survey = survey
        self._ledger = ledger
        self._by_uuid: dict[str, Vehicle] = {}
        self._by_handle: dict[int, Vehicle] = {}
        self._handles = count(1)
        super().__init__(clock, self._by_handle)

    def __iter__(self) -> Iterator[Vehicle]:
        return iter(list(self._by_uuid.values()))

    def get(self, uuid: str) -> Vehicle | None:
        return self._by_uuid.get(uuid)

    def by_handle(self, handle: int) -> Vehicle:
        return self._by_handle[handle]

    def depending_on(self, world: str, section: Cell) -> list[Vehicle]:
        return [
            self._by_handle[user]
            for user in self._survey.listeners(world, section)
            if user in self._by_handle
        ]

    def new_handle(self) -> int:
        return next(self._handles)

    def add(self, vehicle: Vehicle) -> None:
        vehicle.consist = Consist([vehicle]) if vehicle.blueprint.physics.buffers else None
        self.watch_surroundings(vehicle)
        self.rig(vehicle)
        self._by_uuid[vehicle.uuid] = self._by_handle[vehicle.handle] = vehicle

    def rig(self, vehicle: Vehicle) -> None:
        """Gives it the joints and the turret of its blueprint."""
        self.poser.add(vehicle.handle, vehicle.blueprint.skeleton, self.new_handle)
        self.turret_boxes.discard(vehicle.handle)
        if box := vehicle.blueprint.turret:
            self.turret_boxes.add(vehicle.handle, box, vehicle.turret_yaw)

    def remove(self, vehicle: Vehicle) -> None:
        self.lift(vehicle)
        self.motion.forget(vehicle.handle)
        self.poser.remove(vehicle.handle)
        self.turret_boxes.discard(vehicle.handle)
        self._survey.uncover(vehicle.handle)
        del self._by_uuid[vehicle.uuid], self._by_handle[vehicle.handle]

    def is_awake(self, vehicle: Vehicle) -> bool:
        return vehicle.handle in self.motion

    def state_of(self, vehicle: Vehicle) -> MotionState:
        return self.motion.state(vehicle.handle) if self.is_awake(vehicle) else vehicle.parked_state

    def gauges(self, vehicle: Vehicle) -> Gauges | MotionState:
        """Far quicker than `state_of`."""
        return self.motion.gauges(vehicle.handle) or vehicle.parked_state

    def set_controls(self, vehicle: Vehicle, controls: Controls) -> None:
        if controls != vehicle.controls:
            vehicle.controls = controls
            if self.is_awake(vehicle):
                self.motion.set_controls(vehicle.handle, controls)
            else:
                self.wake(vehicle)

    def cruise(self, head: Vehicle, cruise: Cruise | None) -> None:
        if head.parked_state.berth and self.is_awake(head):
            self.motion.cruise(head.handle, cruise)
            return
        head.parked_state = replace(head.parked_state, cruise=cruise)
        if cruise and cruise.halt > 0 and head.controls.powered:
            self.wake(head)

    def wake(self, vehicle: Vehicle) -> None:
        if not self.is_awake(vehicle):
            self.guarded(vehicle, self._wake, vehicle)

    def _wake(self, vehicle: Vehicle) -> None:
        if vehicle.consist and vehicle.parked_state.berth:
            self._wake_train(vehicle.consist)
            return
        if _is_stuck(vehicle):
            return
        physics = vehicle.blueprint.physics
        self.motion.add(vehicle.handle, vehicle.world, physics, vehicle.parked_state, vehicle.controls)
        self.every(vehicle, SAVE_TICKS, self._save_while_awake, vehicle)
        self.every(vehicle, REFRESH_TICKS, self._refresh, vehicle)

    def lift(self, vehicle: Vehicle) -> None:
        """Takes a vehicle out of the motion arrays, speed and all."""
        if self.is_awake(vehicle) and vehicle.parked_state.berth:
            for handle, state in self.motion.remove_train(vehicle.handle).items():
                self._by_handle[handle].parked_state = state
        elif self.is_awake(vehicle):
            vehicle.parked_state = self.motion.remove(vehicle.handle)

    def park(self, vehicle: Vehicle) -> None:
        self.lift(vehicle)
        held = any(car.held_until is not None for car in vehicle.cars)
        for car in vehicle.cars if vehicle.parked_state.berth else (vehicle,):
            if not (car.parked_state.airborne or held):
                car.parked_state = replace(car.parked_state, speed_ms=0.0, climb_ms=0.0, throttle=0.0)
            self.watch_surroundings(car)
        self.save(vehicle)

    def fail(self, vehicle: Vehicle, error: Exception) -> None:
        """Parks one vehicle, so that its error stops no other."""
        if not vehicle.faulty:
            vehicle.faulty = True
            message = "Vehicle %s (%s) raised an error, and is parked until the next reload."
            log.error(message, vehicle.uuid, vehicle.blueprint.type.id, exc_info=error)
            self.park(vehicle)

    def save(self, vehicle: Vehicle) -> None:
        """A wreck has no row."""
        for car in vehicle.cars:
            record = car.record(self.state_of(car))
            if record != car.saved and not car.fate:
                car.saved = record
                self._ledger.write(car.uuid, record)

    def step(self, creatures: Solids) -> Step:
        step = self.motion.step(creatures)
        for handle, keys in step.reach.items():
            vehicle = self._by_handle[handle]
            # Only a ridden vehicle loads chunks; any other waits where the loaded ones end.
            ridden = vehicle.consist.manned if vehicle.consist else bool(vehicle.riders)
            self._survey.cover_keys(
                handle, vehicle.world, keys, hold=ridden, creatures=True, attentive=not ridden
            )
        for handle in filter(self.motion.__contains__, step.settled):
            self.park(self._by_handle[handle])
        for handle, error in step.failed.items():
            self.fail(self._by_handle[handle], error)
        return step

    def sections_under(self, vehicle: Vehicle, margin: float = 0.0) -> frozenset[Cell]:
        low, high = footprint(vehicle.blueprint.physics, self.state_of(vehicle))
        return self._survey.within_world(vehicle.world, sections_around(low, high, margin))

    def watch_surroundings(self, vehicle: Vehicle, margin: float = SURROUNDINGS) -> None:
        self._survey.cover(
            vehicle.handle, vehicle.world, self.sections_under(vehicle, margin), attentive=True
        )

    def keep_fresh(self, vehicle: Vehicle) -> None:
        """Has its terrain read now, and again for as long as it is awake or ridden."""
        if self._refresh(vehicle):
            self.every(vehicle, REFRESH_TICKS, self._refresh, vehicle)

    def _refresh(self, vehicle: Vehicle) -> bool:
        if in_use := bool(vehicle.riders) or self.is_awake(vehicle) or vehicle.stage is Stage.PLACING:
            self._survey.refresh(vehicle.handle)
        return in_use

    def _wake_train(self, consist: Consist) -> None:
        """One with riders loads the chunks under its other cars."""
        cars, head = consist.cars, consist.cars[0]
        if consist.rake is None:
            return
        if not any(map(_is_stuck, cars)):
            bodies = [(car.handle, car.blueprint.physics, car.parked_state, car.controls) for car in cars]
            self.motion.add_train(head.world, consist.rake, bodies)
            self.every(head, SAVE_TICKS, self._save_while_awake, head)
            consist.holding_chunks = False
        elif consist.manned or consist.holding_chunks:
            consist.holding_chunks = consist.manned
            for car in cars:
                sections = self.sections_under(car, SURROUNDINGS)
                self._survey.cover(car.handle, car.world, sections, hold=consist.manned, attentive=True)

    def _save_while_awake(self, vehicle: Vehicle) -> bool:
        if awake := self.is_awake(vehicle):
            self.save(vehicle)
        return awake


def _is_stuck(vehicle: Vehicle) -> bool:
    return vehicle.faulty or vehicle.held_until is not None or vehicle.stage is not Stage.DRAWN
