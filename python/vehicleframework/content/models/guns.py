"""Makes up the bones that a weapon names and its model lacks."""

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np

from vehicleframework.content.controls import Action, Input
from vehicleframework.content.models.draft import FORWARD, Draft
from vehicleframework.content.models.shapes import as_rotation, turn_about
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.weapons import Axis, Weapon
from vehicleframework.geometry.types import Floats, Rotation, Vector

MOUNT_HEIGHT = 0.3
BARREL_LENGTH = 1.0
BORE = 0.12
MUZZLE_SPACING = 0.2
MOUNT_SPACING = 0.5
_LEFT, _UP = np.eye(3)[:2]

_LAID_ACROSS: dict[Axis, tuple[Vector, Vector]] = {
    Axis.X: ((0, 180, 0), (0, 0, 0)),
    Axis.Y: ((0, 0, 90), (0, 0, -90)),
    Axis.Z: ((0, -90, 0), (0, 90, 0)),
}
"""Degrees that point each axis to the right, so that positive turns raise the barrel, or else to the left."""


def add_weapons(draft: Draft, weapons: Iterable[Weapon]) -> None:
    """A mount stands on top of the body, ahead of its seat. A fixed weapon fires from the front."""
    mounts: Counter[str] = Counter()
    for weapon in weapons:
        x, _, z = draft.place_of(weapon.seat)
        if weapon.fixed:
            _add_muzzles(draft, weapon, np.array([x, draft.top + MOUNT_HEIGHT, draft.front]), draft.body)
        else:
            _add_turret(
                draft, weapon, np.array([x + MOUNT_SPACING * mounts[weapon.seat], draft.top, z + 0.5])
            )
            mounts[weapon.seat] += 1


def _pairs_of(weapon: Weapon) -> tuple[BonePair, ...]:
    return (*weapon.bones, weapon.aim_vector) if weapon.aim_vector else weapon.bones


def _add_turret(draft: Draft, weapon: Weapon, foot: Floats) -> None:
    """A model that has the weapon's muzzle or its head shows a gun already, so none is drawn."""
    body, head = weapon.body_bone, weapon.head_bone
    muzzles = [bone for pair in _pairs_of(weapon) for bone in pair if bone in draft.bones]
    muzzles = [bone for bone in muzzles if bone not in (body, head)]
    toward = _heading(draft, weapon)
    if head in draft.bones:
        if draft.add(body, draft.place_of(head), draft.bones[head].parent):
            draft.hang(head, body)
    elif muzzles:
        breech = draft.place_of(muzzles[0]) - toward * BARREL_LENGTH / 2
        draft.add(body, breech)
        draft.add(head, breech, body, _rest_rotation(weapon, toward))
        for muzzle in muzzles:
            draft.hang(muzzle, head)
    else:
        if body in draft.bones and body != draft.body:
            foot = draft.place_of(body)
        draft.add(body, foot)
        draft.add(head, foot + MOUNT_HEIGHT * _UP, body, _rest_rotation(weapon, toward))
        _draw_gun(draft, weapon, foot)
    _add_muzzles(draft, weapon, draft.place_of(head) + BARREL_LENGTH * toward, head)


def _add_muzzles(draft: Draft, weapon: Weapon, middle: Floats, parent: str | None) -> None:
    toward = _heading(draft, weapon)
    for pair, aside in zip(weapon.bones, _abreast(len(weapon.bones)), strict=True):
        draft.add_pair(pair, middle + aside * np.cross(_UP, toward), toward * _sense(weapon, pair), parent)
    if pair_to_aim := weapon.aim_vector:
        draft.add_pair(pair_to_aim, middle, toward * _sense(weapon, pair_to_aim), parent)


def _sense(weapon: Weapon, pair: BonePair) -> int:
    return -1 if weapon.sights_backward and pair == weapon.sight else 1


def _draw_gun(draft: Draft, weapon: Weapon, foot: Floats) -> None:
    head, barrels = draft.place_of(weapon.head_bone), _abreast(max(1, len(weapon.bones)))
    pillar = (0.3, head[1] - draft.deck, 0.3)
    draft.add_box(
        weapon.body_bone, "polished_deepslate", (foot[0], draft.deck + pillar[1] / 2, foot[2]), pillar
    )
    draft.add_box(weapon.head_bone, "gray_concrete", head, (np.ptp(barrels) + 0.34, 0.24, 0.4))
    for aside in barrels:
        centre = head + aside * _LEFT + FORWARD * BARREL_LENGTH / 2
        draft.add_box(weapon.head_bone, "black_concrete", centre, (BORE, BORE, BARREL_LENGTH))


def _abreast(count: int) -> Floats:
    return MUZZLE_SPACING * ((count - 1) / 2 - np.arange(count, dtype=np.float64))


def _heading(draft: Draft, weapon: Weapon) -> Floats:
    """The level direction of the first whole pair that the model has, or else forward."""
    for pair in _pairs_of(weapon):
        if pair.base in draft.bones and pair.align in draft.bones:
            x, _, z = draft.place_of(pair.align) - draft.place_of(pair.base)
            if length := math.hypot(x, z):
                x, z = x * _sense(weapon, pair), z * _sense(weapon, pair)
                return np.array([x / length, 0.0, z / length])
    return FORWARD


def _rest_rotation(weapon: Weapon, toward: Floats) -> Rotation:
    """Lays the head's axis across the barrel, so that most of its range is upward, or else W raises it."""
    limits = weapon.rotation_limits
    least, most = {
        Axis.X: (limits.min_pitch, limits.max_pitch),
        Axis.Y: (limits.min_yaw, limits.max_yaw),
        Axis.Z: (limits.min_roll, limits.max_roll),
    }[weapon.head_axis]
    lean = (-180 if least is None else least) + (180 if most is None else most)
    negative_raises = lean < 0 if lean else weapon.keybinds.get(Input.W) is not Action.WEAPON_UP
    facing = turn_about("y", (0, math.degrees(math.atan2(toward[0], toward[2])), 0))
    return as_rotation(facing * turn_about("xyz", _LAID_ACROSS[weapon.head_axis][negative_raises]))
