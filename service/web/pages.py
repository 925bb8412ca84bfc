"""Small pages that belong to the whole site."""

from datasette import Response

from lexicon.messages import LANGUAGES
from service.web.routing import get
from service.web.visit import LANGUAGE_COOKIE, YEAR, Visit, redirect


def local_path(given: str, default: str = "/") -> str:
    """A visitor's "go back to", unless it could lead to another site."""
    plain = given.isascii() and given.isprintable() and "\\" not in given
    return given if plain and given.startswith("/") and not given.startswith("//") else default


async def choose_language(visit: Visit) -> Response:
    response = redirect(local_path(visit.query.get("next", "")))
    if (chosen := visit.path_values["language"]) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=YEAR)
    return response


async def ping(visit: Visit) -> Response:
    return Response.text("ok")


async def home(visit: Visit) -> Response:
    return await visit.render("base.html")


ROUTES = [get("/", home), get("/language/{language}", choose_language), get("/api/ping", ping)]
