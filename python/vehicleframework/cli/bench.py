"""`vf bench`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from vehicleframework.cli import output

LABELS = {
    "moving": "Vehicles moving",
    "fewest_moving": "  fewest in any tick",
    "steered": "  that steered",
    "alive": "  alive at the end",
    "parked": "Vehicles parked",
    "riders": "Riders",
    "turrets_turned": "Turrets that turned",
    "projectiles": "Projectiles in flight",
    "shots_fired": "Shots fired",
    "sections_in": "Sections that arrive, a tick",
    "sections_out": "Sections that leave, a tick",
    "block_changes": "Blocks that change, a tick",
    "saves": "Vehicles saved, a tick",
    "huds": "HUD updates, a tick",
    "poses": "Poses, a tick",
    "frame_in_kb": "Frame in (KB)",
    "frame_out_kb": "Frame out (KB)",
    "tick_ms_p50": "Tick, median (ms)",
    "tick_ms_p99": "Tick, 99th percentile (ms)",
    "yardstick_ms": "Yardstick (ms)",
    "tick_y_p50": "Tick, median (yardsticks)",
    "tick_y_p99": "Tick, 99th percentile (yardsticks)",
    "store_ms": "Database thread, a tick (ms)",
    "rss_mb": "Memory (MB)",
    "rss_growth_mb": "  growth in the second half",
}


def bench(
    vehicles: Annotated[int, typer.Option(min=4, help="How many are crewed and moving.")] = 1000,
    parked: Annotated[int, typer.Option(min=0, help="How many more stand parked, and drawn.")] = 0,
    seconds: Annotated[int, typer.Option(min=1, help="The game time to measure.")] = 10,
    yardstick: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="A script whose measure() is the unit of the targets."
        ),
    ] = None,
    record: Annotated[
        typer.FileTextWrite | None, typer.Option(help="A file for the frames, for `make bench`.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Time the engine under a busy server's load, with the starter vehicles."""
    from vehicleframework.hosts.bench import YardstickError, run_bench

    try:
        measured = asdict(
            run_bench(vehicles, parked=parked, seconds=seconds, yardstick=yardstick, recording=record)
        )
    except YardstickError as error:
        raise typer.BadParameter(str(error), param_hint="--yardstick") from error
    figures = measured.pop("workload") | measured
    for share in ("p50", "p99"):
        unit = figures["yardstick_ms"]
        figures[f"tick_y_{share}"] = figures[f"tick_ms_{share}"] / unit if unit else None
    (output.print_json if as_json else _print)(figures)


def _print(figures: dict[str, Any]) -> None:
    rows = ((label, round(figures[name], 2)) for name, label in LABELS.items() if figures[name] is not None)
    output.print_table(("Measure", "Value"), rows)
    output.console().print()
    types = ((id, round(speed), figures["entities"].get(id)) for id, speed in figures["speeds_kmh"].items())
    output.print_table(("Type", "Mean speed (km/h)", "Entities"), types)
