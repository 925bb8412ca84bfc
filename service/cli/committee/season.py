"""`slovo season`: handing a ruleset with its rulings over to another home."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.files import output_file
from lexicon.support.textfile import read_bytes
from service.cli.terminal import console, display
from service.cli.terminal.committee_tables import prepare_tables
from service.cli.terminal.confirming import Yes, confirm
from service.cli.terminal.home import open_judge, open_ruleset, rules_to_keep
from service.cli.terminal.options import DryRun, Rules
from service.committee.season.exporting import gather
from service.committee.season.fetched import warning_of_pages
from service.committee.season.importing import SeasonImport
from service.committee.season.package import MAX_BYTES, pack
from service.committee.season.report import list_in_words, report
from service.committee.season.wording import title_of
from service.judge import Judge
from service.stores.home import default_home
from service.stores.sources.editions import Editions

command = typer.Typer(help="Hand a ruleset with its rulings, board and tiles to another computer.")


@command.command("export")
def export(
    file: Annotated[Path, typer.Argument(help="The package to write, such as liga.slovo.")],
    rules: Rules,
    board: Annotated[
        str,
        typer.Option(metavar="NAME", help="A board to send. By default, the game's usual one."),
    ] = "",
) -> None:
    """Write one file with a ruleset, what it extends, its rulings, board and tiles.

    It holds no word list, page or password, so it may be sent to other schools. It names the
    lists and sources that it expects.
    """
    ruleset = open_ruleset(rules)
    judge = open_judge()
    package = gather(judge, rules_to_keep(rules), board)
    packed = pack(package)
    with output_file(file) as output:
        output.write(packed)
    rulings = console.count(sum(not ruling.revoked_at for ruling in package.rulings))
    about = {"title": title_of(ruleset), "rulings": rulings, "board": package.board}
    lines = [console.words("season.written", path=file, **about)]
    for one in dict.fromkeys(one._replace(length=0) for one in package.lists):
        lines.append(list_in_words("season.list_expected", one).text(console.language()))
    sources = ", ".join(source.title for source in package.sources)
    lines.append(console.words("season.sources_expected", sources=sources))
    lines.append(console.words("season.senders_code", theirs=package.fingerprint))
    print("\n".join(map(console.printable, lines)))
    if warning := warning_of_pages(judge, ruleset):
        console.report(warning)


@command.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A package that slovo season export wrote.")],
    dry_run: DryRun = False,
    yes: Yes = False,
) -> None:
    """Show what a package changes and what is missing here, and apply all of it or none.

    A later package updates an earlier one, and your own rulings stay in force. At a terminal it
    asks first. A script needs --yes only for an older package, or to replace a file of your own.
    """
    home, language = default_home(), console.language()
    coming = SeasonImport(home, read_bytes(file, limit=MAX_BYTES), str(file))
    told = report(coming, Judge(home) if Editions(home).current_id() else None)
    print(display.paint(console.printable(told.heading.text(language)), "bold"))
    for section in told.sections:
        print(f"\n{console.words(f'season.section_{section.name}')}:")
        for line in section.lines:
            print(f"  {console.printable(line.text(language))}")
    print(f"\n{told.conclusion.text(language)}", flush=True)
    for one in coming.lists_apart()[0] if not told.agrees else ():
        console.warn("season.list_command", **one._asdict())
    if dry_run:
        console.warn("season.dry_run")
        return
    harmless = not coming.needs_consent
    confirm("season.confirm", "season.not_confirmed", yes=yes, file=file, harmless=harmless)
    coming.run()
    console.warn("season.imported", name=coming.package.name)
    prepare_tables()
