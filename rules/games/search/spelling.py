"""Laying a rack's tiles along the automaton: all begun words at once, a square at a time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexicon.search.automaton import MAX_LETTERS, ROOT, Automaton, Masks
from rules.games.board.plays import BLANK
from rules.games.board.settings import BoardSettings
from rules.games.search.lines import ANY_LETTER, Lines
from rules.tiles import is_letter

# A laid tile is a code of seven bits: its symbol, plus IS_BLANK. A play's codes share one number.
CODE_BITS, IS_BLANK = 7, MAX_LETTERS
MAX_RACK = 63 // CODE_BITS


class Begun(NamedTuple):
    """Begun words, as columns."""

    node: NDArray[np.int32]
    kept: NDArray[np.int16]  # a bit for each tile of the rack that is still in hand
    laid: NDArray[np.int64]  # the codes, the last one lowest
    first: NDArray[np.int16]  # the place of the first new tile
    place: NDArray[np.int16]  # of the next square

    def rows(self, chosen: NDArray[Any]) -> "Begun":
        return Begun(*(column[chosen] for column in self))


def joined(parts: Sequence[Begun]) -> Begun:
    return Begun(*map(np.concatenate, zip(*parts, strict=True)))


class Speller:
    def __init__(self, settings: BoardSettings, rack: Sequence[str], words: Automaton) -> None:
        self._words = words
        self._whole = (1 << len(rack)) - 1
        tiles = settings.tiles
        blank_letters = sum(
            1 << symbol
            for symbol, letter in enumerate(words.letters)
            if letter in tiles.points or (tiles.any_letter and is_letter(letter))
        )
        # For each part of the rack: what its letters and blanks can be, and what each code leaves.
        parts = np.arange(self._whole + 1)
        self._by_letter, self._by_blank = np.zeros((2, len(parts)), np.uint64)
        self._without = np.zeros((len(parts), 1 << CODE_BITS), np.int16)
        for slot, piece in enumerate(rack):
            holding = parts[parts >> slot & 1 == 1]
            if piece == BLANK:
                self._by_blank[holding] = blank_letters
                self._without[holding, IS_BLANK:] = holding[:, None] ^ 1 << slot
            elif (symbol := words.symbols.get(piece)) is not None:
                self._by_letter[holding] |= np.uint64(1 << symbol)
                self._without[holding, symbol] = holding ^ 1 << slot
        # What the rack alone can begin, by length. Every open stretch of the board shares these.
        begun = self._starts(np.zeros(1), np.zeros(1))
        self.openings = []
        for _ in rack:
            self.openings.append(begun := self._lay(begun, words.masks[begun.node]))

    def attached_words(self, lines: Lines) -> Begun:
        """Every whole word that covers an anchor with a new tile, and fits what it crosses."""
        begun = joined([*self._up_to_anchors(lines)])
        found = [begun.rows(np.zeros(0, np.intp))]
        while len(begun.node):
            on_tile = lines.is_tile[begun.place]
            is_word = self._words.ends[begun.node] & ~on_tile & (begun.kept != self._whole)
            found.append(begun.rows(np.flatnonzero(is_word)))
            fitting = self._words.masks[begun.node] & lines.allowed[begun.place]
            rows, symbols = _bits(fitting * on_tile)
            through = self._advanced(begun.rows(rows), symbols)
            begun = joined([through, self._lay(begun, fitting * ~on_tile)])
        return joined(found)

    def _up_to_anchors(self, lines: Lines) -> Iterator[Begun]:
        """A word belongs to the first anchor that it covers, so each is begun once."""
        anchors = np.flatnonzero(lines.is_anchor)
        follows_tile = lines.is_tile[anchors - 1]
        yield self._starts(anchors[follows_tile], lines.run_start[anchors[follows_tile]])
        anchors = anchors[~follows_tile]
        for before, opening in enumerate(self.openings):
            anchors = anchors[lines.free_run[anchors - 1] >= before]
            last = np.uint64(1) << (opening.laid & IS_BLANK - 1).astype(np.uint64)
            onward = self._words.masks[opening.node]
            in_hand = self._by_letter[opening.kept] | self._by_blank[opening.kept]
            # Most would fail on the anchor or just after it, so they are never copied.
            blocked = lines.is_tile[anchors + 1]
            can_go_on = np.where(self._words.ends[opening.node], ANY_LETTER, onward & in_hand)
            for chosen, wanted in ((anchors[blocked], onward), (anchors[~blocked], can_go_on)):
                fits = (lines.allowed[chosen, None] & last).astype(bool)
                goes_on = (lines.allowed[chosen + 1, None] & wanted).astype(bool)
                fits &= goes_on | (wanted == ANY_LETTER)
                at, rows = np.nonzero(fits)
                places = chosen[at].astype(np.int16)
                yield opening.rows(rows)._replace(first=places - before, place=places + 1)

    def _starts(self, first: NDArray[Any], place: NDArray[Any]) -> Begun:
        count = len(first)
        return Begun(
            np.full(count, ROOT, np.int32),
            np.full(count, self._whole, np.int16),
            np.zeros(count, np.int64),
            first.astype(np.int16),
            place.astype(np.int16),
        )

    def _lay(self, begun: Begun, fitting: Masks) -> Begun:
        """Each way to add one of the fitting letters from the rack."""
        rows, codes = _bits(fitting & self._by_letter[begun.kept])
        blank_rows, symbols = _bits(fitting & self._by_blank[begun.kept])
        codes = np.concatenate([codes, symbols + IS_BLANK])
        longer = begun.rows(np.concatenate([rows, blank_rows]))
        return self._advanced(longer, codes & IS_BLANK - 1)._replace(
            kept=self._without[longer.kept, codes], laid=longer.laid << CODE_BITS | codes
        )

    def _advanced(self, begun: Begun, symbols: NDArray[np.intp]) -> Begun:
        return begun._replace(node=self._words.children(begun.node, symbols), place=begun.place + 1)


def codes_of(laid: Any, count: Any, index: Any) -> Any:
    """The code of a play's tile number `index`, of `count`. For numbers or arrays."""
    return laid >> CODE_BITS * (count - 1 - index) & (1 << CODE_BITS) - 1


def _bits(masks: Masks) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The row and the number of every bit that is set."""
    rows = np.flatnonzero(masks)
    bits = np.unpackbits(masks[rows].astype("<u8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    return rows[found >> 6], found & 63
