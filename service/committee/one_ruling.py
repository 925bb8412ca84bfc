"""Making one ruling: the same checks at a terminal and on a page, and then the store."""

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import Ruleset
from rules.words.rulings import Ruling
from service.committee.effects import Effect, effect_of
from service.committee.headwords import check_headword, check_spelling
from service.judge import Judge
from service.stores.committee.rulings import Proposal, Rulings


def preview(
    judge: Judge,
    ruleset: Ruleset,
    ruling: Ruling,
    proposal: Proposal | None = None,
    *,
    homonym: bool = False,
) -> Effect:
    """What a draft would change. An error if it cannot work, or leaves the proposal unanswered."""
    check_spelling(ruleset, ruling)
    check_headword(judge, ruling, ruleset, homonym=homonym)
    effect = effect_of(judge.decider(ruleset), [ruling])
    if proposal and proposal.word not in effect.settled_by(ruling):
        now = next((after for _, after in effect.forms if after.form == proposal.word), None)
        cause = now and ruleset.rule(now.rule)
        raise SlovoError(
            f"rulings.misses_{ruling.decision}" if cause else "rulings.misses_proposal",
            word=proposal.word,
            cause=cause and Message("rulings.worded", cs=cause.cs, en=cause.en),
        )
    return effect


def save(rulings: Rulings, ruling: Ruling, effect: Effect, proposal: Proposal | None) -> Ruling:
    """Store a previewed draft, and answer just the proposals whose words it decides."""
    return rulings.add(ruling, effect.settled_by(ruling), proposal.id if proposal else None)
