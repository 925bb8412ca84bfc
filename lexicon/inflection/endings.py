"""Learning the answer to one question from the endings of words.

Each ending starts from the shares of the ending a letter shorter, and its own words move them.
So one odd word changes little, and a family such as nést, přinést, odnést changes the answer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

LONGEST_ENDING = 9
_TRUST_IN_TABLES = 0.85
_CAUTION = 1.5  # how many words it takes to outweigh a shorter ending
_SAFE = 0.7  # the share below which a form is doubtful
_POSSIBLE = 0.5

Example = tuple[str, str]  # a headword, and the right answer for it


def learn_endings(examples: Sequence[Example], usual: str) -> dict[str, str]:
    """The endings at which the answer departs from that of a shorter ending.

    An answer is yes, maybe or no; or a name, followed by `|` and its rival if it is not safe.
    """
    shares = {usual: _TRUST_IN_TABLES}
    if usual in ("yes", "no"):
        shares["no" if usual == "yes" else "yes"] = 1 - _TRUST_IN_TABLES
    return dict(_departures(examples, "", shares, usual))


def _answer(shares: Mapping[str, float]) -> str:
    if "yes" in shares:
        return "yes" if shares["yes"] >= _SAFE else "maybe" if shares["yes"] >= _POSSIBLE else "no"
    ranked = sorted(shares, key=lambda answer: (-shares[answer], answer))
    return "|".join(ranked[: 1 if shares[ranked[0]] >= _SAFE else 2])


def _departures(
    examples: Sequence[Example], ending: str, inherited: Mapping[str, float], said: str
) -> Iterator[tuple[str, str]]:
    counts = Counter(answer for _, answer in examples)
    shares = {
        answer: (counts[answer] + _CAUTION * inherited.get(answer, 0)) / (len(examples) + _CAUTION)
        for answer in {*counts, *inherited}
    }
    answer = _answer(shares)
    if answer != said:
        yield ending, answer
    if list(counts) == [answer] or len(ending) == LONGEST_ENDING:
        return
    longer: dict[str, list[Example]] = defaultdict(list)
    size = len(ending) + 1
    for example in examples:
        if len(example[0]) >= size:
            longer[example[0][-size:]].append(example)
    for next_ending, its_examples in longer.items():
        yield from _departures(its_examples, next_ending, shares, answer)
