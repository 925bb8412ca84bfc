"""The words that a hand and the dice can spell."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from lexicon.alphabet import sort_key
from rules.games.scracker.box import Box, lacking
from rules.games.scracker.words import LETTER_PIECES, net_points, spell


def spellings(pieces: Sequence[str], begins_a_word: Callable[[str], bool]) -> Iterator[str]:
    """Every start of a word that the pieces make. Dead ends are dropped, which keeps it quick."""
    letters = [(letter, its) for letter, its in LETTER_PIECES.items() if not lacking(its, pieces)]
    left = Counter(pieces)

    def extend(start: str) -> Iterator[str]:
        for letter, its_pieces in letters:
            c_and_h = letter == "h" and start.endswith("c")
            if not c_and_h and all(map(left.get, its_pieces)) and begins_a_word(start + letter):
                yield start + letter
                left.subtract(its_pieces)
                yield from extend(start + letter)
                left.update(its_pieces)

    return extend("")


def best_of(words: Iterable[str], hand: Sequence[str], box: Box) -> str | None:
    """The word with the most points; of equals, the first in the alphabet."""
    return min(
        words, key=lambda word: (-net_points(spell(word), hand, box), sort_key(word)), default=None
    )
