"""`vf new`, `vf schema` and `vf trial --plot`."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import typer

from vehicleframework.cli import output
from vehicleframework.content.catalog import Catalog
from vehicleframework.content.loader import load_content
from vehicleframework.content.new_vehicle import LONGEST_ID, VehicleClass, is_sound_id, write_vehicle
from vehicleframework.content.schema import FileKind, schema_of
from vehicleframework.content.text import plain
from vehicleframework.content.vehicle import VehicleType
from vehicleframework.game.vocabulary import VOCABULARY

WRONG_CALL = 2


def new(folder: Path, kind: str, id: str, as_json: bool) -> None:
    if kind.lower() not in list(VehicleClass):
        raise typer.BadParameter(f"must be one of {', '.join(VehicleClass)}", param_hint="CLASS")
    if not is_sound_id(id.lower()):
        advice = f"a letter, then letters, digits, _ or -, up to {LONGEST_ID} in all, and no reserved name"
        raise typer.BadParameter(f"must be {advice}", param_hint="ID")
    try:
        written = write_vehicle(
            folder, load_content(folder, VOCABULARY), VehicleClass(kind.lower()), id.lower()
        )
    except FileExistsError as error:
        raise typer.BadParameter(f"{error.filename} exists already", param_hint="ID") from error
    except OSError as error:
        raise typer.BadParameter(str(error), param_hint="DIR") from error
    if as_json:
        output.print_json({"written": written})
    else:
        output.console().print("\n".join(f"wrote {name}" for name in written))


def schema(kind: str) -> None:
    if kind.lower() not in list(FileKind):
        raise typer.BadParameter(f"must be one of {', '.join(FileKind)}", param_hint="KIND")
    output.print_json(schema_of(FileKind(kind.lower())))


def plot(
    file: Path, catalog: Catalog, kind: VehicleType, speeds_kmh: Sequence[float], levelled_tick: int
) -> None:
    from vehicleframework.cli.plot import draw
    from vehicleframework.game.blueprint import draw_up
    from vehicleframework.hosts.trial.forces import forces_of

    if not speeds_kmh:
        raise typer.BadParameter(
            f"{kind.id} could not be driven, so there is nothing to draw", param_hint="--plot"
        )
    try:
        draw(file, plain(kind.name), speeds_kmh, levelled_tick, forces_of(draw_up(catalog, kind).physics))
    except OSError as error:
        raise typer.BadParameter(str(error), param_hint="--plot") from error


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        output.console(stderr=True).print(
            f'This needs the {extra} extra. In VehicleFramework\'s checkout, run: pip install ".[{extra}]"'
        )
        raise typer.Exit(WRONG_CALL)
