"""A verdict on one word, with its reasons."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple, Protocol

from lexicon.edition.lexeme_file import Match, readings_of
from lexicon.inflection.guess import Guess
from lexicon.inflection.sounds import shared_start
from lexicon.lexemes import Reading
from lexicon.misspellings import impossibility
from lexicon.outcomes import Answer, Basis, Likely, Outcome
from lexicon.support.messages import Message
from rules.words import evidence
from rules.words.lists import ClosedList, Testimony
from rules.words.ruleset import Ruleset
from rules.words.rulings import Ruling, judge_reading

# The outcome; the length, if an official list covers it, or else 0; the ruling; and the list.
Kind = tuple[Outcome, int, Ruling | None, ClosedList | None]


class Origin(Hashable, Protocol):
    """The decider that gave a verdict, for what is worked out only when it is asked for."""

    edition: str
    ruleset: Ruleset

    @property
    def listed_lengths(self) -> set[int]: ...

    def kinds_of(self, verdicts: Sequence["Verdict"]) -> list[Kind]: ...

    def correct(self, forms: Sequence[str]) -> dict[str, tuple[str, ...]]: ...

    @property
    def fingerprint(self) -> str: ...

    def corrections(self, form: str) -> tuple[str, ...]: ...

    def glosses(self, forms: Sequence[str]) -> dict[str, str]: ...

    def testimony(self, match: Match) -> Testimony | None: ...


class Verdict(NamedTuple):
    word: str  # as it was asked
    form: str  # as it was looked up
    outcome: Outcome
    ruleset: Ruleset
    origin: Origin
    matches: Sequence[Match] = ()
    ruling: Ruling | None = None  # the one that decided
    closed_list: ClosedList | None = None  # the one that covers this length
    rulings: Sequence[Ruling] = ()  # all that bear on this form
    guesses: Sequence[Guess] = ()  # headwords that no source has
    spellings: tuple[str, ...] = ()  # known words that differ only in diacritics, valid ones first
    notes: tuple[Message, ...] = ()
    advised: bool = False  # it was asked for alone, so advice may cost more look-ups

    @classmethod
    def many(
        cls,
        words: Iterable[str],
        forms: Iterable[str],
        outcomes: Iterable[Outcome],
        ruleset: Ruleset,
        origin: Origin,
        matches: Iterable[Sequence[Match]],
    ) -> list["Verdict"]:
        """A verdict for each word, with no call to Python code for each."""
        rest = [repeat(cls._field_defaults[name]) for name in cls._fields[6:]]
        rows = zip(words, forms, outcomes, repeat(ruleset), repeat(origin), matches, *rest)
        return list(map(tuple.__new__, repeat(cls), rows))

    @property
    def verdict(self) -> Answer:
        return self.outcome.verdict

    @property
    def likely(self) -> Likely:
        """The verdict where it is decided, and else our recommendation."""
        return self.outcome.likely

    @property
    def evidence(self) -> str:
        """The id of the kind of evidence that `likely` rests on."""
        if self.unsure and self.may_be_misspelt:
            if self.corrections:
                return evidence.MISSPELLING
            if impossibility(self.form):
                return evidence.IMPOSSIBLE
        return self.outcome.evidence

    @property
    def may_be_misspelt(self) -> bool:
        """It is refused, and at best we know it as a name or an abbreviation."""
        if self.outcome.likely == "valid" or self.outcome.basis in ("spelling", "ruling"):
            return False
        return not any(map(evidence.is_known_word, map(itemgetter(2), self.matches)))

    @property
    def corrections(self) -> tuple[str, ...]:
        """The words that it is a usual misspelling of."""
        wanted = (self.outcome.unsure or self.advised) and self.may_be_misspelt
        return self.origin.corrections(self.form) if wanted else ()

    @property
    def testimony(self) -> Testimony | None:
        """What a list says of the headword, if the recommendation rests on that."""
        if self.outcome.evidence not in evidence.BY_LIST:
            return None
        judge = self.ruleset.judge_profile
        deciding = (match for match in self.matches if judge(match[2]) == self.outcome)
        return next(map(self.origin.testimony, deciding), None)

    @property
    def gloss(self) -> str:
        """What the word means, whatever its verdict."""
        return self.origin.glosses([self.form]).get(self.form, "")

    @property
    def unsure(self) -> bool:
        """It is only a recommendation: `unknown`, or made a verdict by `decide`."""
        return self.outcome.unsure

    @property
    def edition(self) -> str:
        return self.origin.edition

    @property
    def fingerprint(self) -> str:
        return self.origin.fingerprint

    @property
    def rule(self) -> str:
        return self.outcome.rule

    @property
    def basis(self) -> Basis:
        return self.outcome.basis

    @property
    def awaits_list(self) -> bool:
        """An official list has the last word at this length, and it is not imported."""
        official = len(self.form) in self.ruleset.list_lengths
        return official and self.basis in ("dictionary", "open-data")

    @property
    def provisional(self) -> bool:
        return self.basis == "open-data" or self.unsure or self.awaits_list

    @property
    def lemma(self) -> str:
        """The headword that speaks for the word, if there is one."""
        judge = self.ruleset.judge_profile
        deciding = [lemma for lemma, _, each in self.matches if judge(each) == self.outcome]
        if len(deciding) == 1 and not self.rulings:
            return deciding[0]
        return self.readings[0].lemma if self.matches else ""

    @property
    def readings(self) -> list[Reading]:
        """The one that speaks for the word comes first."""
        return [reading for reading, _ in self.judged()]

    @property
    def playable_readings(self) -> list[Reading]:
        """Those that pass the rules, or all of them where only a list or a ruling admits."""
        judged = self.judged()
        passing = [reading for reading, outcome in judged if outcome.verdict == "valid"]
        return passing or [reading for reading, _ in judged]

    def judged(self) -> list[tuple[Reading, Outcome]]:
        """Each reading with its outcome, a ruling on its headword included. Best first."""
        ruleset = self.ruleset
        pairs = [
            (reading, judge_reading(ruleset, reading, self.rulings)[0])
            for reading in readings_of(self.form, self.matches)
        ]
        pairs.sort(key=reading_order)
        if self.outcome.evidence == evidence.OUTWEIGHED:
            pairs.sort(key=lambda pair: not evidence.kinds()[pair[1].evidence].outweighs)
        return [pair for pair in pairs if not ruleset.overrides(pair[0].analysis.traits)] or pairs

    def reasons(self) -> list[tuple[Reading, Outcome]]:
        """`judged`, without the forbidden readings of a word that a list or a ruling admits."""
        judged = self.judged()
        if self.likely == "invalid":
            return judged
        return [
            (reading, outcome)
            for reading, outcome in judged
            if outcome.likely == "valid" or not self.forbids(reading, outcome)
        ]

    @property
    def look_up(self) -> list[str]:
        """What to ask the dictionaries for, if the verdict is `unknown`."""
        return list(self.headwords_to_look_up)

    @property
    def headwords_to_look_up(self) -> dict[str, bool]:
        """Each with whether it is a verb."""
        if self.verdict != "unknown":
            return {}
        judged = [pair for pair in self.judged() if pair[1].verdict == "unknown"]
        if judged and self.ruleset.rule(self.rule).effect == "needs-listing":
            _, lemma, base, analysis = judged[0][0]
            from_verb = analysis.traits.derivation.endswith(("-adjective", "verbal-noun"))
            word = "ne" * analysis.features.negated + lemma
            return {word: False} | ({base: from_verb} if base else {})
        words = (each for each, _ in judged if evidence.is_word(each.analysis))
        known = [(each.lemma, each.analysis.features.word_class == "verb") for each in words]
        guessed = [(guess.headword, guess.word_class == "verb") for guess in self.guesses]
        return dict(list(dict(known or guessed or [(self.form, False)]).items())[:3])

    def forbids(self, reading: Reading, outcome: Outcome) -> bool:
        """Whether a reading that is likely invalid is banned, and not just left open."""
        return not outcome.unsure or self.ruleset.rule_for(reading.analysis).effect == "forbid"


def reading_order(judged: tuple[Reading, Outcome]) -> tuple[Outcome, bool, bool, int]:
    """Between equal outcomes: a nominative, and hlavní the adjective before hlavní the noun.

    Then the headword that is most like the form: ramena is from rameno before rámě.
    """
    reading, outcome = judged
    features = reading.analysis.features
    alike = shared_start(reading.lemma, reading.form)
    return outcome, features.case > 1, features.word_class != "adjective", -alike
