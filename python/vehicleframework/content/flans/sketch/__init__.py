"""Draws a Flan's definition in vanilla blocks, from its parts, wheels and seats."""

from collections.abc import Mapping, Sequence

from vehicleframework.content.figures import Figures, Kind
from vehicleframework.content.figures import FlightMode as FlightMode
from vehicleframework.content.flans.layout import Layout
from vehicleframework.content.flans.sketch.drawing import CLEARANCE, RUNNING_GEAR, Drawing, is_ship
from vehicleframework.content.flans.sketch.rig import ROOT, Rig
from vehicleframework.content.flans.sketch.slabs import STEEL as STEEL
from vehicleframework.content.flans.sketch.slabs import Paint
from vehicleframework.content.flans.sketch.slabs import Slab as Slab
from vehicleframework.content.flans.sketch.slabs import Span as Span
from vehicleframework.content.flans.sketch.slabs import around_all as around_all
from vehicleframework.content.model import Bone, Model
from vehicleframework.content.models import shapes
from vehicleframework.geometry.types import Vector


def floor_of(layout: Layout, figures: Figures) -> float:
    """The height of its keel, its feet or the bottom of its wheels."""
    bottoms = {name: box.low[1] for name, box in layout.boxes}
    if figures.kind is Kind.MECHA:
        return bottoms.get("hips", min([0.0, *bottoms.values()]))
    if is_ship(figures) and bottoms:
        return bottoms.get("core", min(bottoms.values()))
    treads = [wheel.position[1] for wheel in layout.wheels]
    treads += [bottom for name, bottom in bottoms.items() if name.endswith(RUNNING_GEAR)]
    return min(treads or bottoms.values(), default=-2 * CLEARANCE)


def sketch(
    figures: Figures, layout: Layout, seats: Mapping[str, Vector], barrels: Sequence[Vector], paint: Paint
) -> Model:
    """Places have their floor at y = 0. The first seat is the driver's."""
    drawing = Drawing(figures, layout, [(x, max(y, 0.0), z) for x, y, z in seats.values()], paint)
    if is_ship(figures):
        drawing.ship()
    elif figures.kind is Kind.PLANE:
        drawing.aircraft()
    elif figures.kind is Kind.MECHA:
        drawing.mecha()
    else:
        drawing.land_vehicle(barrels)
    slabs = list(drawing.finished())
    rig = Rig(slabs, barrels)
    bones = [Bone(ROOT, None, (0.0, 0.0, 0.0)), *rig.bones()]
    for name, place in zip(seats, drawing.seats, strict=True):
        bones.append(Bone(name, rig.bone_under(place), shapes.as_vector(place)))
    for index, wheel in enumerate(layout.wheels):
        bones.append(Bone(f"wheel_{index}", ROOT, shapes.as_vector(wheel.position)))
    x, y, z = drawing.solid.spans
    low, high = shapes.bounds([shapes.corners((x.low, 0, z.low), (x.high, y.high, z.high))])
    boxes = tuple(slab.box(rig.bone_of(slab)) for slab in slabs)
    wheels = rig.wheels(steering=figures.kind is Kind.VEHICLE and not figures.tank)
    return Model({bone.name: bone for bone in bones}, boxes, low, high, rig.animations(), wheels=wheels)
