"""What has become of rulings, by the verdicts on their forms."""

from collections.abc import Iterator, Sequence
from itertools import chain

from lexicon.alphabet import sort_key
from rules.words import Decider, Verdict
from rules.words.rulings import Ruling


def verdicts_of(decider: Decider, rulings: Sequence[Ruling]) -> Iterator[list[Verdict]]:
    """For each ruling, those on the forms that it bears on, in Czech order."""
    forms = [sorted(decider.forms_ruled([one]), key=sort_key) for one in rulings]
    verdicts = {each.form: each for each in decider.decide_all({*chain.from_iterable(forms)})}
    return ([verdicts[form] for form in its] for its in forms)


def is_as_meant(verdict: Verdict, ruling: Ruling) -> bool:
    return (verdict.verdict == "valid") == (ruling.decision == "admit")


def overrules(verdict: Verdict, ruling: Ruling) -> bool:
    """Whether another ruling or a house rule says the opposite. A case or a homonym does not."""
    if is_as_meant(verdict, ruling):
        return False
    if verdict.ruling:
        return verdict.ruling.decision != ruling.decision
    rule = verdict.ruleset.rule(verdict.rule)
    return rule.firm or verdict.form in rule.words or verdict.basis == "spelling"


def stands(verdicts: Sequence[Verdict], ruling: Ruling) -> bool:
    """Whether it gives some form its verdict, or at least agrees with them all."""
    agreeing = [each for each in verdicts if is_as_meant(each, ruling)]
    return len(agreeing) == len(verdicts) or any(each.ruling == ruling for each in agreeing)
