"""How ModelEngine takes the pose of a bone. Its Javadoc does not say, so `/vf doctor` measures it."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from itertools import product
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from vehicleframework.content.diagnostics import Place, Report

FILE = "modelengine-axes.json"


class Turning(StrEnum):
    """What a manual animator's rotation does to the bone's rotation at rest."""

    AFTER_REST = "after-rest"
    """It adds to it, in the bone's own axes."""
    BEFORE_REST = "before-rest"
    """It adds to it, in the parent's axes."""
    INSTEAD_OF_REST = "instead-of-rest"
    """It replaces it, and the animator's position replaces the bone's too."""


@dataclass(frozen=True, slots=True)
class BoneAxes:
    x_is_left: bool = True
    z_is_forward: bool = True
    turning: Turning = Turning.AFTER_REST

    def __str__(self) -> str:
        x, z = "left" if self.x_is_left else "right", "forward" if self.z_is_forward else "backward"
        return f"x {x}, z {z}, {self.turning}"


EVERY_BONE_AXES = tuple(BoneAxes(*choice) for choice in product((True, False), (True, False), Turning))
_READER = TypeAdapter(BoneAxes)


def read_bone_axes(folder: Path, report: Report) -> BoneAxes:
    try:
        return _READER.validate_json((folder / FILE).read_bytes())
    except FileNotFoundError:
        return BoneAxes()
    except (OSError, ValidationError):
        report.warn(Place(FILE), "cannot be read, so the usual axes apply; delete it, and run /vf doctor")
        return BoneAxes()


def write_bone_axes(folder: Path, axes: BoneAxes) -> None:
    draft = (folder / FILE).with_suffix(".new")
    draft.write_text(json.dumps(asdict(axes), indent=2) + "\n", encoding="utf-8")
    draft.replace(folder / FILE)
