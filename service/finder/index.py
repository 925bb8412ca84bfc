"""The shelves of each ruleset: made from what `export` gives, and kept until that could change.

They are kept in two bands of length, so that a rack or a ruling on a short word does
not wait for the millions of long ones.
"""

import os
import threading
import zipfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexicon.features import WordClass
from lexicon.messages import Message
from lexicon.search.shelves import Shelf, from_arrays, shelve, spell, to_arrays
from rules.tiles import load_tile_set
from service.committee.rulings import Rulings
from service.finder.word_classes import forms_in_class
from service.judge import Judge
from service.judge.bench import Bench

FORMAT = 1
BANDS = (range(1, 10), range(10, 1000))  # of letters, with CH as two
_MOST_BYTES = 300_000_000  # of shelves in memory; the least recently used go first


class _Kept(NamedTuple):
    bench: Bench
    key: str
    shelves: list[Shelf]

    @property
    def size(self) -> int:
        return sum(shelf.tiles.nbytes + shelf.places.nbytes for shelf in self.shelves)


class Index:
    def __init__(self, judge: Judge, progress: Callable[[Message], None] | None = None) -> None:
        self._judge = judge
        self._progress = progress
        self._lock = threading.RLock()
        self._kept: dict[Path, _Kept] = {}

    def shelves(self, bench: Bench, band: range, word_class: WordClass | None) -> list[Shelf]:
        # The edition's id comes first, so that removing an edition removes these files too.
        parts = (
            bench.lexicon.edition.id,
            "finder",
            bench.ruleset.id,
            band.start,
            word_class or "all",
        )
        path = self._judge.home / "cache" / (".".join(map(str, parts)) + ".npz")
        with self._lock:
            kept = self._kept.pop(path, None)
            # The judge seats a new bench whenever anything in the home changes.
            if not kept or kept.bench is not bench:
                key = self._key(bench, band)
                shelves = kept.shelves if kept and kept.key == key else _load(path, key)
                if shelves is None:
                    shelves = self._make(bench, band, word_class)
                    # A key that was read after the home changed does not describe this bench.
                    if self._judge.bench(bench.ruleset) is bench:
                        _save(path, key, shelves)
                    else:
                        key = ""
                kept = _Kept(bench, key, shelves)
            while self._kept and sum(old.size for old in self._kept.values()) > _MOST_BYTES:
                del self._kept[next(iter(self._kept))]
            self._kept[path] = kept
            return kept.shelves

    def _key(self, bench: Bench, band: range) -> str:
        rulings = Rulings(self._judge.home).in_force(bench.ruleset.id)
        state = (
            FORMAT,
            bench.ruleset.fingerprint,
            [one for one in rulings if one.scope == "headword" or len(one.word) in band],
            [(n, closed.checksum) for n, closed in sorted(bench.covering.items()) if n in band],
            bench.lexicon.stamp,
        )
        return sha256(repr(state).encode()).hexdigest()

    def _make(self, bench: Bench, band: range, word_class: WordClass | None) -> list[Shelf]:
        if self._progress:
            self._progress(Message("find.preparing"))
            self._progress = None
        if word_class is None:
            ch_is_one = "ch" in load_tile_set(bench.ruleset.tiles).points
            return shelve(bench.valid_words(band), ch_is_one=ch_is_one)
        forms = forms_in_class(bench, word_class, band)
        shelves = []
        for shelf in self.shelves(bench, band, None):
            own = np.fromiter(map(forms.__contains__, spell(shelf.tiles)), bool)
            shelves.append(Shelf(shelf.tiles[own], shelf.places[own]))
        return shelves


def _load(path: Path, key: str) -> list[Shelf] | None:
    """None if the file is missing, stale or damaged: it is only a cache."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return from_arrays(arrays) if key in arrays else None
    except (OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return None


def _save(path: Path, key: str, shelves: list[Shelf]) -> None:
    """In a read-only or full home the finder still works, only with a slow start."""
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            with draft.open("wb") as file:
                arrays = to_arrays(shelves)
                arrays[key] = np.empty(0)
                np.savez(file, **arrays)
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
