"""The judge page. Sending its form logs a challenge; opening a verdict's address does not."""

from collections.abc import Mapping
from urllib.parse import quote

from datasette import Response

from lexicon.errors import SlovoError
from lexicon.messages import Message
from service.challenges import ChallengeLog
from service.web.errors import ForbiddenError, status_of
from service.web.lanes import CHECKS, DICTIONARIES
from service.web.play import Play, reasons, whole_play
from service.web.rate import Rate
from service.web.routing import get, post
from service.web.visit import RULES_COOKIE, YEAR, Visit, redirect

_TOURNAMENT_COOKIE = "slovo_tournament"
_CHALLENGES = Rate(300, 60)
_WORDS_ASKED = Rate(30, 300)


async def show(visit: Visit) -> Response:
    if "word" not in visit.query:
        tournament = visit.cookies.get(_TOURNAMENT_COOKIE) == "1"
        return await visit.render("judge.html", tournament=tournament)
    try:
        play = Play.read(visit, visit.query)
        context = await CHECKS.run(_judged, visit, play)
    except SlovoError as error:
        return await _again(visit, visit.query, error)
    return await visit.render(
        "judge.html", 200, play=play, rules=play.rules, tournament=play.tournament, **context
    )


async def challenge(visit: Visit) -> Response:
    form = await visit.form()
    try:
        play = Play.read(visit, form)
        _CHALLENGES.spend(visit)
        verdicts = await CHECKS.run(play.verdicts, visit.judge)
    except SlovoError as error:
        return await _again(visit, form, error)
    try:
        log = ChallengeLog(visit.home)
        await CHECKS.run(log.record, verdicts, "tournament" if play.tournament else "page")
    except SlovoError as error:
        visit.warn(Message("judge.not_logged", cause=error.message))  # the verdict matters more
    response = redirect(play.path)
    response.set_cookie(RULES_COOKIE, quote(play.rules), max_age=YEAR)
    response.set_cookie(_TOURNAMENT_COOKIE, str(int(play.tournament)), max_age=YEAR)
    return response


async def ask_dictionaries(visit: Visit) -> Response:
    if not visit.site.online:
        raise ForbiddenError("judge.not_online")
    from service.dictionaries.online import check_online

    play = Play.read(visit, await visit.form())
    verdicts = await CHECKS.run(play.verdicts, visit.judge)
    unknown = [verdict.form for verdict in verdicts if verdict.verdict == "unknown"]
    _WORDS_ASKED.spend(visit, len(unknown))
    answers = await DICTIONARIES.run(check_online, visit.judge, unknown, play.rules)
    notes = {note.text("en"): note for answer in answers for note in answer.notes}
    if notes and play.tournament:
        visit.warn(Message("judge.ask_failed"))  # a note could name the word
    elif notes:
        for note in list(notes.values())[:3]:  # they travel in a cookie
            visit.warn(note)
    else:
        visit.flash("judge.asked")
    return redirect(play.path)


def _judged(visit: Visit, play: Play) -> dict[str, object]:
    verdicts = play.verdicts(visit.judge)
    answer, provisional = whole_play(verdicts, tournament=play.tournament)
    # In a tournament nothing about a single word reaches the page.
    shown = [] if play.tournament else [reasons(verdict, visit.language) for verdict in verdicts]
    return {
        "answer": answer,
        "provisional": provisional,
        "ruleset": verdicts[0].ruleset,
        "edition": verdicts[0].edition,
        "verdicts": shown,
    }


async def _again(visit: Visit, fields: Mapping[str, str], error: SlovoError) -> Response:
    return await visit.render(
        "judge.html",
        status_of(error),
        error=error.text(visit.language),
        typed=fields.get("word", "")[:3000],
        rules=fields.get("rules"),
        tournament=fields.get("tournament") == "1",
    )


ROUTES = [get("/", show), post("/", challenge), post("/ask", ask_dictionaries)]
