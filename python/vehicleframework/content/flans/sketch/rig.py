"""The bones of a sketch that can move: its turret, its barrel, its wheels, propellers and rotors."""

from collections.abc import Iterator, Sequence

from vehicleframework.content.flans.sketch.riders import EYE_HEIGHT
from vehicleframework.content.flans.sketch.slabs import Slab, Span, around_all
from vehicleframework.content.model import Animation, Bone, Ending, Keyframe, Track, Wheel
from vehicleframework.content.models.shapes import as_vector
from vehicleframework.geometry.types import Vector

ROOT = "body"
TURRET = "turret"
BARREL = "barrel"
MUZZLE = "muzzle"
MUZZLE_ALIGN = "muzzle_align"
SPIN = "spin"
TICKS_PER_TURN = 10
STEERING_LOCK_DEGREES = 30


class Rig:
    def __init__(self, slabs: Sequence[Slab], barrels: Sequence[Vector]) -> None:
        """`barrels` are the places that the definition gives for them, whether or not one is drawn."""
        self._turret = _whole(slabs, TURRET)
        self._barrel = _whole(slabs, BARREL)
        self._barrels = barrels
        hubs = dict.fromkeys(slab.hub for slab in slabs if slab.hub)
        rotors, tyres = (
            [hub for hub in hubs if not hub.wheel_radius],
            [hub for hub in hubs if hub.wheel_radius],
        )
        self._rotors = {hub: f"rotor_{index}" for index, hub in enumerate(rotors)}
        self._tyres = {hub: f"tyre_{index}" for index, hub in enumerate(tyres)}
        self._hubs = self._rotors | self._tyres

    def bones(self) -> Iterator[Bone]:
        yield from (Bone(name, ROOT, as_vector(hub.at)) for hub, name in self._hubs.items())
        if bore := self._bore():
            (x, y, breech), muzzle = bore
            pivot = [span.middle for span in self._turret.spans] if self._turret else (x, y, breech)
            yield Bone(TURRET, ROOT, as_vector(pivot))
            yield Bone(BARREL, TURRET, as_vector((x, y, breech)))
            yield Bone(MUZZLE, BARREL, as_vector((x, y, muzzle)))
            yield Bone(MUZZLE_ALIGN, MUZZLE, as_vector((x, y, muzzle + 0.5)))

    def bone_of(self, slab: Slab) -> str:
        if slab.hub:
            return self._hubs[slab.hub]
        return slab.part if slab.part in (TURRET, BARREL) else ROOT

    def bone_under(self, seat: Vector) -> str:
        """A rider whose head is in the turret or over it goes round with it."""
        turret = self._turret
        return TURRET if turret and turret.covers(seat) and seat[1] + EYE_HEIGHT > turret.y.low else ROOT

    def animations(self) -> dict[str, Animation]:
        tracks = {name: _spin(hub.axis) for hub, name in self._rotors.items()}
        return {SPIN: Animation(TICKS_PER_TURN, Ending.LOOP, tracks)} if tracks else {}

    def wheels(self, *, steering: bool) -> dict[str, Wheel]:
        """With `steering`, those in the front quarter of the wheelbase steer."""
        front = Span.over([hub.at[2] for hub in self._tyres] or [0]).share(0.75, 1).low
        return {
            name: Wheel(hub.wheel_radius, STEERING_LOCK_DEGREES if steering and hub.at[2] > front else 0)
            for hub, name in self._tyres.items()
        }

    def _bore(self) -> tuple[Vector, float] | None:
        """The breech, and how far forward the muzzle is."""
        if barrel := self._barrel:
            return (barrel.x.middle, barrel.y.middle, barrel.z.low), barrel.z.high
        if turret := self._turret:
            return (turret.x.middle, turret.y.middle, turret.z.middle), turret.z.high
        return (self._barrels[0], self._barrels[0][2] + 0.5) if self._barrels else None


def _whole(slabs: Sequence[Slab], part: str) -> Slab | None:
    pieces = [slab for slab in slabs if slab.part == part]
    return around_all(pieces) if pieces else None


def _spin(axis: str) -> Track:
    full_turn = as_vector([360 * (axis == name) for name in "xyz"])
    return Track((Keyframe(0, (0.0, 0.0, 0.0)), Keyframe(TICKS_PER_TURN, full_turn)))
