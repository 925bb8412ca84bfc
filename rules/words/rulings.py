"""A committee's rulings, as they bear on forms."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Literal, NamedTuple

from lexicon.edition import Lexicon
from lexicon.edition.lexeme_file import Match, Profile, readings_of
from lexicon.entries import Entry
from lexicon.features import Features, Gender, WordClass
from lexicon.lexemes import Lexeme, Paradigm, Reading, Tag, Traits
from lexicon.outcomes import Likely, Outcome
from rules.words.rule import RULING
from rules.words.ruleset import Ruleset

Scope = Literal["form", "headword"]
Decision = Literal["admit", "ban"]


class Ruling(NamedTuple):
    id: int
    ruleset: str
    scope: Scope
    word: str  # in lower case, a headword too
    decision: Decision
    reason: str
    member: str
    made_at: str
    word_class: WordClass | Literal[""] = ""  # with the gender: which headword, and its paradigm
    gender: Gender = ""
    revoked_at: str = ""
    revoked_by: str = ""
    revocation_reason: str = ""


class RuledWords:
    """`rulings` are oldest first; where two meet, the later one wins."""

    def __init__(
        self,
        ruleset: Ruleset,
        rulings: Sequence[Ruling],
        lexicon: Lexicon,
        earlier: "RuledWords | None" = None,
    ) -> None:
        """From `earlier`, if it has the same words, only the rulings that differ are worked out."""
        self._ruleset = ruleset
        self._lexicon = lexicon
        self._rulings: Sequence[Ruling] = rulings
        self._bearing: dict[str, list[Ruling]] = {}
        self._own: dict[Ruling, dict[str, Match]] = {}
        kept = 0
        if earlier and earlier._lexicon is lexicon:
            self._bearing, self._own = earlier._bearing.copy(), earlier._own.copy()
            dropped, dropped_own = [], set()
            for ruling in earlier._rulings:
                # One that follows a headword's own ruling has that one's forms, and goes with it.
                if (
                    kept < len(rulings)
                    and rulings[kept] == ruling
                    and ruling.word not in dropped_own
                ):
                    kept += 1
                else:
                    dropped.append(ruling)
                    if ruling in self._own:
                        dropped_own.add(ruling.word)
            for ruling in reversed(dropped):
                self._remove(ruling)
        for ruling in rulings[kept:]:
            self._add(ruling)
        self.forms = self._bearing.keys()

    def own_matches(self, form: str) -> list[Match]:
        """Readings of the headwords that only a ruling knows."""
        own = (self._own.get(ruling, {}) for ruling in self.bearing(form))
        return [matches[form] for matches in own if form in matches]

    def own_lexemes(self, headword: str) -> list[Lexeme]:
        """Those with this lemma that only a ruling knows."""
        own = (one for one in self.bearing(headword) if one in self._own and one.word == headword)
        return list(map(self._inflected, own))

    def own_forms(self, ruling: Ruling) -> set[str]:
        """The forms that other rulings gave to the headwords that this one covers."""
        return {
            form
            for other in self.bearing(ruling.word)
            if other in self._own
            and _covers(
                ruling, other.word, "", Features(other.word_class or "unclassified", other.gender)
            )
            for form in self._own[other]
        }

    def bearing(self, form: str) -> list[Ruling]:
        return self._bearing.get(form, [])

    def content(self) -> list[object]:
        """What the rulings say of each form. One on the form itself hides all before it."""
        said: list[object] = []
        for form, rulings in sorted(self._bearing.items()):
            acts: list[tuple[str, ...]] = []
            for one in rulings:
                act = one.scope, one.word, one.word_class, one.gender, one.decision
                acts = [] if one.scope == "form" else [old for old in acts if old[:4] != act[:4]]
                acts.append(act)
            said.append((form, acts))
        return said

    def weigh(self, form: str, matches: Sequence[Match]) -> tuple[Outcome | None, Ruling | None]:
        """The outcome with the rulings counted in, and the ruling that decided, if one did."""
        if not (rulings := self.bearing(form)):
            return None, None
        ruleset = self._ruleset
        weighed = [judge_reading(ruleset, each, rulings) for each in readings_of(form, matches)]
        _, ruling = min(weighed, key=itemgetter(0), default=(None, None))
        outcome = ruleset.best([outcome for outcome, _ in weighed])
        spelt = next((each for each in reversed(rulings) if each.scope == "form"), None)
        later = ruling and spelt and rulings.index(ruling) > rulings.index(spelt)
        if not spelt or (later and outcome.rule == RULING):
            return outcome, ruling
        verdict: Likely = "valid" if spelt.decision == "admit" else "invalid"
        return ruleset.outright(verdict, RULING, "ruling"), spelt

    def _add(self, ruling: Ruling) -> None:
        """Lists are replaced, not changed: an earlier copy may still be in use."""
        for form in self._forms_of(ruling):
            self._bearing[form] = [*self.bearing(form), ruling]

    def _remove(self, ruling: Ruling) -> None:
        for form in self._forms_of(ruling):
            if left := [other for other in self._bearing.pop(form, ()) if other != ruling]:
                self._bearing[form] = left
        self._own.pop(ruling, None)

    def _forms_of(self, ruling: Ruling) -> set[str]:
        if ruling.scope == "form":
            return {ruling.word}
        known = self._lexicon.lexemes(ruling.word) or self._lexicon.lexemes(ruling.word.title())
        lexemes = [
            lexeme
            for lexeme in known
            if _covers(
                ruling, lexeme.lemma, lexeme.base, Features(lexeme.word_class, lexeme.gender)
            )
        ]
        if not lexemes or (ruling.word_class and all(each.is_only_named for each in lexemes)):
            lexemes = [own := self._inflected(ruling)]
            self._own[ruling] = {
                (prefix + own.paradigm.stem + ending).lower(): (
                    own.lemma,
                    "",
                    Profile(own.traits, tags),
                )
                for prefix, ending, tags in own.paradigm.pattern.slots
            }
        forms = {reading.form for lexeme in lexemes for reading in lexeme.readings()}
        return forms | self.own_forms(ruling)

    def _inflected(self, ruling: Ruling) -> Lexeme:
        """A headword that no source has. Without a word class it is just the one form."""
        traits = Traits(("ruling",))
        if not ruling.word_class:
            alone = Paradigm.of([(ruling.word, Tag(Features("unclassified"), "attested"))])
            return Lexeme(ruling.word, "unclassified", "", alone, traits)
        from lexicon.inflection.analogies import Analogies  # slow to import
        from lexicon.inflection.inflector import inflect

        entry = Entry(ruling.word, ruling.word_class, "ruling", ruling.gender)
        lexeme = inflect(entry, Analogies.load(self._lexicon.edition.asset("analogies")))
        return lexeme._replace(lemma=ruling.word, traits=traits)


def judge_reading(
    ruleset: Ruleset, reading: Reading, rulings: Sequence[Ruling]
) -> tuple[Outcome, Ruling | None]:
    """A reading's outcome, and the ruling on its headword that gave it, if one did."""
    _, lemma, base, analysis = reading
    for ruling in reversed(rulings):
        if _covers(ruling, lemma, base, analysis.features):
            outcome = ruleset.judge_ruled(analysis, ruling.decision == "admit")
            return outcome, ruling if outcome.basis == "ruling" else None
    return ruleset.judge(analysis), None


def _covers(ruling: Ruling, lemma: str, base: str, features: Features) -> bool:
    """A ban also takes the words that are merely derived from the headword."""
    if ruling.scope != "headword":
        return False
    if lemma.lower() != ruling.word:
        return ruling.decision == "ban" and base.lower() == ruling.word
    same_gender = ruling.gender in ("", features.gender)
    return ruling.word_class in ("", features.word_class) and same_gender
