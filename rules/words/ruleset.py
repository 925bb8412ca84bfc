"""A ruleset: an ordered list of rules, of which the first that fits a reading decides it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from lexicon.edition.lexeme_file import Match, Profile
from lexicon.lexemes import Analysis, Traits
from lexicon.outcomes import Basis, Likely, Outcome
from lexicon.support.messages import Language
from rules.tiles import load_tile_set
from rules.words import evidence
from rules.words.conditions import FORM_KEYS, Condition, Fact, any_holds, facts_of

Effect = Literal["allow", "forbid", "needs-listing", "undecided"]
MAX_RULES = 500
# Part of every fingerprint. Raise it when this package would give a form another outcome.
LOGIC_VERSION = 2

# Rules that the code applies itself. A ruleset words them, but cannot drop them.
NOT_LETTERS, TOO_SHORT, NO_TILE = "not-letters", "too-short", "no-tile"
RULING, CLOSED_LIST = "ruling", "closed-list"
ABSENT, DOUBTFUL, NOT_FOUND, HEADWORD = "not-in-dictionary", "doubtful", "not-found", "headword"
FIXED = (
    NOT_LETTERS,
    TOO_SHORT,
    NO_TILE,
    RULING,
    CLOSED_LIST,
    ABSENT,
    DOUBTFUL,
    NOT_FOUND,
    HEADWORD,
)


class Rule(NamedTuple):
    id: str
    clause: str
    cs: str
    en: str
    effect: Effect | Literal[""] = ""  # empty on a fixed rule
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()
    words: frozenset[str] = frozenset()  # spellings that it decides outright

    def explanation(self, language: Language) -> str:
        return self.cs if language == "cs" else self.en

    @property
    def picks_forms(self) -> bool:
        keys = {key for condition in self.when for facts in condition for key, _ in facts}
        return not keys.isdisjoint(FORM_KEYS)


class _Tier(IntEnum):
    """Which of a form's readings speaks for it, best first."""

    OUTRIGHT = 0  # the spelling, a ruling or a list: readings are not asked
    NAMED_VALID = 1  # the rulebook's own word on this spelling
    NAMED_INVALID = 2
    VALID = 3
    UNDECIDED = 4
    INVALID = 5
    WEAK = 6  # a doubtful reading convicts no word, and neither does one that is overridden
    NOTHING = 7


_BASES: tuple[Basis, ...] = ("spelling", "ruling", "closed-list", "dictionary", "open-data")
_PROFILE = itemgetter(2)


