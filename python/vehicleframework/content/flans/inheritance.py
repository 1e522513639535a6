"""A YAML vehicle that names a pack's `definition`, and lays its own keys over it."""

from vehicleframework.content.diagnostics import Place
from vehicleframework.content.flans.definitions import PackVehicle
from vehicleframework.content.flans.text_file import id_of
from vehicleframework.content.parsing.document import Items, Node, Section, Text, merged, place_at
from vehicleframework.content.parsing.template import Reading
from vehicleframework.content.states import StateKind
from vehicleframework.content.vehicle import VehicleType

KEY = "definition"


def read_yaml_vehicle(id: str, section: Section, reading: Reading) -> VehicleType | None:
    if (written := section.get(KEY)) is None:
        return VehicleType.read(id, section, reading)
    place = place_at(section, KEY)
    try:
        base = reading.definitions.find(id_of(written) if isinstance(written, str) else written).value
    except ValueError as problem:
        reading.report.error(place, str(problem))
        return None
    whole = merged(_as_written(base, section, place), section)
    whole[KEY] = Text(base.type.id, place)
    return VehicleType.read(id, whole, reading)


def _as_written(base: PackVehicle, section: Section, place: Place) -> Section:
    """The definition in the keys of a YAML vehicle. Its figures come in as `physics` is read."""
    kind, ground, own_states = base.type, base.type.states.present()[StateKind.GROUND], section.get("states")
    animations = {"animations": {cue: list(names) for cue, names in ground.animations.items()}}
    states: dict[str, object] = {
        state: animations for state in StateKind if isinstance(own_states, Section) and own_states.get(state)
    }
    states["ground"] = {"terrain-follow": "true", "ground-probes": list(ground.ground_probes), **animations}
    keys = {
        "name": kind.name,
        "model": kind.model,
        "skins": {id: {"model": skin.model} for id, skin in kind.skins.items()},
        "seats": [f"{seat.kind}({seat.bone})" for seat in kind.seats],
        "states": states,
        "physics": {},
    }
    return Section(((key, _node(value, place)) for key, value in keys.items()), place)


def _node(value: object, place: Place) -> Node:
    if isinstance(value, dict):
        return Section(((str(key), _node(inner, place)) for key, inner in value.items()), place)
    if isinstance(value, list):
        return Items((_node(inner, place) for inner in value), place)
    return Text(str(value), place)
