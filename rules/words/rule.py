"""One rule of a ruleset."""

from typing import Literal, NamedTuple

from lexicon.support.messages import Language
from rules.words.conditions import FORM_KEYS, Condition

Effect = Literal["allow", "forbid", "needs-listing", "undecided"]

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
    firm: bool = False  # a ban that holds on a doubtful reading too, and over every unsure one
    ancestors: tuple[str, ...] = ()  # of the ruleset that wrote it

    def explanation(self, language: Language) -> str:
        return self.cs if language == "cs" else self.en

    @property
    def deciding_part(self) -> tuple[object, ...]:
        """The rule without its wording, and whatever order its file has things in."""
        when, unless = (
            sorted(sorted(sorted(map(repr, facts)) for facts in each) for each in part)
            for part in (self.when, self.unless)
        )
        return self.id, self.effect, when, unless, self.words, self.firm

    @property
    def picks_forms(self) -> bool:
        keys = {key for condition in self.when for facts in condition for key, _ in facts}
        return not keys.isdisjoint(FORM_KEYS)
