"""The words gained and lost between two rulesets, editions, dates or lists, each with its cause."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from lexicon.alphabet import sort_key
from lexicon.support.batches import batches
from lexicon.support.fields import show_day
from lexicon.support.messages import Language, text
from rules.words import Decider, Verdict
from rules.words.rule import NOT_FOUND
from rules.words.valid_words import valid_words
from service.judge.wording import WordedVerdict

BATCH = 5_000
COLUMNS = ("word", "change", "headword", "before", "after", "ruleset", "rule", "basis", "cause")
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
        """The side that keeps the word out, unless a ruling or a list lets it in over that.

        Within one ruleset it is the act between the two sides: a revocation, or a new
        ruling, list or rule.
        """
        if self.before.ruleset.id == self.after.ruleset.id:
            if self.before.ruling and self.before.ruling.revoked_at:
                return self.before
            if self.after.basis in _OVERRULING or not self.before.ruleset.has(self.after.rule):
                return self.after
        refusing = self.before if self.gained else self.after
        overruled = self.admitting.basis in _OVERRULING
        return (
            self.admitting
            if overruled and refusing.basis not in (*_OVERRULING, "spelling")
            else refusing
        )

    @property
    def by_recommendation(self) -> bool:
        """Both sides recommend the word, and only one has `decide`."""
        return self.before.likely == self.after.likely and self.admitting.unsure

    def explanation(self, language: Language) -> str:
        cause = self.cause
        if self.by_recommendation:
            return text(f"diff.{'decides' if self.gained else 'recommends'}", language)
        if (ruling := cause.ruling) and ruling.revoked_at:
            who = {
                "member": ruling.revoked_by,
                "date": show_day(ruling.revoked_at, language),
                "was": ruling.reason,
            }
            return text("diff.revoked", language, reason=ruling.revocation_reason or "–", **who)
        if cause.basis in _OVERRULING:
            return WordedVerdict(cause, language).authority
        if cause.rule == NOT_FOUND:
            key = "diff.added" if self.gained else "diff.dropped"
            return text(key, language, authority=WordedVerdict(self.admitting, language).authority)
        return cause.ruleset.rule(cause.rule).explanation(language)

    def row(self, language: Language) -> tuple[str, ...]:
        """Under COLUMNS."""
        cause = self.cause
        return (
            cause.form,
            "gained" if self.gained else "lost",
            self.admitting.lemma,
            self.before.verdict,
            self.after.verdict,
            cause.ruleset.id,
            cause.rule,
            cause.basis,
            self.explanation(language),
        )


class Group(NamedTuple):
    total: int
    examples: list[Change]

    @property
    def first(self) -> Change:
        return self.examples[0]


def changes(old: Decider, new: Decider, lengths: range | None = None) -> Iterator[Change]:
    """In Czech order and in flat memory."""
    return changes_among(
        old, new, in_one_only(valid_words(old, lengths), valid_words(new, lengths))
    )


def changes_among(old: Decider, new: Decider, words: Iterable[str]) -> Iterator[Change]:
    for batch in batches(words, BATCH):
        pairs = map(Change, old.decide(batch), new.decide(batch))
        yield from (pair for pair in pairs if pair.gained != (pair.before.verdict == "valid"))


def grouped(found: Iterable[Change], kept: int, key: Callable[[Change], Hashable]) -> list[Group]:
    """The gains and the losses of each key, largest first, with `kept` examples of each."""
    counts: Counter[Hashable] = Counter()
    examples: dict[Hashable, list[Change]] = {}
    for change in found:
        counts[group := (change.gained, key(change))] += 1
        if counts[group] <= kept:
            examples.setdefault(group, []).append(change)
    return [Group(total, examples[group]) for group, total in counts.most_common()]


def in_one_only(left: Iterator[str], right: Iterator[str]) -> Iterator[str]:
    """Both are in Czech order."""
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
