"""The lexemes as the page searches them: stems, and shapes that many stems share."""

from collections.abc import Hashable, Iterable
from os.path import commonprefix
from typing import Any, TypeVar

from lexicon.edition.lexeme_file import Profile, Stem

T = TypeVar("T", bound=Hashable)


class Numbering(dict[T, int]):
    """Gives each new key the next number, so its keys are a table for the page."""

    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


def pack_words(stems: Iterable[Stem], profiles: Numbering[Profile]) -> dict[str, Any]:
    """static/pocket/words.js reads this. It fills `profiles` with those that it points to."""
    shapes = Numbering[tuple[int, str, str]]()
    tables, slot_lists = Numbering[tuple[int, tuple[int, ...]]](), Numbering[str]()
    # By the identity of the slots, which lexemes share. They are held, so no identity is reused.
    table_of: dict[int, tuple[int, object]] = {}
    prefixes: set[str] = set()
    spelt, shaped = [], []
    for lemma, base, stem, slots in stems:
        if id(slots) not in table_of:
            prefixes.update(prefix for prefix, _, _ in slots)
            affixes = slot_lists["\n".join(f"{prefix}\t{ending}" for prefix, ending, _ in slots)]
            table = tables[affixes, tuple(profiles[each] for _, _, each in slots)]
            table_of[id(slots)] = table, slots
        spelt.append(stem)
        shaped.append(shapes[table_of[id(slots)][0], _recipe(stem, lemma), _recipe(stem, base)])
    return {
        "stems": "".join(f"{stem}\n" for stem in spelt),
        "stemShapes": shaped,
        "shapes": list(shapes),
        "tables": list(tables),
        "slots": list(slot_lists),
        "prefixes": sorted(prefixes),
    }


def _recipe(stem: str, word: str) -> str:
    """How to get a word from the stem: ^ for a capital, the letters to cut, a colon, the rest."""
    if not word:
        return ""
    capital = word[0].isupper()
    start = stem[:1].upper() + stem[1:] if capital else stem
    kept = len(start) if word.startswith(start) else len(commonprefix([start, word]))  # noqa: RUF071
    return f"{'^' * capital}{len(start) - kept}:{word[kept:]}"
