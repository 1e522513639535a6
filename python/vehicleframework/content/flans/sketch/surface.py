"""Draws what is particular to cars, tanks, boats and mechas."""

import math
from collections.abc import Iterator, Sequence

from vehicleframework.content.figures import Wheel
from vehicleframework.content.flans.sketch.slabs import (
    RUBBER,
    SEAM,
    STEEL,
    Hub,
    Paint,
    Slab,
    Span,
    around_all,
)
from vehicleframework.geometry.types import Vector

WHEEL_SIZE = 0.7
_BORE = 0.2


def rounded(slab: Slab) -> Iterator[Slab]:
    """A wheel or a track: two boxes, crossed so as to leave the corners off."""
    slab = on_axle(slab)
    corner = min(slab.y.size, slab.z.size) * 0.2
    yield slab._replace(block=RUBBER, x=slab.x.grown(SEAM), y=slab.y.grown(-corner))
    yield slab._replace(block=RUBBER, x=slab.x.grown(SEAM), z=slab.z.grown(-corner))


def on_axle(slab: Slab) -> Slab:
    """A track stays still, and so does a wheel's box that is too oblong to pass for round."""
    if slab.part.endswith("track") or not 0.75 * slab.y.size < slab.z.size < slab.y.size / 0.75:
        return slab
    return slab._replace(hub=Hub("x", (slab.x.middle, slab.y.middle, slab.z.middle), slab.y.size / 2))


def wheel_at(wheel: Wheel, size: float = WHEEL_SIZE) -> Slab:
    """A wheel's place is where it meets the ground."""
    x, y, z = wheel.position
    return Slab(wheel.part, RUBBER, Span.around(x, 0.3), Span(y, y + size), Span.around(z, size))


def corner_wheels(core: Slab) -> list[Slab]:
    rows = core.z.share(0.2, 0.8)
    return [wheel_at(Wheel((x, 0.0, z), "corewheel")) for x in core.x for z in rows]


def gun(body: Sequence[Slab], barrels: Sequence[Vector]) -> Iterator[Slab]:
    """From the turret, or else from the first barrel's place, to beyond the front."""
    whole = around_all(body)
    if turret := next((slab for slab in body if slab.part == "turret"), None):
        x, y, z = (span.middle for span in turret.spans)
    elif barrels:
        x, y, z = barrels[0][0], min(barrels[0][1], whole.y.high - _BORE), whole.z.middle
    else:
        return
    muzzle = whole.z.high + 0.2 * whole.z.size
    yield Slab("barrel", STEEL, Span.around(x, _BORE), Span.around(y, _BORE), Span(z, muzzle))


def carriage(core: Slab, gunner: Vector) -> Iterator[Slab]:
    """A field gun's box is mostly air: it holds a trail, an axle, and a shield that the gunner sees over."""
    shield = Span.around(min(gunner[2] + 1, core.z.high), 0.1)
    bed = Span(0.25, 0.55)
    yield core._replace(x=core.x.share(0.4, 0.6), y=bed)
    yield core._replace(y=bed.grown(-SEAM), z=Span(gunner[2] - 0.4, shield.high))
    yield core._replace(y=Span(bed.high - SEAM, max(gunner[1], bed.high) + 0.6), z=shield)


def hull(core: Slab, seats: Sequence[Vector], paint: Paint) -> Iterator[Slab]:
    """Decked at its lowest seat, with a pointed bow. A core's box takes in the superstructure too."""
    deck = min(core.y.high, max(core.y.low + 0.4 * core.y.size, min(seat[1] for seat in seats)))
    boot_top = core.y.low + 0.35 * (deck - core.y.low)
    shoulder = core.z.high - core.x.size / 2 if core.z.size > 1.5 * core.x.size else core.z.high
    side = core.x.size / math.sqrt(2)
    for block, y in ((paint.trim, Span(core.y.low, boot_top)), (paint.body, Span(boot_top, deck))):
        yield Slab(core.part, block, core.x, y, Span(core.z.low, shoulder))
        if shoulder < core.z.high:
            x, z = Span.around(core.x.middle, side), Span.around(shoulder, side)
            yield Slab(core.part, block, x, Span(y.low, min(y.high, deck - SEAM)), z, yaw=45)
    helm = min(seats[0][2] - 0.6, shoulder)
    house = Span(max(helm - 0.2 * core.z.size, core.z.low), helm)
    yield Slab("superstructure", paint.shade, core.x.share(0.2, 0.8), Span(deck, core.y.high), house)


def legs(hips: Slab, core: Slab, paint: Paint) -> Iterator[Slab]:
    top = max(hips.y.high, core.y.low)
    waist, ankle = 0.8 * top, 0.12 * top
    yield hips._replace(block=STEEL, y=Span(waist, top))
    for x in (hips.x.share(0, 0.38), hips.x.share(0.62, 1)):
        yield Slab(hips.part, paint.shade, x, Span(ankle, waist), hips.z.share(0.25, 0.75))
        yield Slab(hips.part, STEEL, x, Span(0, ankle), hips.z.share(0.1, 1.1))


def shoulders(arms: Sequence[Slab]) -> Slab:
    """A beam from one arm to the other."""
    both = around_all(arms)
    y = both.y.share(0.25, 0.75)
    return both._replace(
        block=STEEL, x=both.x.grown(-SEAM), y=y, z=Span(both.z.low + SEAM, both.z.low + y.size)
    )
