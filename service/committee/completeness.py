"""A closed list against what the edition is surest of. It decides alone, so it must be close."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from operator import itemgetter
from typing import NamedTuple, TypeVar

from lexicon.alphabet import sort_key
from lexicon.sources import is_open_data
from lexicon.support.fields import first_few, show_lengths
from lexicon.support.messages import Message
from rules.words import Ruleset, Verdict, evidence
from rules.words.valid_words import valid_words
from service.judge import Judge

# Blex lacks 2% of the words that three sources have, and 1% of its own are surely forbidden.
_MOST_OFF = 0.15
_MOST_OFF_WITH_FEWER_SOURCES = 0.25
_FEW = 10  # words of a length or an initial prove nothing
_SMALLEST_EDITION = 10_000  # valid forms; a smaller one is no measure of a list
_SAMPLE = 20_000  # words of each length are judged, or up to twice as many
_EXAMPLES = 6
_KLASIK, _PLUS = "cas", "cas-plus"

_Group = TypeVar("_Group", int, str)


class _Side(NamedTuple):
    """One way of the comparison: its words, and those of them that speak against the list."""

    words: Sequence[str]
    off: Set[str]
    most_off: float

    def far_off(self, group: Callable[[str], _Group]) -> dict[_Group, float]:
        totals, off = Counter(map(group, self.words)), Counter(map(group, self.off))
        shares = {key: count / totals[key] for key, count in off.items() if count >= _FEW}
        return {key: share for key, share in shares.items() if share > self.most_off}

    def findings(self, kind: str) -> Iterator[Message]:
        """A line for each length that is far off, and one for the initials at the other lengths."""
        lengths = self.far_off(len)
        for length, share in sorted(lengths.items()):
            examples = _examples(word for word in self.off if len(word) == length)
            percent = round(100 * share)
            yield Message(f"lists.{kind}_length", length=length, percent=percent, words=examples)
        rest = self._replace(
            words=[word for word in self.words if len(word) not in lengths],
            off={word for word in self.off if len(word) not in lengths},
        )
        if initials := rest.far_off(itemgetter(0)):
            letters = ", ".join(sorted(initials, key=sort_key)).upper()
            examples = _examples(word for word in rest.off if word[0] in initials)
            yield Message(f"lists.{kind}_initials", letters=letters, words=examples)


def objections(judge: Judge, ruleset: Ruleset, words: Set[str], lengths: range) -> list[Message]:
    """Where the list is far off, and the likely cause. Empty for a list that may be stored."""
    edition = judge.edition
    if max(edition.valid_counts().values(), default=0) < _SMALLEST_EDITION:
        return []
    sources = sum(is_open_data(source["id"]) for source in edition.sources())
    most_off = _MOST_OFF if sources >= 3 else _MOST_OFF_WITH_FEWER_SOURCES
    decider = judge.decider_with(ruleset, rulings=[], lists=[])

    valid = decider.decide_all(_sample(valid_words(decider, lengths)))
    sure = [verdict.form for verdict in valid if _is_sure(verdict, sources)]
    lacking = _Side(sure, set(sure) - words, most_off)

    listed = _sample(sorted(words))
    banned = (evidence.FORBIDDEN, evidence.THINLY_FORBIDDEN)[: 1 if sources > 1 else 2]
    forbidden = {v.form for v in decider.decide_all(listed) if v.outcome.evidence in banned}
    surplus = _Side(listed, forbidden, most_off)

    found = []
    if findings := [*lacking.findings("lacks")]:
        found += [*findings, _cause_of_lack(judge, lacking, words, lengths)]
    if findings := [*surplus.findings("forbids")]:
        found += [*findings, Message("lists.cause_wider", ruleset=_PLUS)]
    return found


def _is_sure(verdict: Verdict, sources: int) -> bool:
    """It is valid as a word that all the edition's sources have."""
    return any(
        evidence.witnesses(profile.analyses[0].traits.sources) >= sources
        and verdict.ruleset.judge_profile(profile).evidence in (evidence.ATTESTED, "dictionary")
        for _, _, profile in verdict.matches
    )


def _cause_of_lack(judge: Judge, lacking: _Side, words: Set[str], lengths: range) -> Message:
    klasik = judge.decider_with(judge.ruleset(_KLASIK), rulings=[], lists=[])
    verdicts = klasik.decide_all(lacking.words)
    plus_only = {verdict.form for verdict in verdicts if verdict.verdict == "invalid"}
    is_plus = len(plus_only) > _MOST_OFF * len(lacking.words)
    held = set(lacking.words) - lacking.off
    if is_plus and len(held & plus_only) < _MOST_OFF / 3 * len(held):
        return Message("lists.cause_klasik", ruleset=_KLASIK)
    present = set(map(len, words))
    if absent := show_lengths(length for length in lengths if length not in present):
        return Message("lists.cause_lengths", lengths=absent)
    return Message("lists.cause_part")


def _sample(words: Iterable[str]) -> list[str]:
    """Evenly spaced words of each length, in flat memory. All of a list as short as Blex."""
    kept: dict[int, list[str]] = defaultdict(list)
    seen, steps = Counter[int](), defaultdict[int, int](lambda: 1)
    for word in words:
        length = len(word)
        if seen[length] % steps[length] == 0:
            kept[length].append(word)
            if len(kept[length]) == 2 * _SAMPLE:
                kept[length], steps[length] = kept[length][::2], 2 * steps[length]
        seen[length] += 1
    return [word for of_length in kept.values() for word in of_length]


def _examples(words: Iterable[str]) -> str:
    """From all over the alphabet."""
    ordered = sorted(words, key=sort_key)
    return first_few(ordered[:: max(len(ordered) // (_EXAMPLES + 1), 1)], _EXAMPLES)
