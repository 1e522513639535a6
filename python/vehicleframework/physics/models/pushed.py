"""A gun that its crew pushes at `PushSpeedKmh`: the legacy model with no engine and no drag."""

from vehicleframework.physics.models.legacy_ground import LegacyGround
from vehicleframework.physics.resolved import Resolved
from vehicleframework.physics.state import Controls, MotionState


class Pushed(LegacyGround):
    def load(self, resolved: Resolved, state: MotionState) -> None:
        super().load(resolved, state)
        self.retention = 1

    def set_condition(self, controls: Controls) -> None:
        super().set_condition(controls._replace(powered=controls.driven, engine_health=1.0))
        self.wheels_left = 1
