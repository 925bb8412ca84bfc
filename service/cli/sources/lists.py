"""`slovo lists`: the imported closed lists, and the report of an import."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.fields import show_lengths
from rules.words import BUILT_IN, Ruleset
from rules.words.lists import ClosedList
from service.cli.sources.glosses import remove_set, show_sets
from service.cli.terminal import console, display
from service.cli.terminal.committee_tables import prepare_tables
from service.cli.terminal.confirming import confirm
from service.cli.terminal.home import open_judge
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
    glosses: Annotated[
        bool, typer.Option("--glosses", help="Show or remove imported files of glosses instead.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a line.")] = False,
) -> None:
    """Show the imported closed lists and the lengths that each decides, or remove one."""
    lists = ClosedLists(default_home())
    if remove is not None and glosses:
        remove_set(remove)
    elif remove is not None:
        console.say("lists.removed", id=remove, name=lists.remove(remove).name)
        prepare_tables()
    elif glosses:
        show_sets(as_json=as_json)
    else:
        _show(lists, as_json=as_json)


def _show(lists: ClosedLists, *, as_json: bool) -> None:
    found = [(closed, _decided(lists, closed)) for closed in lists.all()]
    if as_json:
        for closed, decided in found:
            console.print_json({**closed._asdict(), "decides": decided})
    elif found:
        display.print_table([console.words("lists.columns").split("|"), *(_row(*f) for f in found)])
    else:
        console.warn("lists.none")
    if not as_json and (sets := lists.glosses.sets()):
        console.warn("glosses.also", number=len(sets))


def store_list(
    name: str,
    ruleset: Ruleset,
    found: ListFile,
    origin: str,
    *,
    yes: bool,
    file: Path | None = None,
) -> None:
    """Store a list and report on it. One that would make wrong verdicts must be confirmed."""
    if _warn_if_far_off(found, ruleset):
        confirm("lists.confirm", "lists.not_confirmed", yes=yes, file=file)
    lists = ClosedLists(default_home())
    before = lists.covering(ruleset.id)
    closed = lists.add(
        name, ruleset.id, found.lengths, found.words, origin=origin, glosses=found.glosses
    )
    console.say(
        "lists.imported",
        id=closed.id,
        name=closed.name,
        ruleset=ruleset.id,
        lengths=show_lengths(closed.lengths),
        count=closed.word_count,
        words=console.count(closed.word_count),
    )
    print(*map(console.worded, list_report.contents(found)), sep="\n")
    for older in lists.all():
        if taken := show_lengths(n for n in closed.lengths if before.get(n) == older):
            console.say("lists.takes_over", lengths=taken, id=older.id, name=older.name)
    # The committee's tables would take several times as long, so the server prepares them.
    open_judge().study_lists([*BUILT_IN, ruleset])


def preview_list(ruleset: Ruleset, found: ListFile) -> None:
    """The report of an import that stores nothing, with the first words of each length."""
    print(*map(console.worded, list_report.preview(found, ruleset.id)), sep="\n", flush=True)
    _warn_if_far_off(found, ruleset)


def _warn_if_far_off(found: ListFile, ruleset: Ruleset) -> bool:
    warnings = list_report.warnings(found, open_judge(), ruleset)
    for line in warnings:
        console.report(line)
    return bool(warnings)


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
