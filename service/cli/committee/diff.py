"""`slovo diff`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, quoted, show_lengths
from lexicon.support.spreadsheet import csv_lines
from rules.words import DEFAULT, Decider
from service.cli.terminal import console, display
from service.cli.terminal.csv_output import write_csv
from service.cli.terminal.home import open_judge, open_ruleset, rules_to_keep
from service.cli.terminal.options import Lengths, Rules
from service.committee.changes import COLUMNS, Change, changes, grouped
from service.committee.season.comparing import (
    Since,
    find_list,
    list_changes,
    parse_moment,
    shared_lengths,
)
from service.committee.season.plain_rules import rule_changes
from service.committee.season.wording import day_of, title_of
from service.judge import Judge
from service.stores.sources.editions import Editions
from service.stores.sources.lists import ClosedLists

_EXAMPLES = 4


def command(
    old: Annotated[
        str, typer.Argument(help="A ruleset, edition or list. By default, the previous edition.")
    ] = "",
    new: Annotated[
        str, typer.Argument(help="Another of the same kind. By default, the current edition.")
    ] = "",
    rules: Rules = DEFAULT,
    since: Annotated[
        str, typer.Option(metavar="DATE", help="Compare a ruleset with itself at this date.")
    ] = "",
    lists: Annotated[
        bool, typer.Option("--lists", help="OLD and NEW are imported lists, by number or name.")
    ] = False,
    lengths: Lengths = "",
    summary: Annotated[
        bool, typer.Option("--summary", help="Only the counts by cause, with examples.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a word.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="A table for Excel.")] = False,
) -> None:
    """Show the words gained (+) and lost (-) between two rulesets or editions, with the cause.

    Editions are compared under --rules. It also compares a ruleset with itself at an earlier date,
    and two imported lists. Examples: slovo diff cas cas-plus --lengths 2-5; slovo diff liga
    --since 2026-09-01; slovo diff --lists 1 2
    """
    if summary + as_json + as_csv > 1:
        raise SlovoError("diff.one_format")
    wanted = parse_lengths(lengths) if lengths else None
    if since and (new or lists):
        raise SlovoError("diff.one_ruleset")
    if since:
        found = _since(old or rules, parse_moment(since), wanted)
    elif lists:
        found = _between_lists(open_judge(), old, new, wanted)
    else:
        found = changes(*_sides(open_judge(), old, new, rules), wanted)
    if summary:
        _print_summary(found)
    elif as_csv:
        write_csv(csv_lines(_with_header(found)), None)
    else:
        _print_each(found, as_json)


def _since(rules: str, moment: str, lengths: range | None) -> Iterator[Change]:
    ruleset = open_ruleset(rules)
    since = Since(open_judge(), rules_to_keep(rules), moment)
    console.warn("diff.since", title=title_of(ruleset), day=day_of(moment))
    for message in filter(None, (since.note, *rule_changes(since.before.ruleset, ruleset))):
        console.report(message)
    return since.changes(lengths)


def _between_lists(judge: Judge, first: str, second: str, wanted: range | None) -> Iterator[Change]:
    if not second:
        raise SlovoError("diff.two_lists")
    known = ClosedLists(judge.home).all()
    old, new = find_list(known, first), find_list(known, second)
    lengths = shared_lengths(old, new, wanted)
    console.warn("diff.lists", old=old.name, new=new.name, lengths=show_lengths(lengths))
    return list_changes(judge, old, new, lengths)


def _sides(judge: Judge, old: str, new: str, rules: str) -> tuple[Decider, Decider]:
    names = judge.ruleset_names()
    kinds = [name in names or name.lower() in names or Path(name).is_file() for name in (old, new)]
    if all(kinds):
        return judge.decider(open_ruleset(old)), judge.decider(open_ruleset(new))
    editions, current = Editions(judge.home), judge.edition.id
    for name, is_ruleset in zip((old, new), kinds, strict=True):
        if not is_ruleset and not any(known.startswith(name.lower()) for known in editions.ids()):
            known = ", ".join([*names, *editions.ids()])
            raise SlovoError("diff.unknown", name=quoted(name), known=known)
    if any(kinds):
        raise SlovoError("diff.two_kinds")
    others = [edition for edition in editions.ids() if edition != current]
    if not old and not others:
        raise SlovoError("diff.one_edition")
    ruleset = open_ruleset(rules)
    pair = editions.find(old or others[-1]), editions.find(new or current)
    console.warn("diff.comparing", old=pair[0], new=pair[1], ruleset=ruleset.id)
    # Pages fetched since would hide what the newer edition took in.
    return judge.as_built(pair[0], ruleset), judge.as_built(pair[1], ruleset)


def _with_header(found: Iterator[Change]) -> Iterator[tuple[str, ...]]:
    yield COLUMNS
    yield from (change.row(console.language()) for change in found)


def _print_each(found: Iterator[Change], as_json: bool) -> None:
    counts: Counter[bool] = Counter()
    for change in found:
        counts[change.gained] += 1
        row = dict(zip(COLUMNS, change.row(console.language()), strict=True))
        if as_json:
            console.print_json(row)
            continue
        word = f"+ {row['word']}" if change.gained else f"- {row['word']}"
        cells = (word, row["headword"], f"{row['ruleset']}: {row['rule']}", row["cause"])
        sys.stdout.write("\t".join(map(console.printable, cells)) + "\n")
    sys.stdout.flush()
    console.warn(
        "diff.totals", gained=console.count(counts[True]), lost=console.count(counts[False])
    )


def _print_summary(found: Iterator[Change]) -> None:
    groups = grouped(found, _EXAMPLES, lambda change: (change.cause.ruleset.id, change.cause.rule))
    totals: Counter[bool] = Counter()
    for group in groups:
        gained, cause = group.first.gained, group.first.cause
        totals[gained] += group.total
        rule = cause.ruleset.rule(cause.rule)
        words = ", ".join(change.after.form for change in group.examples)
        heading = f"{'+' if gained else '-'}{console.count(group.total)}"
        heading += f"  {cause.ruleset.id}: {rule.id}" + f" [{rule.clause}]" * bool(rule.clause)
        print(display.paint(console.printable(heading), "bold"))
        print(f"  {console.printable(rule.explanation(console.language()))}")
        print(f"  {words}{', …' if group.total > _EXAMPLES else ''}")
    console.say(
        "diff.totals", gained=console.count(totals[True]), lost=console.count(totals[False])
    )
