"""Compares where each renderer really has its bones with where the core has them."""

from dataclasses import replace

from vehicleframework.content.bone_axes import EVERY_BONE_AXES, FILE
from vehicleframework.content.model import Model
from vehicleframework.game.examination import BoneAxesSaved, SaveBoneAxes
from vehicleframework.protocol.model_engine import ModelAttached
from vehicleframework.protocol.values import Place
from vehicleframework.ui.doctor.probe import GUN, Probe
from vehicleframework.ui.doctor.visit import Steps, Visit

MOST_MODELS_TRIED = 5
_DISPLAYS = "Display renderer"
_ENGINE = "ModelEngine renderer"


def check_displays(visit: Visit, place: Place) -> Steps[None]:
    probe = Probe(visit, GUN, place)
    with probe.shown():
        if (yield from probe.appears()):
            miss = yield from probe.measure_displays()
            visit.judge(_DISPLAYS, str(miss), sound=miss.fits)
        else:
            visit.fault(_DISPLAYS, "another plugin refused to spawn a display here")


def check_model_engine(visit: Visit, place: Place) -> Steps[None]:
    models = [model for model in visit.game.catalog.models.values() if model.engine_names]
    if not models:
        visit.note(_ENGINE, "not measured, since no vehicle has a .bbmodel that the plugin can read")
        return
    for model in sorted(models, key=_how_telling, reverse=True)[:MOST_MODELS_TRIED]:
        probe = Probe(visit, model, place)
        with probe.shown():
            if (yield from probe.appears()) and (attached := visit.answers.get(ModelAttached)):
                yield from _calibrate(visit, probe, attached, f'{_ENGINE}, with "{model.engine_names[0]}"')
                return
    visit.fault(_ENGINE, "it drew none of the models tried; the log says why")


def _calibrate(visit: Visit, probe: Probe, model: ModelAttached, subject: str) -> Steps[None]:
    """Tries the other conventions only if the one in use fails, and takes only one that fits."""
    game, in_use = visit.game, visit.game.catalog.bone_axes
    first = yield from probe.measure_model(model, in_use)
    if first.fits:
        visit.note(subject, f"{first} ({in_use})")
        return
    misses = {}
    for axes in EVERY_BONE_AXES:
        misses[axes] = yield from probe.measure_model(model, axes)
    fitting = [axes for axes, miss in misses.items() if miss.fits]
    if not fitting:
        best = min(misses, key=misses.__getitem__)
        visit.fault(subject, f"{first} ({in_use}). No axes fit; at best {misses[best]} ({best})")
        return
    found = fitting[0]
    game.catalog = replace(game.catalog, bone_axes=found)
    game.outbox.request(SaveBoneAxes(found))
    saved = (yield from visit.answer(BoneAxesSaved)).saved
    kept = f"saved in {FILE}" if saved else "for now, since they cannot be saved"
    doubt = f"; this model fits {len(fitting)} kinds" if len(fitting) > 1 else ""
    visit.judge(subject, f"{first}. Axes corrected, {kept}: {misses[found]} ({found}{doubt})", sound=saved)


def _how_telling(model: Model) -> tuple[bool, int]:
    """Only a bone that is turned at rest, and carries another, shows how a turn and the rest combine."""
    parents = {bone.parent for bone in model.bones.values()}
    turned = any(any(bone.rest_degrees) for name, bone in model.bones.items() if name in parents)
    return turned, max(len(list(model.lineage(bone))) for bone in model.bones)
