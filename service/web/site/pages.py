"""Small pages that belong to the whole site."""

from typing import Any

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, area_texts
from service.web.http.fields import local_path
from service.web.http.pools import CHECKS
from service.web.http.request import LANGUAGE_COOKIE, YEAR, WebRequest, blocking, redirect
from service.web.http.routing import get


async def choose_language(request: WebRequest) -> Response:
    response = redirect(local_path(request.query.get("next", "")))
    if (chosen := request.path_values["language"]) in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, chosen, max_age=YEAR)
    return response


async def credits(request: WebRequest) -> list[dict[str, Any]]:
    """The edition's open data. Even the page that says it cannot be read has a footer."""
    try:
        rows = await CHECKS.run(lambda: request.judge.edition.sources())
    except SlovoError:
        return []
    worded = {texts["en"]: texts[request.language] for texts in area_texts("credits").values()}
    return [
        row | {name: worded.get(row[name], row[name]) for name in ("makers", "version")}
        for row in rows
        if row["licence"]
    ]


async def about(request: WebRequest) -> Response:
    edition = await blocking(lambda: request.judge.edition.meta)
    return await request.render("about.html", edition=edition)


async def guide(request: WebRequest) -> Response:
    return await request.render("guide.html")


async def robots(request: WebRequest) -> Response:
    return Response.text("User-agent: *\nDisallow: /\n")


ROUTES = [
    get("/about", about),
    get("/guide", guide),
    get("/language/{language}", choose_language),
    get("/robots.txt", robots),
]
