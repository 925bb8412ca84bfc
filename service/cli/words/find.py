"""`slovo find`."""

import sys
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from rules.words import DEFAULT
from service.cli.terminal import console, display, search
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.terminal.options import Decide, Rules

if TYPE_CHECKING:
    from service.finder import Found, Results

_ON_A_TERMINAL = 200


def command(
    shape: Annotated[str, typer.Argument(metavar="[PATTERN]", help="The same as --pattern.")] = "",
    anagram: search.Anagram = "",
    rack: search.Rack = "",
    pattern: search.Pattern = "",
    length: search.Length = "",
    pos: search.Pos = "",
    front_hook: search.FrontHook = "",
    back_hook: search.BackHook = "",
    common: search.Common = False,
    hooks: Annotated[bool, typer.Option("--hooks", help="Show each word's hooks.")] = False,
    sort: search.Sort = "czech",
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="At most N words; 0 is all. 200 on a terminal."),
    ] = None,
    rules: Rules = DEFAULT,
    decide: Decide = False,
    details: Annotated[
        bool, typer.Option("--details", help="Show points and headwords in a pipe too.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a word.")] = False,
) -> None:
    """Find valid words by tiles, pattern, length, word class or hooks, in any combination.

    ? or _ is a blank or any one tile, and * is any run of tiles. In Kris Kros ch is one tile;
    write 'c h' for two. Piped, it prints a word a line.

    Example: slovo find --from 'kostel?' --sort points
    """
    from service.finder import Finder, Query  # only here, as NumPy would slow `slovo --help`

    if shape and pattern:
        raise SlovoError("find.two_patterns")
    query = Query(anagram, rack, shape or pattern, length, pos, front_hook, back_hook, sort, common)
    if query.is_empty:
        raise SlovoError("find.no_question")
    ruleset = open_ruleset(rules, decide=decide)
    results = Finder(open_judge(), console.report).find(query, ruleset)
    for_reading = sys.stdout.isatty() and not as_json
    stop = min(limit or results.total, results.total)
    if as_json:
        for found in results.described(0, stop, hooks=hooks):
            console.print_json(found.to_dict())
    elif for_reading:
        _print_table(results, _ON_A_TERMINAL if limit is None else stop, hooks)
    elif details or hooks:
        described = results.described(0, stop, hooks=hooks)
        _print_lines("\t".join(_cells(one, with_gloss=bool(one.gloss))) for one in described)
    else:
        _print_lines(hit.word for hit in islice(results, stop))


def _print_lines(lines: Iterable[str]) -> None:
    for batch in batches(lines, 5_000):
        sys.stdout.write("\n".join(batch) + "\n")


def _print_table(results: "Results", stop: int, hooks: bool) -> None:
    shown = list(results.described(0, stop, hooks=hooks))
    likely = console.words("verdict.likely_valid")
    if not shown:
        console.warn("find.nothing")
        if not results.has_likely:
            console.warn("find.not_searched", verdict=likely)
        return
    names = ["word", "points", "blanks", "headword"] + ["front_hooks", "back_hooks"] * hooks
    has_chances = shown[0].probability is not None
    names += ["chance"] * has_chances
    has_glosses = any(found.gloss for found in shown)
    rows = [[console.words(f"find.{name}") for name in names + ["gloss"] * has_glosses]]
    for found in shown:
        word, *rest = _cells(found, with_gloss=False)
        rest += [_odds(found)] * has_chances + [found.gloss] * has_glosses
        rows.append([word + ("?" if found.unsure else "°" * found.provisional), *rest])
    has_blanks = any(found.blanks for found in shown)
    display.print_table([row if has_blanks else row[:2] + row[3:] for row in rows])
    sys.stdout.flush()
    total = console.count(results.total)
    if len(shown) < results.total:
        console.warn("find.shown", shown=len(shown), total=total)
    else:
        console.warn("find.count", count=results.total, number=total)
    if any(found.provisional and not found.unsure for found in shown):
        console.warn("find.provisional")
    if any(found.unsure for found in shown):
        console.warn(
            "find.likely_key", verdict=likely, remark=console.words("judge.recommendation")
        )


def _odds(found: "Found") -> str:
    return console.words("find.odds", draws=console.count(found.one_in)) if found.one_in else "–"


def _cells(found: "Found", *, with_gloss: bool) -> list[str]:
    blanks = " ".join(found.tiles[place] for place in found.blanks)
    cells = [found.word, str(found.points), blanks, ", ".join(found.headwords)]
    hooks = (side for side in (found.front_hooks, found.back_hooks) if side is not None)
    return cells + [" ".join(side) for side in hooks] + [found.gloss] * with_gloss
