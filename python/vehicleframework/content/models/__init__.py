"""Finds and reads model files."""

from collections.abc import Collection
from pathlib import Path

from vehicleframework.content.diagnostics import Diagnostic, Place, Report
from vehicleframework.content.model import Model
from vehicleframework.content.models.block_boxes import read_block_boxes
from vehicleframework.content.models.blockbench import read_bbmodel
from vehicleframework.content.parsing.files import YAML_SUFFIXES, File, find_files

BLOCKBENCH = ".bbmodel"
BLUEPRINTS = "../ModelEngine/blueprints"


def read_model(path: Path) -> tuple[Model | None, tuple[Diagnostic, ...]]:
    """Reads one file by itself. The model is None when the file has errors."""
    report = Report()
    return load_model(File(path, path.name), report), report.diagnostics()


def load_model(file: File, report: Report) -> Model | None:
    suffix = file.path.suffix.lower()
    if suffix == BLOCKBENCH:
        return read_bbmodel(file, report)
    if suffix in YAML_SUFFIXES:
        return read_block_boxes(file, report)
    report.error(Place(file.name), "a model must be a .bbmodel or a .yml file")
    return None


def find_models(folder: Path, wanted: Collection[str], report: Report) -> dict[str, File]:
    """Every file in `models/`, and the `wanted` ones among ModelEngine's, by lower-cased name."""
    files: dict[str, File] = {}
    for file in find_files(folder, "models", "**/*", report, (BLOCKBENCH, *YAML_SUFFIXES)):
        if (first := files.setdefault(file.path.stem.lower(), file)) != file:
            report.warn(Place(file.name), f"ignored, because {first.name} has the same name; rename one")
    for file in find_files(folder, BLUEPRINTS, "**/*", report, (BLOCKBENCH,)):
        if file.path.stem.lower() in wanted:
            files.setdefault(file.path.stem.lower(), file)
    return files
