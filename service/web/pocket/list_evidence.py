"""What the lists say of headwords, as tables for static/pocket/judge.js."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from lexicon.edition.lexeme_file import Profile, Stem
from lexicon.sources import INFERRED
from lexicon.support.messages import Language
from rules.words import Decider
from service.judge.wording import cited_forms
from service.web.pocket.numbering import Numbering


def recovered_stems(deciders: Iterable[Decider]) -> Iterable[Stem]:
    """Once each, though several rulesets may follow one list."""
    stems = (stem for decider in deciders for stem in decider.list_evidence.recovered_stems())
    return {(*stem[:3], tuple(stem[3])): stem for stem in stems}.values()


def pack_evidence(
    decider: Decider, language: Language, profiles: Numbering[Profile], texts: Numbering[str]
) -> dict[str, Any]:
    """For each headword, what to cite and which profiles stand in for its own."""
    evidence = decider.list_evidence
    swaps = Numbering[tuple[tuple[int, int], ...]]()
    moved = defaultdict(list)
    for lemma, base, _, testimony, affixes in evidence.moved():
        pairs = {profiles[before]: profiles[after] for _, _, before, after in affixes}
        cited = texts[cited_forms(testimony, language)]
        moved[f"{lemma}\t{base}"].append((swaps[tuple(pairs.items())], cited))
    own = {profile for *_, affixes in evidence.recovered_stems() for _, _, profile in affixes}
    # The words are shared, so they have what was recovered from other rulesets' lists too.
    hidden = {
        number: True
        for profile, number in profiles.items()
        if INFERRED in profile.analyses[0].traits.sources and profile not in own
    }
    return {"moved": moved, "swaps": [dict(pairs) for pairs in swaps], "hidden": hidden}
