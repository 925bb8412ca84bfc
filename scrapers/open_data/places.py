"""Which adjectives in -ský and -cký come from place names.

Each noun proposes the adjectives that could be made from it (data/places.toml), and of the
nouns that propose one, the best known is taken as its base.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexicon.resources import table

ENDINGS = ("ský", "cký")
_LEVELLED = str.maketrans("áéěíóúůýďťňřöüä", "aeeiouuydtnroua")  # what derivation may change


class _Base(NamedTuple):
    fame: float
    is_place: bool
    noun: str


class Places:
    def __init__(self, adjectives: Iterable[str]) -> None:
        rules = table("places")
        self._prefixes: list[str] = rules["prefixes"].split()
        self._suffixes: dict[str, float] = rules["suffixes"]
        self._changes = [
            (re.compile(f"(?:{ending})$"), stems.split(" "), cost)
            for ending, stems, cost in rules["stems"]
        ]
        self._settled = dict.fromkeys(rules["settled"]["place"].split(), True)
        self._settled |= dict.fromkeys(rules["settled"]["other"].split(), False)
        stems = {_level(adjective) for adjective in adjectives}
        self._starts = {stem[:length] for stem in stems for length in range(len(stem))}
        self._bases: dict[str, _Base] = {}

    def may_concern(self, noun: str) -> bool:
        """A quick way to pass over the nouns that no adjective resembles."""
        return _level(noun)[: max(len(noun) - 3, 2)] in self._starts

    def add(self, noun: str, *, is_place: bool, fame: float) -> None:
        """Note a noun. `fame` says how well known it is: 1 to 4."""
        word = _level(noun)
        for ending, stems, cost in self._changes:
            if found := ending.search(word):
                base = _Base(fame - cost, is_place, noun)
                for stem in stems:
                    spelled = word[: found.start()] + found.expand(stem)
                    self._bases[spelled] = max(base, self._bases.get(spelled, base))

    def is_place_adjective(self, adjective: str) -> bool:
        if not adjective.endswith(ENDINGS):
            return False
        if adjective in self._settled:
            return self._settled[adjective]
        if base := self._base(adjective):
            return base.is_place
        return any(map(self.is_place_adjective, self._second_parts(adjective)))

    def _base(self, adjective: str) -> _Base | None:
        stem = _level(adjective).removesuffix("ky")
        found = [self._bases[stem]] if stem in self._bases else []
        for suffix, cost in self._suffixes.items():
            if stem.endswith(suffix) and (base := self._bases.get(stem.removesuffix(suffix) + "-")):
                found.append(base._replace(fame=base.fame - cost))
        return max(found, default=None)

    def _second_parts(self, adjective: str) -> Iterator[str]:
        """What follows pod- in podkrkonošský, or jiho- in jihočeský."""
        for prefix in self._prefixes:
            if adjective.startswith(prefix) and len(adjective) - len(prefix) > 4:
                yield adjective.removeprefix(prefix)
        for joint in range(3, len(adjective) - 5):
            if adjective[joint] == "o":
                yield adjective[joint + 1 :]


def _level(word: str) -> str:
    return word.lower().translate(_LEVELLED)
