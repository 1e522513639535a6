"""The commands of `vf`. Exit status: 0 fine, 1 errors in the content, 2 wrong call.

Each command imports what it alone needs: the loader, the engine and the store take about a second together.
"""

import io
import math
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vehicleframework.cli import bench, output
from vehicleframework.content.diagnostics import suggestion
from vehicleframework.content.starter import is_new, write_starter
from vehicleframework.content.text import plain

if TYPE_CHECKING:
    from vehicleframework.content.catalog import Catalog
    from vehicleframework.content.vehicle import VehicleType

app = typer.Typer(
    help="Check and test-drive VehicleFramework's vehicles, without a server.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

FOLDER_HELP = "A plugin folder, such as plugins/VehicleFramework."
KIND_HELP = "vehicle, model, ammunition, weapon, death, armor, fuel, engine, config or trains."
TARGET_HELP = "A URL as storage.url takes it, or sqlite for data/vehicles.db."
Folder = Annotated[Path, typer.Argument(metavar="DIR", help=FOLDER_HELP, exists=True, file_okay=False)]
VehicleId = Annotated[str, typer.Argument(metavar="ID", help="A vehicle's id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]

PHYSICS_FIELDS = (
    *("mode", "propulsion", "missing_keys", "mass_kg", "power_kw", "top_speed_kmh", "reverse_speed_kmh"),
    *("reference_speed_kmh", "drive_type", "total_health"),
)
TRIAL_LABELS = {
    "top_speed_kmh": "Top speed (km/h)",
    "reverse_speed_kmh": "Reverse speed (km/h)",
    "zero_to_50_kmh_s": "0 to 50 km/h (s)",
    "turn_rate_deg_s": "Turn rate (°/s)",
    "takeoff_speed_kmh": "Take-off speed (km/h)",
    "climb_rate_ms": "Climb rate (m/s)",
    "draft_m": "Draft (m)",
}


@app.callback()
def print_any_name() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=FOLDER_HELP, file_okay=False)],
    as_json: AsJson = False,
) -> None:
    """Write the starter content into a folder that has no content yet."""
    try:
        written = [
            path.relative_to(folder).as_posix() for path in (write_starter(folder) if is_new(folder) else ())
        ]
    except OSError as error:
        raise typer.BadParameter(str(error), param_hint="DIR") from error
    if as_json:
        output.print_json({"written": written})
    else:
        output.console().print("\n".join(f"wrote {name}" for name in written) or "It has content already.")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help=FOLDER_HELP, file_okay=False)],
    kind: Annotated[str, typer.Argument(metavar="CLASS", help="car, tank, plane, helicopter or ship.")],
    vehicle: VehicleId,
    as_json: AsJson = False,
) -> None:
    """Write a working vehicle and its model, with comments on what to change."""
    from vehicleframework.cli import authoring

    authoring.new(folder, kind, vehicle, as_json)


@app.command()
def schema(
    kind: Annotated[str, typer.Argument(metavar="[KIND]", help=KIND_HELP)] = "vehicle",
    as_json: AsJson = True,
) -> None:
    """Print a JSON Schema, with which an editor completes and checks a file."""
    from vehicleframework.cli import authoring

    authoring.schema(kind)


@app.command()
def check(folder: Folder, as_json: AsJson = False) -> None:
    """Load everything, and list what is wrong."""
    from vehicleframework.game.advice import speed_warnings

    catalog = _load(folder)
    if is_new(folder):
        output.console(stderr=True).print(f"{folder} has no vehicles/ or packs/. Is it a plugin folder?")
    catalog = replace(catalog, diagnostics=(*catalog.diagnostics, *speed_warnings(catalog)))
    ids = sorted(catalog.vehicles)
    if as_json:
        output.print_json({"vehicles": ids, **output.diagnostics_as_json(catalog.diagnostics)})
    else:
        output.print_diagnostics(catalog.diagnostics)
        output.console().print(f"Vehicles: {len(ids)}" + (f" ({', '.join(ids)})" if ids else ""))
        output.console().print(f"Errors: {len(catalog.errors)}; warnings: {len(catalog.warnings)}")
    output.exit_on_errors(catalog.diagnostics)


@app.command()
def model(
    file: Annotated[Path, typer.Argument(help="A .bbmodel or .yml model.", exists=True, dir_okay=False)],
    as_json: AsJson = False,
) -> None:
    """Show a model's bones at rest: +X is left, +Y up and +Z forward, in blocks."""
    from vehicleframework.content.models import read_model

    found, diagnostics = read_model(file)
    bones = found.bones.values() if found else ()
    if as_json:
        fields = [{"name": bone.name, "parent": bone.parent, "position": bone.position} for bone in bones]
        output.print_json({"bones": fields, **output.diagnostics_as_json(diagnostics)})
    else:
        output.print_diagnostics(diagnostics)
        if found:
            output.print_table(
                ("Bone", "Parent", "X", "Y", "Z"), ((b.name, b.parent, *b.position) for b in bones)
            )
    output.exit_on_errors(diagnostics)


