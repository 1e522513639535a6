"""The benchmark's vehicles as rows of the database, and the players who crew them."""

import math
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.vehicle import SeatKind
from vehicleframework.game.blueprint import Blueprint, draw_up
from vehicleframework.geometry.rotations import from_yaw
from vehicleframework.geometry.types import UPRIGHT, Vector
from vehicleframework.hosts.bench.landscape import PLAIN_Y, Landscape
from vehicleframework.hosts.bench.routes import SEA_LEVEL, Route, Way
from vehicleframework.hosts.headless.shim import WORLD
from vehicleframework.protocol.orders import Keep, Order
from vehicleframework.protocol.stage import Show
from vehicleframework.protocol.values import Pose
from vehicleframework.storage.records import SavedFlight, SavedLoad, SavedState, VehicleRecord
from vehicleframework.storage.trains import SavedTrain
from vehicleframework.track.parts import Track

PLENTY = 1_000_000
"""Of fuel and of rounds."""
BAY = 8
ATTENDANTS_APART = 128


@dataclass(frozen=True, slots=True)
class Member:
    player: str
    vehicle: int
    """An index into the plan's routes."""
    seat: str
    offset: Vector
    drives: bool
    armed: bool
    aims_by_view: bool
    aims_by_keys: bool


class Muster:
    def __init__(self, catalog: Catalog, routes: list[Route], landscape: Landscape) -> None:
        blueprints = {id: draw_up(catalog, kind) for id, kind in catalog.vehicles.items()}
        self.records: list[VehicleRecord] = []
        self.crew: list[Member] = []
        for index, route in enumerate(routes):
            blueprint = blueprints[route.type_id]
            crew = list(_crew_of(index, blueprint, len(self.crew)))
            record = _record(index, route, blueprint, crew, landscape)
            if route.traffic.way is Way.RAIL:
                towing = any(each.coupled for each in routes[index + 1 : index + 2])
                ahead, behind = (
                    _id(1, index - 1) if route.coupled else None,
                    _id(1, index + 1) if towing else None,
                )
                record = replace(record, state=replace(record.state, train=SavedTrain(ahead, behind)))
            self.records.append(record)
            self.crew += crew


def car_park(count: int, landscape: Landscape) -> tuple[list[VehicleRecord], dict[str, Vector]]:
    """Jeeps, and enough players on foot to keep all of them in memory and drawn."""
    side, records, attendants = math.ceil(math.sqrt(count)), [], {}
    for index in range(count):
        x, z = BAY * (index % side), BAY * (index // side)
        place = (float(x), PLAIN_Y, landscape.car_park_z + z)
        records.append(VehicleRecord(_id(2, index), "jeep", "Jeep", None, WORLD, place, SavedState(UPRIGHT)))
        if x % ATTENDANTS_APART == z % ATTENDANTS_APART == 0:
            middle = ATTENDANTS_APART / 2 - BAY / 2
            attendants[_id(3, index)] = (place[0] + middle, PLAIN_Y, place[2] + middle)
    return records, attendants


def tracks(routes: list[Route]) -> Iterator[Track]:
    for radius in sorted({route.radius for route in routes if route.traffic.way is Way.RAIL}):
        turns = np.linspace(0, math.tau, round(math.tau * radius) + 1) % math.tau
        points = np.stack((radius * np.cos(turns), np.full(len(turns), PLAIN_Y), radius * np.sin(turns)), 1)
        yield Track.through(f"ring{round(radius)}", WORLD, points, loop=True)


def showroom(catalog: Catalog) -> Iterator[Order]:
    """Each starter's type, and then the order that shows it at the origin."""
    for number, kind in enumerate(catalog.vehicles.values(), start=1):
        blueprint, pose = draw_up(catalog, kind), Pose((0.0, PLAIN_Y, 0.0), UPRIGHT)
        yield Keep(kind.id, None)
        yield Show(_id(4, number), number, WORLD, pose, blueprint.blocks, blueprint.hitboxes)


def _id(series: int, number: int) -> str:
    return str(uuid.UUID(int=series << 64 | number))


def _crew_of(index: int, blueprint: Blueprint, players: int) -> Iterator[Member]:
    """The first seat is taken, and each that has a weapon."""
    for number, (bone, seat) in enumerate(blueprint.seats.items()):
        gun, drives = next(iter(blueprint.guns_at(bone).values()), None), seat.kind is SeatKind.CAPTAIN
        if gun or not number:
            by_view = bool(gun and gun.mount.cursor_range)
            by_keys = bool(gun and not by_view and not gun.weapon.fixed)
            offset = blueprint.seat_offset(bone)
            yield Member(_id(0, players), index, bone, offset, drives, bool(gun), by_view, by_keys)
            players += 1


def _record(
    index: int, route: Route, blueprint: Blueprint, crew: list[Member], landscape: Landscape
) -> VehicleRecord:
    traffic, (cos, sin) = route.traffic, (math.cos(route.start), math.sin(route.start))
    x, z = route.radius * cos, route.radius * sin
    ground = landscape.height(np.array(x), np.array(z)).item() + 1
    y = traffic.altitude or {Way.SEA: SEA_LEVEL, Way.RAIL: PLAIN_Y}.get(traffic.way, ground)
    loads = {
        id: SavedLoad(list(gun.rounds)[index % len(gun.rounds)], PLENTY) for id, gun in blueprint.guns.items()
    }
    velocity = (-sin * traffic.cruise_ms, 0.0, cos * traffic.cruise_ms)
    state = SavedState(
        from_yaw(math.degrees(route.start)),
        fuel=PLENTY,
        loads=loads,
        flight=SavedFlight(velocity, throttle=0.9) if traffic.altitude else None,
        crew={member.player: member.seat for member in crew if traffic.altitude},
    )
    kind = blueprint.type
    return VehicleRecord(_id(1, index), kind.id, kind.id, None, WORLD, (x, y, z), state)
