"""The words gained and lost between two rulesets or two editions, each with its cause."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.support.batches import batches
from lexicon.support.messages import Language, text
from rules.words import Decider, Verdict
from rules.words.rule import NOT_FOUND
from service.judge.wording import authority

_BATCH = 5_000
_OVERRULING = ("ruling", "closed-list")


class Change(NamedTuple):
    before: Verdict
    after: Verdict

    @property
    def gained(self) -> bool:
        return self.after.verdict == "valid"

    @property
    def admitting(self) -> Verdict:
        return self.after if self.gained else self.before

    @property
    def cause(self) -> Verdict:
        """The side that keeps the word out, unless a ruling or a list lets it in over that."""
        refusing = self.before if self.gained else self.after
        overruled = self.admitting.basis in _OVERRULING
        return (
            self.admitting
            if overruled and refusing.basis not in (*_OVERRULING, "spelling")
            else refusing
        )

    def explanation(self, language: Language) -> str:
        cause = self.cause
        if cause.basis in _OVERRULING:
            return authority(cause, language)
        if cause.rule == NOT_FOUND:
            key = "diff.added" if self.gained else "diff.dropped"
            return text(key, language, authority=authority(self.admitting, language))
        return cause.ruleset.rule(cause.rule).explanation(language)


def changes(old: Decider, new: Decider, lengths: range | None = None) -> Iterator[Change]:
    """In Czech order and in flat memory."""
    words = _in_one_only(old.valid_words(lengths), new.valid_words(lengths))
    for batch in batches(words, _BATCH):
        yield from map(Change, old.decide(batch), new.decide(batch))


def _in_one_only(left: Iterator[str], right: Iterator[str]) -> Iterator[str]:
    one, other = next(left, ""), next(right, "")
    while one or other:
        if one == other:
            one, other = next(left, ""), next(right, "")
        elif not other or (one and sort_key(one) < sort_key(other)):
            yield one
            one = next(left, "")
        else:
            yield other
            other = next(right, "")
