"""Tuples with an item for each seat."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def leaders(scores: Sequence[int], among: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest score, in the order given."""
    best = max(scores[seat] for seat in among)
    return tuple(seat for seat in among if scores[seat] == best)


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
