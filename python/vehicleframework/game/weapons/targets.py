"""A vehicle as shots meet it: its hull, its turret and its plates."""

from operator import itemgetter

import numpy as np

from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.geometry.solids import Solids
from vehicleframework.physics.gunnery.armour import TURRET, Verdict, judge
from vehicleframework.physics.gunnery.impacts import Impact, Struck
from vehicleframework.physics.gunnery.turret_boxes import topped, with_turret
from vehicleframework.physics.gunnery.vectors import column, frozen, into


def solids(game: Game) -> Solids:
    hulls = game.fleet.motion.solids()
    vehicles = enumerate(map(game.fleet.by_handle, hulls.handle.tolist()))
    rows = [
        (index, _turret_yaw(vehicle), *box.low, *box.high)
        for index, vehicle in vehicles
        if (box := vehicle.blueprint.turret)
    ]
    if not rows:
        return hulls
    table = np.array(rows).T
    return topped(hulls, table[0].astype(np.int64), table[2:].reshape(2, 3, -1), table[1])


def verdict_on(game: Game, vehicle: Vehicle, impact: Impact, struck: Struck) -> Verdict | None:
    """None for a vehicle without Flan's physics, which has neither parts nor plates."""
    blueprint, state = vehicle.blueprint, game.fleet.gauges(vehicle)
    if (figures := blueprint.type.physics) is None:
        return None
    if blueprint.turret:  # It may have struck in the turret's frame.
        figures = with_turret(figures, blueprint.model, blueprint.turret)
        vectors = np.array((np.subtract(impact.position, state.position), impact.direction, impact.normal))
        struck = Struck(struck.index, struck.handle, *map(frozen, into(column(state.attitude), vectors.T).T))
    return judge(figures, impact.shot.round, struck, _turret_yaw(vehicle))


def _turret_yaw(vehicle: Vehicle) -> float:
    """Of the weapon on the `turret` bone, or else of the first that turns."""
    if not vehicle.hinges:
        return 0.0
    yaws = [
        (gun.mount.body.bone != TURRET, vehicle.hinges.get(gun.hinges[0], 0.0))
        for gun in vehicle.blueprint.guns.values()
        if gun.mount.body.bone
    ]
    return min(yaws, key=itemgetter(0))[1] if yaws else 0.0
