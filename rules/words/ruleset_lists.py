"""Which closed lists count for a ruleset, and how."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules.words.list_evidence import Study
from rules.words.lists import ClosedList, Coverage, ListWords, covering, narrower_than
from rules.words.loading import load_ruleset
from rules.words.other_list import OtherList
from rules.words.ruleset import Ruleset


class RulesetLists(NamedTuple):
    """No two of its coverages share a length."""

    words: ListWords
    own: Coverage  # these decide their lengths
    narrower: Coverage  # their words are valid, but others may be too
    other_game: Coverage  # these move recommendations
    other_list: OtherList | None
    studies: Sequence[Study]  # of all three, the weightiest first

    @classmethod
    def of(
        cls,
        ruleset: Ruleset,
        known: Sequence[ClosedList],
        words: ListWords,
        study: Callable[[str, Mapping[int, ClosedList]], Study],
    ) -> "RulesetLists":
        """`study` is given a ruleset's id, and those of its lists that count."""
        lineage, lenders = ruleset.lineage, narrower_than(ruleset.lineage)
        own = Coverage(covering(known, lineage), words)
        narrower = Coverage(covering(known, lenders), words).without(own)
        lent = Coverage(covering(known, [ruleset.other_list]), words).without({*own, *narrower})
        studies = [
            study(owner, its)._replace(is_other_game=lists is lent)
            for lists in (own, narrower, lent)
            for owner in dict.fromkeys([*reversed(lineage), *lenders, ruleset.other_list])
            if (its := {n: closed for n, closed in lists.items() if closed.ruleset == owner})
        ]
        other_list = OtherList(load_ruleset(ruleset.other_list), lent) if lent else None
        return cls(words, own, narrower, lent, other_list, studies)
