"""For each ruleset and length, how many playable words have a dictionary's verdict.

The edition's stored verdicts are counted, and corrected for the forms that may differ from them.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from lexicon.edition import Edition, Lexicon
from lexicon.edition.counts import oddly_spelt_forms
from lexicon.edition.lexeme_file import Match, Profile
from lexicon.edition.playable import LONGER, outcomes_by_length
from lexicon.outcomes import Outcome
from lexicon.support.batches import batches
from lexicon.support.digests import digest_of
from lexicon.support.files import replacing
from lexicon.support.messages import Language, text
from rules.words import STORED, Decider, Ruleset, load_ruleset
from rules.words.lists import ANY_LENGTH
from service.judge import Judge
from service.stores.committee.rulesets import readable_rulesets

LENGTHS = range(1, LONGER + 1)  # the last stands for all longer ones too
_BATCH = 20_000
_Counts = Counter[tuple[int, bool]]  # valid words by length, and whether a dictionary says so


class Share(NamedTuple):
    playable: int
    official: int
    listed: bool = False  # a closed list decides this length, so no dictionary does

    def words(self, language: Language) -> str:
        """A percentage, rounded down so that 100 means all."""
        if self.listed:
            return text("runs.by_list", language)
        if not self.playable:
            return "–"
        figure = f"{self.official * 1000 // self.playable / 10:.1f}"
        return f"{figure.replace('.', ',')}\u00a0%" if language == "cs" else f"{figure}%"


Coverage = dict[str, dict[int, Share]]  # by a ruleset's name


def length_label(length: int) -> str:
    return f"{length}+" if length == LONGER else str(length)


def coverage(judge: Judge) -> Coverage:
    """Kept on disk until a verdict could change. Empty while no dictionary has answered."""
    lexicon = judge.lexicon
    if not lexicon.stamp:
        return {}
    deciders = {name: judge.decider(one) for name, one in readable_rulesets(judge.home).items()}
    edition, cache = lexicon.edition, judge.home / "cache"

    def as_built() -> Coverage:
        stored = outcomes_by_length(edition)
        return {
            name: _shares(_as_built(edition, stored, one.ruleset)) for name, one in deciders.items()
        }

    def now() -> Coverage:
        rulesets = [(name, one.ruleset.fingerprint) for name, one in deciders.items()]
        built = _kept(cache / f"{edition.id}.built-coverage.json", digest_of(rulesets), as_built)
        counts = _corrected(built, lexicon, deciders)
        return {name: _shares(counts[name], one.lists) for name, one in deciders.items()}

    key = digest_of([(name, one.cache_key(ANY_LENGTH)) for name, one in deciders.items()])
    return _kept(cache / f"{edition.id}.coverage.json", key, now)


def _kept(path: Path, key: str, count: Callable[[], Coverage]) -> Coverage:
    with suppress(OSError, ValueError, KeyError, TypeError):  # it is only a cache
        return {
            name: {int(length): Share(*share) for length, share in shares.items()}
            for name, shares in json.loads(path.read_bytes())[key].items()
        }
    found = count()
    with suppress(OSError), replacing(path) as file:
        file.write(json.dumps({key: found}).encode())
    return found


def _shares(counts: _Counts, listed: Collection[int] = ()) -> dict[int, Share]:
    return {
        length: Share(0, 0, listed=True)
        if length in listed
        else Share(counts[length, True] + counts[length, False], counts[length, True])
        for length in LENGTHS
    }


def _corrected(
    as_built: Coverage, lexicon: Lexicon, deciders: Mapping[str, Decider]
) -> dict[str, _Counts]:
    """For the pages that have been fetched since, for rulings, and for lists' evidence."""
    edition = lexicon.edition
    counts = {name: _Counts() for name in deciders}
    for name, shares in as_built.items():
        for length, share in shares.items():
            counts[name][length, True] = share.official
            counts[name][length, False] = share.playable - share.official
    for forms in batches(sorted(lexicon.changed_forms()), _BATCH):
        built, now = _matches(Lexicon(edition), forms), _matches(lexicon, forms)
        for name, decider in deciders.items():
            counts[name].subtract(_valid(forms, decider.ruleset.outcomes(forms, built)))
            counts[name].update(_valid(forms, decider.ruleset.outcomes(forms, now)))
    for name, decider in deciders.items():
        verdicts = chain(decider.exceptions(), decider.decide_all(decider.moved_by_lists()))
        ruled = {verdict.form: verdict.outcome for verdict in verdicts}
        forms = list(ruled)
        unruled = decider.ruleset.outcomes(forms, _matches(lexicon, forms))
        counts[name].subtract(_valid(forms, unruled))
        counts[name].update(_valid(forms, ruled.values()))
    return counts


def _as_built(edition: Edition, stored: Mapping[tuple[int, int], int], ruleset: Ruleset) -> _Counts:
    """A ruleset that the edition has no column for is counted from one that it has."""
    relatives = *reversed(ruleset.lineage), *sorted(ruleset.extended)
    nearest = load_ruleset(next((name for name in relatives if name in STORED), STORED[0]))
    outcomes, counts = edition.outcomes(nearest.id), _Counts()
    for (length, row), number in stored.items():
        verdict, _, basis = outcomes[row]
        counts[length, basis == "dictionary"] += number * (verdict == "valid")
    if ruleset.fingerprint != nearest.fingerprint:
        for forms in batches(sorted(_judged_apart(edition, ruleset, nearest)), _BATCH):
            found = _matches(Lexicon(edition), forms)
            counts.subtract(_valid(forms, nearest.outcomes(forms, found)))
            counts.update(_valid(forms, ruleset.outcomes(forms, found)))
    return counts


def _judged_apart(edition: Edition, one: Ruleset, other: Ruleset) -> Collection[str]:
    """The forms that could be counted under one and not under the other."""

    def standing(ruleset: Ruleset, profile: Profile) -> tuple[bool, bool, bool]:
        outcome = ruleset.judge_profile(profile)
        is_valid = outcome.verdict == "valid"
        return is_valid, is_valid and _is_official(outcome), ruleset.rule(outcome.rule).firm

    forms = edition.forms_with(lambda p: standing(one, p) != standing(other, p), ANY_LENGTH)
    if (one.tile_set, one.min_tiles) != (other.tile_set, other.min_tiles):
        letters = set("".join(one.tile_set.points)) & set("".join(other.tile_set.points))
        forms.update(oddly_spelt_forms(edition, letters, 2 * max(one.min_tiles, other.min_tiles)))
    return forms


def _matches(lexicon: Lexicon, forms: Sequence[str]) -> list[Sequence[Match]]:
    return list(map(lexicon.matches(forms).get, forms, repeat(())))


def _valid(forms: Iterable[str], outcomes: Iterable[Outcome]) -> Iterator[tuple[int, bool]]:
    for form, outcome in zip(forms, outcomes, strict=True):
        if outcome.verdict == "valid":
            yield min(len(form), LONGER), _is_official(outcome)


def _is_official(outcome: Outcome) -> bool:
    return outcome.basis == "dictionary" and not outcome.unsure
