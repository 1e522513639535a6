"""Sorts a definition's parts, and draws them as its class of vehicle."""

from collections.abc import Iterator, Sequence

from vehicleframework.content.figures import Figures, FlightMode, Kind
from vehicleframework.content.flans.layout import Layout
from vehicleframework.content.flans.sketch import aircraft, riders, surface
from vehicleframework.content.flans.sketch.slabs import STEEL, Paint, Slab, Span, around_all
from vehicleframework.geometry.types import Vector

MAX_BOXES = 32
_MOST_PARTS = 14
_MOST_WHEELS = 6
CLEARANCE = 0.4
_BELLY = 0.25
_TALLEST_GEAR = 1.7
RUNNING_GEAR = ("wheel", "track")
_MACHINERY = ("harvester", "skids", "barrel")


def is_ship(figures: Figures) -> bool:
    """A seaplane and an amphibious tank are drawn as what they are on land."""
    winged = any(name.endswith(("wing", "blades")) for name in figures.parts)
    return figures.float_on_water and not (figures.placeable_on_land or winged)


def _above(level: float, slabs: Sequence[Slab]) -> list[Slab]:
    cut = (slab._replace(y=Span(max(slab.y.low, level), slab.y.high)) for slab in slabs)
    return [slab for slab in dict.fromkeys(cut) if slab.visible]


class Drawing:
    """`body` holds the riders and is solid. `fittings` are only seen, the most needed first."""

    def __init__(self, figures: Figures, layout: Layout, seats: list[Vector], paint: Paint) -> None:
        self._figures, self._layout, self._paint = figures, layout, paint
        self.seats = seats
        parts = _above(0.0, [Slab.of(name, self._block_for(name), box) for name, box in layout.boxes])
        parts.sort(key=lambda slab: -slab.volume)
        self._gear = [slab for slab in parts if slab.part.endswith(RUNNING_GEAR)][:_MOST_WHEELS]
        self._wings = [slab for slab in parts if slab.part.endswith("wing")][:4]
        self._rotors = [slab for slab in parts if slab.part == "blades"][:2]
        body = [slab for slab in parts if not slab.part.endswith((*RUNNING_GEAR, "wing", "blades"))]
        body = body[:_MOST_PARTS] or [self._default_core()]
        self._body = riders.reaching(seats, body, self._core_of(body))
        self._core = self._core_of(self._body)
        self._fittings: list[Slab] = []
        self.solid = around_all(self._body + self._gear)

    def land_vehicle(self, barrels: Sequence[Vector]) -> None:
        wheels = [surface.wheel_at(wheel) for wheel in self._layout.wheels[:_MOST_WHEELS]]
        core = self._core
        for slab in self._gear or wheels or surface.corner_wheels(core):
            self._fittings += surface.rounded(slab._replace(y=Span(0, min(slab.y.high, _TALLEST_GEAR))))
        if self._figures.tank and barrels and self._body == [core] and self.seats[0][1] < core.y.middle:
            self._body = list(surface.carriage(core, self.seats[0]))
        self._body = _above(_BELLY, self._body) or self._body
        if self._figures.tank:
            self._fittings += surface.gun(self._body, barrels)
            self.seats = [riders.in_hatch(seat, self._body) for seat in self.seats]
        else:
            self._glaze()

    def ship(self) -> None:
        self._body.remove(self._core)
        self._body[:0] = surface.hull(self._core, self.seats, self._paint)
        self._glaze()

    def mecha(self) -> None:
        core = self._core
        hips = [slab for slab in self._body if slab.part == "hips" and slab != core]
        self._body = [slab for slab in self._body if slab not in hips]
        self._fittings += surface.legs(hips[0] if hips else core._replace(y=Span(0, 0)), core, self._paint)
        if arms := [slab for slab in self._body if slab.part.endswith("arm")]:
            self._fittings.append(surface.shoulders(arms))
        self.seats = [(x, max(y, core.y.low), z) for x, y, z in self.seats]
        self._glaze(bonnet=False)

    def aircraft(self) -> None:
        figures, core = self._figures, self._core
        self.solid = self.solid._replace(x=core.x)
        helicopter = figures.flight_mode is FlightMode.HELICOPTER
        whole = around_all(self._body + self._wings)
        if not helicopter and whole.x.size < 0.5 * whole.z.size:
            self._wings = aircraft.plain_wings(core, figures.wing_span_m)
        wings = [slab for box in self._wings for slab in aircraft.wing(box, core.x.middle)]
        self._fittings += wings
        if helicopter:
            discs = self._rotors or [aircraft.plain_rotor(self._body, core, figures.rotor_diameter_m)]
            self._fittings += [slab for disc in discs for slab in aircraft.rotor(disc, core)]
            self._fittings += aircraft.tail_rotor(self._body) if len(discs) == 1 else ()
        elif sum(slab.part == "tail" for slab in self._body) <= 1:
            self._body = [aircraft.boom(slab, core) if slab.part == "tail" else slab for slab in self._body]
            self._fittings += aircraft.empennage(
                self._body, around_all(wings or self._body).x.size, self._paint
            )
        self._glaze()
        self._fittings += aircraft.landing_gear(self._layout.wheels[:_MOST_WHEELS], self._body + wings)
        if figures.flight_mode is FlightMode.PLANE and not figures.thrust_kn:
            self._fittings += aircraft.propellers(self._layout.propellers, self._body, wings)

    def finished(self) -> Iterator[Slab]:
        slabs = [*self._body, *self._fittings, *riders.pedestals(self.seats, self._body)]
        yield from _above(0.0, slabs)[:MAX_BOXES] or [self._core]

    def _glaze(self, *, bonnet: bool = True) -> None:
        pieces = (
            piece for slab in self._body for piece in riders.with_windows(slab, self.seats, bonnet=bonnet)
        )
        cut = [riders.below_the_view(piece, self.seats[0]) for piece in pieces]
        self._body = [slab for slab in cut if slab.visible] or self._body

    def _block_for(self, part: str) -> str:
        if part in _MACHINERY:
            return STEEL
        if part.endswith(("arm", "head")):
            return self._paint.trim
        return self._paint.shade if part.endswith("wing") or part.startswith("turret") else self._paint.body

    def _default_core(self) -> Slab:
        """Around its seats and wheels, up to the lowest seat."""
        places = [*self.seats, *(wheel.position for wheel in self._layout.wheels)]
        x, z = (Span.over(place[axis] for place in places) for axis in (0, 2))
        length = {Kind.VEHICLE: 3.0, Kind.PLANE: 6.0, Kind.MECHA: 2.0}[self._figures.kind]
        x, z = (
            Span.around(x.middle, max(x.size, 1.6)),
            Span(z.high + 1.2 - max(z.size + 2, length), z.high + 1.2),
        )
        lowest = min(seat[1] for seat in self.seats)
        if self._figures.kind is Kind.MECHA:
            bottom = max(lowest, 1.8)
            return Slab("core", self._paint.body, x, Span(bottom, bottom + 1.6), z)
        bottom = 0.0 if is_ship(self._figures) else CLEARANCE
        top = max(lowest + 0.3, bottom + 0.5)
        return Slab("core", self._paint.body, x, Span(bottom, top), z)

    @staticmethod
    def _core_of(body: Sequence[Slab]) -> Slab:
        return next((slab for slab in body if slab.part == "core"), body[0])
