"""The kinds of evidence in data/evidence.toml, and which of them a reading is."""

from functools import cache
from typing import NamedTuple

from lexicon.lexemes import Analysis
from lexicon.outcomes import Likely
from lexicon.support.messages import Language
from lexicon.support.resources import table
from rules.words.conditions import Condition, Fact, any_holds, conditions, facts_of

# Kinds that the code gives itself. A verdict that an authority decides has its basis as its kind.
ATTESTED, FORBIDDEN = "attested", "forbidden"
OUTWEIGHED, WEAKLY_FORBIDDEN, OVERRIDDEN = "outweighed", "weakly-forbidden", "overridden"
NO_SOURCE, MISSPELLING, IMPOSSIBLE = "no-source", "misspelling", "impossible-spelling"
ON_OTHER_LIST, OFF_OTHER_LIST = "on-other-list", "off-other-list"


class Evidence(NamedTuple):
    id: str
    cs: str
    en: str
    likely: Likely = "invalid"  # of a verdict that is not decided
    weak: bool = False
    share: float | None = None  # of such short words that are official
    when: tuple[Condition, ...] = ()

    def sentence(self, language: Language) -> str:
        return self.cs if language == "cs" else self.en


@cache
def kinds() -> dict[str, Evidence]:
    return {
        kind["id"]: Evidence(**kind | {"when": conditions(kind.get("when", []))})
        for kind in table("evidence")["kind"]
    }


def deciding_parts() -> list[object]:
    """The table without its wording, for a fingerprint."""
    keys = ("id", "likely", "weak", "when")
    return [[kind.get(key) for key in keys] for kind in table("evidence")["kind"]]


def kind_of(analysis: Analysis, rule: str, effect: str) -> str:
    """The kind of a reading that this rule leaves open."""
    traits = analysis.traits
    facts: set[Fact] = {
        ("rule", rule),
        ("effect", effect),
        ("strength", analysis.strength),
        ("headword", traits.strength),
        ("witnesses", len(traits.sources)),
        *(("source", source) for source in traits.sources),
    }
    known = facts_of(analysis.features, traits.derivation, analysis.labels) | facts
    return next(kind.id for kind in kinds().values() if any_holds(kind.when, known))
