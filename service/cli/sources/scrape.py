"""`slovo scrape`: bulk runs over SSJČ and Příručka, their self-tests, and fetching Blex."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from lexicon.support.textfile import Decoder
from scrapers.sites import CAS, DICTIONARY_SITES, Site
from service.cli.sources.lists import store_list
from service.cli.terminal import console
from service.cli.terminal.confirming import Yes, confirm
from service.cli.terminal.home import open_ruleset
from service.cli.terminal.options import Encoding, Rules
from service.committee.list_file import ListFile
from service.stores.home import default_home

command = typer.Typer(help="Fetch entries from SSJČ or Příručka, or the list Blex from ČAS.")

_HELP = """Look headwords up in {name}, and keep the pages.

Without a file it takes challenged and proposed words first, then short words that we are unsure of,
then the rest. It follows homonyms and the words that entries point to, at one request in 1.5
seconds. Stop it at any time: the same command goes on where it left off. The answers count at once.

Example: slovo scrape {site} --file words.txt --limit 100
"""


def _dictionary_command(site: Site) -> Callable[..., None]:
    def scrape(
        given: Annotated[
            Path | None, typer.Argument(metavar="FILE", help="The same as --file.")
        ] = None,
        file: Annotated[
            Path | None,
            typer.Option("--file", "-f", help="Headwords, one a line; - is standard input."),
        ] = None,
        limit: Annotated[
            int | None, typer.Option(min=1, metavar="N", help="Stop after N new headwords.")
        ] = None,
        until: Annotated[
            str, typer.Option(metavar="TIME", help="Stop at this time of day, such as 22:30.")
        ] = "",
        dry_run: Annotated[
            bool,
            typer.Option(
                "--dry-run", help="Print the headwords in the run's order, and send nothing."
            ),
        ] = False,
        self_test: Annotated[
            bool,
            typer.Option(
                "--self-test",
                help="Only ask for a few well-known words, to see that we can read the site.",
            ),
        ] = False,
        accepted: Annotated[
            bool,
            typer.Option("--accept-terms", "--yes", "-y", help="Confirm the terms without asking."),
        ] = False,
        encoding: Encoding = None,
    ) -> None:
        from service.cli.sources import scrape_run
        from service.dictionaries.estimate import stop_time

        if (given and file) or (self_test and (given or file or limit or until or dry_run)):
            raise SlovoError("scrape.options_clash")
        if self_test:
            raise typer.Exit(scrape_run.run_self_test(site))
        file = given or file
        order = scrape_run.Order(site, file, Decoder(encoding), limit, stop_time(until))
        if dry_run:
            scrape_run.print_plan(order)
        else:
            raise typer.Exit(scrape_run.run_bulk(order, lambda: _confirm(site, accepted, file)))

    return scrape


for _site in DICTIONARY_SITES.values():
    command.command(_site.id, help=_HELP.format(name=_site.name, site=_site.id))(
        _dictionary_command(_site)
    )


@command.command("cas")
def cas(rules: Rules = "cas", yes: Yes = False) -> None:
    """Fetch Blex, ČAS's list of words of 2 to 5 letters, and import it as a closed list.

    It is the list of KLASIK. Blex Plus and the others are not published: see `slovo import list`.
    """
    from scrapers import cas as blex
    from scrapers.client import ForbiddenError
    from scrapers.pages import UnrecognisedPageError, decode
    from service.dictionaries.settings import bulk_client

    ruleset = open_ruleset(rules)
    url = CAS.base_url + CAS.path
    console.warn("scrape.fetching_blex", page=url)
    with closing(bulk_client(default_home(), CAS, console.report)) as client:
        try:
            words = client.fetch(
                url, lambda content: blex.parse_blex(decode(content, url), url), must_exist=True
            )
        except (UnrecognisedPageError, ForbiddenError) as error:
            cause = error.message.params.get("reason", Message("scrape.why_robots"))
            raise SlovoError(
                "scrape.no_blex", page=url, cause=cause, site=CAS.base_url, rules=rules
            ) from None
    store_list("Blex", ruleset, ListFile.of(words, blex.LENGTHS, url), url, yes=yes)


def _confirm(site: Site, accepted: bool, file: Path | None) -> None:
    console.warn("scrape.terms", site=site.name, address=site.base_url)
    confirm("scrape.confirm", "scrape.not_confirmed", yes=accepted, file=file)
