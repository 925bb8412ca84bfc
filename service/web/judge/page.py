"""The judge page. Sending its form logs a challenge; opening a verdict's address does not."""

from collections.abc import Mapping
from typing import Any

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.messages import Message
from rules.words import Verdict
from service.judge.definitions import definitions_for
from service.judge.headlines import Headline, worded_play
from service.stores.games.challenges import ChallengeLog
from service.stores.games.tournaments import TournamentLog
from service.web.access.host import is_host_or_member
from service.web.access.rate import Rate
from service.web.http.errors import ForbiddenError, status_of
from service.web.http.pools import CHECKS, DICTIONARIES
from service.web.http.request import YEAR, WebRequest, redirect, remember_rules
from service.web.http.routing import get, post
from service.web.judge import failed_look_up
from service.web.judge.play import Play, reasons

_TOURNAMENT_COOKIE = "slovo_tournament"
_TOURNAMENT_FIELDS = ("tournament", "referee")
_CHALLENGES = Rate(300, 60)
_WORDS_LOGGED = Rate(20_000, 24 * 3600)  # past it a visitor still gets the verdict
_WORDS_ASKED = Rate(30, 300)


async def show(request: WebRequest) -> Response:
    # The referee's details show single words, but the next check is a tournament's again.
    chosen = request.cookies.get(_TOURNAMENT_COOKIE), *map(request.query.get, _TOURNAMENT_FIELDS)
    mode = "1" in chosen
    if "word" not in request.query:
        code = await CHECKS.run(_fingerprint, request)
        return await request.render("judge.html", mode=mode, fingerprint=code)
    try:
        play = Play.read(request, request.query)
        context = await CHECKS.run(_judged, request, play)
    except SlovoError as error:
        return await _again(request, request.query, error)
    return await request.render("judge.html", 200, rules=play.rules, mode=mode, **context)


async def challenge(request: WebRequest) -> Response:
    form = await request.form()
    try:
        play = Play.read(request, form)
        _CHALLENGES.spend(request)
        play, verdicts = await CHECKS.run(play.judged, request.judge)
    except SlovoError as error:
        return await _again(request, form, error)
    try:
        if not is_host_or_member(request):
            _WORDS_LOGGED.spend(request, len(verdicts))
        log, periods = ChallengeLog(request.home), TournamentLog(request.home).periods
        await CHECKS.run(log.record, verdicts, "tournament" if play.tournament else "page", periods)
    except SlovoError as error:
        request.warn(Message("judge.not_logged", cause=error.message))  # the verdict matters more
    response = redirect(play.path)
    if play.rules != form.get("offered", request.remembered_rules):
        remember_rules(response, play.rules)
    response.set_cookie(_TOURNAMENT_COOKIE, str(int(play.tournament)), max_age=YEAR)
    return response


async def ask_dictionaries(request: WebRequest) -> Response:
    if not request.state.online:
        raise ForbiddenError("judge.not_online")
    from service.dictionaries.online import check_online

    play = Play.read(request, await request.form())
    play, verdicts = await CHECKS.run(play.judged, request.judge)
    unknown = [verdict.form for verdict in verdicts if verdict.verdict == "unknown"]
    _WORDS_ASKED.spend(request, len(unknown))
    answers = await DICTIONARIES.run(check_online, request.judge, unknown, play.rules)
    notes = {note.text("en"): note for answer in answers for note in answer.notes}
    if notes and play.tournament:
        request.warn(Message("judge.ask_failed"))  # a note could name the word
    elif troubles := [note for note in notes.values() if note.key in failed_look_up.TROUBLES]:
        return redirect(f"{play.path}&failed={failed_look_up.as_query(troubles)}")
    elif notes:
        for note in list(notes.values())[:3]:  # they travel in a cookie
            request.warn(note)
    else:
        request.flash("judge.asked")
    return redirect(play.path)


def _fingerprint(request: WebRequest) -> str:
    """Empty for a ruleset with a mistake: the form must open, so that another can be chosen."""
    try:
        return request.judge.decider(request.remembered_rules).fingerprint
    except SlovoError:
        return ""


def _judged(request: WebRequest, play: Play) -> dict[str, object]:
    play, verdicts = play.judged(request.judge)
    headlines = list(map(Headline.of, verdicts))
    # In a tournament nothing about a single word reaches the page.
    told = [] if play.tournament else verdicts
    shown = [reasons(one, request.language) | _for_members(request, one) for one in told]
    shown.sort(key=lambda one: one["headline"].place)
    return {
        "play": play,
        "worded": worded_play(headlines, verdicts[0].ruleset, request.language, play.scope),
        "fingerprint": verdicts[0].fingerprint,
        "ruleset": verdicts[0].ruleset,
        "edition": verdicts[0].edition,
        "verdicts": shown,
        "failed": failed_look_up.from_query(
            request.query.get("failed", ""), told, request.language
        ),
    }


def _for_members(request: WebRequest, verdict: Verdict) -> dict[str, Any]:
    if not request.member:
        return {}
    return {"definitions": definitions_for(request.home, verdict, request.language)}


async def _again(request: WebRequest, fields: Mapping[str, str], error: SlovoError) -> Response:
    return await request.render(
        "judge.html",
        status_of(error),
        error=error.text(request.language),
        typed=fields.get("word", "")[:3000],
        chosen=fields.get("rules"),
        mode=fields.get("tournament") == "1",
    )


ROUTES = [get("/", show), post("/", challenge), post("/ask", ask_dictionaries)]
