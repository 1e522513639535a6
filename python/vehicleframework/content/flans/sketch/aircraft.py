"""Draws wings, tails, propellers, rotors and landing gear."""

from collections.abc import Iterator, Sequence

from vehicleframework.content.figures import Wheel
from vehicleframework.content.flans.layout import Mount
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
from vehicleframework.content.flans.sketch.surface import on_axle, wheel_at

_SKIN = 0.16
_BLADE = 0.25
_MOST_PROPELLERS = 4


def wing(box: Slab, axis: float) -> Iterator[Slab]:
    """Thin, and narrower at the end further from the fuselage's `axis`."""
    thin = box._replace(y=Span.around(min(box.y.middle, box.y.low + 0.3), _SKIN))
    if box.x.holds(axis, -0.25 * box.x.size):
        yield thin
        return
    left = box.x.middle > axis
    yield thin._replace(x=Span.over((axis, box.x.share(0.4, 0.6)[left])))
    yield thin._replace(x=box.x.share(0.6, 1) if left else box.x.share(0, 0.4), z=box.z.share(0.2, 0.9))


def plain_wings(core: Slab, span: float | None) -> list[Slab]:
    x = Span.around(core.x.middle, span or 1.2 * core.z.size)
    halves = (x.share(0, 0.5), x.share(0.5, 1))
    return [
        core._replace(part="wing", x=x, y=core.y.share(0, 0.4), z=core.z.share(0.5, 0.75)) for x in halves
    ]


def boom(tail: Slab, core: Slab) -> Slab:
    """A tail's box often takes in the fin and the tailplane."""
    x = Span.around(tail.x.middle, min(tail.x.size, 0.7 * core.x.size))
    return tail._replace(x=x, y=Span(tail.y.low, tail.y.low + min(tail.y.size, 0.6 * core.y.size)))


def empennage(body: Sequence[Slab], span: float, paint: Paint) -> Iterator[Slab]:
    rear = min(body, key=lambda slab: slab.z.low)
    z = Span(rear.z.low + SEAM, rear.z.low + 0.11 * around_all(body).z.size)
    fin = Span(rear.y.high, rear.y.high + 1.1 * z.size)
    yield Slab("tail", paint.trim, Span.around(rear.x.middle, _SKIN), fin, z)
    width = max(0.32 * span, rear.x.size + 1)
    yield Slab(
        "tail", paint.shade, Span.around(rear.x.middle, width), Span.around(rear.y.high - 0.2, _SKIN), z
    )


def propellers(mounts: Sequence[Mount], body: Sequence[Slab], wings: Sequence[Slab]) -> Iterator[Slab]:
    """Each at the front of its part. Jets name propellers too, and hide them under the ground."""
    nose = max(body, key=lambda slab: slab.z.high)
    for (x, y, z), _ in [mount for mount in mounts if mount.position[1] > 0][:_MOST_PROPELLERS]:
        carrier = next((slab for slab in wings if slab.x.holds(x) and not nose.x.holds(x)), None)
        y, z = (carrier.y.middle, carrier.z.high + 0.8) if carrier else (nose.y.middle, nose.z.high)
        size, disc = min(2.6, 1.8 * y), Span(z, z + 0.08)
        hub = Hub("z", (x, y, z))
        yield Slab("propeller", RUBBER, Span.around(x, _BLADE), Span.around(y, size), disc, hub=hub)
        if carrier:
            yield Slab("engine", STEEL, Span.around(x, 0.8), Span.around(y, 0.8), Span(z - 2, z))
        else:
            yield Slab("propeller", RUBBER, Span.around(x, size), Span.around(y, _BLADE), disc, hub=hub)


def plain_rotor(body: Sequence[Slab], core: Slab, diameter: float | None) -> Slab:
    whole = around_all(body)
    x, z = (Span.around(span.middle, diameter or 1.3 * whole.z.size) for span in (core.x, core.z))
    return Slab("blades", RUBBER, x, Span.around(whole.y.high + 1.2, 0.1), z)


def rotor(disc: Slab, core: Slab) -> Iterator[Slab]:
    x, y, z = (span.middle for span in disc.spans)
    hub = Hub("y", (x, y, z))
    yield Slab(disc.part, RUBBER, disc.x, Span.around(y, 0.08), Span.around(z, 1.5 * _BLADE), hub=hub)
    yield Slab(disc.part, RUBBER, Span.around(x, 1.5 * _BLADE), Span.around(y, 0.08), disc.z, hub=hub)
    yield Slab(disc.part, STEEL, Span.around(x, 0.3), Span(core.y.high, y + 0.15), Span.around(z, 0.3))


def tail_rotor(body: Sequence[Slab]) -> Iterator[Slab]:
    rear = min(body, key=lambda slab: slab.z.low)
    x, y, z = Span(rear.x.high, rear.x.high + 0.08), rear.y.high - 0.2, rear.z.low + 0.3
    hub, size = Hub("x", (x.middle, y, z)), min(1.8, 2 * y)
    yield Slab("tail", RUBBER, x, Span.around(y, size), Span.around(z, _BLADE), hub=hub)
    yield Slab("tail", RUBBER, x, Span.around(y, _BLADE), Span.around(z, size), hub=hub)


def landing_gear(wheels: Sequence[Wheel], above: Sequence[Slab]) -> Iterator[Slab]:
    """Each wheel hangs from what is over it, or else from the side of the nearest thing."""
    for wheel in wheels:
        tyre = wheel_at(wheel, 0.5)
        x, _, z = wheel.position
        holder = min(above, key=lambda slab: (_gap(slab.x, x) + _gap(slab.z, z), slab.y.low))
        top = max(holder.y.low + 0.1, tyre.y.high)
        strut = Slab(wheel.part, STEEL, Span.around(x, 0.12), Span(tyre.y.middle, top), Span.around(z, 0.12))
        yield on_axle(tyre)
        yield strut
        if not holder.covers(wheel.position):
            x_span, z_span = (
                Span.over((*own, _nearest(span, own.middle)))
                for own, span in ((strut.x, holder.x), (strut.z, holder.z))
            )
            yield strut._replace(x=x_span, y=Span(top - 0.12, top), z=z_span)


def _nearest(span: Span, value: float) -> float:
    return min(max(value, span.low), span.high)


def _gap(span: Span, value: float) -> float:
    return abs(_nearest(span, value) - value)
