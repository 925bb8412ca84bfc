"""Which adjectives in -ský and -cký come from place names.

Each noun proposes the adjectives that could be made from it (data/places.toml), and of the
nouns that propose one, the best known is taken as its base.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from lexicon.lexemes import Lexeme
from lexicon.support.resources import table
from scrapers.majka import SOURCE as MAJKA
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_traits
from scrapers.morfflex import MorfFlex

Kind = Literal["place", "person", "thing"]

_ENDINGS = ("ský", "cký")
_LEVELLED = str.maketrans("áéěíóúůýďťňřöüä", "aeeiouuydtnroua")  # what derivation may change


def mark_place_adjectives(merged: MergedLexemes, morfflex: MorfFlex | None) -> None:
    adjectives = [
        lexeme
        for lexeme in merged
        if lexeme.word_class == "adjective" and lexeme.lemma.endswith(_ENDINGS)
    ]
    places = Places(adjective.lemma for adjective in adjectives)
    for noun in merged:
        is_base = noun.word_class == "noun" and not noun.base and not noun.lemma.endswith("ová")
        if is_base and places.may_concern(noun.lemma) and (kind := _kind(noun, morfflex)):
            places.add(noun.lemma, kind, common=MAJKA in noun.traits.sources)
    if morfflex:
        for name in morfflex.place_names():
            if places.may_concern(name):
                places.add(name, "place", common=False)
    for adjective in adjectives:
        if places.is_place_adjective(adjective.lemma, common=MAJKA in adjective.traits.sources):
            labels = adjective.traits.labels | {"place-adjective"}
            merged.put(with_traits(adjective, labels=labels))


def _kind(noun: Lexeme, morfflex: MorfFlex | None) -> Kind | None:
    """None for an inhabitant, who is named after the place as the adjective is: Jihočech."""
    if not noun.lemma.istitle():
        return "person" if noun.gender == "ma" else "thing"
    names = {word.name for word in morfflex.words(noun.lemma)} if morfflex else set()
    if noun.gender != "ma" and ("place" in names or not any(names)):
        return "place"
    return None if "inhabitant" in names else "person"


class Places:
    """`common` says that a word is well known: Majka, which has the frequent words, has it."""

    def __init__(self, adjectives: Iterable[str]) -> None:
        rules = table("places")
        self._prefixes: list[str] = rules["prefixes"].split()
        self._suffixes: dict[str, float] = rules["suffixes"]
        self._fame: dict[str, float] = rules["fame"]
        self._changes = [
            (re.compile(f"(?:{ending})$"), stems.split(" "), cost)
            for ending, stems, cost in rules["stems"]
        ]
        self._settled = dict.fromkeys(rules["settled"]["place"].split(), True)
        self._settled |= dict.fromkeys(rules["settled"]["other"].split(), False)
        stems = {_level(adjective) for adjective in adjectives}
        self._starts = {stem[:length] for stem in stems for length in range(len(stem))}
        self._scores: dict[Kind, dict[str, float]] = {"place": {}, "person": {}, "thing": {}}

    def may_concern(self, noun: str) -> bool:
        """A quick way to pass over the nouns that no adjective resembles."""
        return _level(noun)[: max(len(noun) - 3, 2)] in self._starts

    def add(self, noun: str, kind: Kind, *, common: bool) -> None:
        word = _level(noun)
        fame = self._fame["common" if common else "rare"]
        if kind == "thing" and noun.endswith(("ie", "ika", "ismus")):
            kind = "person"  # these give adjectives as freely as persons do: chemický
        scores = self._scores[kind]
        for ending, stems, cost in self._changes:
            if found := ending.search(word):
                for stem in stems:
                    spelled = word[: found.start()] + stem.replace("*", found[found.lastindex or 0])
                    scores[spelled] = max(fame - cost, scores.get(spelled, 0))

    def is_place_adjective(self, adjective: str, *, common: bool = True) -> bool:
        if adjective in self._settled:
            return self._settled[adjective]
        place, person, thing = (self._score(adjective, kind) for kind in self._scores)
        if place:
            thing -= self._fame["thing" if common else "thing_of_rare_adjective"]
            return place >= max(person, thing)
        return not person and not thing and any(map(self.is_place_adjective, self._ends(adjective)))

    def _score(self, adjective: str, kind: Kind) -> float:
        scores, stem = self._scores[kind], _level(adjective).removesuffix("ky")
        found = [scores.get(stem, 0)]
        for suffix, cost in self._suffixes.items():
            if stem.endswith(suffix) and (score := scores.get(stem.removesuffix(suffix) + "-")):
                found.append(max(score - cost, 0.1))
        return max(found)

    def _ends(self, adjective: str) -> Iterator[str]:
        """What follows pod- in podkrkonošský, or jiho- in jihočeský."""
        for prefix in self._prefixes:
            if adjective.startswith(prefix) and len(adjective) - len(prefix) > 4:
                yield adjective.removeprefix(prefix)
        for joint in range(3, len(adjective) - 5):
            if adjective[joint] == "o":
                yield adjective[joint + 1 :]


def _level(word: str) -> str:
    return word.lower().translate(_LEVELLED)
