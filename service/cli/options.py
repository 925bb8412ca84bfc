"""Options that several commands have."""

from typing import Annotated

import typer

from rules.words import BUILT_IN
from service.home import default_home
from service.judge.judge import ruleset_names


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
