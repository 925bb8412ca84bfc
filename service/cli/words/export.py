"""`slovo export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.batches import batches
from lexicon.support.fields import parse_lengths
from rules.words import DEFAULT
from service.cli.terminal import console
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.terminal.options import Decide, Lengths, Rules
from service.judge.word_database import write_word_database


def command(
    rules: Rules = DEFAULT,
    decide: Decide = False,
    lengths: Lengths = "",
    sqlite: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write a database instead: valid and likely valid words, headwords and clauses.",
        ),
    ] = None,
) -> None:
    """Print the valid words, one a line, in lower case and Czech order.

    It follows rulings, closed lists and fetched pages, as check does. The sources' licences do
    not allow passing the list on.
    """
    wanted = parse_lengths(lengths) if lengths else None
    ruleset, judge = open_ruleset(rules, decide=decide), open_judge()
    if sqlite:
        if not wanted:
            console.warn("toolkit.exporting", path=sqlite)
        count = write_word_database(sqlite, judge, ruleset, wanted)
        console.say("toolkit.exported", path=sqlite, number=console.count(count))
        return
    for batch in batches(judge.valid_words(ruleset, wanted), 10_000):
        sys.stdout.write("\n".join(batch) + "\n")
