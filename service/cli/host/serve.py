"""`slovo serve`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from lexicon.support.errors import SlovoError
from service.cli.terminal import console
from service.cli.terminal.options import Encoding
from service.judge import Judge
from service.stores.committee.rulesets import missed_rulings
from service.stores.home import default_home
from service.stores.sources.editions import Editions

if TYPE_CHECKING:
    from service.web.building.process import BuildProcess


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
    cors: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Let this site's pages check, find and inflect words by the API. May be repeated.",
        ),
    ] = None,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the set-up page in the browser.")
    ] = False,
    sources: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Another manifest, if an edition has to be built."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Serve the judge page, the games, the API and the committee's browser.

    It prints a link to the set-up page, which works once. If there is no edition yet, the pages
    show the progress of building one.
    """
    from service.stores.host.members import Members
    from service.web.api.cors import origin_of
    from service.web.dictionaries import worker
    from service.web.http.host_key import HostKey
    from service.web.http.state import ServerState
    from service.web.network import listening
    from service.web.network.asgi import App
    from service.web.server import running
    from service.web.server.app import create_app
    from service.web.server.while_building import Starting

    home, host_key, language = default_home(), HostKey(), console.language()
    sites = [origin_of(site) for site in cors or ()]

    def create() -> App:
        state = ServerState(
            Judge(home),
            online=online,
            language=language,
            bound=bound,
            host_key=host_key,
            reserve_lists=finder == "members",
        )
        _warn_of_broken_rulesets(state.judge)
        if state.reserve_lists and not Members(home).all():
            console.warn("web.finder_without_members")
        stack.callback(state.rebuilds.stop)
        state.rebuilds.follow_upgrades(console.report)
        worker.go_on(home)
        return create_app(state, sites)

    with ExitStack() as stack:
        note_address = stack.enter_context(_only_one(home)) if open_browser else None
        listen = listening.listen_from if open_browser else listening.listen
        listener = stack.enter_context(listen(host, port))
        bound = listener.getsockname()[:2]
        own = listening.own_address(*bound)
        if build := _needed_build(home, sources, encoding, may_repair=open_browser):
            stack.callback(build.stop)
            app: App = Starting(build, create, host_key, language, console.report).started()
        else:
            app = create()
        _introduce(bound, own + host_key.path, with_launcher=open_browser)
        if note_address:
            note_address(own)
            _show(own + host_key.path)
        running.run(app, listener)


def _needed_build(
    home: Path, sources: Path | None, encoding: str | None, *, may_repair: bool
) -> "BuildProcess | None":
    """Whoever has no terminal cannot be told to run `slovo build` on a damaged edition."""
    from service.web.building.process import BuildProcess

    try:
        Editions(home).open().close()
    except SlovoError as error:
        damaged = error.key == "edition.damaged"
        if error.key == "edition.none" or (damaged and may_repair):
            return BuildProcess(home, "again" if damaged else "first", sources, encoding)
        raise
    return None


@contextmanager
def _only_one(home: Path) -> Iterator[Callable[[str], object]]:
    """A second double-click shows the server that runs. Gives a way to note our own address."""
    from importlib.metadata import version

    from filelock import FileLock, Timeout

    home.mkdir(parents=True, exist_ok=True)
    noted, ours = home / "serve.txt", version("slovo")
    try:
        held = FileLock(home / "serve.lock").acquire(timeout=0)
    except Timeout:
        with suppress(FileNotFoundError):  # the other is just starting, and opens a browser itself
            address, _, running = noted.read_text("ascii").partition(" ")
            if running != ours:
                raise SlovoError("launcher.other_version_runs", address=address) from None
            console.say("setup.already_running", address=address)
            _show(address)
        raise typer.Exit from None
    with held:
        noted.unlink(missing_ok=True)
        yield lambda address: noted.write_text(f"{address} {ours}")


def _show(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers keep their caller waiting until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(address,), daemon=True)
    opening.start()
    opening.join(1)


def _introduce(bound: tuple[str, int], link: str, *, with_launcher: bool) -> None:
    from service.web.network import listening

    address, *others = listening.addresses(*bound)
    console.say("serve.running", address=address)
    if not listening.is_local(address):
        announce(address, others)
    elif not with_launcher:
        console.say("serve.local_only" if bound[0] in address else "serve.no_network")
    console.say("setup.link", address=link)
    if with_launcher:
        console.say("setup.keep_window")
    sys.stdout.flush()


def _warn_of_broken_rulesets(judge: Judge) -> None:
    for name in judge.ruleset_names():
        try:
            if note := missed_rulings(judge.home, judge.ruleset(name)):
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
