"""Deleting a club's ruleset, after a question, and restoring it."""

from datasette import Response

from lexicon.support.errors import SlovoError
from service.committee import deleted_rulesets
from service.web.access.host import host_or_member
from service.web.committee.rulesets import WRITING
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get, post
from service.web.tournaments.access import tournaments_of


async def ask(request: WebRequest) -> Response:
    host_or_member(request)
    name = request.state.rules(request.query.get("rules"))
    try:
        tournaments = await blocking(_tournaments_under, request, name)
        await blocking(deleted_rulesets.check_unused, request.home, name, tournaments)
    except SlovoError as error:
        return await request.render("committee/delete_ruleset.html", name=name, error=error)
    return await request.render("committee/delete_ruleset.html", name=name)


async def delete(request: WebRequest) -> Response:
    host_or_member(request)
    name = (await request.form()).get("rules", "")
    tournaments = await blocking(_tournaments_under, request, name)
    title = await WRITING.run(deleted_rulesets.delete, request.home, name, tournaments)
    request.flash("houserules.deleted", title=title)
    return redirect("/committee/rulesets")


async def restore(request: WebRequest) -> Response:
    host_or_member(request)
    restored = await WRITING.run(deleted_rulesets.restore, request.home, request.path_id())
    request.flash("houserules.restored", title=restored.title)
    return redirect("/committee/rulesets")


def _tournaments_under(request: WebRequest, name: str) -> list[str]:
    tournaments = tournaments_of(request.state)
    return [
        heading.name
        for heading in tournaments.log.headings()
        if tournaments.as_stored(heading.id).state.settings.ruleset == name
    ]


ROUTES = [
    get("/committee/rulesets/delete", ask),
    post("/committee/rulesets/delete", delete),
    post("/committee/rulesets/deleted/{id}/restore", restore),
]
