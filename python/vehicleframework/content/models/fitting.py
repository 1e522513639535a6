"""Matches a vehicle with its model."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from vehicleframework.content.diagnostics import Report, quoted, suggestion
from vehicleframework.content.model import Model
from vehicleframework.content.models.draft import Draft
from vehicleframework.content.models.made_up import Path, fittings, with_every_bone
from vehicleframework.content.models.stand_in import stand_in
from vehicleframework.content.parsing.document import Section, place_at
from vehicleframework.content.parsing.values import BonePair
from vehicleframework.content.vehicle import VehicleType

_MADE_UP = "one is made up"


def fitted_model(vehicle: VehicleType, skin: str | None, models: Mapping[str, Model]) -> Model:
    default = vehicle.skins[vehicle.model]
    chosen = vehicle.skins.get((skin or "").lower(), default)
    if not (model := models.get(chosen.model) or models.get(default.model)):
        return replace(stand_in(vehicle), engine_names=tuple(dict.fromkeys((chosen.model, default.model))))
    if chosen.model not in models:  # ModelEngine may read a file that the core cannot.
        model = replace(model, engine_names=(chosen.model, *model.engine_names))
    if (rotator := vehicle.behaviour.rotator) in model.bones and rotator != model.root:
        model = replace(model, rotator=rotator)
    return with_every_bone(model, vehicle)


def check_fit(
    vehicle: VehicleType, source: Section, models: Mapping[str, Model], files: Collection[str], report: Report
) -> None:
    """Warns of what `fitted_model` will have to make up. `files` names every model file, sound or not."""
    _check_sights(vehicle, source, report)
    default = vehicle.skins[vehicle.model].model
    for id, skin in vehicle.skins.items():
        if model := models.get(skin.model):
            _check_bones(vehicle, source, skin.model, model, report)
        elif id == vehicle.model or default in models:
            if skin.model in files:
                problem = f"the model {quoted(skin.model)} has errors"
            else:
                problem = f"no model {quoted(skin.model)} in models/ or ModelEngine's blueprints"
            instead = "a plain shape" if id == vehicle.model else "the default skin"
            advice = "mend it" if skin.model in files else suggestion(skin.model, models, "add it to models/")
            place = place_at(source, "skins", id, "model")
            report.warn(place, f"{problem}, so {instead} stands in; {advice}", once_for=f"model {skin.model}")


def _check_sights(vehicle: VehicleType, source: Section, report: Report) -> None:
    for id, weapon in vehicle.weapons.items():
        if weapon.follows_cursor and not weapon.aim_vector and (pair := weapon.sight):
            written = f"{pair.base}.{pair.align}"
            message = f"no aim-vector, so the cursor aims along its first bones; add aim-vector: {written}"
            report.warn(place_at(source, "weapons", id), message)


def _check_bones(vehicle: VehicleType, source: Section, name: str, model: Model, report: Report) -> None:
    for path, named, outcome in _named_bones(vehicle, model):
        for bone in named if isinstance(named, BonePair) else [named]:
            if bone not in model.bones:
                advice = suggestion(bone, model.bones, "add it to the model")
                message = f"the model {quoted(name)} has no bone {quoted(bone)}, so {outcome}; {advice}"
                report.warn(place_at(source, *path), message, once_for=f"bone {vehicle.id} {bone}")


def _named_bones(vehicle: VehicleType, model: Model) -> Iterator[tuple[Path, str | BonePair, str]]:
    """Where the file names each, and what comes of its absence."""
    for index, seat in enumerate(vehicle.seats):
        yield ("seats", index), seat.bone, "this seat is on its roof"
    for kind, state in vehicle.states.present().items():
        for index, probe in enumerate(state.ground_probes):
            yield ("states", kind, "ground-probes", index), probe, "this probe is skipped"
    for id, weapon in vehicle.weapons.items():
        if not weapon.fixed:
            yield ("weapons", id, "body-bone"), weapon.body_bone, _MADE_UP
            yield ("weapons", id, "head-bone"), weapon.head_bone, _MADE_UP
        for index, pair in enumerate(weapon.bones):
            yield ("weapons", id, "bones", index), pair, _MADE_UP
        if weapon.aim_vector:
            yield ("weapons", id, "aim-vector"), weapon.aim_vector, _MADE_UP
    for fitting in fittings(Draft(model), vehicle):
        yield fitting.path, fitting.named, _MADE_UP
    for index, rotator in enumerate(vehicle.behaviour.secondary_rotators):
        yield ("behaviour", "secondary-rotators", index), rotator, "nothing turns"
