"""Another game's closed list as evidence: Blex says much of what SSJČ has."""

from collections.abc import Mapping
from typing import NamedTuple

from lexicon.support.messages import Message
from rules.words import evidence
from rules.words.lists import ClosedList
from rules.words.rule import NOT_FOUND
from rules.words.ruleset import Ruleset
from rules.words.verdict import Verdict


class OtherList(NamedTuple):
    ruleset: Ruleset  # the one that it was imported for
    covering: Mapping[int, ClosedList]

    def weigh(self, verdict: Verdict, listed: bool) -> Verdict:
        """It moves a recommendation. A decided verdict that it disagrees with only gets a note."""
        agrees = listed == (verdict.likely == "valid")
        if verdict.basis not in ("open-data", "dictionary") or (listed and self._explains(verdict)):
            return verdict
        if verdict.unsure and (listed or not agrees or verdict.rule == NOT_FOUND):
            kind = evidence.ON_OTHER_LIST if listed else evidence.OFF_OTHER_LIST
            return verdict._replace(outcome=verdict.ruleset.recommend(verdict.outcome, kind))
        if agrees or verdict.basis == "dictionary":
            return verdict
        key = "verdict.other_list_has" if listed else "verdict.other_list_lacks"
        return verdict._replace(notes=(Message(key, name=self.covering[len(verdict.form)].name),))

    def _explains(self, verdict: Verdict) -> bool:
        """Whether the other game lets a reading pass that ours restricts: otcův, ses, blog."""
        for _, _, profile in verdict.matches:
            for analysis in profile.analyses:
                ours, theirs = verdict.ruleset.rule_for(analysis), self.ruleset.rule_for(analysis)
                differs = theirs.effect not in ("forbid", ours.effect)
                if ours.firm or (differs and ours.effect not in ("allow", "")):
                    return True
        return False
