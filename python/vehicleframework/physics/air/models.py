"""The motion models that fly."""

from vehicleframework.physics.bodies import Bodies
from vehicleframework.physics.models.fixed_wing import FixedWing
from vehicleframework.physics.models.helicopter import Helicopter
from vehicleframework.physics.models.legacy_plane import LegacyPlane
from vehicleframework.physics.models.six_dof import SixDof
from vehicleframework.physics.models.vtol import Vtol
from vehicleframework.physics.resolved import Propulsion

AIR_MODELS: dict[Propulsion, type[Bodies]] = {
    Propulsion.FIXED_WING: FixedWing,
    Propulsion.LEGACY_PLANE: LegacyPlane,
    Propulsion.HELICOPTER: Helicopter,
    Propulsion.VTOL: Vtol,
    Propulsion.SIX_DOF: SixDof,
}