class Ruleset:
    def __init__(self, settings: Mapping[str, Any], rules: Sequence[Rule], fingerprint: str):
        self.id: str = settings["id"]
        self.title: Mapping[str, str] = settings["title"]
        self.tiles: str = settings["tiles"]
        self.min_tiles: int = settings["min_tiles"]
        self.rulebook: str = settings["rulebook"]
        self.dictionaries = frozenset[str](settings["dictionaries"])
        self.official = self.dictionaries | {self.rulebook}  # the sources whose word counts
        self.absence_decides: bool = settings["absence_decides"]
        self.advice: bool = settings["advice"]
        self.list_lengths = frozenset[int](settings["list_lengths"])
        self.rules = tuple(rules)
        self.fingerprint = fingerprint
        self._positions = {rule.id: position for position, rule in enumerate(rules)}
        conditions = (each for rule in rules for each in (*rule.when, *rule.unless))
        self._asked_facts = frozenset[Fact]().union(*chain.from_iterable(conditions))
        # Readings differ mostly in what no rule asks about, so few need the rules run on them.
        self._first_for = cache(self._find_first)
        self._outcome = cache(self._decided)
        self._open = cache(self._recommended)
        self._judged: dict[Analysis, Outcome] = {}
        self._tile_set = load_tile_set(self.tiles)
        letters = "".join(sorted({letter for tile in self._tile_set.points for letter in tile}))
        self._surely_spelt = re.compile(f"[{letters}]{{{2 * self.min_tiles},}}").fullmatch
        self.named: dict[str, Outcome] = {
            word: self.outright("valid" if rule.effect == "allow" else "invalid", rule.id, "ruling")
            for rule in reversed(rules)
            for word in rule.words
        }
        self.not_found = self._open(_Tier.NOTHING, NOT_FOUND, "open-data", evidence.NO_SOURCE)

    def rule(self, rule_id: str) -> Rule:
        return self.rules[self._positions[rule_id]]

    def misspelling(self, form: str) -> Outcome | None:
        """Why the letters alone rule a form out, if they do."""
        if self._surely_spelt(form):
            return None
        if form and not form.isalpha():
            return self.outright("invalid", NOT_LETTERS, "spelling")
        tiles = self._tile_set.split(form)
        if len(tiles) < self.min_tiles:
            return self.outright("invalid", TOO_SHORT, "spelling")
        if not self._tile_set.any_letter and not set(tiles) <= set(self._tile_set.points):
            return self.outright("invalid", NO_TILE, "spelling")
        return None

    def outcome(self, form: str, of_readings: Iterable[Outcome]) -> Outcome:
        """What the words alone say of a form: its spelling decides, or else its best reading."""
        return self.misspelling(form) or min(of_readings, default=self.not_found)

    def outcomes(self, forms: Sequence[str], found: Iterable[Sequence[Match]]) -> list[Outcome]:
        """`outcome` for many forms. Most have plain letters and one profile that was met before."""
        key, judge, is_plain = self.fingerprint, self.judge_profile, self._surely_spelt
        return [
            (len(matches) == 1 and is_plain(form) and matches[0][2].outcomes.get(key))
            or self.outcome(form, map(judge, map(_PROFILE, matches)))
            for form, matches in zip(forms, found, strict=True)
        ]

    def judge_profile(self, profile: Profile) -> Outcome:
        """The best outcome that a form has within one lexeme."""
        if (outcome := profile.outcomes.get(self.fingerprint)) is None:
            outcome = profile.outcomes[self.fingerprint] = min(map(self.judge, profile.analyses))
        return outcome

    def judge(self, analysis: Analysis) -> Outcome:
        """One reading's outcome."""
        if (outcome := self._judged.get(analysis)) is None:
            outcome = self._judged[analysis] = self._weigh(analysis)
        return outcome

    def may_overrule(self, outcome: Outcome) -> bool:
        """Whether a reading's outcome refuses a form that another reading would admit."""
        return outcome.verdict != "valid" and outcome.rank < _rank(_Tier.VALID, _BASES[0])

    def overrides(self, traits: Traits) -> bool:
        """Whether one of this ruleset's dictionaries has spoken in place of these sources."""
        official = self.official
        return official.isdisjoint(traits.sources) and not official.isdisjoint(traits.replaced_by)

    def _weigh(self, analysis: Analysis) -> Outcome:
        traits = analysis.traits
        rule = self._first_fitting(analysis)
        named = self.rulebook in traits.sources
        official = not self.official.isdisjoint(traits.sources)
        basis: Basis = "dictionary" if official else "open-data"
        if self.overrides(traits):
            return self._open(_Tier.WEAK, DOUBTFUL, basis, evidence.OVERRIDDEN)
        doubtful = "doubtful" in (traits.strength, analysis.tag.strength)
        if rule.effect == "forbid":
            if doubtful:
                return self._open(_Tier.WEAK, DOUBTFUL, basis, evidence.WEAKLY_FORBIDDEN)
            tier = _Tier.NAMED_INVALID if named and not rule.picks_forms else _Tier.INVALID
            return self._outcome(tier, "invalid", rule.id, basis)
        if lacking := self._lacking(traits, rule, official):
            tier = _Tier.NAMED_INVALID if named else _Tier.INVALID
            return self._outcome(tier, "invalid", lacking, "dictionary")
        if rule.effect in ("needs-listing", "undecided"):
            return self._open(
                _Tier.UNDECIDED, rule.id, basis, evidence.kind_of(analysis, rule.id, rule.effect)
            )
        if doubtful:
            return self._open(
                _Tier.UNDECIDED, DOUBTFUL, basis, evidence.kind_of(analysis, DOUBTFUL, rule.effect)
            )
        return self._outcome(_Tier.NAMED_VALID if named else _Tier.VALID, "valid", rule.id, basis)

    def judge_ruled(self, analysis: Analysis, admitted: bool) -> Outcome:
        """`judge`, where a committee has ruled on the headword. Rules on forms still hold."""
        if not admitted:
            return self._outcome(_Tier.INVALID, "invalid", RULING, "ruling")
        rule = self._first_fitting(analysis, forms_only=True)
        if rule.effect in ("allow", "") and analysis.tag.strength != "doubtful":
            return self.outright("valid", RULING, "ruling")
        if rule.effect == "forbid":
            return self._outcome(_Tier.INVALID, "invalid", rule.id, "ruling")
        return self.judge(analysis)

    def outright(self, verdict: Likely, rule: str, basis: Basis) -> Outcome:
        return self._outcome(_Tier.OUTRIGHT, verdict, rule, basis)

    def _first_fitting(self, analysis: Analysis, *, forms_only: bool = False) -> Rule:
        facts = facts_of(analysis.features, analysis.traits.derivation, analysis.labels)
        return self._first_for(self._asked_facts & facts, forms_only)

    def _find_first(self, facts: frozenset[Fact], forms_only: bool) -> Rule:
        for rule in self.rules:
            fits = any_holds(rule.when, facts) and not any_holds(rule.unless, facts)
            if fits and (not forms_only or rule.picks_forms):
                return rule
        return self.rule(HEADWORD)

    def _lacking(self, traits: Traits, rule: Rule, official: bool) -> str:
        """The rule that a word fails because every dictionary that could list it does not."""
        if not self.absence_decides or not self.dictionaries:
            return ""
        if rule.effect == "needs-listing" and self.dictionaries <= traits.unlisted_in:
            return rule.id
        return ABSENT if not official and self.dictionaries <= traits.absent_from else ""

    def _decided(self, tier: _Tier, verdict: Likely, rule: str, basis: Basis) -> Outcome:
        # Of two refusals the later rule is the better reason: that reading came nearer to passing.
        position = self._positions[rule]
        order = MAX_RULES - 1 - position if verdict == "invalid" else position
        on_open_data = evidence.ATTESTED if verdict == "valid" else evidence.FORBIDDEN
        kind = on_open_data if basis == "open-data" else basis
        return Outcome(_rank(tier, basis) + order, verdict, rule, basis, verdict, kind, False)

    def _recommended(self, tier: _Tier, rule: str, basis: Basis, kind: str) -> Outcome:
        likely = evidence.kinds()[kind].likely
        rank = _rank(tier, basis) + self._positions[rule]
        return Outcome(rank, "unknown", rule, basis, likely, kind, True)


def _rank(tier: _Tier, basis: Basis) -> int:
    return (tier * len(_BASES) + _BASES.index(basis)) * MAX_RULES
