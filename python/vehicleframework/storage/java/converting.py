"""One of the Java plugin's vehicles as one of ours."""

import logging
from itertools import count

from pydantic import ValidationError

from vehicleframework.content.text import plain
from vehicleframework.storage.content import Content
from vehicleframework.storage.java import angles
from vehicleframework.storage.java.payload import Container, Payload
from vehicleframework.storage.java.sources import Stored
from vehicleframework.storage.java.stacks import UNREADABLE, stack_of
from vehicleframework.storage.records import SavedLoad, SavedState, VehicleRecord, awaited_owner

log = logging.getLogger(__name__)


def record_of(stored: Stored, content: Content) -> VehicleRecord | None:
    """None if nothing says what kind of vehicle it is. One whose file is missing waits for it as a row."""
    try:
        payload, fault = Payload.model_validate_json(stored.payload_json), None
    except ValidationError as error:
        payload, fault = Payload(), error.errors()[0]["msg"]
    if not (type_id := payload.id or stored.type_id.lower()):
        log.warning(
            "Vehicle %s is not imported, and its file stays: %s.", stored.uuid, fault or "it has no id"
        )
        return None
    if fault:
        log.warning("Vehicle %s is imported as new, with its unreadable data kept: %s.", stored.uuid, fault)
    kind = content.vehicles.get(type_id)
    usual_name, name = kind.name if kind else type_id, payload.name or stored.name
    given_name = None if plain(name).lower() in ("", type_id, plain(usual_name).lower()) else name
    skin = None if payload.skin in ("", kind.model if kind else type_id) else payload.skin
    owner = _player(payload.owner or stored.owner)
    parts, weapons = payload.components, payload.weapons
    lost = {key: part.damage for key, part in parts.items()}
    lost |= {f"weapons.{key}": weapon.damage for key, weapon in weapons.items()}
    state = SavedState(
        angles.attitude(stored.yaw if payload.yaw is None else payload.yaw, payload.rotators, kind),
        fuel=max([0.0, *(part.fuel for part in parts.values())]),
        damage={key: health for key, health in lost.items() if health > 0},
        owner_name=owner,
        locked=payload.whitelisted and owner is not None,
        name=given_name,
        skin=skin,
        whitelist={each.lower(): each for each in map(_player, payload.whitelist) if each},
        ticketed=payload.tickets_enabled,
        fires={key: min(100, round(part.fire)) for key, part in parts.items() if part.fire >= 1},
        flooding=min(100.0, max([0.0, *(part.sinkprogress for part in parts.values())])),
        cargo={key: _stacks(each, stored.uuid) for key, each in payload.containers.items() if each.items},
        mobs={bone: rider.entity for bone, rider in payload.passengers.items() if rider.entity},
        loads={
            key: SavedLoad(gun.ammo, gun.count) for key, gun in weapons.items() if gun.ammo and gun.count > 0
        },
        hinges=dict(angles.hinges(payload.rotators, kind, content.model_of(kind, skin)))
        if kind and kind.weapons
        else {},
        ticket_id=payload.ticket_id,
        java_payload=stored.payload_json,
    )
    position, label = (stored.x, stored.y, stored.z), plain(given_name or usual_name)
    return VehicleRecord(
        stored.uuid, type_id, label, owner and awaited_owner(owner), stored.world, position, state
    )


def _player(written: str) -> str | None:
    if written.lower() in ("", "none"):
        return None
    return (written[len("player_") :] if written.lower().startswith("player_") else written) or None


def _stacks(container: Container, uuid: str) -> dict[int, str]:
    """A stack whose slot is impossible or taken gets a free one."""
    stacks: dict[int, str] = {}
    slots = {slot for slot, _ in container.items}
    free = (slot for slot in count() if slot not in slots)
    for slot, item in container.items:
        stack = stacks[next(free) if slot < 0 or slot in stacks else slot] = stack_of(item)
        if stack.startswith(UNREADABLE):
            log.warning("Slot %d of vehicle %s holds something that cannot be read. It is kept.", slot, uuid)
    return stacks
