"""A quiz: a card, its answer, and the next, as plain forms. Its score travels in the address."""

from collections.abc import Mapping
from typing import NamedTuple

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from service.study.cards import LONGEST_ANSWER, Reply, Result, SlipError
from service.study.study import ROUND, CardGoneError, Turn
from service.study.wording import heading_of, outlook, task_of, worded_answers
from service.web.http.request import WebRequest, link, redirect
from service.web.http.routing import get, post
from service.web.study.shared import deck_path, enter, owner_of_deck, spend_on, studying

_COUNTS = {"yes": True, "no": False}


class _Score(NamedTuple):
    done: int
    right: int

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "_Score":
        done = min(whole_number(query.get("done", "")) or 0, ROUND)
        return cls(done, min(whole_number(query.get("right", "")) or 0, done))

    def path(self, id: int) -> str:
        return link(f"{deck_path(id)}/quiz", **self._asdict())


async def ask(request: WebRequest) -> Response:
    study, id, score = enter(request).study, request.path_id(), _Score.of(request.query)
    learner = await owner_of_deck(request, study)
    if score.done < ROUND and (turn := await studying(study.next_turn, learner, id)):
        await spend_on(request, [turn.card])
        return await _card_page(request, turn, Reply())
    progress = await studying(study.progress, learner, id)
    return await request.render(
        "study/finished.html", progress=progress, score=score, outlook=outlook
    )


async def answer(request: WebRequest) -> Response:
    study, id, form = enter(request).study, request.path_id(), await request.form()
    learner = await owner_of_deck(request, study)
    answered = whole_number(form.get("answered", "")) or 0
    try:
        turn = await studying(study.turn, learner, id, form.get("question", ""), answered)
    except CardGoneError as error:
        request.warn(error.message)
        return redirect(_Score.of(request.query).path(id))
    await spend_on(request, [turn.card])
    words, front, back, counts = (form.get(name, "") for name in Reply._fields[:4])
    reply = Reply(words, front, back, _COUNTS.get(counts), gave_up="give_up" in form)
    try:
        result = await studying(study.answer, learner, id, turn, reply)
    except SlipError as error:
        return await _card_page(request, turn, reply, error=error)
    return await _card_page(request, turn, reply, result)


async def _card_page(
    request: WebRequest,
    turn: Turn,
    reply: Reply,
    result: Result | None = None,
    error: SlovoError | None = None,
) -> Response:
    id, score, language = request.path_id(), _Score.of(request.query), request.language
    context: dict[str, object] = {}
    if result:
        context = {
            "heading": heading_of(result, language),
            "answers": await studying(worded_answers, turn.card, result, language),
            "onward": _Score(score.done + 1, score.right + result.is_right).path(id),
        }
    return await request.render(
        "study/quiz.html",
        turn=turn,
        task=task_of(turn.card, language, common=turn.deck.common),
        reply=reply,
        result=result,
        error=error,
        place=score.done + 1,
        round=ROUND,
        longest=LONGEST_ANSWER,
        here=score.path(id),
        back=deck_path(id),
        **context,
    )


ROUTES = [get("/study/decks/{id}/quiz", ask), post("/study/decks/{id}/quiz", answer)]
