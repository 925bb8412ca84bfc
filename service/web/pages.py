"""Small pages that belong to the whole site."""

from typing import NamedTuple

from datasette import Response

from lexicon.errors import SlovoError
from lexicon.messages import LANGUAGES
from service.web.lanes import CHECKS
from service.web.routing import get
from service.web.visit import LANGUAGE_COOKIE, YEAR, Visit, blocking, redirect


class Source(NamedTuple):
    title: str
    makers: str
    licence: str
    url: str
    version: str


_SOURCES = f"SELECT {', '.join(Source._fields)} FROM sources WHERE licence != '' ORDER BY rowid"


def local_path(given: str, default: str = "/") -> str:
    """A visitor's "go back to", unless it could lead to another site."""
    plain = given.isascii() and given.isprintable() and "\\" not in given
    return given if plain and given.startswith("/") and not given.startswith("//") else default


async def choose_language(visit: Visit) -> Response:
    response = redirect(local_path(visit.query.get("next", "")))
    if (chosen := visit.path_values["language"]) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=YEAR)
    return response


async def credits(visit: Visit) -> list[Source]:
    """The edition's open data. Even the page that says it cannot be read has a footer."""
    try:
        rows = await CHECKS.run(lambda: visit.judge.edition.query(_SOURCES))
    except SlovoError:
        return []
    return [Source(*row) for row in rows]


async def about(visit: Visit) -> Response:
    edition = await blocking(lambda: visit.judge.edition.meta)
    return await visit.render("about.html", edition=edition)


async def robots(visit: Visit) -> Response:
    return Response.text("User-agent: *\nDisallow: /\n")


ROUTES = [
    get("/about", about),
    get("/language/{language}", choose_language),
    get("/robots.txt", robots),
]
