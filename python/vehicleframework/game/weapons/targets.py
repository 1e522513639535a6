"""A vehicle as shots meet it: its hull, its turret and its plates."""

from vehicleframework.game.game import Game
from vehicleframework.game.vehicle import Vehicle
from vehicleframework.physics.gunnery.armour import Verdict, judge
from vehicleframework.physics.gunnery.impacts import Impact, Struck
from vehicleframework.physics.gunnery.single import minus, unrotate
from vehicleframework.physics.gunnery.turret_boxes import with_turret


def verdict_on(game: Game, vehicle: Vehicle, impact: Impact, struck: Struck) -> Verdict | None:
    """None for a vehicle without Flan's physics, which has neither parts nor plates."""
    blueprint, state = vehicle.blueprint, game.fleet.gauges(vehicle)
    if (figures := blueprint.type.physics) is None:
        return None
    if blueprint.turret:  # It may have struck in the turret's frame.
        figures = with_turret(figures, blueprint.model, blueprint.turret)
        vectors = minus(impact.position, state.position), impact.direction, impact.normal
        struck = Struck(struck.index, struck.handle, *(unrotate(state.attitude, each) for each in vectors))
    return judge(figures, impact.shot.round, struck, vehicle.turret_yaw)
