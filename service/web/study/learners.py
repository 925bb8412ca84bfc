"""A learner's own page, and deleting a learner."""

from datasette import Response

from service.study.decks import READY
from service.study.wording import outlook
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get, post
from service.web.study.shared import COOKIE, enter, learner_of, remember_learner, studying


async def front(request: WebRequest) -> Response:
    study = enter(request).study
    learner = await learner_of(request, study)
    decks = await studying(study.overview, learner) if learner else []
    page = await request.render(
        "study/front.html", learner=learner, decks=decks, ready=READY, outlook=outlook
    )
    # Each visit keeps the device's secret for another year.
    return remember_learner(page, request.cookies[COOKIE]) if learner else page


async def ask_to_delete(request: WebRequest) -> Response:
    if learner := await learner_of(request, enter(request, shows_words=False).study):
        return await request.render("study/delete.html", learner=learner)
    return redirect("/study")


async def delete(request: WebRequest) -> Response:
    study = enter(request, shows_words=False).study
    if learner := await learner_of(request, study):
        await blocking(study.learners.delete, [learner])
        request.flash("study.learner_deleted", name=learner.name)
    response = redirect("/study")
    response.set_cookie(COOKIE, "", max_age=0, expires=0)
    return response


ROUTES = [get("/study", front), get("/study/delete", ask_to_delete), post("/study/delete", delete)]
