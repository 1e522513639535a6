"""The models that ModelEngine draws: their bones, and the animations that it plays for them."""

from collections import defaultdict
from dataclasses import dataclass

from vehicleframework.content.bone_axes import BoneAxes
from vehicleframework.game.posing.engine_bones import EngineBones, rows_of
from vehicleframework.game.posing.joint_table import JointTable
from vehicleframework.game.posing.skeleton import Rig
from vehicleframework.geometry.types import Rotation
from vehicleframework.protocol.frames import Poses
from vehicleframework.protocol.model_engine import AnimateModel, FreezeBone, ModelAttached

RECENT_TICKS = 10
"""An animation that does not last is still played on a model that is attached this soon after it began."""
SETTLING_TICKS = 4
"""A new model is given this long to take its pose, before any bone is frozen in it."""


@dataclass(frozen=True, slots=True)
class _Attachment:
    model: ModelAttached
    rig: Rig


class EngineModels:
    """Notes what every vehicle plays and has frozen, since a model may be attached, or replaced, later."""

    def __init__(self, joints: JointTable) -> None:
        self._bones = EngineBones(joints)
        self._axes = BoneAxes()
        self._tick = 0
        self._attached: dict[int, _Attachment] = {}
        self._began: defaultdict[int, dict[str, int]] = defaultdict(dict)
        self._frozen: defaultdict[int, set[str]] = defaultdict(set)
        self._settling: dict[int, int] = {}
        self._orders: list[AnimateModel | FreezeBone] = []

    def attach(
        self, handle: int, rig: Rig, model: ModelAttached, attitude: Rotation, axes: BoneAxes | None
    ) -> None:
        attached = _Attachment(model, rig)
        self._add_bones(handle, attached, attitude, axes or self._axes)
        self._attached[handle] = attached
        self._settling[handle] = self._tick + SETTLING_TICKS
        for name, began in self._began[handle].items():
            if model.animations.get(name) != "ONCE" or self._tick - began <= RECENT_TICKS:
                self._animate(handle, name, playing=True)

    def detach(self, handle: int) -> None:
        if self._attached.pop(handle, None):
            self._bones.remove(handle)
            self._settling.pop(handle, None)

    def forget(self, handle: int) -> None:
        self.detach(handle)
        self._began.pop(handle, None)
        self._frozen.pop(handle, None)

    def use(self, axes: BoneAxes) -> None:
        if axes != self._axes:
            self._axes = axes
            for handle, attached in self._attached.items():
                self._add_bones(handle, attached, self._bones.attitude_of(handle), axes)

    def play(self, handle: int, name: str) -> None:
        attached, began = self._attached.get(handle), self._began[handle]
        if not (attached and name in began and attached.model.animations.get(name) == "LOOP"):
            began[name] = self._tick
            self._animate(handle, name, playing=True)

    def stop(self, handle: int, name: str) -> None:
        if self._began[handle].pop(name, None) is not None:
            self._animate(handle, name, playing=False)

    def stop_all(self, handle: int) -> None:
        for name in list(self._began[handle]):
            self.stop(handle, name)

    def freeze(self, handle: int, bone: str, frozen: bool) -> None:
        bones = self._frozen[handle]
        if frozen != (bone in bones):
            bones ^= {bone}
            if handle in self._attached and handle not in self._settling:
                self._orders.append(FreezeBone(self._attached[handle].model.vehicle, bone, frozen))

    def step(self, bodies: Poses, *, joints_moved: bool) -> Poses:
        self._tick += 1
        for handle in [handle for handle, tick in self._settling.items() if tick <= self._tick]:
            del self._settling[handle]
            vehicle = self._attached[handle].model.vehicle
            self._orders += (FreezeBone(vehicle, bone, True) for bone in sorted(self._frozen[handle]))
        return self._bones.step(bodies, joints_moved=joints_moved)

    def take_orders(self) -> list[AnimateModel | FreezeBone]:
        taken, self._orders = self._orders, []
        return taken

    def _add_bones(self, handle: int, attached: _Attachment, attitude: Rotation, axes: BoneAxes) -> None:
        model, rig = attached.model, attached.rig
        self._bones.add(handle, rows_of(model.bones, rig.skeleton.bones, rig.carrier_row, axes), attitude)

    def _animate(self, handle: int, name: str, *, playing: bool) -> None:
        if (attached := self._attached.get(handle)) and name in attached.model.animations:
            self._orders.append(AnimateModel(attached.model.vehicle, name, playing))
