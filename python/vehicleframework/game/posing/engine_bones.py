"""Turns the core's poses into what ModelEngine's manual animators take. Nothing else knows its axes."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from vehicleframework.content.bone_axes import BoneAxes, Turning
from vehicleframework.content.model import Bone
from vehicleframework.game.posing.joint_table import NO_ROW, JointTable
from vehicleframework.geometry.batched import multiply
from vehicleframework.geometry.products import CONJUGATE, rotated
from vehicleframework.geometry.types import UPRIGHT, Floats, Ints, Rotation
from vehicleframework.protocol.frames import POSE, Poses, no_poses
from vehicleframework.protocol.model_engine import ModelBone

ROW = np.dtype(
    [
        ("owner", np.int64),
        ("handle", np.int64),
        ("joint", np.int64),  # The row of the joint that carries it, if any.
        ("parent_joint", np.int64),
        ("top", np.bool_),  # It has no parent, and so takes the body's attitude.
        ("body", np.float64, 4),
        ("pivot", np.float64, 3),  # In the core's model.
        ("place", np.float64, 3),  # On its parent at rest, in ModelEngine's model.
        ("to_parent", np.float64, 4),  # From the vehicle frame to its parent's axes.
        ("left", np.float64, 4),  # An animator's rotation is `left`, the bone's motion, `right`.
        ("right", np.float64, 4),
        ("origin", np.float64, 3),  # An animator's position at rest.
        ("signs", np.float64, 7),  # Take a position and a rotation to ModelEngine's axes, or back.
        ("sent", np.float64, 7),
    ],
    align=True,
)
Rows = NDArray[np.void]

INVERSE = CONJUGATE.ravel()


class EngineBones:
    """A row for each bone that has a manual animator. A row is sent when it changes."""

    def __init__(self, joints: JointTable) -> None:
        self._joints = joints
        self._rows: Rows = np.zeros(0, ROW)
        self._unsent = False

    def add(self, owner: int, rows: Rows, attitude: Rotation) -> None:
        rows["owner"], rows["body"], rows["sent"] = owner, attitude, np.nan
        self.remove(owner)
        self._rows = np.concatenate([self._rows, rows], dtype=ROW)
        self._unsent = True

    def remove(self, owner: int) -> None:
        self._rows = self._rows[self._rows["owner"] != owner]

    def attitude_of(self, owner: int) -> Rotation:
        return tuple(self._rows["body"][self._rows["owner"] == owner][0].tolist())

    def step(self, bodies: Poses, *, joints_moved: bool) -> Poses:
        rows = self._rows
        if not len(rows) or not (len(bodies) or joints_moved or self._unsent):
            return no_poses()
        self._unsent = False
        moved, body = _match(rows["owner"], bodies)
        rows["body"][moved] = bodies["attitude"][body]
        wanted = self._animator_poses(rows)
        changed = (wanted != rows["sent"]).any(axis=1)
        rows["sent"] = wanted
        poses = np.empty(changed.sum(), POSE)
        poses["handle"] = rows["handle"][changed]
        poses["position"], poses["attitude"] = wanted[changed, :3], wanted[changed, 3:]
        return poses

    def _animator_poses(self, rows: Rows) -> Floats:
        """From each bone's motion against its parent, which is first found in the vehicle frame at rest."""
        position, attitude = self._joint_poses(rows["joint"])
        parent_position, parent_attitude = self._joint_poses(rows["parent_joint"])
        undo_parent, pivot, place = parent_attitude * INVERSE, rows["pivot"], rows["place"]
        shift = _rotate(undo_parent, _rotate(attitude, pivot) + position - parent_position) - pivot
        body = np.where(rows["top"][:, None], rows["body"], UPRIGHT)
        shift = _rotate(body, place + shift) - place
        turn = multiply(body, multiply(undo_parent, attitude))
        position = rows["origin"] + _rotate(rows["to_parent"], shift)
        poses: Floats = np.hstack((position, multiply(rows["left"], multiply(turn, rows["right"]))))
        poses *= rows["signs"]
        return poses

    def _joint_poses(self, rows: Ints) -> tuple[Floats, Floats]:
        position, attitude = self._joints.poses_of(rows)
        return position.T, attitude.T


def rows_of(
    reported: Sequence[ModelBone], own: Mapping[str, Bone], joint_of: Callable[[str], int], axes: BoneAxes
) -> Rows:
    """`own` are the core's bones. Where those are a stand-in's, bones still turn on ModelEngine's pivots."""
    by_name = {bone.name: bone for bone in reported}
    driven = [bone for bone in reported if bone.handle is not None]
    x, z = 1 if axes.x_is_left else -1, 1 if axes.z_is_forward else -1
    signs = np.array((x, 1, z, 1, z, x * z, x), np.float64)

    def lineage(name: str | None) -> Iterator[ModelBone]:
        while name is not None:
            yield by_name[name]
            name = by_name[name].parent

    def carrier(name: str | None) -> int:
        return next((joint_of(bone.name) for bone in lineage(name) if bone.name in own), NO_ROW)

    def rest_axes(name: str | None) -> Floats:
        rotation = np.array(UPRIGHT, np.float64)
        for bone in lineage(name):
            rotation = multiply(signs[3:] * bone.rest.attitude, rotation)
        return rotation

    rows = np.zeros(len(driven), ROW)
    for number, bone in enumerate(driven):
        row, own_axes, parent_axes = rows[number], rest_axes(bone.name), rest_axes(bone.parent)
        row["handle"], row["top"], row["signs"] = bone.handle, bone.parent is None, signs
        row["joint"], row["parent_joint"] = carrier(bone.name), carrier(bone.parent)
        row["pivot"] = own[bone.name].position if bone.name in own else 0
        row["place"], row["to_parent"] = signs[:3] * bone.rest.position, parent_axes * INVERSE
        row["left"] = (own_axes if axes.turning is Turning.AFTER_REST else parent_axes) * INVERSE
        row["right"] = parent_axes if axes.turning is Turning.BEFORE_REST else own_axes
        row["origin"] = row["place"] if axes.turning is Turning.INSTEAD_OF_REST else 0
    return rows


def _match(owners: Ints, bodies: Poses) -> tuple[Ints, Ints]:
    """The indices of the owners that are among the bodies, and of their bodies."""
    order = bodies["handle"].argsort()
    found = np.isin(owners, bodies["handle"]).nonzero()[0]
    return found, order[np.searchsorted(bodies["handle"], owners[found], sorter=order)]


def _rotate(rotations: Floats, vectors: Floats) -> Floats:
    return rotated(rotations.T, vectors.T).T
