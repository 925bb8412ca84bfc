"""The lexemes as the page searches them: stems, and shapes that many stems share."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from lexicon.edition.lexeme_file import Profile, Stem
from lexicon.inflection.sounds import shared_start
from lexicon.support.batches import batches
from service.web.pocket.numbering import Numbering, as_steps

_BLOCK = 256  # lexemes, which the page unpacks together
_START = 4  # letters of a stem, by which it finds their blocks


def pack_words(stems: Iterable[Stem], profiles: Numbering[Profile]) -> dict[str, Any]:
    """static/pocket/words.js reads this. It fills `profiles` with those that it points to."""
    shapes = _Shapes(profiles)
    blocks: list[tuple[str, list[int]]] = []
    starts: dict[str, list[int]] = defaultdict(list)
    for number, block in enumerate(batches(stems, _BLOCK)):
        spelt = [stem for _, _, stem, _ in block]
        blocks.append(("\n".join(map(_after, ["", *spelt], spelt)), [*map(shapes.of, block)]))
        for start in dict.fromkeys(stem[:_START] for stem in spelt):
            starts[start].append(number)
    # Texts and numbers apart compress better, and texts take the page less memory than lists.
    return {
        "stems": [stems for stems, _ in blocks],
        "stemShapes": [",".join(map(str, numbers)) for _, numbers in blocks],
        "starts": {start: ",".join(map(str, numbers)) for start, numbers in starts.items()},
        "startLength": _START,
        "shapes": list(shapes.shapes),
        "tableSlots": [slots for slots, _ in shapes.tables],
        "tableProfiles": as_steps(profiles for _, profiles in shapes.tables),
        "slots": list(shapes.slot_lists),
        "prefixes": sorted(shapes.prefixes),
    }


class _Shapes:
    """A shape is all of a lexeme but its stem: its table of slots, and how to spell its names."""

    def __init__(self, profiles: Numbering[Profile]) -> None:
        self._profiles = profiles
        self.shapes = Numbering[tuple[int, str, str]]()
        self.tables = Numbering[tuple[int, tuple[int, ...]]]()
        self.slot_lists = Numbering[str]()
        self.prefixes: set[str] = set()
        # By the identity of the slots, which lexemes share. They are held, so none is reused.
        self._table_of: dict[int, tuple[int, object]] = {}

    def of(self, lexeme: Stem) -> int:
        lemma, base, stem, slots = lexeme
        if id(slots) not in self._table_of:
            self.prefixes.update(prefix for prefix, _, _ in slots)
            affixes = "\n".join(f"{prefix}\t{ending}" for prefix, ending, _ in slots)
            profiles = tuple(self._profiles[each] for _, _, each in slots)
            self._table_of[id(slots)] = self.tables[self.slot_lists[affixes], profiles], slots
        return self.shapes[self._table_of[id(slots)][0], _recipe(stem, lemma), _recipe(stem, base)]


def _after(before: str, stem: str) -> str:
    """A stem by the one before it: the letters to cut from that, a colon, and those to add."""
    kept = shared_start(before, stem)
    return f"{len(before) - kept}:{stem[kept:]}"


def _recipe(stem: str, word: str) -> str:
    """How to get a word from the stem: ^ for a capital, the letters to cut, a colon, the rest."""
    if not word:
        return ""
    capital = word[0].isupper()
    start = stem[:1].upper() + stem[1:] if capital else stem
    kept = shared_start(start, word)
    return f"{'^' * capital}{len(start) - kept}:{word[kept:]}"
