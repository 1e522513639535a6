"""Times the store's reads with 1,000 rows and with 100,000, and commits while a snapshot is taken.

.venv/bin/python tools/storage_benchmark.py
"""

import random
import statistics
import sys
import threading
import time
import uuid
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from vehicleframework.storage import backups
from vehicleframework.storage.database import DATABASE, verify
from vehicleframework.storage.records import SavedState, VehicleRecord
from vehicleframework.storage.requests import Load, Search
from vehicleframework.storage.store import Store

SIZES = (1_000, 100_000)
PER_CHUNK = 4
PER_OWNER = 10
ROUNDS = 1_000


def fleet(size: int) -> dict[str, VehicleRecord]:
    """A square of chunks, in the order of no index."""
    chance, side, records = random.Random(size), round((size / PER_CHUNK) ** 0.5), {}
    for number in chance.sample(range(size), size):
        x, z = divmod(number // PER_CHUNK, side)
        key, owner = str(uuid.UUID(int=chance.getrandbits(128))), f"Player{number // PER_OWNER}"
        state = SavedState((1, 0, 0, 0), fuel=50, owner_name=owner)
        records[key] = VehicleRecord(key, "jeep", "Jeep", owner, "world", (16 * x, 64, 16 * z), state)
    return records


def read_ms(store: Store, request: Load | Search, expected: int) -> float:
    start = time.perf_counter()
    assert len(store.read(request)) == expected
    return 1000 * (time.perf_counter() - start)


def compare(label: str, stores: list[Store], requests: list[Load] | list[Search], expected: int) -> float:
    times = [[read_ms(store, request, expected) for store in stores] for request in requests]
    small, large = map(statistics.median, zip(*times, strict=True))
    print(f"{label}: {small:.3f} ms with {SIZES[0]:,} rows, {large:.3f} ms with {SIZES[1]:,}")
    return float(large / small)


def time_upkeep(folder: Path, store: Store) -> None:
    start = time.perf_counter()
    verify(folder / DATABASE)
    print(f"The check at start: {time.perf_counter() - start:.2f} s")
    snapshot, commits = threading.Thread(target=backups.take, args=[folder]), []
    (record,) = store.read(Search((), most=1))
    start = time.perf_counter()
    snapshot.start()
    while snapshot.is_alive():
        before = time.perf_counter()
        store.write({record.uuid: record})
        commits.append(1000 * (time.perf_counter() - before))
        time.sleep(0.05)
    print(f"A snapshot: {time.perf_counter() - start:.2f} s")
    print(f"The slowest commit meanwhile: {max(commits):.0f} ms")


def main() -> None:
    chance = random.Random(0)
    chunks = [(chance.randrange(15), chance.randrange(15)) for _ in range(ROUNDS)]
    names = [f"player{chance.randrange(SIZES[0] // PER_OWNER)}" for _ in range(ROUNDS)]
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folders = [Path(scratch, str(size)) for size in SIZES]
        stores = [stack.enter_context(closing(Store(folder))) for folder in folders]
        for size, store in zip(SIZES, stores, strict=True):
            store.write(fleet(size))
        ratio = compare(
            "Loading a chunk", stores, [Load("world", chunk, chunk) for chunk in chunks], PER_CHUNK
        )
        compare("Searching by name", stores, [Search((), owner_name=name) for name in names], PER_OWNER)
        time_upkeep(folders[-1], stores[-1])
    sys.exit(ratio >= 2)


if __name__ == "__main__":
    main()
