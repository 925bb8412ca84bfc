"""What a user is told of a list's file, line by line."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest

from lexicon.alphabet import sort_key
from lexicon.support.fields import first_few, show_lengths
from lexicon.support.messages import Message
from rules.words import Ruleset
from service.committee.completeness import objections
from service.committee.list_file import MOST_FOREIGN, ListFile
from service.committee.season.wording import counted
from service.judge import Judge

_SHOWN = 8  # words of each length, in a preview
_MOST_OTHERS = 300


def preview(found: ListFile, ruleset: str) -> Iterator[Message]:
    """For an import that stores nothing: it shows the first words of each length."""
    lengths, words = show_lengths(found.lengths), counted(len(found.words))
    yield Message("lists.previewed", words=words, lengths=lengths, ruleset=ruleset)
    yield from contents(found, in_full=True)


def contents(found: ListFile, *, in_full: bool = False) -> Iterator[Message]:
    by_length = defaultdict(list)
    for word in found.words:
        by_length[len(word)].append(word)
    for length, words in sorted(by_length.items()):
        line = Message("lists.of_length", count=length, words=counted(len(words)))
        if in_full:
            first = first_few(nsmallest(_SHOWN + 1, words, key=sort_key), _SHOWN)
            line = Message("lists.with_examples", line=line, words=first)
        yield line
    for key, count in (
        ("lists.with_gloss", len(found.glosses)),
        ("lists.repeated", found.repeated),
        ("lists.other_lengths", found.other_lengths),
    ):
        if count:
            yield Message(key, number=counted(count))
    yield from (note.message for note in found.notes)
    if found.foreign > MOST_FOREIGN:
        yield Message("lists.more_foreign", number=counted(found.foreign - MOST_FOREIGN))
    if others := sorted(found.others - found.words, key=sort_key):
        named = others if in_full else others[:_MOST_OTHERS]
        yield Message("lists.only_in_glosses", words=", ".join(named))
        if more := len(others) - len(named):
            yield Message("lists.more_in_glosses", number=counted(more))
    if any(note.kind in ("skipped", "colon", "phrase") for note in found.notes):
        yield Message("lists.how_to_add")


def warnings(found: ListFile, judge: Judge, ruleset: Ruleset) -> list[Message]:
    """Why the list would make wrong verdicts. If there are any, the user must confirm it."""
    lines = objections(judge, ruleset, found.words, found.lengths)
    return lines and [Message("lists.far_off"), *lines]
