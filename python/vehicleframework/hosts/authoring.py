"""The file work of `/vf new` and `/vf check`. Neither changes the content in use."""

from pathlib import Path

from vehicleframework.content.catalog import Catalog
from vehicleframework.content.loader import load_content
from vehicleframework.content.new_vehicle import write_vehicle
from vehicleframework.game.advice import speed_warnings
from vehicleframework.game.authoring import CheckFiles, FilesChecked, VehicleWritten, WriteVehicle
from vehicleframework.game.vocabulary import VOCABULARY


def run(request: WriteVehicle | CheckFiles, folder: Path, in_use: Catalog) -> VehicleWritten | FilesChecked:
    catalog = load_content(folder, VOCABULARY, previous=in_use)
    if isinstance(request, CheckFiles):
        warnings = *catalog.warnings, *speed_warnings(catalog)
        return FilesChecked(request.player, len(catalog.vehicles), tuple(catalog.errors), warnings)
    try:
        return VehicleWritten(request, tuple(write_vehicle(folder, catalog, request.kind, request.id)))
    except FileExistsError as error:
        return VehicleWritten(request, obstacle=error.filename)
    except OSError as error:
        return VehicleWritten(request, failure=str(error))
