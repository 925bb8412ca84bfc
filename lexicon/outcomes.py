"""What a ruleset makes of a reading. The edition stores these; `rules.words` works them out."""

from typing import Literal, NamedTuple

Answer = Literal["valid", "invalid", "unknown"]
Likely = Literal["valid", "invalid"]
Basis = Literal["spelling", "ruling", "closed-list", "dictionary", "open-data"]


class Outcome(NamedTuple):
    """Of a form's outcomes the lowest rank decides, so `min` gives the verdict."""

    rank: int
    verdict: Answer
    rule: str
    basis: Basis
    likely: Likely
    evidence: str  # a kind of data/evidence.toml
    unsure: bool  # the verdict is `unknown`, or would be without `decide`
