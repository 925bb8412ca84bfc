"""`slovo lists`: the imported closed lists, and the report of an import."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from heapq import nsmallest
from typing import Annotated

import typer

from lexicon.alphabet import sort_key
from lexicon.support.fields import show_lengths
from lexicon.support.messages import Message
from rules.words.lists import ClosedList
from service.cli import console, display
from service.committee.completeness import signs_of_a_cut
from service.committee.list_file import ListFile
from service.stores.home import default_home
from service.stores.lists import ClosedLists

_SHOWN = 8  # words of each length, in a dry run
_MOST_OTHERS = 300


def command(
    remove: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Remove list N. An older list or the dictionaries then decide."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="An object a line.")] = False,
) -> None:
    """Show the imported closed lists and the lengths that each decides, or remove one."""
    lists = ClosedLists(default_home())
    if remove is not None:
        console.say("lists.removed", id=remove, name=lists.remove(remove).name)
        return
    found = [(closed, _decided(lists, closed)) for closed in lists.all()]
    if as_json:
        for closed, decided in found:
            console.print_json({**closed._asdict(), "decides": decided})
    elif found:
        display.print_table([console.words("lists.columns").split("|"), *(_row(*f) for f in found)])
    else:
        console.warn("lists.none")


def store_list(name: str, ruleset: str, lengths: range, words: Iterable[str], origin: str) -> None:
    store_list_file(name, ruleset, ListFile.of(words, lengths, origin), origin)


def store_list_file(name: str, ruleset: str, found: ListFile, origin: str) -> None:
    """Store a list, and report its counts, what was skipped and any sign that it is cut short."""
    lists = ClosedLists(default_home())
    before = lists.covering(ruleset)
    closed = lists.add(
        name, ruleset, found.lengths, found.words, origin=origin, glosses=found.glosses
    )
    console.say(
        "lists.imported",
        id=closed.id,
        name=closed.name,
        ruleset=ruleset,
        lengths=show_lengths(closed.lengths),
        count=closed.word_count,
        words=console.count(closed.word_count),
    )
    _report_contents(found)
    for older in lists.all():
        if taken := show_lengths(n for n in closed.lengths if before.get(n) == older):
            console.say("lists.takes_over", lengths=taken, id=older.id, name=older.name)
    _warn_of_a_cut(found, ruleset, Message("lists.looks_cut", id=closed.id))


def preview_list_file(ruleset: str, found: ListFile) -> None:
    """The report of an import that stores nothing, with the first words of each length."""
    lengths, words = show_lengths(found.lengths), console.count(len(found.words))
    console.say("lists.previewed", words=words, lengths=lengths, ruleset=ruleset)
    _report_contents(found, dry_run=True)
    _warn_of_a_cut(found, ruleset, Message("lists.would_look_cut"))


def _report_contents(found: ListFile, *, dry_run: bool = False) -> None:
    by_length = defaultdict(list)
    for word in found.words:
        by_length[len(word)].append(word)
    for length, words in sorted(by_length.items()):
        counted = console.words("lists.of_length", count=length, words=console.count(len(words)))
        if dry_run:
            first = [*nsmallest(_SHOWN, words, key=sort_key), *["…"] * (len(words) > _SHOWN)]
            counted += f" ({', '.join(first)})"
        print(counted)
    for key, count in (
        ("lists.with_gloss", len(found.glosses)),
        ("lists.repeated", found.repeated),
        ("lists.other_lengths", found.other_lengths),
    ):
        if count:
            console.say(key, number=console.count(count))
    for note in found.notes:
        print(note.message.text(console.language()))
    if others := sorted(found.others - found.words, key=sort_key):
        named = others if dry_run else others[:_MOST_OTHERS]
        console.say("lists.only_in_glosses", words=", ".join(named))
        if len(named) < len(others):
            console.say("lists.more_in_glosses", number=console.count(len(others) - len(named)))
    if any(note.kind in ("skipped", "colon") for note in found.notes):
        console.say("lists.how_to_add")


def _warn_of_a_cut(found: ListFile, ruleset: str, warning: Message) -> None:
    if signs := list(signs_of_a_cut(found.words, ruleset, found.lengths)):
        sys.stdout.flush()
        console.report(warning)
        for sign in signs:
            console.warn("lists.sign", sign=sign)


def _decided(lists: ClosedLists, closed: ClosedList) -> list[int]:
    covering = lists.covering(closed.ruleset)
    return [length for length in closed.lengths if covering.get(length) == closed]


def _row(closed: ClosedList, decided: list[int]) -> list[object]:
    return [
        closed.id,
        closed.name,
        closed.ruleset,
        show_lengths(closed.lengths),
        show_lengths(decided) or "–",
        console.count(closed.word_count),
        closed.imported_at[:10],
        closed.origin,
    ]
