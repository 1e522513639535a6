"""All that happens in a tick between bodies, around the steps that their own models take."""

from vehicleframework.geometry.solids import Solids
from vehicleframework.physics.batch import Batch
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.rail.obstacles import Obstacle
from vehicleframework.physics.rail.railway import Railway
from vehicleframework.physics.rail.runs import Train
from vehicleframework.physics.solid.collisions import Collisions
from vehicleframework.physics.solid.creatures import run_over
from vehicleframework.physics.solid.group import Group
from vehicleframework.physics.solid.impacts import Bump, Impacts
from vehicleframework.physics.solid.knocks import hard_landings, wall_bumps
from vehicleframework.physics.solid.mass import Heft
from vehicleframework.physics.solid.momentum import Momentum
from vehicleframework.physics.solid.movers import Movers, joined
from vehicleframework.physics.solid.parked import Parked
from vehicleframework.physics.solid.towed import Towed
from vehicleframework.physics.solid.towing import Couplings, Whereabouts
from vehicleframework.physics.stepping import advance
from vehicleframework.terrain.cache import Terrain

_ONE_COLLISION_TICKS = 10
"""Blows between the same two that follow each other as closely as this are one collision."""


class Scene:
    def __init__(self, terrain: Terrain, railway: Railway, collide: bool) -> None:
        self._terrain, self._railway, self._collide = terrain, railway, collide
        self.parked, self.couplings, self.momentum = Parked(), Couplings(), Momentum()
        self.hefts: dict[int, Heft] = {}
        self.newly_coupled: set[int] = set()
        self._collisions = Collisions(self.parked, self.couplings, self.momentum, self.hefts)
        self._quiet_ticks: dict[tuple[int, int | None], int] = {}

    def step(
        self, free: list[Group], towed: list[Group], creatures: Solids, failed: dict[int, Exception]
    ) -> tuple[list[Batch[Bodies]], Impacts]:
        """Each of the `towed` groups hangs on the one before it, and the first on `free` or parked bodies."""
        impacts, terrain = Impacts(), self._terrain
        self._collisions.begin_tick()
        batches = advance([group.rows() for group in free], terrain, failed)
        movers = Movers(batches) if batches else None
        if movers:
            self.momentum.spend(movers, terrain)
        for group in towed:
            self._aim(group, movers)
            if movers:
                movers.commit()
            batches += advance([group.rows()], terrain, failed)
            movers = Movers(batches) if batches else None

        if movers:
            self._meet(movers, creatures, impacts)
            movers.commit()
        if self._railway.trains:
            batches.append(self._run_trains(movers, creatures, impacts, failed))
        impacts.woken.extend(handle for handle in sorted(self.newly_coupled) if handle in self.parked)
        impacts.woken[:] = dict.fromkeys(impacts.woken)
        impacts.bumps[:] = self._news(impacts.bumps)
        self.newly_coupled.clear()
        return batches, impacts

    def _meet(self, movers: Movers, creatures: Solids, impacts: Impacts) -> None:
        if self._collide:
            cars = [group.rows() for group in self._railway.groups.values() if group]
            self._collisions.collide(movers, joined(cars) if cars else None, self._terrain, impacts)
        impacts.bumps.extend(wall_bumps(movers, self._terrain, self.momentum.checked_ms))
        perched = {landing.handle for landing in impacts.landings}
        impacts.landings.extend(
            fall for fall in hard_landings(movers, self._terrain) if fall.handle not in perched
        )
        if self.couplings:
            self._keep_in_tow(movers, impacts)
        if len(creatures):
            impacts.run_over.extend(run_over(movers, creatures))

    def _run_trains(
        self, movers: Movers | None, creatures: Solids, impacts: Impacts, failed: dict[int, Exception]
    ) -> Batch[Bodies]:
        def strike(train: Train, car: int, met: Obstacle) -> float:
            return self._collisions.strike(car, train.run.mass_kg.item(), met, impacts)

        batch = self._railway.step(self.parked, movers, strike, failed)
        if len(creatures):
            impacts.run_over.extend(run_over(Movers([batch]), creatures))
        return batch

    def _aim(self, group: Group, movers: Movers | None) -> None:
        for handle in group:
            row, coupling = group.row(handle), self.couplings.of[handle]
            assert isinstance(row, Towed)
            if tower := self._whereabouts(coupling.tower, movers):
                row.aim(coupling.hitch(tower), tower)

    def _keep_in_tow(self, movers: Movers, impacts: Impacts) -> None:
        """What is towed is awake for as long as its tower is, unless it is torn away."""
        couplings, index = self.couplings, movers.index
        pulled = {towed for tower in couplings.trailers.keys() & index for towed in couplings.trailers[tower]}
        for towed in sorted(pulled | (couplings.of.keys() & index)):
            coupling = couplings.of[towed]
            front, back = self._whereabouts(coupling.tower, movers), self._whereabouts(towed, movers)
            if front and back and coupling.parts(front, back):
                impacts.unhitched.append(towed)
            elif any(tower in index and not movers.settled[index[tower]] for tower in couplings.ahead(towed)):
                if towed in index:
                    movers.stir(index[towed])
                impacts.woken.extend(
                    body for body in (towed, *couplings.behind(towed)) if body in self.parked
                )

    def _whereabouts(self, handle: int, movers: Movers | None) -> Whereabouts | None:
        """None for a body whose step has failed."""
        if movers and handle in movers.index:
            rows, row = movers.after, movers.index[handle]
            pose = rows.position[:, row], rows.attitude[:, row]
            return Whereabouts(
                *pose, bool(movers.aloft[row]), rows.ground_speed_ms[row], rows.step_height[row]
            )
        if handle in self.parked:
            body = self.parked.among([handle])
            return Whereabouts(body.position[:, 0], body.attitude[:, 0], handle in self.parked.aloft)
        return None

    def _news(self, bumps: list[Bump]) -> list[Bump]:
        quiet = self._quiet_ticks
        self._quiet_ticks = {pair: ticks - 1 for pair, ticks in quiet.items() if ticks > 1}
        self._quiet_ticks.update(((bump.handle, bump.other), _ONE_COLLISION_TICKS) for bump in bumps)
        return [bump for bump in bumps if (bump.handle, bump.other) not in quiet]
