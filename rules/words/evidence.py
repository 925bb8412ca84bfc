"""The kinds of evidence in data/evidence.toml, and which of them a reading is."""

from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from lexicon.edition.lexeme_file import Profile
from lexicon.lexemes import Analysis
from lexicon.outcomes import Likely
from lexicon.sources import is_open_data
from lexicon.support.messages import Language
from lexicon.support.resources import table
from rules.words.conditions import Condition, Fact, any_holds, conditions, facts_of

# Kinds that the code gives itself. A verdict that an authority decides has its basis as its kind.
ATTESTED, FORBIDDEN, THINLY_FORBIDDEN = "attested", "forbidden", "thinly-forbidden"
OUTWEIGHED, WEAKLY_FORBIDDEN, OVERRIDDEN = "outweighed", "weakly-forbidden", "overridden"
NO_SOURCE, MISSPELLING, IMPOSSIBLE = "no-source", "misspelling", "impossible-spelling"
ON_OTHER_LIST, OFF_OTHER_LIST = "on-other-list", "off-other-list"
LIST_HOLDS, LIST_IMPLIES, LIST_LACKS = BY_LIST = "list-holds", "list-implies", "list-lacks"


class Evidence(NamedTuple):
    id: str
    cs: str
    en: str
    likely: Likely = "invalid"  # of a verdict that is not decided
    weak: bool = False  # it gives way to a reading whose kind `outweighs`
    outweighs: bool = False
    share: float | None = None  # of such short words that are official
    when: tuple[Condition, ...] = ()
    unless: tuple[Condition, ...] = ()

    def sentence(self, language: Language) -> str:
        return self.cs if language == "cs" else self.en


@cache
def kinds() -> dict[str, Evidence]:
    return {
        kind["id"]: Evidence(
            **kind | {key: conditions(kind.get(key, [])) for key in ("when", "unless")}
        )
        for kind in table("evidence")["kind"]
    }


@cache
def witnesses(sources: tuple[str, ...]) -> int:
    """How many open sources have the headword. Any other source is as good as all three."""
    return len(sources) if all(map(is_open_data, sources)) else 3


@cache
def is_thin(sources: tuple[str, ...]) -> bool:
    """Whether a form that the rules forbid may well be a good word that these sources lack."""
    return len(sources) == 1 and sources[0] in table("evidence")["thin_sources"]


def is_word(analysis: Analysis) -> bool:
    """Whether it is neither a name, nor an abbreviation, nor a part of a word."""
    is_short_for = analysis.features.word_class in ("abbreviation", "symbol", "affix")
    return not is_short_for and "capital" not in analysis.labels


@lru_cache(maxsize=30_000)
def is_known_word(profile: Profile) -> bool:
    """Whether a source has it as a word, however thinly. Such a word is no misspelling."""
    return any(map(is_word, profile.analyses))


@lru_cache(maxsize=30_000)
def is_common_word(profile: Profile) -> bool:
    """Whether it is so well founded that a word one slip away was probably meant as it."""
    return any(is_word(each) and each.strength != "doubtful" for each in profile.analyses)


def kind_of(analysis: Analysis, rule: str, effect: str) -> str:
    """The kind of a reading that this rule leaves open."""
    traits = analysis.traits
    facts: set[Fact] = {
        ("rule", rule),
        ("effect", effect),
        ("strength", analysis.strength),
        ("headword", traits.strength),
        ("form_strength", analysis.tag.strength),
        ("witnesses", witnesses(traits.sources)),
        *(("source", source) for source in traits.sources),
    }
    known = facts_of(analysis.features, traits.derivation, analysis.labels) | facts
    return _first_kind(known & _asked_facts())


@cache
def asked_choices() -> frozenset[frozenset[Fact]]:
    """Each set of facts of which some kind wants one."""
    return frozenset(
        chain(*(each for kind in kinds().values() for each in kind.when + kind.unless))
    )


@cache
def _asked_facts() -> frozenset[Fact]:
    return frozenset[Fact]().union(*asked_choices())


@cache
def _first_kind(known: frozenset[Fact]) -> str:
    fitting = (kind for kind in kinds().values() if any_holds(kind.when, known))
    return next(kind.id for kind in fitting if not any_holds(kind.unless, known))
