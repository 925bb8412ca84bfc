"""The matrices of each ruleset: made from what `export` gives, and kept until that could change.

They are kept in two bands of length, so that a rack or a ruling on a short word does
not wait for the millions of long ones.
"""

import threading
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexicon.features import WordClass
from lexicon.search.matrices import WordMatrix, from_arrays, spell, to_arrays, to_matrices
from lexicon.support.files import replacing
from lexicon.support.messages import Message
from rules.words import Decider
from service.judge import Judge

FORMAT = 1
BANDS = (range(1, 10), range(10, 1000))  # of letters, with CH as two
_MOST_BYTES = 300_000_000  # of matrices in memory; the least recently used go first


class _Kept(NamedTuple):
    decider: Decider
    key: str
    matrices: list[WordMatrix]

    @property
    def size(self) -> int:
        return sum(matrix.tiles.nbytes + matrix.places.nbytes for matrix in self.matrices)


class Index:
    def __init__(self, judge: Judge, progress: Callable[[Message], None] | None = None) -> None:
        self._judge = judge
        self._progress = progress
        self._lock = threading.RLock()
        self._kept: dict[Path, _Kept] = {}

    def matrices(
        self, decider: Decider, band: range, word_class: WordClass | None
    ) -> list[WordMatrix]:
        # The edition's id comes first, so that removing an edition removes these files too.
        parts = (
            decider.edition,
            "finder",
            decider.ruleset.id + "+decide" * decider.ruleset.decide,
            band.start,
            word_class or "all",
        )
        path = self._judge.home / "cache" / (".".join(map(str, parts)) + ".npz")
        with self._lock:
            kept = self._kept.pop(path, None)
            # The judge makes a new decider whenever anything in the home changes.
            if not kept or kept.decider is not decider:
                key = f"{FORMAT}.{decider.cache_key(band)}"
                matrices = kept.matrices if kept and kept.key == key else _load(path, key)
                if matrices is None:
                    matrices = self._make(decider, band, word_class)
                    # A list that was removed meanwhile may have been read only in part.
                    if self._judge.decider(decider.ruleset) is decider:
                        _save(path, key, matrices)
                    else:
                        key = ""
                kept = _Kept(decider, key, matrices)
            while self._kept and sum(old.size for old in self._kept.values()) > _MOST_BYTES:
                del self._kept[next(iter(self._kept))]
            self._kept[path] = kept
            return kept.matrices

    def _make(
        self, decider: Decider, band: range, word_class: WordClass | None
    ) -> list[WordMatrix]:
        if self._progress:
            self._progress(Message("find.preparing"))
            self._progress = None
        if word_class is None:
            ch_is_one = "ch" in decider.ruleset.tile_set.points
            return to_matrices(decider.valid_words(band), ch_is_one=ch_is_one)
        forms = decider.forms_in_class(word_class, band)
        matrices = []
        for matrix in self.matrices(decider, band, None):
            own = np.fromiter(map(forms.__contains__, spell(matrix.tiles)), bool)
            matrices.append(WordMatrix(matrix.tiles[own], matrix.places[own]))
        return matrices


def _load(path: Path, key: str) -> list[WordMatrix] | None:
    """None if the file is missing, stale or damaged: it is only a cache."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return from_arrays(arrays) if key in arrays else None
    except (OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return None


def _save(path: Path, key: str, matrices: list[WordMatrix]) -> None:
    """In a read-only or full home the finder still works, only with a slow start."""
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            arrays = to_arrays(matrices)
            arrays[key] = np.empty(0)
            np.savez(file, **arrays)
