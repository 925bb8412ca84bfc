"""A committee's rulings, as they bear on forms."""

from collections.abc import Iterable, Sequence

from lexicon.edition.volume import Match, Profile
from lexicon.entries import Entry
from lexicon.features import Features
from lexicon.lexemes import Lexeme, Paradigm, Tag, Traits
from lexicon.outcomes import Outcome
from rules.words import Ruleset
from rules.words.ruleset import RULING
from service.committee.rulings import Ruling
from service.judge.lexicon import Lexicon


class RuledWords:
    """`rulings` are oldest first; where two meet, the later one wins."""

    def __init__(self, ruleset: Ruleset, rulings: Iterable[Ruling], lexicon: Lexicon) -> None:
        self._ruleset = ruleset
        self._lexicon = lexicon
        self._bearing: dict[str, list[Ruling]] = {}
        self._own: dict[str, list[Match]] = {}
        for ruling in rulings:
            for form in [ruling.word] if ruling.scope == "form" else self._forms_of(ruling):
                self._bearing.setdefault(form, []).append(ruling)
        self.forms = set(self._bearing)

    def own_matches(self, form: str) -> list[Match]:
        """Readings of the headwords that only a ruling knows."""
        return self._own.get(form, [])

    def weigh(self, form: str, matches: Sequence[Match]) -> tuple[Outcome | None, Ruling | None]:
        """The outcome with the rulings counted in, and the ruling that decided, if one did."""
        rulings = self._bearing.get(form)
        if not rulings:
            return None, None
        weighed = self._by_headword(matches, rulings)
        spelt = next((ruling for ruling in reversed(rulings) if ruling.scope == "form"), None)
        outcome, ruling = weighed
        later = ruling and spelt and rulings.index(ruling) > rulings.index(spelt)
        if spelt and not (later and outcome.rule == RULING):
            admitted = spelt.decision == "admit"
            return self._ruleset.outright(
                "valid" if admitted else "invalid", RULING, "ruling"
            ), spelt
        return weighed

    def _by_headword(
        self, matches: Sequence[Match], rulings: list[Ruling]
    ) -> tuple[Outcome, Ruling | None]:
        best: tuple[Outcome, Ruling | None] = self._ruleset.not_found, None
        for lemma, base, profile in matches:
            for analysis in profile.analyses:
                covering = (
                    r for r in reversed(rulings) if _covers(r, lemma, base, analysis.features)
                )
                if ruling := next(covering, None):
                    outcome = self._ruleset.judge_ruled(analysis, ruling.decision == "admit")
                else:
                    outcome = self._ruleset.judge(analysis)
                if outcome < best[0]:
                    best = outcome, ruling if outcome.basis == "ruling" else None
        return best

    def _forms_of(self, ruling: Ruling) -> set[str]:
        known = self._lexicon.lexemes(ruling.word) or self._lexicon.lexemes(ruling.word.title())
        lexemes = [
            lexeme
            for lexeme in known
            if _covers(
                ruling, lexeme.lemma, lexeme.base, Features(lexeme.word_class, lexeme.gender)
            )
        ]
        if not lexemes:
            lexemes = [own := self._inflected(ruling)]
            for prefix, ending, tags in own.paradigm.pattern.slots:
                match = own.lemma, "", Profile(own.traits, tags)
                self._own.setdefault(prefix + own.paradigm.stem + ending, []).append(match)
        return {reading.form for lexeme in lexemes for reading in lexeme.readings()}

    def _inflected(self, ruling: Ruling) -> Lexeme:
        """A headword that no source has. Without a word class it is just the one form."""
        traits = Traits(("ruling",))
        if not ruling.word_class:
            alone = Paradigm.of([(ruling.word, Tag(Features("unclassified"), "attested"))])
            return Lexeme(ruling.word, "unclassified", "", alone, traits)
        from lexicon.inflection import Analogies, inflect

        entry = Entry(ruling.word, ruling.word_class, "ruling", ruling.gender)
        lexeme = inflect(entry, Analogies.load(self._lexicon.edition.asset("analogies")))
        return lexeme._replace(lemma=ruling.word, traits=traits)


def _covers(ruling: Ruling, lemma: str, base: str, features: Features) -> bool:
    """A ban also takes the words that are merely derived from the headword."""
    if ruling.scope != "headword":
        return False
    if lemma.lower() != ruling.word:
        return ruling.decision == "ban" and base.lower() == ruling.word
    same_gender = ruling.gender in ("", features.gender)
    return ruling.word_class in ("", features.word_class) and same_gender
