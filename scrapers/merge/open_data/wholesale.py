"""The words that MorfFlex derives by rule: half a million, of which dictionaries list few.

All are doubtful, and named with their base. Those of a kind that dictionaries do list get the
label `common-base`, for which data/evidence.toml has a recommendation.
"""

import re
from collections.abc import Callable, Iterable

from lexicon.features import Derivation, WordClass
from lexicon.inflection.infinitives import modern_infinitive
from lexicon.inflection.models import grammar
from lexicon.lexemes import Lexeme, Paradigm
from scrapers.majka import SOURCE as MAJKA
from scrapers.merge.open_data.derivatives import FROM_VERBS, derivation_in
from scrapers.merge.open_data.from_morfflex import Group
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_label, with_traits
from scrapers.morfflex import MorfFlex

COMMON_BASE = "common-base"

_LEARNED = re.compile("(ál|ár|iv|nt|óz|il)ní$")  # unlike cévní, these name qualities
_STATE = re.compile("[aáeěiy]lý$")  # zvetšelý; not ťuklý, which any such verb makes
_QUALITY = re.compile("(?<!ov)(?<![sc]k)(?<!teln)ý$")


def add_wholesale(
    merged: MergedLexemes, groups: Iterable[tuple[Group, Lexeme]], morfflex: MorfFlex
) -> list[Lexeme]:
    """Each group comes with its first word inflected, and the others take that pattern.

    Merges the words that dictionaries are likely to list, and gives the rest.
    """
    kinds = _ListedKinds(merged, morfflex)
    listed, rest = [], []
    seen: set[tuple[str, WordClass]] = set()  # homonyms have groups of their own
    for (word, lemmas), first in groups:
        kind = derivation_in(word.entry)
        first = with_traits(first, strength="doubtful", derivation=kind)
        _, word_class, gender, (stem, pattern), traits, _ = first
        ending = len(first.lemma) - len(stem)
        cut, added = word.origin
        if kind in FROM_VERBS:
            added = modern_infinitive(word.entry.parent)[len(word.entry.headword) - cut :]
        is_listed = kinds.test_for(kind)
        for lemma in lemmas:
            known = merged.find(lemma, word_class, gender)
            if known and (known.traits.strength != "doubtful" or known.traits.derivation != kind):
                continue
            if len(lemmas) == 1:
                if (lemma, word_class) in seen:
                    continue
                seen.add((lemma, word_class))
            base = lemma[: len(lemma) - cut] + added
            paradigm = Paradigm(lemma[:-ending] if ending else lemma, pattern)
            lexeme = known or Lexeme(lemma, word_class, gender, paradigm, traits, base)
            if is_listed and merged.homonyms(base) and is_listed(lemma, base):
                listed.append(with_label(lexeme, COMMON_BASE))
            elif not known:
                rest.append(lexeme)
    for lexeme in listed:
        merged.put(lexeme)
    return rest


class _ListedKinds:
    """Each test is given a derivative and its base."""

    def __init__(self, merged: MergedLexemes, morfflex: MorfFlex) -> None:
        self._merged = merged
        self._morfflex = morfflex

    def test_for(self, kind: Derivation) -> Callable[[str, str], bool] | None:
        return {
            "feminine": self._feminine,
            "iterative": self._iterative,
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
