"""Each ruleset's valid words as an automaton, for the searches that games make."""

from functools import lru_cache

from lexicon.search.automaton import Automaton
from lexicon.support.batches import batches
from rules.words import Decider
from rules.words.valid_words import valid_words
from service.judge import Judge
from service.judge.caches import Arrays, WordCache

_JOINED_AT_ONCE = 10_000


class _Automata(WordCache[Automaton]):
    name, format = "automaton", 1

    def to_arrays(self, value: Automaton) -> Arrays:
        return value.arrays

    def from_arrays(self, arrays: Arrays) -> Automaton:
        return Automaton(*(arrays[name] for name in ("codes", "masks", "ends", "targets")))


_automata_of = lru_cache(maxsize=2)(_Automata)


def automaton(judge: Judge, decider: Decider, most_letters: int, *, ch_is_one: bool) -> Automaton:
    """The first call takes seconds, and so does the next after a ruling or a list."""
    lengths = range(1, most_letters + 1)

    def make() -> Automaton:
        # Lines of words, as millions of separate strings would take far more memory.
        lines = map("\n".join, batches(valid_words(decider, lengths), _JOINED_AT_ONCE))
        return Automaton.of(lines, ch_is_one=ch_is_one)

    variant = f"{most_letters}{'ch' * ch_is_one}"
    return _automata_of(judge).cached(decider, lengths, variant, make)
