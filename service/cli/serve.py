"""`slovo serve`."""

import sys
from typing import Annotated, Literal

import typer

from lexicon.support.errors import SlovoError
from service.cli import console
from service.cli.shared import open_judge
from service.judge import Judge
from service.stores.rulesets import unfollowed_parent


def command(
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets phones connect."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")
    ] = 8001,
    online: Annotated[
        bool, typer.Option("--online", help="Let visitors ask the dictionaries about a word.")
    ] = False,
    finder: Annotated[
        Literal["everyone", "members"],
        typer.Option(help="Who may use the finder and the other lists of words."),
    ] = "everyone",
) -> None:
    """Serve the judge page, the games, the API and the committee's browser."""
    from service.stores.members import Members
    from service.web import server
    from service.web.app import create_app
    from service.web.state import ServerState

    with server.listen(host, port) as listener:
        bound = listener.getsockname()[:2]
        address, *others = server.addresses(*bound)
        shared = "" if server.is_local(address) else address
        state = ServerState(
            open_judge(),
            online=online,
            language=console.language(),
            address=shared,
            reserve_lists=finder == "members",
        )
        app = create_app(state)
        _warn_of_broken_rulesets(state.judge)
        if state.reserve_lists and not Members(state.home).all():
            console.warn("web.finder_without_members")
        console.say("serve.running", address=address)
        if shared:
            announce(address, others)
        else:
            console.say("serve.local_only" if bound[0] in address else "serve.no_network")
        sys.stdout.flush()
        server.run(app, listener)


def _warn_of_broken_rulesets(judge: Judge) -> None:
    for name in judge.ruleset_names():
        try:
            if note := unfollowed_parent(judge.home, judge.ruleset(name)):
                console.warn(note.key, **note.params)
        except SlovoError as error:
            console.warn("serve.ruleset_left_out", name=name, cause=error.message)


def announce(address: str, others: list[str]) -> None:
    import segno

    console.say("serve.scan")
    code = segno.make_qr(address)
    if console.is_utf8():
        code.terminal(sys.stdout, compact=True, border=2)
    else:
        for row in code.matrix_iter(border=2):
            print("".join("  " if dark else "##" for dark in row))
    if others:
        console.say("serve.other_addresses", addresses=", ".join(others))
