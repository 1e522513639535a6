"""Python's collector of cycles, set for a process that ticks."""

import gc

YOUNG_OBJECTS = 50_000
"""A busy tick holds thousands of short-lived objects. At the usual 700, they are all searched many times."""


def collect_seldom() -> None:
    """Call once the modules and the content are loaded, which no later search then looks through."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
