"""Players who follow their lanes, sweep their guns and shoot, with only keys, a view and clicks."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vehicleframework.game.clock import SECOND
from vehicleframework.geometry.types import Bools, Floats, Ints
from vehicleframework.hosts.bench.fleet import Member
from vehicleframework.hosts.bench.routes import Route, Way
from vehicleframework.protocol.events import ButtonPressed, Event, KeysChanged, ViewChanged
from vehicleframework.protocol.values import Key

REACTION_TICKS = 4
"""Each player reconsiders their keys, and moves their view, this often."""
LOOK_AHEAD_S = 1.5
TAP_DEG = 3.0
WEAVE = 0.12
"""Of a lane's width, to each side."""
SWEEP_S = 12.0


class Crews:
    def __init__(self, routes: list[Route], crew: list[Member]) -> None:
        def of_routes(name: str) -> Floats:
            return np.array([getattr(route, name) for route in routes])

        def of_traffic(name: str) -> Floats:
            return np.array([getattr(route.traffic, name) for route in routes])

        def of_crew(name: str) -> Bools:
            return np.array([getattr(member, name) for member in crew])

        self._radius, self._phase = of_routes("radius"), of_routes("phase")
        self._ahead = np.array([route.ahead for route in routes])
        self._way, self._cruise_ms, self._width = map(of_traffic, ("way", "cruise_ms", "lane_width"))
        self._spacing, self._hold_deg, self._altitude = map(of_traffic, ("spacing", "hold_deg", "altitude"))
        self._steers = ~np.isin(self._way, (Way.VIEW, Way.RAIL))
        self._players = [member.player for member in crew]
        self._vehicle = np.array([member.vehicle for member in crew])
        self._drives, self._by_view, self._by_keys = map(of_crew, ("drives", "aims_by_view", "aims_by_keys"))
        self._held = np.zeros(len(crew), np.int64)
        gunners = [index for index, member in enumerate(crew) if member.armed]
        self._gunners, self._turns = len(gunners), cycle(np.random.default_rng(0).permutation(gunners))

    def act(
        self, tick: int, seated: Bools, position: Floats, velocity: Floats, attitude: Floats
    ) -> list[Event]:
        """The arrays are by vehicle: `[3, n]`, in blocks and seconds, and `[4, n]`."""
        yaw, pitch, bank = _angles(attitude)
        wanted_yaw, wanted_pitch = self._course(position, velocity)
        error = _wrapped(wanted_yaw - yaw)
        held, tapped = self._keys(position, velocity, error, wanted_pitch - pitch, bank)

        vehicle, due = self._vehicle, seated & ((np.arange(len(seated)) + tick) % REACTION_TICKS == 0)
        sweep = (self._phase + tick * 2 * np.pi / (SWEEP_S * SECOND))[vehicle]
        traverse = np.where(np.cos(sweep) > 0, Key.A, Key.D) | Key.W * (np.cos(3 * sweep) > 0.9)
        held = np.where(self._drives, held[vehicle], traverse * self._by_keys)
        tapped = (held & ~self._held) | tapped[vehicle] * self._drives
        pressing = np.flatnonzero(due & ((held != self._held) | (tapped != 0)))
        self._held[pressing] = held[pressing]

        flies = self._drives & (self._way[vehicle] == Way.VIEW)
        view_yaw = np.where(flies, wanted_yaw[vehicle], yaw[vehicle] + 70 * np.sin(sweep))
        view_pitch = np.where(flies, wanted_pitch[vehicle], -14 - 10 * np.cos(3 * sweep))
        looking = np.flatnonzero(due & (flies | self._by_view))
        return [
            *(KeysChanged(*each) for each in self._rows(pressing, held, tapped)),
            *(ViewChanged(*each) for each in self._rows(looking, _wrapped(view_yaw), view_pitch)),
        ]

    def shoot(self, shots: int, seated: Bools) -> list[Event]:
        """The gunners take turns."""
        gunners = islice(self._turns, min(shots, self._gunners))
        return [ButtonPressed(self._players[index], "LEFT_CLICK") for index in gunners if seated[index]]

    def _rows(self, members: Ints, first: NDArray[Any], second: NDArray[Any]) -> Iterator[tuple[Any, ...]]:
        players = [self._players[index] for index in members.tolist()]
        return zip(players, first[members].tolist(), second[members].tolist(), strict=True)

    def _course(self, position: Floats, velocity: Floats) -> tuple[Floats, Floats]:
        """Minecraft's yaw and pitch toward a point of the lane ahead."""
        x, y, z = position
        angle = np.arctan2(z, x) + (self._cruise_ms * LOOK_AHEAD_S + self._width / 2) / self._radius
        radius = self._radius + WEAVE * self._width * np.sin(self._phase + angle * (self._radius // 25))
        yaw = np.degrees(np.arctan2(x - radius * np.cos(angle), radius * np.sin(angle) - z))
        return yaw, np.clip(y + velocity[1] - self._altitude, -12, 12)

    def _keys(
        self, position: Floats, velocity: Floats, error: Floats, dive: Floats, bank: Floats
    ) -> tuple[Ints, Ints]:
        """Each captain's held and tapped keys. Errors are in degrees, and positive to the right or down."""
        banks, speed = self._way == Way.BANK, np.hypot(velocity[0], velocity[2])
        gap = np.linalg.norm(position[:, self._ahead] - position, axis=0)
        crowded = (gap > 0) & (gap < self._spacing / 2) & (self._altitude == 0)
        cruise = self._cruise_ms * np.where(crowded, 0.5, 1)
        throttle = Key.W * (speed < cruise) | Key.S * (speed > 1.2 * cruise)

        turning = np.abs(error) > np.where(np.abs(bank) > 30, 20, 45)
        error = np.where(banks, 75 * np.sign(error) * turning - bank, error) * self._steers
        dive = np.where(np.abs(bank) > 45, -90 * turning, dive)
        steer = np.where(error > 0, Key.D, Key.A)
        elevator = banks * (Key.SHIFT * (dive > 6) | Key.SPACE * (dive < -3))
        held = throttle | elevator | steer * (np.abs(error) > self._hold_deg)
        return held, steer * (np.abs(error) > TAP_DEG) & ~held


def _angles(attitude: Floats) -> tuple[Floats, Floats, Floats]:
    """Minecraft's yaw and pitch, and the bank to the right, in degrees."""
    w, x, y, z = attitude
    yaw = np.arctan2(-2 * (x * z + w * y), 1 - 2 * (x * x + y * y))
    pitch, bank = np.arcsin(np.clip((2 * (w * x - y * z), 2 * (x * y + w * z)), -1, 1))
    return np.degrees(yaw), np.degrees(pitch), np.degrees(bank)


def _wrapped(degrees: Floats) -> Floats:
    return (degrees + 180) % 360 - 180
