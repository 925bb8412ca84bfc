"""The table of commands. A command's module is imported only when it is wanted."""

import logging
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.main import get_command, get_group

from service.cli.help.usage import TranslatedGroup, translate
from service.cli.terminal import console

# Each path in service/cli has `command`: a function, or a Typer for a group of commands.
COMMANDS = {
    "check": "words/check",
    "find": "words/find",
    "study": "study/command",
    "inflect": "words/inflect",
    "rules": "words/rules",
    "export": "words/export",
    "game": "game",
    "knister": "game/knister_grid",
    "tournament": "tournament",
    "serve": "host/serve",
    "pocket": "host/pocket",
    "build": "sources/build",
    "info": "sources/info",
    "editions": "sources/editions",
    "diff": "committee/diff",
    "scrape": "sources/scrape",
    "import": "sources/imports",
    "lists": "sources/lists",
    "ruling": "committee/ruling",
    "season": "committee/season",
    "member": "host/member",
    "backup": "host/backup",
    "restore": "host/restore",
}


class _LazyCommands(TranslatedGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        command = import_module(f"service.cli.{COMMANDS[cmd_name].replace('/', '.')}").command
        holder = typer.Typer(add_completion=False, rich_markup_mode=None)
        if isinstance(command, typer.Typer):
            holder.add_typer(command, name=cmd_name, no_args_is_help=True)
            translate(holder)
            return get_group(holder).commands[cmd_name]
        holder.command(cmd_name)(command)
        translate(holder)
        return get_command(holder)


class _PrintableLog(logging.Formatter):
    """An entry may quote a visitor, who must not steer the host's terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return console.printable_lines(super().format(record))


if logging.lastResort:  # it writes our warnings to standard error
    logging.lastResort.setFormatter(_PrintableLog())

app = typer.Typer(
    cls=_LazyCommands,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"slovo {version('slovo')}")
        raise typer.Exit


@app.callback()
def _options(
    lang: Annotated[
        str,
        typer.Option(metavar="cs|en", help="Language of the output, for any command."),
    ] = "",
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Is that a word? A referee for Czech word games that gives its reasons.

    Exit status: 0 all is well; 1 a word is not valid, or a record is wrong; 2 the command could
    not do its job.
    """
