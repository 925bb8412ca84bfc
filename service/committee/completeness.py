"""Signs that a closed list is not whole. Each word that it lacks is judged invalid."""

from collections import Counter
from collections.abc import Collection, Iterator

from lexicon.support.fields import show_lengths
from lexicon.support.messages import Message

# Even among the few two-letter words, each of these begins some.
_COMMON_INITIALS = "abdjkmnopstuvz"
# Up to this length, Czech has more words with each added letter.
_PEAK_LENGTH = 9
_BLEX_WORDS = 34_263
_BLEX_LENGTHS = range(2, 6)
_BLEX_RULESETS = ("cas", "cas-plus")


def signs_of_a_cut(words: Collection[str], ruleset: str, lengths: range) -> Iterator[Message]:
    counts = Counter(map(len, words))
    if absent := show_lengths(length for length in lengths if not counts[length]):
        yield Message("lists.no_length", lengths=absent)
    for length in lengths:
        if length <= _PEAK_LENGTH and 0 < counts[length] < counts[length - 1]:
            yield Message("lists.thin_length", length=length, shorter=length - 1)
    initials = {word[0] for word in words}
    expected = _COMMON_INITIALS + "ž" * (lengths[-1] > 2)
    if missing := [letter.upper() for letter in expected if letter not in initials]:
        yield Message("lists.no_initial", letters=", ".join(missing))
    if ruleset in _BLEX_RULESETS and set(_BLEX_LENGTHS) <= set(lengths):
        short = sum(counts[length] for length in _BLEX_LENGTHS)
        if short < 0.9 * _BLEX_WORDS:
            yield Message("lists.below_blex", found=short, expected=_BLEX_WORDS)
