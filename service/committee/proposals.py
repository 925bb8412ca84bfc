"""Proposals that a ruling has settled without being made for them.

Storing a ruling answers the proposals of its own ruleset. It cannot see those of a ruleset that
inherits it, the forms of an imported headword, or a proposal that comes later.
"""

from collections import defaultdict

from rules.words.rulings import Ruling
from service.committee.overruled import is_as_meant
from service.judge import Judge
from service.stores.committee.rulesets import readable_rulesets
from service.stores.committee.rulings import Proposal, Rulings


def waiting(judge: Judge) -> list[Proposal]:
    """The queue without those that are settled. It stores nothing."""
    queue = Rulings(judge.home).queue()
    settled = _settled(judge, queue)
    return [one for one in queue if one.id not in settled]


def close_settled(judge: Judge) -> None:
    """Move them from the queue to the settled ones, each with its ruling."""
    rulings = Rulings(judge.home)
    if settled := _settled(judge, rulings.queue()):
        rulings.answer(settled)


def _settled(judge: Judge, queue: list[Proposal]) -> dict[int, Ruling]:
    """By the proposal's id. One that asks to reverse an earlier ruling still waits."""
    by_ruleset = defaultdict(list)
    for proposal in queue:
        by_ruleset[proposal.ruleset].append(proposal)
    settled = {}
    for ruleset in readable_rulesets(judge.home).values() if queue else ():
        if proposals := by_ruleset.pop(ruleset.id, None):
            verdicts = judge.check_many([one.word for one in proposals], ruleset)
            for one, verdict in zip(proposals, verdicts, strict=True):
                if not (ruling := verdict.ruling) or not is_as_meant(verdict, ruling):
                    continue
                if ruling.decision == one.decision or ruling.made_at > one.proposed_at:
                    settled[one.id] = ruling
    return settled
