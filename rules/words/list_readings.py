"""What becomes of a reading when a closed list holds its headword, or lacks it."""

from typing import Protocol

from lexicon.lexemes import Analysis
from lexicon.outcomes import Outcome
from lexicon.sources import INFERRED
from rules.words import evidence
from rules.words.ranks import Tier, obscurity, rank
from rules.words.rule import DOUBTFUL, Rule


class Judging(Protocol):
    """What this needs of a ruleset."""

    def judge(self, analysis: Analysis) -> Outcome: ...

    def rule_for(self, analysis: Analysis) -> Rule: ...

    def recommend(self, outcome: Outcome, kind: str) -> Outcome: ...


def follows_headword(ruleset: Judging, analysis: Analysis) -> bool:
    """Whether the rules ask no more of a reading than that its headword is a Czech word."""
    rule = ruleset.rule_for(analysis)
    is_open = rule.effect == "undecided" and rule.id == "unclassified"
    return is_open or rule.effect in ("allow", "")


def weigh_listed(ruleset: Judging, analysis: Analysis) -> Outcome:
    """It moves only what rests on open data, and only as far as a recommendation."""
    traits, tag, listed = analysis
    plain = ruleset.judge(Analysis(traits, tag))
    if plain.basis != "open-data" or plain.evidence == evidence.OVERRIDDEN:
        return plain
    if listed == "lacked":
        if plain.likely == "invalid":
            return plain
        tier, kind = Tier.UNLIKELY, evidence.LIST_LACKS
    else:
        if not plain.unsure or not follows_headword(ruleset, analysis):
            return plain
        sound = Analysis(traits._replace(strength="attested"), tag)
        if tag.strength == "doubtful" and ruleset.judge(sound).likely == "invalid":
            return plain
        is_inferred = INFERRED in traits.sources
        tier = Tier.WEAKLY_LIKELY if is_inferred else Tier.LIKELY
        kind = evidence.LIST_IMPLIES if is_inferred else evidence.LIST_HOLDS
    moved = plain._replace(rank=rank(tier, plain.basis, obscurity(analysis)), rule=DOUBTFUL)
    return ruleset.recommend(moved, kind)
