"""The command reference. `python -m tests.support.reference` writes docs/cli.md again."""

from pathlib import Path

import typer

from service.cli.app import app
from service.cli.terminal import console

PAGE = Path(__file__).parents[2] / "docs" / "cli.md"
INTRO = """# Commands

Made from `--help` by `python -m tests.support.reference`. Results go to standard output; progress
and warnings go to standard error. A closed pipe ends a command quietly, with status 141.

In Czech the help and the errors are Czech too. The values of options are taken in either language,
with or without diacritics: `--pos sloveso` is `--pos verb`, and `--sort body` is `--sort points`.

| Variable | Meaning |
|---|---|
| `SLOVO_HOME` | The folder that holds everything. By default, the platform's user data directory. |
| `SLOVO_LANG` | `cs` or `en`, in place of the locale. |
| `NO_COLOR` | Turns colours off. |
"""


def commands(command=None, parent=None, name="slovo"):
    """Each command with its context, groups before their members."""
    command = command or typer.main.get_command(app)
    context = typer.Context(command, parent, name, terminal_width=96, max_content_width=96)
    yield command, context
    for member in command.list_commands(context) if hasattr(command, "list_commands") else ():
        yield from commands(command.get_command(context, member), context, member)


def reference():
    sections = [
        f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
        for command, context in commands()
        if not command.hidden
    ]
    return "\n".join([INTRO, *sections])


if __name__ == "__main__":
    console.choose_language("en")
    PAGE.write_text(reference(), "utf-8")
