"""How many words house rules gain and lose, without judging millions of forms one by one.

Forms with the same profiles get the same verdict, so one question answers for all of them.
Only those that are ruled on, or that a spelling rule could object to, are asked singly.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lexicon.edition import Edition, counts
from lexicon.edition.lexeme_file import Profile
from lexicon.lexemes import Analysis
from lexicon.support.batches import batches
from rules.words import Decider, Ruleset, Verdict, house_rules
from rules.words.conditions import facts_in
from rules.words.loading import extended
from service.judge import Judge

_BATCH = 20_000
_Profiles = tuple[Profile, ...]


class Balance(NamedTuple):
    gained: int
    lost: int


class _Kind(NamedTuple):
    profiles: _Profiles
    length: int  # counts.OTHER_LENGTH where no list cares
    listed: bool


class _Census:
    """Of one decider's forms. It does not hold the decider, so that both can be freed."""

    def __init__(self, parent: Decider, edition: Edition) -> None:
        self.balances: dict[frozenset[str], Balance] = {}
        likeness = parent.likeness()
        readings = counts.readings_by_profile(edition, parent.listed_lengths)
        widest = parent.under(_child(parent.ruleset, house_rules.usual()))
        ruleset = widest.ruleset
        letters = set("".join(ruleset.tile_set.points))
        listed = likeness.listed
        amended = widest.amended_forms() | parent.list_evidence.forms_spoken_of()
        odd = counts.oddly_spelt_forms(edition, letters, 2 * ruleset.min_tiles)
        self._misspelt = set(filter(ruleset.misspelling, chain(odd, listed, amended)))
        singles = self._misspelt | amended
        self._singles = {each.form: _profiles(each) for each in parent.decide_all(singles)}
        self._kinds: Counter[_Kind] = Counter()
        for batch in batches({*counts.shared_forms(edition), *listed, *singles}, _BATCH):
            found = edition.matches(batch)
            for form, (length, is_listed) in zip(batch, likeness.keys(batch), strict=True):
                profiles = tuple(profile for _, _, profile in found.get(form, ()))
                for profile in profiles:
                    readings[profile, length] -= 1
                if form not in singles:
                    self._kinds[_Kind(profiles, length, is_listed)] += 1
        for (profile, length), count in readings.items():
            if count and length not in parent.lists:  # there a form off the list stays out
                self._kinds[_Kind((profile,), length, False)] += count
        self._profiles = set(chain(*self._singles.values(), *(k.profiles for k in self._kinds)))
        alike = defaultdict(list)
        asked = ruleset.asked_facts | parent.ruleset.asked_facts
        for profile in self._profiles:
            for analysis in profile.analyses:
                alike[asked & facts_in(analysis)].append((analysis, profile))
        # No rule can tell the readings of one group apart.
        self._groups = [(each[0][0], {profile for _, profile in each}) for each in alike.values()]

    def balance(self, parent: Decider, child: Decider) -> Balance:
        changes: Counter[tuple[bool, bool]] = Counter()
        for before, after, count in self._compared(parent, child):
            changes[before.verdict == "valid", after.verdict == "valid"] += count
        # The profiles outlive this ruleset, which may never be asked again.
        for profile in self._profiles:
            profile.outcomes.pop(child.ruleset.fingerprint, None)
        return Balance(changes[False, True], changes[True, False])

    def _compared(self, parent: Decider, child: Decider) -> Iterator[tuple[Verdict, Verdict, int]]:
        old, new = parent.ruleset, child.ruleset
        touched = self._touched(old, new)
        for kind, count in self._kinds.items():
            if not touched.isdisjoint(kind.profiles):
                yield _supposed(parent, kind), _supposed(child, kind), count
        other_spelling = self._misspelt if old.min_tiles != new.min_tiles else ()
        asked = [
            form
            for form, profiles in self._singles.items()
            if old.decide != new.decide
            or form in other_spelling
            or not touched.isdisjoint(profiles)
        ]
        for before, after in zip(parent.decide_all(asked), child.decide_all(asked), strict=True):
            yield before, after, 1

    def _touched(self, old: Ruleset, new: Ruleset) -> set[Profile]:
        """Those that the two could judge otherwise."""
        touched: set[Profile] = set()
        for analysis, profiles in self._groups:
            if _rules_for(old, analysis) != _rules_for(new, analysis):
                touched |= profiles
        if old.decide != new.decide:
            touched.update(each for each in self._profiles if old.judge_profile(each).unsure)
        return touched


_censuses: WeakKeyDictionary[Decider, _Census] = WeakKeyDictionary()


def balance_of(judge: Judge, parent: str, ticked: Collection[str]) -> Balance:
    """What these house rules do to the parent's valid words. For one thread at a time."""
    decider, key = judge.decider(parent), frozenset(ticked)
    if decider not in _censuses:
        _censuses[decider] = _Census(decider, judge.edition)
    census = _censuses[decider]
    if key not in census.balances:
        census.balances[key] = census.balance(decider, decider.under(_child(decider.ruleset, key)))
    return census.balances[key]


def _child(parent: Ruleset, ticked: Collection[str]) -> Ruleset:
    return extended(parent, {"id": "", **house_rules.file_part(parent, ticked)})


def _profiles(verdict: Verdict) -> _Profiles:
    return tuple(profile for _, _, profile in verdict.matches)


def _supposed(decider: Decider, kind: _Kind) -> Verdict:
    ruleset = decider.ruleset
    outcome = ruleset.best([*map(ruleset.judge_profile, kind.profiles)])
    return decider.verdict_for(outcome, kind.length, kind.listed)


def _rules_for(ruleset: Ruleset, analysis: Analysis) -> list[str]:
    """As it stands, and where its headword is admitted. All rules that allow are alike."""
    both = ruleset.rule_for(analysis), ruleset.rule_for(analysis, forms_only=True)
    return ["" if rule.effect in ("allow", "") else rule.id for rule in both]
