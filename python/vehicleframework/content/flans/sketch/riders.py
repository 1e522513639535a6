"""Gives riders something to sit on, and a view out."""

from collections.abc import Iterator, Sequence

from vehicleframework.content.flans.sketch.slabs import GLASS, SEAM, STEEL, Slab, Span, around_all
from vehicleframework.geometry.types import Vector

EYE_HEIGHT = 1.0
"""Of a seated player, above the hips."""
_SILL = 0.6
_HEADROOM = 1.4
_ELBOW_ROOM = 0.6
_LEGROOM = 1.2


def reaching(seats: Sequence[Vector], body: list[Slab], core: Slab) -> list[Slab]:
    """Some definitions box only a little of the vehicle. A longer core reaches the seats far outside."""
    outside = [seat for seat in seats if not any(slab.covers(seat, _LEGROOM) for slab in body)]
    if not outside:
        return body
    x, y, z = (Span.over(values) for values in zip(*outside, strict=True))
    cabin = core._replace(x=x.grown(_ELBOW_ROOM), y=Span(y.low, y.high + _SILL), z=z.grown(_LEGROOM))
    return [around_all([cabin, core]), *(slab for slab in body if slab != core)]


def in_hatch(seat: Vector, body: Sequence[Slab]) -> Vector:
    """Raised until head and shoulders clear whatever is over and ahead of the seat."""
    x, y, z = seat
    tops = [slab.y.high for slab in body if slab.x.holds(x) and slab.z.high >= z]
    return x, max([y, *(top - _SILL for top in tops)]), z


def with_windows(slab: Slab, seats: Sequence[Vector], *, bonnet: bool) -> Iterator[Slab]:
    """Glass surrounds the heads that are inside it. With a `bonnet`, what lies ahead of them is cut down."""
    inside = [seat for seat in seats if slab.covers(seat) and slab.y.holds(seat[1] + EYE_HEIGHT, 0.1)]
    if not inside:
        yield slab
        return
    hips, rows = Span.over(seat[1] for seat in inside), Span.over(seat[2] for seat in inside)
    sill = max(hips.low + _SILL, slab.y.low)
    lintel = min(hips.high + _HEADROOM, slab.y.high)
    front = min(rows.high + _LEGROOM, slab.z.high) if bonnet else slab.z.high
    cabin = Span(max(rows.low - _ELBOW_ROOM, slab.z.low), front)
    yield slab._replace(y=Span(slab.y.low, sill))
    yield slab._replace(y=Span(sill, slab.y.high), z=Span(slab.z.low, cabin.low))
    yield slab._replace(y=Span(lintel, slab.y.high), z=cabin)
    yield Slab(slab.part, GLASS, slab.x.grown(-SEAM), Span(sill, lintel), cabin.grown(-SEAM))


def below_the_view(slab: Slab, driver: Vector) -> Slab:
    """Cut down, if it stands in the way of the driver's eyes."""
    x, y, z = driver
    ahead = slab.x.holds(x) and slab.z.low > z and slab.y.holds(y + EYE_HEIGHT, 0.1)
    return slab._replace(y=Span(slab.y.low, y + _SILL)) if ahead and slab.block != GLASS else slab


def pedestals(seats: Sequence[Vector], body: Sequence[Slab]) -> Iterator[Slab]:
    for x, y, z in seats:
        tops = [slab.y.high for slab in body if slab.covers((x, y, z), 0.3) and slab.y.low <= y]
        if tops and y - max(tops) > 0.25:
            yield Slab("seat", STEEL, Span.around(x, 0.6), Span(max(tops), y), Span.around(z, 0.6))
