"""Options that several commands have."""

from typing import Annotated, Literal

import typer

from rules.words import BUILT_IN
from service.stores.committee.rulesets import ruleset_names
from service.stores.home import default_home


def _complete_rules(incomplete: str) -> list[str]:
    return [name for name in ruleset_names(default_home()) if name.startswith(incomplete)]


Rules = Annotated[
    str,
    typer.Option(
        "--rules",
        "-r",
        metavar="R",
        help=f"A ruleset: {', '.join(BUILT_IN)}, or a club's file.",
        autocompletion=_complete_rules,
    ),
]
Decide = Annotated[
    bool,
    typer.Option("--decide", help="Never answer unknown: take the recommendation as the verdict."),
]
Lengths = Annotated[
    str, typer.Option(metavar="2-5", help="Only words of these lengths. CH counts as two.")
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as cp1250. By default, a guess."),
]
WordLayout = Annotated[
    Literal["first", "all"] | None,
    typer.Option(help="Take the first word of each line, or all. By default it is detected."),
]
Sheet = Annotated[
    str, typer.Option(metavar="NAME", help="Of a workbook with several sheets: a name, or all.")
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Give the report, but store nothing.")]
Only = Annotated[str, typer.Option("--rules", "-r", metavar="R", help="Only this ruleset's.")]
By = Annotated[str, typer.Option(metavar="NAME", help="Who. By default, your login name.")]
