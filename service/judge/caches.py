"""What is made from a decider's valid words: kept in memory and on disk until they could change."""

import threading
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from lexicon.support.files import replacing
from rules.words import Decider
from service.judge.judge import Judge

Value = TypeVar("Value")
Arrays = Mapping[str, NDArray[Any]]
_MOST_BYTES = 300_000_000  # in memory; the least recently used go first


class _Kept(NamedTuple, Generic[Value]):
    decider: Decider
    key: str
    value: Value
    size: int


class WordCache(ABC, Generic[Value]):
    name: str
    format: int

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._lock = threading.RLock()
        self._kept: dict[Path, _Kept[Value]] = {}

    @abstractmethod
    def to_arrays(self, value: Value) -> Arrays: ...

    @abstractmethod
    def from_arrays(self, arrays: Arrays) -> Value: ...

    def cached(
        self, decider: Decider, lengths: range, variant: str, make: Callable[[], Value]
    ) -> Value:
        """`make` may use only the words of these lengths. Each `variant` has a file of its own."""
        ruleset = decider.ruleset.id + "+decide" * decider.ruleset.decide
        # The edition's id comes first, so that removing an edition removes these files too.
        path = self._judge.home / "cache" / f"{decider.edition}.{self.name}.{ruleset}.{variant}.npz"
        with self._lock:
            kept = self._kept.pop(path, None)
            # The judge makes a new decider whenever anything in the home changes.
            if not kept or kept.decider is not decider:
                key = f"{self.format}.{decider.cache_key(lengths)}"
                value = kept.value if kept and kept.key == key else self._load(path, key)
                if value is None:
                    value = make()
                    # A list that was removed meanwhile may have been read only in part.
                    if self._judge.decider(decider.ruleset) is decider:
                        self._save(path, key, value)
                    else:
                        key = ""
                size = sum(array.nbytes for array in self.to_arrays(value).values())
                kept = _Kept(decider, key, value, size)
            while self._kept and sum(old.size for old in self._kept.values()) > _MOST_BYTES:
                del self._kept[next(iter(self._kept))]
            self._kept[path] = kept
            return kept.value

    def _load(self, path: Path, key: str) -> Value | None:
        """None if the file is missing, stale or damaged: it is only a cache."""
        try:
            with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
                return self.from_arrays(arrays) if key in arrays else None
        except (OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
            return None

    def _save(self, path: Path, key: str, value: Value) -> None:
        """In a read-only or full home everything still works, only with a slow start."""
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as file:
                arrays: dict[str, Any] = {**self.to_arrays(value), key: np.empty(0)}
                np.savez(file, **arrays)
