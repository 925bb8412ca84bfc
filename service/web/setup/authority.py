"""How official a ruleset's verdicts are in this home, and the next step to make them more so."""

from typing import Literal, NamedTuple

from lexicon.support.fields import show_lengths
from service.judge import Judge
from service.stores.committee.rulings import Rulings
from service.stores.host.members import Members
from service.stores.sources.dictionaries import Dictionaries
from service.stores.sources.lists import ClosedLists

NextStep = Literal["list", "dictionaries", "member", "rulings"]


class Authority(NamedTuple):
    listed: str  # the lengths that closed lists decide
    unlisted: str  # the lengths at which the rules name a list, but none is imported
    rulings: int
    pages: int
    fingerprint: str
    next_step: NextStep


def authority_of(judge: Judge, rules: str, *, online: bool) -> Authority:
    home, ruleset = judge.home, judge.ruleset(rules)
    listed = {length for name in ruleset.lineage for length in ClosedLists(home).covering(name)}
    unlisted = ruleset.list_lengths - listed
    lacking: dict[NextStep, bool] = {
        "list": bool(unlisted),
        "member": not Members(home).all(),
        "dictionaries": not online,
        "rulings": True,
    }
    return Authority(
        show_lengths(sorted(listed)),
        show_lengths(sorted(unlisted)),
        sum(len(Rulings(home).in_force(name)) for name in ruleset.lineage),
        Dictionaries(home).page_count(),
        judge.decider(ruleset).fingerprint,
        next(step for step, lacks in lacking.items() if lacks),
    )
