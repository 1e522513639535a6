"""Turns a Blockbench project into a model."""

import numpy as np

from vehicleframework.content.diagnostics import Place, Report
from vehicleframework.content.model import Bone, Model
from vehicleframework.content.models import shapes
from vehicleframework.content.models.blockbench.boxes import boxes_of
from vehicleframework.content.models.blockbench.keyframes import read_animations
from vehicleframework.content.models.blockbench.outline import Outline
from vehicleframework.content.models.blockbench.project import read_project
from vehicleframework.content.models.blockbench.textures import Textures
from vehicleframework.content.parsing.files import File


def read_bbmodel(file: File, report: Report) -> Model | None:
    if not (project := read_project(file, report)):
        return None
    outline = Outline(project)
    if not (solids := outline.hitbox or outline.visible):
        report.error(Place(file.name, key="elements"), "the model has no cube or mesh; add one")
        return None
    places = [
        *(solid.points for solid in outline.hitbox + outline.visible),
        *(n.pivot for n in outline.nodes),
    ]
    if np.abs(np.vstack(places)).max() > shapes.MAX_REACH:
        report.error(
            Place(file.name), f"reaches beyond the limit of {shapes.MAX_REACH} blocks from its origin"
        )
        return None
    low, high = shapes.bounds(solid.points for solid in solids)
    names = outline.names()
    bones = {name: node.bone(names) for node, name in names.items()} or {
        "body": Bone("body", None, (0, 0, 0))
    }
    textures = Textures(project, file.name, report)
    boxes = boxes_of(((names.get(solid.parent), solid) for solid in outline.visible), textures)
    by_uuid = {node.uuid: name for node, name in names.items()}
    animations = read_animations(project, by_uuid, file.name, report)
    boxes = boxes or (shapes.upright_box(None, "glass", low, high),)
    return Model(bones, boxes, low, high, animations, engine_names=(file.path.stem.lower(),))
