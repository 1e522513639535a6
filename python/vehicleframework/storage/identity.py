"""Which server of a network a plugin folder is. A copy of the folder is another one."""

import hashlib
import logging
import re
import secrets
import socket
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from vehicleframework.storage import files
from vehicleframework.storage.errors import StorageError, explained
from vehicleframework.storage.tables import LONGEST_ID

IDENTITY = Path("data/server.json")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Identity:
    server_id: str
    place: str
    """The machine's name and the folder's path, which a folder restored from a backup keeps."""
    inode: int
    """Of `data`. A folder keeps it when it is renamed, or mounted in a new container."""
    former_ids: tuple[str, ...] = ()
    """Its vehicles may lie under one of these."""

    @property
    def holder(self) -> str:
        return hashlib.sha256(f"{self.place} {self.inode}".encode()).hexdigest()


_IDENTITY = TypeAdapter(Identity)


def identify(folder: Path, configured: str | None) -> Identity:
    if configured is not None and not re.fullmatch(rf"[\w.-]{{1,{LONGEST_ID}}}", configured, re.ASCII):
        raise StorageError(f"storage.server-id must be up to {LONGEST_ID} letters, digits, dots, - and _")
    path = folder / IDENTITY
    with explained(f"{IDENTITY.as_posix()} cannot be used"):
        path.parent.mkdir(parents=True, exist_ok=True)
        place = ascii(f"{socket.gethostname()} {folder.resolve()}")
        inode = path.parent.stat().st_ino
        last = last_identity(folder)
        at_home = last and (last.place == place or (inode and last.inode == inode))
        server_id = configured or (last.server_id if last and at_home else secrets.token_hex(6))
        if last and not at_home and not configured:
            log.warning(
                "This folder is a copy of the folder of server %s, so it is a new server, %s, with no "
                "vehicles. If it has been moved instead, set storage.server-id to %s in config.yml.",
                *(last.server_id, server_id, last.server_id),
            )
        known = (*last.former_ids, last.server_id) if last else ()
        if former_ids := tuple(each for each in known if each != server_id):
            log.info("This folder's former ids, whose vehicles it does not see: %s.", ", ".join(former_ids))
        if (identity := Identity(server_id, place, inode, former_ids)) != last:
            files.write(path, _IDENTITY.dump_json(identity, indent=2).decode())
    return identity


def last_identity(folder: Path) -> Identity | None:
    """As the last start left it, wherever the folder is seen from now."""
    path = folder / IDENTITY
    try:
        with explained(f"{IDENTITY.as_posix()} cannot be used"):
            return _IDENTITY.validate_json(path.read_bytes()) if path.exists() else None
    except ValidationError as error:
        raise StorageError(
            f"{IDENTITY.as_posix()} is damaged. Delete it, and set storage.server-id in config.yml to this "
            "server's id, which earlier logs give"
        ) from error
