"""Remembering only the latest of something."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(OrderedDict[K, V]):
    """Past `most` keys, setting one drops the key that was set longest ago. It takes no lock."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)  # first, so that another thread never misses a kept key
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)
