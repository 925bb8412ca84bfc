"""All that one ruleset can say, worded. static/pocket/judge.js looks it up."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Any

from lexicon.describe import describe, shown_strength, term
from lexicon.edition.lexeme_file import Profile
from lexicon.lexemes import Analysis, Reading
from lexicon.outcomes import Outcome
from lexicon.support.messages import Language
from rules.words import Decider, Verdict, evidence
from rules.words.abbreviations import is_abbreviation
from rules.words.verdict import reading_order
from service.judge import wording
from service.judge.headlines import Headline, WordedPlay, worded_play
from service.judge.wording import WordedVerdict
from service.web.pocket.numbering import Numbering, as_steps

Row = tuple[object, ...]


class Answers:
    """Rows point to each other, and to `texts`, by number."""

    def __init__(self, decider: Decider, language: Language, texts: Numbering[str]) -> None:
        self._decider, self._ruleset, self._language = decider, decider.ruleset, language
        self._texts = texts
        self._answers, self._readings = Numbering[Row](), Numbering[Row]()
        self._orders, self._headlines = Numbering[Any](), Numbering[Headline]()
        self._worded: dict[object, int] = {}

    def pack(self, profiles: Collection[Profile]) -> dict[str, Any]:
        decider, ruleset = self._decider, self._ruleset
        outcomes = Numbering[Outcome]({ruleset.not_found: 0})
        readings = ([n for _, _, n in self._readings_of(self._model(each))] for each in profiles)
        by_profile = {
            "outcome": [outcomes[ruleset.judge_profile(profile)] for profile in profiles],
            "readings": as_steps(readings),
            "isCommon": [*map(evidence.is_common_word, profiles)],
            "isKnown": [*map(evidence.is_known_word, profiles)],
        }
        kinds = evidence.kinds()
        outweighed = {
            outcome: outcomes[ruleset.recommend(outcome, evidence.OUTWEIGHED)]
            for outcome in list(outcomes)
            if outcome.unsure and kinds[outcome.evidence].weak
        }
        places = _places(outcomes)
        steps = [
            {
                "place": places[outcome],
                "outweighs": kinds[outcome.evidence].outweighs,
                "outweighed": outweighed.get(outcome),
                "firm": ruleset.rule(outcome.rule).firm,
            }
            for outcome in outcomes
        ]
        lengths = {0, *ruleset.list_lengths, *decider.listed_lengths}
        packed = {
            "id": ruleset.id,
            "title": ruleset.title[self._language],
            "fingerprint": decider.fingerprint,
            "spelling": [
                (pattern, self._answer(Verdict("", "", outcome, ruleset, decider)))
                for pattern, outcome in ruleset.spelling_tests()
            ],
            "profiles": by_profile,
            "abbreviations": [n for n, profile in enumerate(profiles) if is_abbreviation(profile)],
            "outcomes": steps,
            "lengths": {length: self._at_length(length, list(outcomes)) for length in lengths},
            "exceptions": dict(map(self._exception, decider.exceptions())),
            "listed": self._listed(),
        }
        places = _places(self._orders)
        orders = [places[key] for key in self._orders]
        # By columns, which compress far better than rows.
        tables = {"answers": list(self._answers), "readings": [*zip(*self._readings, strict=True)]}
        return packed | tables | {"orders": orders} | self._plays()

    def _plays(self) -> dict[str, Any]:
        """A play's wording, by its scope and by the set of its words' headlines, a bit for each."""
        known, worded = list(self._headlines), Numbering[WordedPlay]()
        sets = [
            [h for n, h in enumerate(known) if bits >> n & 1] for bits in range(2 ** len(known))
        ]
        plays = {
            scope: [
                worded[worded_play(each, self._ruleset, self._language, scope)] for each in sets
            ]
            for scope in ("word", "play", "tournament")
        }
        return {"plays": plays, "wordedPlays": [play._asdict() for play in worded]}

    def _at_length(self, length: int, outcomes: Sequence[Outcome]) -> list[list[int]]:
        """Each outcome's answer for a word off the list of this length, and for one on it."""
        return [
            [self._answer(self._decider.verdict_for(each, length, listed)) for each in outcomes]
            for listed in (False, True)[: 1 + (length in self._decider.admitting_lengths)]
        ]

    def _listed(self) -> dict[str, str]:
        """The listed words by their first three letters."""
        rests: dict[str, list[str]] = {}
        for word in self._decider.listed_words():
            rests.setdefault(word[:3], []).append(word[3:])
        return {start: f" {' '.join(words)} " for start, words in rests.items()}

    def _exception(self, verdict: Verdict) -> tuple[str, Row]:
        """Its answer; and its readings where the page could not find them itself."""
        readings = self._readings_of(verdict) if verdict.rulings else None
        return verdict.form, (self._answer(verdict), readings)

    def _answer(self, verdict: Verdict) -> int:
        notes = tuple(map(repr, verdict.notes))
        key = *self._decider.kinds_of([verdict]), notes
        if key not in self._worded:
            # Without its letters and readings it is worded alike for all words of its kind.
            model = verdict._replace(form="\0" * len(verdict.form), matches=(), rulings=())
            worded = WordedVerdict(model, self._language)
            headline, rule = worded.headline, self._ruleset.rule(verdict.rule)
            is_outright = verdict.basis in ("spelling", "ruling", "closed-list")
            texts = (
                *(model.verdict, model.likely, model.rule, model.evidence),
                headline.label(self._language),
                "" if worded.leads_with_rule else worded.grounds,
                worded.doubt,
                rule.explanation(self._language),
                rule.clause,
                worded.authority if is_outright else "",
                "\n".join(worded.remarks),
            )
            plain = (
                *(model.provisional, model.unsure, model.may_be_misspelt),
                *(wording.cites_reading(model), self._headlines[headline], headline.place),
                *(worded.leads_with_rule, wording.may_lack_diacritics(model)),
                verdict.basis == "open-data",
                verdict.outcome.evidence in evidence.BY_LIST,
            )
            self._worded[key] = self._answers[*map(self._texts.__getitem__, texts), *plain]
        return self._worded[key]

    def _model(self, profile: Profile) -> Verdict:
        outcome, matches = self._ruleset.judge_profile(profile), [("", "{base}", profile)]
        return Verdict("", "", outcome, self._ruleset, self._decider, matches)

    def _readings_of(self, verdict: Verdict) -> list[tuple[str, str, int]]:
        """A row for each headword and outcome, with all the forms that the word is there."""
        judged = sorted(verdict.judged(), key=reading_order)
        rows = []
        for _, run in groupby(judged, lambda pair: (pair[0].lemma, pair[0].base, pair[1])):
            pairs = list(run)
            reading, outcome = pairs[0]
            row = self._reading(verdict, reading, outcome, [each.analysis for each, _ in pairs])
            rows.append((reading.lemma, reading.base, self._readings[row]))
        return rows

    def _reading(
        self, verdict: Verdict, reading: Reading, outcome: Outcome, analyses: list[Analysis]
    ) -> Row:
        language, ruleset = self._language, self._ruleset
        rule = wording.rule_met(ruleset, reading.analysis, outcome)
        alone = verdict._replace(outcome=outcome)
        texts = (
            outcome.verdict,
            Headline(outcome.verdict, "").label(language),
            wording.kind_of(reading, language),
            wording.kind_of(reading._replace(base=""), language),
            "; ".join(dict.fromkeys(describe(each, language) for each in analyses)),
            term("strength", shown_strength(reading.analysis), language),
            rule.explanation(language),
            rule.clause,
            WordedVerdict(alone, language).authority,
        )
        flags = (
            evidence.kinds()[outcome.evidence].outweighs,
            ruleset.overrides(reading.analysis.traits),
            outcome.likely == "invalid" and verdict.forbids(reading, outcome),
        )
        order = self._orders[reading_order((reading, outcome))]
        return *map(self._texts.__getitem__, texts), order, *flags


def _places(keys: Iterable[Any]) -> dict[Any, int]:
    return {key: place for place, key in enumerate(sorted(keys))}
