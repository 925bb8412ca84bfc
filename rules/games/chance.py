"""Seeded chance. It rests on SHA-256, as `random` may change and a stored deal must not."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")
MAX_SEED = 2**53 - 1  # the largest whole number that JSON carries safely


def pick(count: int, seed: int, *occasion: int | str) -> int:
    """A number below `count`. Each occasion, such as `"die", 3`, is an independent throw."""
    digest = hashlib.sha256("/".join(map(str, (seed, *occasion))).encode()).digest()
    return int.from_bytes(digest, "big") % count


def shuffled(items: Iterable[Item], seed: int, *occasion: int | str) -> tuple[Item, ...]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = pick(last + 1, seed, *occasion, last)
        order[last], order[other] = order[other], order[last]
    return tuple(order)
