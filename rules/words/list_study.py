"""Working out what a closed list says of headwords. It takes seconds, so the result is kept."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.edition import Edition
from lexicon.edition.findings import Finding, Findings, class_of
from lexicon.edition.lexeme_file import Profile, Stem
from lexicon.inflection.analogies import Analogies
from lexicon.inflection.recovery import FEWEST_WORDS, recover_headwords
from lexicon.lexemes import Analysis, Lexeme, Pattern, Traits
from rules.words.list_readings import follows_headword
from rules.words.ruleset import Ruleset

_MOST_CITED = 4  # forms of one headword
_ALL_SOURCES = 3

_Headword = tuple[str, str, str]  # lemma, base and class
_Affixes = list[tuple[str, str, Profile]]


class _Expected(NamedTuple):
    """The forms of a headword that the list would have to hold."""

    forms: set[str]
    doubts: set[bool]  # for each of their readings, whether it is unsure without the list
    sources: set[str]


def study_list(edition: Edition, ruleset: Ruleset, lengths: Set[int], words: Set[str]) -> Findings:
    """`ruleset` is the one that the list was made for, and `words` are those of these lengths."""
    study = _Study(ruleset, lengths, words)
    expected = study.expected(edition.stems(longest=max(lengths)))
    sure = set[str]().union(*(its.forms for its in expected.values() if False in its.doubts))
    # That the list has pila, the saw, says nothing for a doubtful headword that is spelt alike.
    expected = {
        headword: its
        for headword, its in expected.items()
        if False in its.doubts or not (its.forms <= sure and its.forms <= words)
    }
    findings = list(study.findings(expected, sure))
    unexplained = set(words)
    for (lemma, _, _), its in expected.items():
        if False in its.doubts or study.holds(lemma, its.forms, sure):
            unexplained -= its.forms
    # These are forms that a list may have, though it need not: passives, and unsure ones.
    held = {finding[:3] for finding in findings if finding.held}
    for form, matches in edition.matches(sorted(unexplained)).items():
        if any((lemma, base, class_of(profile)) in held for lemma, base, profile in matches):
            unexplained.remove(form)

    def is_borne_out(lexeme: Lexeme) -> bool:
        """It is new, and the list holds it."""
        own = study.expected([study.as_stem(lexeme)])
        is_new = bool(own) and expected.keys().isdisjoint(own)
        return is_new and all(study.holds(lexeme.lemma, its.forms, sure) for its in own.values())

    guesses, analogies = edition.asset("guesses"), Analogies.load(edition.asset("analogies"))
    verbs_with = partial(_verbs_with, edition)
    recovered = recover_headwords(unexplained, is_borne_out, verbs_with, guesses, analogies)
    findings += study.findings(study.expected(map(study.as_stem, recovered)), sure)
    return Findings.of({finding[:3]: finding for finding in findings}.values(), recovered)


class _Study:
    def __init__(self, ruleset: Ruleset, lengths: Set[int], words: Set[str]) -> None:
        self._ruleset, self._lengths, self._words = ruleset, lengths, words
        self._must_hold = cache(self._class_if_admitted)
        self._affixes = cache(_affixes_of)

    def as_stem(self, lexeme: Lexeme) -> Stem:
        stem, pattern = lexeme.paradigm
        return lexeme.lemma, lexeme.base, stem, self._affixes(lexeme.traits, pattern)

    def expected(self, stems: Iterable[Stem]) -> dict[_Headword, _Expected]:
        ruleset = self._ruleset
        expected: dict[_Headword, _Expected] = defaultdict(lambda: _Expected(set(), set(), set()))
        # By the identity of the affixes, which lexemes share. They are held, so none is reused.
        fitting: dict[tuple[int, int], tuple[_Affixes, object]] = {}
        for lemma, base, stem, affixes in stems:
            if (key := (id(affixes), len(stem))) not in fitting:
                fitting[key] = self._fitting(affixes, len(stem)), affixes
            for prefix, ending, profile in fitting[key][0]:
                if (form := prefix + stem + ending) in self._words or not ruleset.misspelling(form):
                    forms, doubts, sources = expected[lemma, base, self._must_hold(profile)]
                    forms.add(form)
                    doubts.add(ruleset.judge_profile(profile).unsure)
                    sources.update(profile.analyses[0].traits.sources)
        return expected

    def holds(self, lemma: str, forms: Set[str], sure: Set[str]) -> bool:
        """The list has all the forms, or most: one of ours may be wrong, or out of use.

        Then it must not lack the headword, and several must be no well-founded word's (`sure`).
        """
        had, lacked = forms & self._words, forms - self._words
        has_most = len(had) > len(lacked) and lemma not in lacked
        return not lacked or (has_most and len(had - sure) >= FEWEST_WORDS)

    def findings(self, expected: dict[_Headword, _Expected], sure: Set[str]) -> Iterator[Finding]:
        """A list that holds only a few of a headword's forms says nothing of it."""
        for headword, (forms, doubts, sources) in expected.items():
            is_held = self.holds(headword[0], forms, sure)
            # One missing form (kluš) is too little against a headword that all sources have.
            is_one_form = len(forms) == 1 and headword[0] not in forms
            is_slight = is_one_form and len(sources) >= _ALL_SOURCES
            if is_held or (forms.isdisjoint(self._words) and not is_slight):
                shown = forms & self._words if is_held else forms
                cited = sorted(shown, key=lambda form: (form != headword[0], sort_key(form)))
                is_news = False not in doubts or not is_held
                yield Finding(*headword, is_held, " ".join(cited[:_MOST_CITED]), is_news)

    def _fitting(self, affixes: _Affixes, stem_length: int) -> _Affixes:
        return [
            (prefix, ending, profile)
            for prefix, ending, profile in affixes
            if len(prefix) + stem_length + len(ending) in self._lengths and self._must_hold(profile)
        ]

    def _class_if_admitted(self, profile: Profile) -> str:
        """Empty unless the form would count if its headword did."""
        return class_of(profile) if any(map(self._follows_headword, profile.analyses)) else ""

    def _follows_headword(self, analysis: Analysis) -> bool:
        """Many a verb has no passive, so a list need not hold one."""
        is_sure = analysis.tag.strength != "doubtful" and analysis.features.verb_form != "passive"
        return is_sure and follows_headword(self._ruleset, analysis)


def _verbs_with(edition: Edition, forms: list[str]) -> Iterator[Lexeme]:
    matches = chain.from_iterable(edition.matches(forms).values())
    for lemma in sorted({lemma for lemma, _, profile in matches if class_of(profile) == "verb"}):
        yield from (x for x in edition.lexemes(lemma) if (x.lemma, x.word_class) == (lemma, "verb"))


def _affixes_of(traits: Traits, pattern: Pattern) -> _Affixes:
    return [(prefix, ending, Profile(traits, tags)) for prefix, ending, tags in pattern.slots]
