"""Matches a vehicle with its model."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.model import Bone, Model
from vehicleframework.content.models.shapes import as_vector
from vehicleframework.content.models.stand_in import stand_in
from vehicleframework.content.parsing.document import Section, place_at
from vehicleframework.content.vehicle import VehicleType


def fitted_model(vehicle: VehicleType, skin: str | None, models: Mapping[str, Model]) -> Model:
    default = vehicle.skins[vehicle.model]
    chosen = vehicle.skins.get((skin or "").lower(), default)
    model = models.get(chosen.model) or models.get(default.model)
    return _with_every_seat(model, vehicle) if model else stand_in(vehicle)


def _with_every_seat(model: Model, vehicle: VehicleType) -> Model:
    """Seats that the model lacks stand in a line along the top of its body."""
    missing = [seat.bone for seat in vehicle.seats if seat.bone not in model.bones]
    if not missing:
        return model
    (left, _, back), (right, top, front) = model.low, model.high
    bones = dict(model.bones)
    for number, name in enumerate(missing, start=1):
        z = front - (front - back) * number / (len(missing) + 1)
        bones[name] = Bone(name, next(iter(model.bones)), as_vector(((left + right) / 2, top, z)))
    return replace(model, bones=bones)


def check_fit(
    vehicle: VehicleType, source: Section, models: Mapping[str, Model], files: Collection[str], report: Report
) -> None:
    """Warns of what `fitted_model` will have to make up. `files` names every model file, sound or not."""
    default = vehicle.skins[vehicle.model].model
    for id, skin in vehicle.skins.items():
        if model := models.get(skin.model):
            _check_bones(vehicle, source, skin.model, model, report)
        elif id == vehicle.model or default in models:
            if skin.model in files:
                problem = f"the model {quoted(skin.model)} has errors"
            else:
                problem = f"no model {quoted(skin.model)} in models/ or ModelEngine's blueprints"
            instead = "a plain cart" if id == vehicle.model else "the default skin"
            advice = "mend it" if skin.model in files else suggestion(skin.model, models, "add it to models/")
            place = place_at(source, "skins", id, "model")
            report.warn(place, f"{problem}, so {instead} stands in; {advice}", once_for=f"model {skin.model}")


def _check_bones(vehicle: VehicleType, source: Section, name: str, model: Model, report: Report) -> None:
    def check(bone: str, outcome: str, *path: str | int) -> None:
        if bone not in model.bones:
            advice = suggestion(bone, model.bones, "add it to the model")
            message = f"the model {quoted(name)} has no bone {quoted(bone)}, so {outcome}; {advice}"
            report.warn(place_at(source, *path), message, once_for=f"bone {vehicle.id} {bone}")

    for index, seat in enumerate(vehicle.seats):
        check(seat.bone, "this seat is on its roof", "seats", index)
    for kind, state in vehicle.states.present().items():
        for index, probe in enumerate(state.ground_probes):
            check(probe, "this probe is skipped", "states", kind, "ground-probes", index)
