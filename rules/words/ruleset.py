"""A ruleset: an ordered list of rules, of which the first that fits a reading decides it."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, compress, count
from operator import itemgetter, not_
from typing import Any

from lexicon.edition.lexeme_file import Match, Profile
from lexicon.entries import NOT_IN_ENTRY
from lexicon.lexemes import Analysis, Traits
from lexicon.outcomes import Basis, Likely, Outcome
from rules.tiles import TileSet
from rules.words import evidence
from rules.words.conditions import Fact, any_holds, facts_in
from rules.words.fingerprint import ruleset_code
from rules.words.list_readings import weigh_listed
from rules.words.ranks import MAX_RULES, Tier, obscurity, rank
from rules.words.rule import (
    ABSENT,
    DOUBTFUL,
    HEADWORD,
    NO_TILE,
    NOT_FOUND,
    NOT_LETTERS,
    RULING,
    TOO_SHORT,
    Rule,
)
from rules.words.tag_groups import TagGroups

_PROFILE = itemgetter(2)
_STYLES = frozenset(
    ("label", style) for style in ("obsolete", "rare", "dialect", "vulgar", "argot", "incorrect")
)


class Ruleset:
    def __init__(self, settings: Mapping[str, Any], rules: Sequence[Rule], tile_set: TileSet):
        self.settings = settings
        self.tile_set = tile_set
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
        self.decide: bool = settings["decide"]
        self.other_list: str = settings["other_list"]  # the ruleset whose list is evidence here
        # The ids whose rulings and lists count, from the farthest ancestor to its own.
        self.lineage: tuple[str, ...] = tuple(settings["lineage"])
        # Those that it would follow, if its file did not leave `inherit` unsaid.
        self.passed_over: tuple[str, ...] = tuple(settings["passed_over"])
        self.extended = frozenset[str](settings.get("extended", ()))  # followed or not
        self.has_id: bool = settings.get("has_id", True)  # if not, its file's name gives it
        # The edition stores its verdicts under the first code, which leaves `decide` out.
        self.stored_as = ruleset_code({**settings, "decide": False}, tile_set)
        self.fingerprint = self.stored_as + "+decide" * self.decide
        self._positions = {rule.id: position for position, rule in enumerate(rules)}
        choices = set(chain(*(each for rule in rules for each in rule.when + rule.unless)))
        self.asked_facts = frozenset[Fact]().union(*choices)
        self._like = cache(TagGroups(choices | evidence.asked_choices()).group_of)
        allowed = chain.from_iterable(rule.when for rule in rules if rule.effect == "allow")
        self._allows_modern = any(("label", "modern") in each for each in chain(*allowed))
        # Readings differ mostly in what no rule asks about, so few need the rules run on them.
        self._first_for = cache(self._find_first)
        self._outcome = cache(self._decided)
        self._unsure = cache(self._recommended)
        self._judged: dict[tuple[Traits, Hashable], Outcome] = {}
        letters = "".join(sorted({letter for tile in self.tile_set.points for letter in tile}))
        self._surely_spelt = re.compile(f"[{letters}]{{{2 * self.min_tiles},}}").fullmatch
        self.named: dict[str, Outcome] = {
            word: self.outright("valid" if rule.effect == "allow" else "invalid", rule.id, "ruling")
            for rule in reversed(rules)
            for word in rule.words
        }
        self.not_found = self._unsure(
            rank(Tier.NOTHING), NOT_FOUND, "open-data", evidence.NO_SOURCE
        )

    def rule(self, rule_id: str) -> Rule:
        return self.rules[self._positions[rule_id]]

    def has(self, rule_id: str) -> bool:
        return rule_id in self._positions

    def misspelling(self, form: str) -> Outcome | None:
        """Why the letters alone rule a form out, if they do."""
        if self._surely_spelt(form):
            return None
        if form and not form.isalpha():
            return self.outright("invalid", NOT_LETTERS, "spelling")
        tiles = self.tile_set.split(form)
        if len(tiles) < self.min_tiles:
            return self.outright("invalid", TOO_SHORT, "spelling")
        if not self.tile_set.any_letter and not set(tiles) <= set(self.tile_set.points):
            return self.outright("invalid", NO_TILE, "spelling")
        return None

    def spelling_tests(self) -> list[tuple[str, Outcome]]:
        """`misspelling` for a browser: the first of these JavaScript patterns that fits decides."""
        tiles = self.tile_set.points
        tile = "ch|(?!ch){}" if "ch" in tiles else "{}"
        letters = f"[{''.join(sorted(letter for letter in tiles if letter != 'ch'))}]"
        tests = {
            NOT_LETTERS: r"\P{L}",
            TOO_SHORT: f"^({tile.format('.')}){{0,{self.min_tiles - 1}}}$",
            NO_TILE: "" if self.tile_set.any_letter else f"^(?!({tile.format(letters)})*$)",
        }
        return [
            (test, self.outright("invalid", r, "spelling")) for r, test in tests.items() if test
        ]

    def outcome(self, form: str, of_readings: Iterable[Outcome]) -> Outcome:
        """What the words alone say of a form: its spelling decides, or else its best reading."""
        return self.misspelling(form) or self.best(list(of_readings))

    def best(self, outcomes: Sequence[Outcome]) -> Outcome:
        """The lowest in rank, unless it is weak and a well-attested reading speaks against it."""
        best = min(outcomes, default=self.not_found)
        if best.unsure and len(outcomes) > 1:
            kinds = evidence.kinds()
            if kinds[best.evidence].weak and any(kinds[o.evidence].outweighs for o in outcomes):
                return self.recommend(best, evidence.OUTWEIGHED)
        return best

    def recommend(self, outcome: Outcome, kind: str) -> Outcome:
        """The same unsure outcome, on other evidence."""
        return self._unsure(outcome.rank, outcome.rule, outcome.basis, kind)

    def outcomes(self, forms: Sequence[str], found: Iterable[Sequence[Match]]) -> list[Outcome]:
        """`outcome` for many forms. Most have plain letters and one profile that was met before."""
        key, judge = self.fingerprint, self.judge_profile
        outcomes = [
            (len(matches) == 1 and matches[0][2].outcomes.get(key))
            or self.best([*map(judge, map(_PROFILE, matches))])
            for matches in found
        ]
        for place in compress(count(), map(not_, map(self._surely_spelt, forms))):
            outcomes[place] = self.misspelling(forms[place]) or outcomes[place]
        return outcomes

    def judge_profile(self, profile: Profile) -> Outcome:
        """The best outcome that a form has within one lexeme."""
        if (outcome := profile.outcomes.get(self.fingerprint)) is None:
            outcome = self.best(list(map(self.judge, profile.analyses)))
            profile.outcomes[self.fingerprint] = outcome
        return outcome

    def judge(self, analysis: Analysis) -> Outcome:
        """One reading's outcome."""
        if analysis.listed:
            return weigh_listed(self, analysis)
        key = analysis.traits, self._like(analysis.tag)
        if (outcome := self._judged.get(key)) is None:
            outcome = self._judged[key] = self._weigh(analysis)
        return outcome

    def overrides(self, traits: Traits) -> bool:
        """Whether one of this ruleset's dictionaries has spoken in place of these sources."""
        official = self.official
        return official.isdisjoint(traits.sources) and not official.isdisjoint(traits.replaced_by)

    def _weigh(self, analysis: Analysis) -> Outcome:
        traits = analysis.traits
        rule = self.rule_for(analysis)
        named = self.rulebook in traits.sources
        official = not self.official.isdisjoint(traits.sources)
        basis: Basis = "dictionary" if official else "open-data"
        doubtful = analysis.strength == "doubtful"
        obscure = obscurity(analysis)

        def decided(tier: Tier, verdict: Likely, rule: str, basis: Basis = basis) -> Outcome:
            thin = verdict == "invalid" and evidence.witnesses(traits.sources) < 2
            return self._outcome(tier, verdict, rule, basis, obscure, thin)

        def unsure(rule: str, kind: str, tier: Tier | None = None) -> Outcome:
            likely = Tier.WEAKLY_LIKELY if evidence.kinds()[kind].weak else Tier.LIKELY
            tier = tier or (likely if evidence.kinds()[kind].likely == "valid" else Tier.UNLIKELY)
            return self._unsure(
                rank(tier, basis, obscure, self._positions[rule]), rule, basis, kind
            )

        if rule.effect == "forbid" and rule.firm:
            return decided(Tier.FIRM, "invalid", rule.id)
        if self.overrides(traits):
            return unsure(DOUBTFUL, evidence.OVERRIDDEN, Tier.WEAK)
        if rule.effect == "forbid" and official and not named and self._is_one_opinion(analysis):
            return unsure(rule.id, evidence.kind_of(analysis, rule.id, rule.effect))
        if rule.effect == "forbid":
            if doubtful or (rule.picks_forms and evidence.is_thin(traits.sources)):
                return unsure(DOUBTFUL, evidence.WEAKLY_FORBIDDEN, Tier.WEAK)
            tier = Tier.NAMED_INVALID if named and not rule.picks_forms else Tier.INVALID
            return decided(tier, "invalid", rule.id)
        if lacking := self._lacking(traits, rule, official):
            tier = Tier.NAMED_INVALID if named else Tier.INVALID
            return decided(tier, "invalid", lacking, "dictionary")
        if rule.effect in ("needs-listing", "undecided"):
            return unsure(rule.id, evidence.kind_of(analysis, rule.id, rule.effect))
        if NOT_IN_ENTRY in analysis.labels and not doubtful:
            return unsure(DOUBTFUL, NOT_IN_ENTRY)
        if doubtful:
            return unsure(DOUBTFUL, evidence.kind_of(analysis, DOUBTFUL, "allow"))
        return decided(Tier.NAMED_VALID if named else Tier.VALID, "valid", rule.id)

    def judge_ruled(self, analysis: Analysis, admitted: bool) -> Outcome:
        """`judge`, where a committee has ruled on the headword. Rules on forms still hold."""
        if not admitted:
            return self._outcome(Tier.INVALID, "invalid", RULING, "ruling")
        rule = self.rule_for(analysis, forms_only=True)
        if rule.effect in ("allow", "") and analysis.tag.strength != "doubtful":
            return self.outright("valid", RULING, "ruling")
        if rule.effect == "forbid":
            return self._outcome(Tier.INVALID, "invalid", rule.id, "ruling")
        return self.judge(analysis)

    def outright(self, verdict: Likely, rule: str, basis: Basis) -> Outcome:
        return self._outcome(Tier.OUTRIGHT, verdict, rule, basis)

    def rule_for(self, analysis: Analysis, *, forms_only: bool = False) -> Rule:
        """The first that fits."""
        return self._first_for(self.asked_facts & facts_in(analysis), forms_only)

    def rule_for_facts(self, facts: frozenset[Fact]) -> Rule:
        """The same for a reading of which nothing else is known."""
        return self._first_for(self.asked_facts & facts, False)

    def _find_first(self, facts: frozenset[Fact], forms_only: bool) -> Rule:
        for rule in self.rules:
            fits = any_holds(rule.when, facts) and not any_holds(rule.unless, facts)
            if fits and (not forms_only or rule.picks_forms):
                return rule
        return self.rule(HEADWORD)

    def _is_one_opinion(self, analysis: Analysis) -> bool:
        """Whether only a label of style bans it, which another dictionary may not share."""
        facts = self.asked_facts & facts_in(analysis)
        unlabelled = self._first_for(facts - _STYLES, False)
        return len(self.dictionaries) > 1 and unlabelled.effect != "forbid"

    def _lacking(self, traits: Traits, rule: Rule, official: bool) -> str:
        """The rule that a word fails because every dictionary that could list it does not."""
        if not self.absence_decides or not self.dictionaries:
            return ""
        if rule.effect == "needs-listing" and self.dictionaries <= traits.unlisted_in:
            return rule.id
        if self._allows_modern and "modern" in traits.labels and rule.effect in ("allow", ""):
            return ""  # the dictionaries are too old to have it, which is why it is allowed
        return ABSENT if not official and self.dictionaries <= traits.absent_from else ""

    def _decided(
        self,
        tier: Tier,
        verdict: Likely,
        rule: str,
        basis: Basis,
        obscure: int = 0,
        thin: bool = False,
    ) -> Outcome:
        # Of two refusals the later rule is the better reason: that reading came nearer to passing.
        position = self._positions[rule]
        order = MAX_RULES - 1 - position if verdict == "invalid" else position
        forbidden = evidence.THINLY_FORBIDDEN if thin else evidence.FORBIDDEN
        on_open_data = evidence.ATTESTED if verdict == "valid" else forbidden
        kind = on_open_data if basis == "open-data" else basis
        return Outcome(
            rank(tier, basis, obscure, order), verdict, rule, basis, verdict, kind, False
        )

    def _recommended(self, rank: int, rule: str, basis: Basis, kind: str) -> Outcome:
        likely = evidence.kinds()[kind].likely
        return Outcome(rank, likely if self.decide else "unknown", rule, basis, likely, kind, True)
