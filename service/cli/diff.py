"""`slovo diff`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.fields import parse_lengths, quoted
from lexicon.support.spreadsheet import csv_lines
from rules.words import DEFAULT, Decider
from service.cli import console, display
from service.cli.csv_output import write_csv
from service.cli.options import Rules
from service.cli.shared import open_judge, open_ruleset
from service.committee.changes import Change, changes
from service.judge import Judge
from service.stores.editions import Editions

_COLUMNS = ("word", "change", "headword", "before", "after", "ruleset", "rule", "basis", "cause")
_EXAMPLES = 4


def command(
    old: Annotated[
        str, typer.Argument(help="A ruleset or an edition. By default, the previous edition.")
    ] = "",
    new: Annotated[
        str, typer.Argument(help="Another of the same kind. By default, the current edition.")
    ] = "",
    rules: Rules = DEFAULT,
    lengths: Annotated[
        str, typer.Option(metavar="2-5", help="Only words of these lengths. CH counts as two.")
    ] = "",
    summary: Annotated[
        bool, typer.Option("--summary", help="Only the counts by cause, with examples.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a word.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="A table for Excel.")] = False,
) -> None:
    """Show the words gained (+) and lost (-) between two rulesets or editions, with the cause.

    Editions are compared under --rules. Example: slovo diff cas cas-plus --lengths 2-5
    """
    if summary + as_json + as_csv > 1:
        raise SlovoError("diff.one_format")
    wanted = parse_lengths(lengths) if lengths else None
    before, after = _sides(open_judge(), old, new, rules)
    found = changes(before, after, wanted)
    if summary:
        _print_summary(found)
    elif as_csv:
        write_csv(csv_lines(_with_header(found)), None)
    else:
        _print_each(found, as_json)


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


def _row(change: Change) -> tuple[str, ...]:
    cause = change.cause
    return (
        cause.form,
        "gained" if change.gained else "lost",
        change.admitting.lemma,
        change.before.verdict,
        change.after.verdict,
        cause.ruleset.id,
        cause.rule,
        cause.basis,
        change.explanation(console.language()),
    )


def _with_header(found: Iterator[Change]) -> Iterator[tuple[str, ...]]:
    yield _COLUMNS
    yield from map(_row, found)


def _print_each(found: Iterator[Change], as_json: bool) -> None:
    counts: Counter[bool] = Counter()
    for change in found:
        counts[change.gained] += 1
        row = dict(zip(_COLUMNS, _row(change), strict=True))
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
    counts: Counter[tuple[bool, str, str]] = Counter()
    examples: dict[tuple[bool, str, str], list[Change]] = {}
    for change in found:
        cause = change.cause
        key = change.gained, cause.ruleset.id, cause.rule
        counts[key] += 1
        if counts[key] <= _EXAMPLES:
            examples.setdefault(key, []).append(change)
    for key, count in counts.most_common():
        gained, ruleset, name = key
        rule = examples[key][0].cause.ruleset.rule(name)
        words = ", ".join(change.after.form for change in examples[key])
        heading = f"{'+' if gained else '-'}{console.count(count)}  {ruleset}: {name}"
        heading += f" [{rule.clause}]" if rule.clause else ""
        print(display.paint(console.printable(heading), "bold"))
        print(f"  {console.printable(rule.explanation(console.language()))}")
        print(f"  {words}{', …' if count > _EXAMPLES else ''}")
    gains = sum(count for (gained, _, _), count in counts.items() if gained)
    console.say(
        "diff.totals", gained=console.count(gains), lost=console.count(counts.total() - gains)
    )
