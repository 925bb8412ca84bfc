"""Which adjectives in -ský and -cký come from place names.

Each noun proposes the adjectives that could be made from it (data/places.toml), and of the
nouns that propose one, the best known is taken as its base. A close contest leaves it unsure.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from lexicon.lexemes import Lexeme
from lexicon.support.resources import table
from scrapers.majka import SOURCE as MAJKA
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_label
from scrapers.morfflex import MorfFlex

Kind = Literal["place", "person", "thing"]

SURE, UNSURE = "place-adjective", "maybe-place-adjective"

_ENDINGS = ("ský", "cký")
_END = 5  # of a noun, the most that a pattern of `stems` looks at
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
        if label := places.label(adjective.lemma, common=MAJKA in adjective.traits.sources):
            merged.put(with_label(adjective, label))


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
        self._first_parts = frozenset(rules["first_parts"].split())
        self._last_parts = frozenset(rules["last_parts"].split())
        self._other_endings = tuple(rules["other_endings"].split())
        self._suffixes: dict[str, float] = rules["suffixes"]
        self._fame: dict[str, float] = rules["fame"]
        self._changes = [
            (re.compile(f"(?:{ending})$"), stems.split(" "), cost)
            for ending, stems, cost in rules["stems"]
        ]
        self._stems = cache(self._find_stems)
        self._settled = {
            adjective: label
            for kind, label in (("place", SURE), ("unsure", UNSURE), ("other", ""))
            for adjective in rules["settled"][kind].split()
        }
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
        for stem, cost in self._stems(word[-_END:]):
            spelled = word[:-_END] + stem
            scores[spelled] = max(fame - cost, scores.get(spelled, 0))

    def _find_stems(self, end: str) -> list[tuple[str, float]]:
        return [
            (end[: found.start()] + stem.replace("*", found[found.lastindex or 0]), cost)
            for ending, stems, cost in self._changes
            if (found := ending.search(end))
            for stem in stems
        ]

    def label(self, adjective: str, *, common: bool = True) -> str:
        """Empty for an adjective that comes from no place."""
        if adjective in self._settled:
            return self._settled[adjective]
        place, person, thing = (self._score(adjective, kind) for kind in self._scores)
        rival = max(person, thing)
        if place >= max(rival, self._fame["famous"]) or place > max(rival, self._fame["faint"]):
            return SURE
        lead = self._fame["thing" if common else "thing_of_rare_adjective"]
        if place and place >= max(person, thing - lead):
            return UNSURE
        if rival:
            return ""
        if labels := set(self._compound_labels(adjective)) - {""}:
            return SURE if SURE in labels else UNSURE
        return "" if common or self._ends_like_no_place(adjective) else UNSURE

    def _ends_like_no_place(self, adjective: str) -> bool:
        """Most rare adjectives that have no known base come from a place that no source has."""
        ends = (adjective[joint:] for joint in range(2, len(adjective) - 5))
        return adjective.endswith(self._other_endings) or any(
            self._score(end, "person") or self._score(end, "thing") for end in ends
        )

    def _score(self, adjective: str, kind: Kind) -> float:
        scores, stem = self._scores[kind], _level(adjective).removesuffix("ky")
        found = [scores.get(stem, 0)]
        for suffix, cost in self._suffixes.items():
            if stem.endswith(suffix) and (score := scores.get(stem.removesuffix(suffix) + "-")):
                found.append(max(score - cost, 0.1))
        return max(found)

    def _compound_labels(self, adjective: str) -> Iterator[str]:
        """By each way to cut it in two: pod-krkonošský, jiho-český, kutno-horský."""
        for joint in range(2, len(adjective) - 4):
            first, last = adjective[:joint], adjective[joint:]
            joined = first.endswith(("sko", "cko")) and self.label(first[:-1] + "ý") == SURE
            if joined or first in self._first_parts:
                yield self.label(last)
            if joint > 3 and first.endswith("o"):
                if last in self._last_parts:
                    yield SURE
                # Learned compounds are many, and end like a village by chance: diato-nický.
                elif len(last) > 6 and not last.endswith("ický") and self.label(last):
                    yield UNSURE


def _level(word: str) -> str:
    return word.lower().translate(_LEVELLED)
