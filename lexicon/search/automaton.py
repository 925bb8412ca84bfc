"""A word list as its minimal automaton: words share their beginnings and their ends."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexicon.search.matrices import code_of, tile_of

ROOT, NOWHERE = 0, -1
MAX_LETTERS = 64  # a node's arcs are the bits of one number; Czech needs 42
MAX_LENGTH = 21  # in tiles, as on the largest board
_LEFT_OUT = 255

Masks = NDArray[np.uint64]


class Automaton:
    """A letter's symbol is its place in `letters`. A node's arcs lie together, by their symbols."""

    def __init__(
        self, codes: NDArray[Any], masks: Masks, ends: NDArray[np.bool_], targets: NDArray[np.int32]
    ) -> None:
        self.arrays = {"codes": codes, "masks": masks, "ends": ends, "targets": targets}
        self.letters = tuple(map(tile_of, codes.tolist()))
        self.symbols = {letter: symbol for symbol, letter in enumerate(self.letters)}
        self.masks = masks  # for each node, a bit for each symbol that leads on
        self.ends = ends  # whether a word ends there
        self._targets = targets
        counts = np.bitwise_count(masks)
        self._firsts = np.cumsum(counts, dtype=np.int32) - counts
        # One step at a time is several times quicker through these than through NumPy.
        self._views = masks.data, self._firsts.data, targets.data

    @classmethod
    def of(cls, words: Iterable[str], *, ch_is_one: bool) -> "Automaton":
        """Words past MAX_LENGTH, or with a letter past the commonest MAX_LETTERS, are left out."""
        text = "\n".join(words)
        text = text.replace("ch", chr(code_of("ch"))) if ch_is_one else text
        units = np.frombuffer(text.encode("utf-16-le"), "<u2")
        counts = np.bincount(units, minlength=2**16)
        counts[ord("\n")] = counts[0xD800:0xE000] = 0
        codes = np.sort(np.argsort(-counts, kind="stable")[: min(MAX_LETTERS, (counts > 0).sum())])
        table = np.full(2**16, _LEFT_OUT, np.uint8)
        table[codes], table[ord("\n")] = np.arange(1, len(codes) + 1), 0
        spelt = table[units].tobytes().split(b"\0")
        kept = [word for word in spelt if 0 < len(word) <= MAX_LENGTH and _LEFT_OUT not in word]
        rows = np.sort(np.array(kept, f"S{MAX_LENGTH + 1}")).view(np.uint8)
        return cls(codes, *_minimised(rows.reshape(-1, MAX_LENGTH + 1)))

    def children(self, nodes: NDArray[np.int32], symbols: NDArray[Any]) -> NDArray[np.int32]:
        """Each node must have an arc for its symbol."""
        lower = (np.uint64(1) << symbols.astype(np.uint64)) - np.uint64(1)
        arcs: NDArray[np.int32] = self._firsts[nodes] + np.bitwise_count(self.masks[nodes] & lower)
        return self._targets[arcs]

    def walk(self, tiles: Iterable[str], node: int = ROOT) -> int:
        """The node that the tiles lead to, or NOWHERE."""
        masks, firsts, targets = self._views
        for tile in tiles:
            symbol = self.symbols.get(tile, MAX_LETTERS)
            if node == NOWHERE or not masks[node] >> symbol & 1:
                return NOWHERE
            node = targets[firsts[node] + (masks[node] & (1 << symbol) - 1).bit_count()]
        return node

    def holds(self, tiles: Iterable[str], node: int = ROOT) -> bool:
        end = self.walk(tiles, node)
        return end != NOWHERE and bool(self.ends[end])

    def between(self, before: Sequence[str], after: Sequence[str]) -> int:
        """The mask of the letters that make a word of these two parts."""
        if (node := self.walk(before)) == NOWHERE:
            return 0
        masks, firsts, targets = self._views
        fitting, rest, arc = 0, masks[node], firsts[node]
        while rest:
            bit = rest & -rest
            fitting |= bit * self.holds(after, targets[arc])
            rest, arc = rest ^ bit, arc + 1
        return fitting


def _minimised(rows: NDArray[np.uint8]) -> tuple[Masks, NDArray[np.bool_], NDArray[np.int32]]:
    """From sorted words, a row each. Nodes are merged by a 64-bit hash of all that follows them."""
    if not len(rows):
        return np.zeros(1, np.uint64), np.zeros(1, bool), np.zeros(0, np.int32)
    differs = rows[1:] != rows[:-1]
    shared = np.append(-1, np.where(differs.any(axis=1), differs.argmax(axis=1), MAX_LENGTH + 1))
    lengths = np.count_nonzero(rows, axis=1)
    levels = []
    # The tree is never built: its nodes of one depth are the rows that begin a new prefix.
    below, below_hashes = np.zeros(0, np.intp), np.zeros(0, np.uint64)
    for depth in range(MAX_LENGTH, -1, -1):
        nodes = np.flatnonzero((shared < depth) & (lengths >= depth))
        parents = np.searchsorted(nodes, below, "right") - 1
        symbols = rows[below, depth].astype(np.uint64) - np.uint64(1)
        ends = lengths[nodes] == depth
        masks, hashes = np.zeros(len(nodes), np.uint64), ends.astype(np.uint64)
        np.add.at(masks, parents, np.uint64(1) << symbols)
        np.add.at(hashes, parents, _mixed(below_hashes + _mixed(symbols + np.uint64(1))))
        chosen = np.zeros(len(nodes), bool)
        chosen[np.unique(hashes, return_index=True)[1]] = True
        levels.append((hashes[chosen], masks[chosen], ends[chosen], below_hashes[chosen[parents]]))
        below, below_hashes = nodes, hashes
    hashes, masks, ends, targets = map(np.concatenate, zip(*reversed(levels), strict=True))
    distinct, firsts = np.unique(hashes, return_index=True)
    chosen = np.zeros(len(hashes), bool)
    chosen[firsts] = True
    numbers = (np.cumsum(chosen, dtype=np.int32) - 1)[firsts]
    targets = targets[np.repeat(chosen, np.bitwise_count(masks))]
    return masks[chosen], ends[chosen], numbers[np.searchsorted(distinct, targets)]


def _mixed(values: Masks) -> Masks:
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        values = (values ^ values >> np.uint64(29)) * np.uint64(factor)
    return values ^ values >> np.uint64(32)
