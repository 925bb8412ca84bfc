"""`slovo lists`: the imported closed lists, and the report of an import."""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from lexicon.support.fields import show_lengths
from lexicon.support.messages import Message
from rules.words.lists import ClosedList
from service.cli.terminal import console, display
from service.cli.terminal.committee_tables import prepare_tables
from service.committee import list_report
from service.committee.list_file import ListFile
from service.stores.home import default_home
from service.stores.sources.lists import ClosedLists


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
        prepare_tables()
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
    print(*map(console.worded, list_report.contents(found)), sep="\n")
    for older in lists.all():
        if taken := show_lengths(n for n in closed.lengths if before.get(n) == older):
            console.say("lists.takes_over", lengths=taken, id=older.id, name=older.name)
    _warn_of_a_cut(found, ruleset, Message("lists.looks_cut", id=closed.id))
    prepare_tables()


def preview_list_file(ruleset: str, found: ListFile) -> None:
    """The report of an import that stores nothing, with the first words of each length."""
    print(*map(console.worded, list_report.preview(found, ruleset)), sep="\n")
    _warn_of_a_cut(found, ruleset, Message("lists.would_look_cut"))


def _warn_of_a_cut(found: ListFile, ruleset: str, heading: Message) -> None:
    sys.stdout.flush()
    for line in list_report.warnings_of_a_cut(found, ruleset, heading):
        console.report(line)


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
