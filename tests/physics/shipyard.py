"""Flan's definitions for the physics tests, given as figures, and water to put them in."""

from dataclasses import replace

from physics.garage import body, read_vehicle
from vehicleframework.content.config import PhysicsSettings
from vehicleframework.content.figures import DriveType, Figures, Kind, Part, Wheel
from vehicleframework.physics.resolver import resolve

SURFACE = 63 + 8 / 9
_BARE = """
test:
  model: plain
  skins: {plain: {model: plain}}
  behaviour: {turn-scaling: false}
  components: {hull: {health: 100}}
  states: {ground: {}}
"""


def box(width, height, length, *, at=(0, 0, 0), health=100):
    """`at` is the middle of its underside."""
    x, y, z = at
    return Part(health, (x - width / 2, y, z - length / 2), (x + width / 2, y + height, z + length / 2))


def wheels(track, wheelbase, parts=("corewheel",) * 4):
    """The rear pair first, and the left wheel of each."""
    places = [(side * track / 2, 0, end * wheelbase / 2) for end in (-1, 1) for side in (1, -1)]
    return tuple(map(Wheel, places, parts))


BOAT = Figures(
    parts={"core": box(2, 2, 6)},
    float_on_water=True,
    placeable_on_land=False,
    buoyancy=0.08,
    max_negative_throttle=0.5,
)
LAUNCH = replace(BOAT, mass_kg=3000, power_kw=200, max_speed_kmh=36, draft_m=1.5, drive_type=DriveType.MARINE)
CRUISER = replace(
    LAUNCH,
    parts={"core": box(5, 9, 20)},
    mass_kg=19_050_000,
    power_kw=132_000 * 0.73549875,
    max_speed_kmh=32 * 1.852,
    max_reverse_speed_kmh=13 * 1.852,
    turn_rate_deg_s=1.77,
    draft_m=7.2,
)
AMPHIBIAN = Figures(
    parts={"core": box(1.6, 1.5, 3.4)}, wheels=wheels(1.4, 2.2), float_on_water=True, buoyancy=0.08
)
MECHA = Figures(kind=Kind.MECHA, parts={"hips": box(1, 1.5, 1), "core": box(1.5, 1.5, 1.5, at=(0, 1.5, 0))})


def defined(figures, *, settings=None, engine_speed=1.0, model=None, **changes):
    """Resolves a definition that has these figures and no components."""
    bare = read_vehicle(_BARE)
    kind = bare.model_copy(
        update={"physics": replace(figures, **changes), "components": type(bare.components)()}
    )
    return resolve(kind, model or body(), PhysicsSettings().model_copy(update=settings or {}), engine_speed)


def flood(world, depth=30, start=-(10**5)):
    """A sea, from `start` toward +Z, whose top block is level with the land's."""
    world.fill((-(10**5), 64 - depth, start), (10**5, 63, 10**5), "water")
    return world


def launch(world, resolved, draft=1.5, z=0, **state):
    return world.spawn(resolved, at=(0, SURFACE - draft, z), **state)


def run(world, ticks):
    for _ in range(ticks):
        world.tick()


def measure_kmh(world, fleet):
    """Ticks once, and gives the speed at which each vehicle went over the ground."""
    before = [(driven.x, driven.z) for driven in fleet]
    world.tick()
    return [72 * abs(complex(d.x - x, d.z - z)) for d, (x, z) in zip(fleet, before, strict=True)]


def settle(world, within=400):
    """Ticks until every vehicle is at rest."""
    assert any(len(world.tick().settled) == len(world.motion) for _ in range(within))
