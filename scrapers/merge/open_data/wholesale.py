"""The words that MorfFlex derives by rule: half a million, of which dictionaries list few.

All are doubtful, and named with their base. Those of a kind that dictionaries do list get the
label `common-base`, for which data/evidence.toml has a recommendation.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lexicon.features import Derivation, Gender, WordClass
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme, Paradigm, Pattern, Traits
from scrapers.majka import SOURCE as MAJKA
from scrapers.merge.open_data.degrees import with_degrees
from scrapers.merge.open_data.derivatives import FROM_VERBS, derivation_in
from scrapers.merge.open_data.from_morfflex import Group
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_label, with_traits
from scrapers.morfflex import MorfFlex, Word

COMMON_BASE = "common-base"

_LEARNED = re.compile("(ál|ár|iv|nt|óz|il)ní$")  # unlike cévní, these name qualities
_STATE = re.compile("[aáeěiy]lý$")  # zvetšelý; not ťuklý, which any such verb makes
_QUALITY = re.compile("(?<!ov)(?<![sc]k)(?<!teln)ý$")


def add_wholesale(
    merged: MergedLexemes, groups: Iterable[tuple[Group, Lexeme]], morfflex: MorfFlex
) -> Iterator[Lexeme]:
    """Each group comes with its first word inflected, and the others take that pattern.

    Merges the words that dictionaries are likely to list. The rest are made as they are read.
    """
    kinds = _ListedKinds(merged, morfflex)
    rest: list[tuple[_Model, list[str]]] = []
    seen: set[tuple[str, WordClass]] = set()  # homonyms have groups of their own
    # Verbs come first, as their nouns follow them.
    for (word, lemmas), first in sorted(groups, key=lambda pair: pair[1].word_class != "verb"):
        if len(lemmas) == 1 and first[:2] in seen:
            continue
        seen.add(first[:2])
        model = _Model.of(word, first)
        is_listed = kinds.test_for(model.traits.derivation)
        left = []
        for lemma in lemmas:
            known = merged.find(lemma, first.word_class, first.gender)
            if known and known.traits[1:3] != model.traits[1:3]:
                continue  # it is sounder, or a word in its own right
            if is_listed and merged.homonyms(base := model.base(lemma)) and is_listed(lemma, base):
                merged.put(with_label(known or model.lexeme(lemma), COMMON_BASE))
            elif not known:
                left.append(lemma)
        if left and (graded := with_degrees(first, word, morfflex)) is not first:
            model = _Model.of(word, graded)
        rest.append((model, left))
    return (model.lexeme(lemma) for model, lemmas in rest for lemma in lemmas)


class _Model(NamedTuple):
    """What the words of a group share."""

    word_class: WordClass
    gender: Gender
    pattern: Pattern
    traits: Traits
    ending: int  # the letters that the headword has beyond its stem
    cut: int  # to get the base, cut so many letters
    added: str  # and add these

    @classmethod
    def of(cls, word: Word, first: Lexeme) -> "_Model":
        kind = derivation_in(word.entry)
        traits = with_traits(first, strength="doubtful", derivation=kind).traits
        (stem, pattern), (cut, added) = first.paradigm, word.origin
        if kind in FROM_VERBS:
            added = modern_infinitive(word.entry.parent)[len(first.lemma) - cut :]
        return cls(*first[1:3], pattern, traits, len(first.lemma) - len(stem), cut, added)

    def base(self, lemma: str) -> str:
        return lemma[: len(lemma) - self.cut] + self.added

    def lexeme(self, lemma: str) -> Lexeme:
        paradigm = Paradigm(lemma[: len(lemma) - self.ending], self.pattern)
        return Lexeme(lemma, self.word_class, self.gender, paradigm, self.traits, self.base(lemma))


class _ListedKinds:
    """Each test is given a derivative and its base."""

    def __init__(self, merged: MergedLexemes, morfflex: MorfFlex) -> None:
        self._merged = merged
        self._morfflex = morfflex

    def test_for(self, kind: Derivation) -> Callable[[str, str], bool] | None:
        return {
            "feminine": self._feminine,
            "iterative": self._iterative,
            "verbal-noun": self._verbal_noun,
            "adverb": self._adverb,
            "abstract-noun": self._abstract_noun,
            "participle-adjective": self._state,
            "purpose-adjective": self._purpose,
        }.get(kind)

    def _feminine(self, _: str, base: str) -> bool:
        """hvězdářka: a dictionary gives it with any man's name that it has."""
        man = self._merged.find(base, "noun", "ma")
        return man is not None and man.traits.labels <= {"bookish", "expressive"}

    def _iterative(self, _: str, base: str) -> bool:
        """šetřívat of a plain verb, and odběhávat of a perfective; not přihrávávat."""
        if not (verb := self._common(base, "verb")):
            return False
        is_frequent = MAJKA in verb.traits.sources
        if base.endswith("ovat") and not is_frequent:
            return False
        return (
            self._is_plain(base)
            or self._is_perfective(base)
            or (is_frequent and not base.endswith("vat"))
        )

    def _verbal_noun(self, _: str, base: str) -> bool:
        """The rulebooks admit it with its verb."""
        verb = self._merged.find(base, "verb")
        return verb is not None and (
            COMMON_BASE in verb.traits.labels or verb.traits.derivation == "prefixed-verb"
        )

    def _adverb(self, _: str, base: str) -> bool:
        """hnědě, of a plain adjective that names a quality."""
        if not (adjective := self._plain_adjective(base)):
            return False
        is_frequent = MAJKA in adjective.traits.sources
        return bool(
            _QUALITY.search(base)
            or _LEARNED.search(base)
            or (is_frequent and base.endswith(("ový", "telný")))
        )

    def _abstract_noun(self, _: str, base: str) -> bool:
        """štěbetavost, of an adjective that names a quality."""
        return bool(_QUALITY.search(base) and self._plain_adjective(base))

    def _state(self, lemma: str, base: str) -> bool:
        """MorfFlex has these only for the verbs that do make them."""
        verb = self._merged.find(base, "verb") if _STATE.search(lemma) else None
        return verb is not None and verb.traits.strength != "doubtful"

    def _purpose(self, _: str, base: str) -> bool:
        """kývací, of a frequent plain verb."""
        verb = self._common(base, "verb")
        is_frequent = verb is not None and MAJKA in verb.traits.sources
        return is_frequent and self._is_plain(base) and not self._is_perfective(base)

    def _common(self, lemma: str, word_class: WordClass) -> Lexeme | None:
        """The lexeme, if two sources have it and none marks it."""
        found = self._merged.find(lemma, word_class)
        if found is None or found.traits.strength == "doubtful" or len(found.traits.sources) < 2:
            return None
        return found if found.traits.labels <= {"bookish", "expressive"} else None

    def _plain_adjective(self, lemma: str) -> Lexeme | None:
        found = self._common(lemma, "adjective")
        return found if found and (not found.traits.derivation or lemma.endswith("lý")) else None

    def _is_plain(self, verb: str) -> bool:
        """Not another verb with a prefix."""
        rests = (verb[size:] for size in grammar("verb").prefix_sizes(verb))
        return not verb.endswith(("ávat", "ívat")) and not any(
            self._merged.find(rest, "verb") for rest in rests
        )

    def _is_perfective(self, verb: str) -> bool:
        return any(word.entry.aspect == "perfective" for word in self._morfflex.words(verb))
