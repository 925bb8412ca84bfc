"""`slovo pocket`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.files import output_file
from rules.words import DEFAULT
from service.cli.terminal import console
from service.cli.terminal.home import open_judge, open_ruleset


def command(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file to write.")
    ],
    rules: Annotated[
        list[str] | None,
        typer.Option("--rules", "-r", metavar="R", help="A ruleset to put in. May be repeated."),
    ] = None,
) -> None:
    """Make one HTML file that judges words with no server and no network.

    It follows the rulings, lists and fetched pages of this moment. It holds the word list, which
    the sources' licences do not let you publish.
    """
    from service.web.pocket.page import pack_tables, pocket_page  # slow to import

    # A club's file that is named by its path goes by its id.
    rulesets = {name: open_ruleset(name) for name in rules or [DEFAULT]}
    judge, language = open_judge(), console.language()
    deciders = {
        ruleset.id if Path(name).suffix == ".toml" else name: judge.decider(ruleset)
        for name, ruleset in rulesets.items()
    }
    with output_file(output) as file:
        page = pocket_page(judge, deciders, language, pack_tables(deciders, language)).encode()
        file.write(page)
    console.warn("pocket.written", path=output, size=round(len(page) / 1e6) or 1)
