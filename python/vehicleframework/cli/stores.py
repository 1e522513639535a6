"""`vf vehicles` and `vf copy`."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from vehicleframework.cli import output
from vehicleframework.content.config import Config
from vehicleframework.content.parsing.files import find_files
from vehicleframework.content.parsing.template import Reading, salvaged
from vehicleframework.content.parsing.yaml_file import read_yaml
from vehicleframework.storage.copying import copy_store
from vehicleframework.storage.database import DATABASE
from vehicleframework.storage.errors import StorageError
from vehicleframework.storage.network import parse_url
from vehicleframework.storage.opening import InUseError, configured_url, open_beside_server, open_store
from vehicleframework.storage.records import VehicleRecord

if TYPE_CHECKING:
    from vehicleframework.content.catalog import Catalog
    from vehicleframework.content.model import Model
    from vehicleframework.content.vehicle import VehicleType

FIELDS = ("uuid", "type", "name", "owner", "world", "x", "y", "z", "fuel")
OWN_FILE = "sqlite"


class _Folder:
    """Reads config.yml at once, and the rest, which takes as long as the command does, only for an import."""

    def __init__(self, folder: Path) -> None:
        self._folder, reading = folder, Reading()
        files = find_files(folder, "", "config.yml", reading.report)
        section = read_yaml(files[0], reading.report) if files else None
        self.config = salvaged(Config, section, reading) if section else Config()
        self.diagnostics = reading.report.diagnostics()

    @property
    def vehicles(self) -> Mapping[str, "VehicleType"]:
        return self._catalog.vehicles

    def model_of(self, vehicle: "VehicleType", skin: str | None = None) -> "Model":
        return self._catalog.model_of(vehicle, skin)

    @cached_property
    def _catalog(self) -> "Catalog":
        from vehicleframework.content.loader import load_content
        from vehicleframework.game.vocabulary import VOCABULARY

        return load_content(self._folder, VOCABULARY)


def list_vehicles(folder: Path, as_json: bool) -> None:
    with _reporting("vehicles", as_json):
        records = _records(folder, _Folder(folder))
    rows = [
        (r.uuid, r.type_id, r.name, r.state.owner_name, r.world, *r.position, r.state.fuel) for r in records
    ]
    if as_json:
        output.print_json({"vehicles": [dict(zip(FIELDS, row, strict=True)) for row in rows]})
    elif rows:
        output.print_table(FIELDS, rows)
    else:
        output.console().print("No vehicles are stored.")


def copy(folder: Path, target: str, as_json: bool) -> None:
    try:
        url = None if target.lower() == OWN_FILE else parse_url(target)
    except StorageError as error:
        raise typer.BadParameter(f"{error}; or {OWN_FILE}", param_hint="TARGET") from None
    with _reporting("copied", as_json):
        copied = copy_store(folder, _Folder(folder), url)
    if as_json:
        output.print_json({"copied": copied})
    else:
        step = "set storage.url to it" if url else "remove storage.url"
        output.console().print(f"Vehicles copied: {copied}. To use the copy, {step} in config.yml.")


def _records(folder: Path, content: _Folder) -> tuple[VehicleRecord, ...]:
    if not (configured_url(folder, content) or (folder / DATABASE.parent).exists()):
        return ()
    try:
        with open_store(folder, content) as store:
            return store.records()
    except InUseError:
        with open_beside_server(folder, content) as store:
            return store.records()


@contextmanager
def _reporting(field: str, as_json: bool) -> Iterator[None]:
    """What a server would log goes to standard error."""
    log, handler = logging.getLogger("vehicleframework.storage"), logging.StreamHandler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    except StorageError as error:
        output.console(stderr=True).print(f"error: {error}", style="red")
        if as_json:
            output.print_json({field: None, "error": str(error)})
        raise typer.Exit(output.ERRORS_IN_CONTENT) from error
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)
