"""Answers that are worked out from content. A reload drops them, or they would keep its models in memory."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

MOST_ANSWERS = 4096
"""Of each function."""

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_erasers: list[Callable[[], None]] = []


def until_reload(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Remembers the function's answers."""
    remembering = lru_cache(maxsize=MOST_ANSWERS)(function)
    _erasers.append(remembering.cache_clear)
    return cast("Callable[Arguments, Answer]", remembering)


def forget_answers() -> None:
    for erase in _erasers:
        erase()
