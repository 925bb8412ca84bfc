"""What a user is told of a list's file, line by line."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest

from lexicon.alphabet import sort_key
from lexicon.support.fields import show_lengths
from lexicon.support.messages import Language, Message, number, text
from service.committee.completeness import signs_of_a_cut
from service.committee.list_file import ListFile

_SHOWN = 8  # words of each length, in a preview
_MOST_OTHERS = 300


def preview(found: ListFile, ruleset: str, language: Language) -> Iterator[str]:
    """For an import that stores nothing: it shows the first words of each length."""
    lengths, words = show_lengths(found.lengths), number(len(found.words), language)
    yield text("lists.previewed", language, words=words, lengths=lengths, ruleset=ruleset)
    yield from contents(found, language, in_full=True)


def contents(found: ListFile, language: Language, *, in_full: bool = False) -> Iterator[str]:
    by_length = defaultdict(list)
    for word in found.words:
        by_length[len(word)].append(word)
    for length, words in sorted(by_length.items()):
        line = text("lists.of_length", language, count=length, words=number(len(words), language))
        if in_full:
            first = [*nsmallest(_SHOWN, words, key=sort_key), *["…"] * (len(words) > _SHOWN)]
            line += f" ({', '.join(first)})"
        yield line
    for key, count in (
        ("lists.with_gloss", len(found.glosses)),
        ("lists.repeated", found.repeated),
        ("lists.other_lengths", found.other_lengths),
    ):
        if count:
            yield text(key, language, number=number(count, language))
    yield from (note.message.text(language) for note in found.notes)
    if others := sorted(found.others - found.words, key=sort_key):
        named = others if in_full else others[:_MOST_OTHERS]
        yield text("lists.only_in_glosses", language, words=", ".join(named))
        if more := len(others) - len(named):
            yield text("lists.more_in_glosses", language, number=number(more, language))
    if any(note.kind in ("skipped", "colon") for note in found.notes):
        yield text("lists.how_to_add", language)


def warnings_of_a_cut(found: ListFile, ruleset: str, heading: Message) -> list[Message]:
    signs = signs_of_a_cut(found.words, ruleset, found.lengths)
    lines = [Message("lists.sign", sign=sign) for sign in signs]
    return lines and [heading, *lines]
