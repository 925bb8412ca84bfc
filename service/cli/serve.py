"""`slovo serve`."""

from typing import Annotated

import typer

from service.cli import console
from service.home import default_home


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
) -> None:
    """Serve the judge page, the games, the API and the committee's browser."""
    from service.web import server
    from service.web.app import create_app
    from service.web.site import Site

    with server.listen(host, port) as listener:
        address = server.address(listener)
        shared = "" if server.is_loopback(listener) else address
        site = Site(default_home(), online=online, language=console.language(), address=shared)
        app = create_app(site)
        print(console.words("serve.running", address=address), flush=True)
        server.run(app, listener)
