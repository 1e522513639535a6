"""What the game tells the motion models about one vehicle, and what it reads back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from vehicleframework.content.scripts import DeathKind
from vehicleframework.geometry.types import Rotation, Vector
from vehicleframework.track.parts import Place
from vehicleframework.track.walking import Route


@dataclass(frozen=True, slots=True)
class Aim:
    """An angle in degrees that the body turns to, by `share` of what is left in each tick."""

    degrees: float
    share: float


class Controls(NamedTuple):
    """Held until the game sets them again. Each axis is -1, 0 or 1."""

    lever: int = 0
    """THROTTLE_UP and THROTTLE_DOWN: moves a setting that stays when released."""
    notch: int = 0
    """Moves a Flan's ground vehicle's lever to its next tenth, once, as these controls are set."""
    pedal: int = 0
    """FORWARD and BACKWARD: a demand that fades when released."""
    steer: int = 0
    """Positive is left."""
    brake: bool = False
    powered: bool = False
    """The engine runs and has fuel."""
    driven: bool = False
    """Somebody sits in the captain's seat."""
    engine_health: float = 1.0
    """The share of its health that the engine has left, which caps the throttle."""
    parts: Mapping[str, float] = MappingProxyType({})
    """The same for each damaged part or component."""

    pitch: int = 0
    """Positive raises the nose."""
    roll: int = 0
    """Positive banks left."""
    climb: int = 0
    """UP and DOWN: a hovering craft's vertical speed, or a mecha's jump."""
    view: tuple[float, float] | None = None
    """Minecraft's yaw and pitch of the captain's view, while the vehicle follows it."""
    air_brake: bool = False
    gear_up: bool = False
    hovering: bool = True
    """A VTOL's mode."""
    setting_down: bool = False
    """An aircraft whose pilot has not come back levels, slows and sinks gently to the ground."""

    rudder: int = 0
    """TURN_LEFT_LOCAL and TURN_RIGHT_LOCAL, for a vehicle without `physics:`."""
    team_speed: float = 0.0
    """The summed movement speeds of the harnessed animals."""
    flooding: float = 0.0
    """From 0 to 1."""
    fate: DeathKind | None = None
    """How the vehicle is dying."""
    yaw_target: Aim | None = None
    """From `rotation-targets`, signed as the file is. Once reached, each rests until it is set anew."""
    pitch_target: Aim | None = None
    roll_target: Aim | None = None


_KEYS = "lever", "notch", "pedal", "steer", "brake", "pitch", "roll", "climb", "rudder", "view"
condition_of = itemgetter(*(place for place, name in enumerate(Controls._fields) if name not in _KEYS))
"""All of some `Controls` but what the captain's keys and view change from moment to moment."""


@dataclass(frozen=True, slots=True)
class FlightState:
    """The rest of an aircraft's motion. Without it, the aircraft flies on with its controls centred.

    Each field is explained at its column of `Aircraft`.
    """

    stick: Vector
    rates: Vector
    stance: tuple[float, float]
    heading: float
    tilt: tuple[float, float]
    lever_way: float
    lever_ticks: float
    rotor_speed: float
    manual_collective: bool
    height_owed: float
    hover_share: float
    pace: float
    air_ticks: float
    flying: bool


@dataclass(frozen=True, slots=True)
class Poise:
    """How a vehicle without `physics:` is turning. Each field is explained at its column of `Poised`."""

    stance: tuple[float, float] = (0.0, 0.0)
    spin: Vector = (0.0, 0.0, 0.0)
    aim: Vector = (0.0, 0.0, 0.0)
    aim_reached: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Berth:
    """Where a car stands on the track."""

    place: Place
    route: Route = field(default_factory=dict)
    """The way that its train lies over junctions."""


@dataclass(frozen=True, slots=True)
class Cruise:
    """What a train that drives itself is to do next."""

    speed_ms: float
    """Negative in reverse."""
    halt: float
    """The blocks after which it stands."""
    route: Route


class Gauges(NamedTuple):
    """The part of a `MotionState` that rules look at all the time."""

    position: Vector
    attitude: Rotation
    speed_ms: float
    throttle: float
    airborne: bool


@dataclass(frozen=True, slots=True)
class MotionState:
    """All that a vehicle needs to leave the arrays and come back moving as before."""

    position: Vector
    """The model's origin, in the world."""
    attitude: Rotation
    speed_ms: float = 0.0
    """Along the heading; negative in reverse."""
    climb_ms: float = 0.0
    throttle: float = 0.0
    """From -1 to 1."""
    gear: int | None = None
    """An index into the geared engine's gears; None is its start gear, or no gearbox."""
    slip_ms: float = 0.0
    """Sideways; positive is left."""
    steering: float = 0.0
    """From -1 to 1, where the steering takes time to follow the keys."""
    pedalled: bool = False
    """A pedal set the throttle, so it fades. The lever's setting stays."""
    airborne: bool = False
    """An aircraft has left the ground. `speed_ms` is then its airspeed, and `velocity_ms` what counts."""
    velocity_ms: Vector = (0.0, 0.0, 0.0)
    """In the world."""
    flight: FlightState | None = None
    poise: Poise | None = None
    berth: Berth | None = None
    cruise: Cruise | None = None
