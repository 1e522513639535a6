"""Whether the server's container leaves the core enough memory. Runs first, so it imports no package."""

import json
import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

CORE_MB = 256
JVM_BESIDE_HEAP_MB = 300
"""An allowance for classes, compiled code, stacks and network buffers."""
JVM_PER_HEAP_MB = 1.05
"""The collector's tables grow with the heap."""
SMALLEST_HEAP_MB = 512
_MB = 2**20
_NO_LIMIT_BYTES = 2**60  # Version 1 spells "none" as a huge number.


@dataclass(frozen=True, slots=True)
class Container:
    limit_mb: int
    has_killed: bool
    """Whether the kernel has ended any of its processes for lack of memory."""


def warn_if_short() -> None:
    """The shim describes the JVM to its first core, and to one that follows a killed core."""
    if (described := os.environ.get("VEHICLEFRAMEWORK_JVM")) and (container := find_container(Path("/"))):
        jvm = json.loads(described)
        if text := advice(container, jvm["heap_bytes"] // _MB, jvm["options"], killed=jvm["core_killed"]):
            print("WARNING", text)


def advice(container: Container, heap_mb: int, options: Sequence[str], *, killed: bool) -> str | None:
    limit_mb = container.limit_mb
    fitting_mb = math.floor((limit_mb - CORE_MB - JVM_BESIDE_HEAP_MB) / JVM_PER_HEAP_MB)
    if killed and container.has_killed:
        problem = f"The core was killed for lack of memory: the container allows {limit_mb} MB."
        if heap_mb <= fitting_mb:  # The allowances have proved too small here.
            fitting_mb = heap_mb - CORE_MB
    elif not killed and heap_mb > fitting_mb:
        problem = (
            f"The container allows {limit_mb} MB, which is too little for a Java heap of {heap_mb} MB,"
            f" the rest of Java, and the {CORE_MB} MB of VehicleFramework's core."
        )
    else:
        return None
    if fitting_mb < SMALLEST_HEAP_MB:
        return f"{problem} Give it {math.ceil((heap_mb - fitting_mb) * JVM_PER_HEAP_MB)} MB more."
    return f"{problem} {_remedy(limit_mb, heap_mb, fitting_mb, options)}"


def _remedy(limit_mb: int, heap_mb: int, fitting_mb: int, options: Sequence[str]) -> str:
    by = f"by {heap_mb - fitting_mb} MB"
    if _size_mb(options, "-Xmx|-XX:MaxHeapSize="):
        remedy = f"Lower -Xmx {by}, to -Xmx{fitting_mb}M."
    elif any(option.startswith("-XX:MaxRAMPercentage=") for option in options):
        percentage = 100 * fitting_mb // limit_mb
        remedy = f"Lower the heap {by}: set -XX:MaxRAMPercentage={percentage}, or add -Xmx{fitting_mb}M."
    else:
        remedy = f"Lower the heap {by}: add -Xmx{fitting_mb}M."
    if _size_mb(options, "-Xms|-XX:InitialHeapSize=") > fitting_mb:
        remedy += " Lower -Xms to the same, or Java will not start."
    return remedy


def _size_mb(options: Sequence[str], names: str) -> float:
    """What the last such option says, or 0."""
    sizes = re.findall(rf"(?m)^(?:{names})(\d+)([kKmMgGtT]?)$", "\n".join(options))
    digits, unit = sizes[-1] if sizes else ("0", "")
    return int(digits) * math.pow(1024, ("", "k", "m", "g", "t").index(unit.lower())) / _MB


def find_container(root: Path) -> Container | None:
    """The tightest of the control groups around this process, if any of them limits memory."""
    limits, has_killed = [], False
    for group in _control_groups(root):
        limit = (_read(group / "memory.max") or _read(group / "memory.limit_in_bytes")).strip()
        if limit.isdigit() and int(limit) < _NO_LIMIT_BYTES:
            limits.append(int(limit) // _MB)
        events = _read(group / "memory.events") or _read(group / "memory.oom_control")
        has_killed |= bool(limits and re.search(r"(?m)^oom_kill [1-9]", events))
    return Container(min(limits), has_killed) if limits else None


def _control_groups(root: Path) -> Iterator[Path]:
    """Outermost first. A container often sees its own group at the top, whatever its path says."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "memory" in controllers.split(","):
            own = PurePosixPath(path.lstrip("/"))
            for group in (*reversed(own.parents), own):
                yield root / "sys/fs/cgroup" / controllers / group


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
