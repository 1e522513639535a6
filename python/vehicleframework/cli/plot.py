"""A trial as a picture. It needs the `plot` extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vehicleframework.game.clock import SECOND
from vehicleframework.hosts.trial.forces import Forces
from vehicleframework.physics.units import KMH_PER_MS

SMOOTHING_TICKS = 5


def draw(
    file: Path, title: str, speeds_kmh: Sequence[float], levelled_tick: int, forces: Forces | None
) -> None:
    figure = Figure(figsize=(13, 4.2), dpi=100, layout="constrained")
    figure.suptitle(title, fontweight="bold", parse_math=False)
    speed, acceleration, balance = figure.subplots(1, 3)
    _draw_run(speed, acceleration, np.array([0.0] * SMOOTHING_TICKS + list(speeds_kmh)))
    if levelled_tick:
        for axes in (speed, acceleration):
            axes.axvspan(0, levelled_tick / SECOND, color="grey", alpha=0.15, label="Take-off and climb")
        speed.legend(loc="lower right")
    _draw_forces(balance, forces)
    for axes in (speed, acceleration, balance):
        axes.grid(alpha=0.3)
        axes.set_xlim(left=0)
    figure.savefig(file, format="png")


def _draw_run(speed: Axes, acceleration: Axes, padded_kmh: np.ndarray) -> None:
    speeds_kmh = padded_kmh[SMOOTHING_TICKS:]
    seconds = np.arange(1, len(speeds_kmh) + 1) / SECOND
    gains_ms = (speeds_kmh - padded_kmh[:-SMOOTHING_TICKS]) / KMH_PER_MS
    speed.plot(seconds, speeds_kmh)
    speed.set(title=f"Speed, settling at {speeds_kmh[-1]:.1f} km/h", xlabel="Time (s)", ylabel="km/h")
    speed.set_ylim(bottom=0)
    acceleration.plot(seconds, gains_ms * SECOND / SMOOTHING_TICKS)
    acceleration.set(title="Acceleration", xlabel="Time (s)", ylabel="m/s²")


def _draw_forces(axes: Axes, forces: Forces | None) -> None:
    axes.set_title("Thrust against drag, at full throttle")
    if forces is None:
        axes.text(0.5, 0.5, "Only a vehicle with a full profile\nis moved by forces.", ha="center")
        axes.set_axis_off()
        return
    axes.plot(forces.speed_kmh, forces.thrust_kn, label="Thrust")
    axes.plot(forces.speed_kmh, forces.drag_kn, label="Drag")
    spare = forces.thrust_kn >= forces.drag_kn
    axes.fill_between(forces.speed_kmh, forces.thrust_kn, forces.drag_kn, where=spare, alpha=0.12)
    axes.set(xlabel="Speed (km/h)", ylabel="kN")
    axes.set_ylim(bottom=0)
    axes.legend()