@app.command()
def physics(folder: Folder, vehicle: VehicleId, as_json: AsJson = False) -> None:
    """Print the /vehiclephysics report."""
    from vehicleframework.game.blueprint import draw_up
    from vehicleframework.ui import physics_report

    catalog, kind = _find(folder, vehicle, as_json)
    blueprint = draw_up(catalog, kind)
    if as_json:
        output.print_json({name: getattr(blueprint.physics, name) for name in PHYSICS_FIELDS})
    else:
        output.console().print(
            "\n".join(map(plain, physics_report.lines(catalog, catalog.server_messages, blueprint)))
        )
    output.exit_on_errors(catalog.diagnostics)


@app.command()
def trial(
    folder: Folder,
    vehicle: VehicleId,
    throttle: Annotated[float, typer.Option(min=0, max=1, help="How far to open the throttle.")] = 1.0,
    plot: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Draw the trial in this PNG file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Test-drive a vehicle on land, at sea or in the air, until its speed settles, and fire its weapons."""
    from vehicleframework.cli import authoring
    from vehicleframework.hosts.trial import run_trial

    if math.isnan(throttle):
        raise typer.BadParameter("must be a number from 0 to 1", param_hint="--throttle")
    if plot:
        authoring.require_extra("plot", "matplotlib")
    catalog, kind = _find(folder, vehicle, as_json)
    run = run_trial(catalog, kind, throttle)
    measured = asdict(run)
    del measured["speeds_kmh"], measured["levelled_tick"]
    if as_json:
        output.print_json(measured)
    else:
        _print_trial(kind, measured)
    if plot:
        authoring.plot(plot, catalog, kind, run.speeds_kmh, run.levelled_tick)
    output.exit_on_errors(catalog.diagnostics)


@app.command()
def garage(
    folder: Folder,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 takes any that is free.")] = 0,
) -> None:
    """Drive, fly and shoot on a test track in a browser. Saving a file reloads it."""
    from vehicleframework.cli.garage import run

    run(folder, port)


@app.command()
def vehicles(folder: Folder, as_json: AsJson = False) -> None:
    """Open the store as the server would, and list its vehicles."""
    from vehicleframework.cli import stores

    stores.list_vehicles(folder, as_json)


@app.command()
def copy(
    folder: Folder,
    target: Annotated[str, typer.Argument(help=TARGET_HELP, envvar="VF_TARGET")],
    as_json: AsJson = False,
) -> None:
    """Copy a stopped server's vehicles to another database, which must have none of them."""
    from vehicleframework.cli import stores

    stores.copy(folder, target, as_json)


app.command()(bench.bench)


def _print_trial(kind: "VehicleType", measured: dict[str, Any]) -> None:
    if measured["top_speed_kmh"] is None:
        output.console().print(
            f"{kind.id} cannot be driven: it has no propulsion, no captain, or too little lift."
        )
    else:
        figures = ((label, measured[name]) for name, label in TRIAL_LABELS.items())
        rows = ((label, round(value, 2)) for label, value in figures if value is not None)
        output.print_table((plain(kind.name), "Measured"), rows)
    if weapons := measured["weapons"]:
        output.console().print()
        output.print_table(
            ("Weapon", "Damage", "Cooldown (ticks)"), ((id, *each.values()) for id, each in weapons.items())
        )


def _load(folder: Path) -> "Catalog":
    from vehicleframework.content.loader import load_content
    from vehicleframework.game.vocabulary import VOCABULARY

    return load_content(folder, VOCABULARY)


def _find(folder: Path, vehicle: str, as_json: bool) -> tuple["Catalog", "VehicleType"]:
    catalog = _load(folder)
    output.print_diagnostics(catalog.errors, stderr=True)
    if kind := catalog.vehicles.get(vehicle.lower()):
        return catalog, kind
    if catalog.errors and as_json:
        output.print_json(output.diagnostics_as_json(catalog.diagnostics))
    output.exit_on_errors(catalog.diagnostics)  # They may be why it is missing.
    advice = suggestion(vehicle, catalog.vehicles) if catalog.vehicles else "this folder has none"
    raise typer.BadParameter(f'no vehicle "{vehicle}"; {advice}', param_hint="ID")
