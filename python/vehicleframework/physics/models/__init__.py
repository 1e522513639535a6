"""The motion models. Each is a `Bodies` with its own columns and its own `drive`."""

from vehicleframework.physics.air.models import AIR_MODELS
from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.models.balloon import Balloon
from vehicleframework.physics.models.engine import Engine
from vehicleframework.physics.models.geared_engine import GearedEngine
from vehicleframework.physics.models.harness import Harness
from vehicleframework.physics.models.legacy_ground import LegacyGround
from vehicleframework.physics.models.mecha import Mecha
from vehicleframework.physics.models.pushed import Pushed
from vehicleframework.physics.models.real_ground import RealGround
from vehicleframework.physics.models.unpropelled import Unpropelled
from vehicleframework.physics.models.wings import Wings
from vehicleframework.physics.resolved import Propulsion

MODELS: dict[Propulsion, type[Bodies]] = {
    Propulsion.NONE: Unpropelled,
    Propulsion.ENGINE: Engine,
    Propulsion.GEARED_ENGINE: GearedEngine,
    Propulsion.WINGS: Wings,
    Propulsion.BALLOON: Balloon,
    Propulsion.HARNESS: Harness,
    Propulsion.REAL: RealGround,
    Propulsion.LEGACY: LegacyGround,
    Propulsion.PUSHED: Pushed,
    Propulsion.MARINE: RealGround,
    Propulsion.MECHA: Mecha,
    **AIR_MODELS,
}
