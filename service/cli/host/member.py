"""`slovo member`."""

import sys
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexicon.support.errors import SlovoError
from lexicon.support.textfile import read_text
from service.cli.terminal import console, display
from service.stores.home import default_home

if TYPE_CHECKING:
    from service.stores.host.members import Members

command = typer.Typer(help="Say who may sign in to the pages and make rulings.")
Name = Annotated[str, typer.Argument(metavar="MEMBER", help="The name that stands on rulings.")]


@command.command()
def add(name: Name) -> None:
    """Add a member. Asks for a password, or reads one line from a pipe."""
    console.say("serve.member_added", name=_members().add(name, _new_password()).name)


@command.command()
def password(name: Name) -> None:
    """Give a member a new password, and sign them out everywhere."""
    member = _members().existing(name)
    _members().set_password(member.name, _new_password())
    console.say("serve.password_changed", name=member.name)


@command.command()
def remove(name: Name) -> None:
    """Remove a member at once. Their rulings stay."""
    _members().remove(name)
    console.say("serve.member_removed", name=console.printable(name))


@command.command("list")
def list_members() -> None:
    """List the members, with the day each was added."""
    members = _members().all()
    display.print_table([(member.name, member.added_at[:10]) for member in members])
    if not members:
        console.warn("serve.no_members")


def _members() -> "Members":
    from service.stores.host.members import Members  # only here, as it loads Datasette

    return Members(default_home())


def _new_password() -> str:
    if not sys.stdin.isatty():
        return read_text(Path("-")).partition("\n")[0]
    first = getpass(console.words("serve.password_prompt") + " ")
    if getpass(console.words("serve.password_again") + " ") != first:
        raise SlovoError("serve.passwords_differ")
    return first
