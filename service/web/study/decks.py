"""Choosing a deck, its progress, its worksheet, and the words that a review adds."""

from collections.abc import Mapping

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from lexicon.support.secret_keys import new_key
from service.stores.learners import Learner
from service.study.decks import KINDS, OWN, Deck, checked_deck
from service.study.study import LONGEST_NAME, MOST_ADDED, Study, checked_name
from service.study.wording import outlook, worded_answer
from service.web.access.word_lists import spend_allowance
from service.web.finder.page import QUESTION, query_of
from service.web.http.fields import id_in
from service.web.http.request import WebRequest, blocking, json_response, link, redirect
from service.web.http.routing import get, post
from service.web.study.shared import (
    StudyState,
    deck_path,
    enter,
    learner_of,
    owner_of_deck,
    remember_learner,
    spend_on,
    studying,
)

_CHOICES = ("deck", "words", "kind", "rules", "common", *QUESTION)
_LEARNT_SHOWN = 60


async def preview(request: WebRequest) -> Response:
    shared = enter(request)
    shared.decks.spend(request)
    return await _form(request, shared.study, _choices(request.query))


async def start(request: WebRequest) -> Response:
    """The form's buttons: a worksheet needs no learner, and a quiz makes one if need be."""
    shared, form = enter(request), await request.form()
    study, asked = shared.study, _choices(form)
    if "sheet" in form:
        return redirect(link("/study/sheet", **asked))
    shared.decks.spend(request)
    key = ""
    try:
        deck = await _deck(request, study, asked)
        await studying(study.filled, deck)
        if not (learner := await learner_of(request, study)):
            key = new_key()
            learner = await _new_learner(request, shared, form.get("name", ""), key)
        if deck.source == OWN:
            id, _ = await blocking(study.add_words, learner, deck)
        else:
            id = await studying(study.add_deck, learner, deck)
    except SlovoError as error:
        return await _form(request, study, asked, name=form.get("name", ""), error=error)
    response = redirect(f"{deck_path(id)}/quiz")
    return remember_learner(response, key) if key else response


async def add_words(request: WebRequest) -> Response:
    """To this device's own deck. With no learner yet, `path` asks for a name and then adds them."""
    shared, body = enter(request), await request.json()
    study, words = shared.study, body.get("words")
    shared.decks.spend(request)
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise SlovoError("study.want_words", limit=MOST_ADDED)
    rules = request.state.rules(body.get("rules") or request.remembered_rules)
    deck = await studying(study.own_deck, words, rules)
    if not deck.words:
        return json_response({"added": 0, "path": "/study"})
    if not (learner := await learner_of(request, study)):
        path = link("/study/new", words=" ".join(deck.words), rules=rules)
        return json_response({"added": 0, "path": path})
    id, added = await blocking(study.add_words, learner, deck)
    return json_response({"added": added, "path": f"{deck_path(id)}/quiz"})


async def show(request: WebRequest) -> Response:
    study = enter(request).study
    learner = await owner_of_deck(request, study)
    progress = await studying(study.progress, learner, request.path_id())
    if learnt := progress.learnt[:_LEARNT_SHOWN]:
        decider = await blocking(request.judge.decider, progress.deck.ruleset)
        await spend_allowance(request, decider, learnt)
    return await request.render(
        "study/deck.html", progress=progress, learnt=learnt, outlook=outlook
    )


async def delete(request: WebRequest) -> Response:
    study = enter(request, shows_words=False).study
    await blocking(study.delete_deck, await owner_of_deck(request, study), request.path_id())
    request.flash("study.deck_deleted")
    return redirect("/study")


async def sheet(request: WebRequest) -> Response:
    shared, asked = enter(request), _choices(request.query)
    study, id = shared.study, request.query.get("id")
    shared.decks.spend(request)
    if id:
        deck = await blocking(study.deck, await owner_of_deck(request, study), id_in(id))
    else:
        deck = await _deck(request, study, asked)
    number = whole_number(request.query.get("number", "")) or 1
    cards = await studying(study.worksheet, deck, number)
    await spend_on(request, cards)

    def worded() -> list[object]:
        language = request.language
        return [[worded_answer(it, one, "found", language) for one in it.answers] for it in cards]

    return await request.render(
        "study/sheet.html",
        deck=deck,
        sheet_number=number,
        puzzles=list(zip(cards, await studying(worded), strict=True)),
        ruleset=cards[0].decider.ruleset,
        another=link("/study/sheet", **asked, id=id, number=number + 1),
    )


async def _form(
    request: WebRequest,
    study: Study,
    asked: Mapping[str, str],
    name: str = "",
    error: SlovoError | None = None,
) -> Response:
    deck = await _deck(request, study, asked)
    listing = await studying(study.listings.of, deck)
    return await request.render(
        "study/new.html",
        deck=deck,
        is_empty=not listing.words,
        kept={name: asked[name] for name in asked if name not in ("kind", "rules", "common")},
        kinds=KINDS,
        learner=await learner_of(request, study),
        name=name,
        longest_name=LONGEST_NAME,
        error=error,
    )


async def _deck(request: WebRequest, study: Study, asked: Mapping[str, str]) -> Deck:
    rules = request.state.rules(asked.get("rules") or request.remembered_rules)
    if words := asked.get("words"):
        return await studying(study.own_deck, words.split(), rules)
    source, kind = asked.get("deck", ""), asked.get("kind", "")
    return checked_deck(source, kind, rules, query_of(asked))


async def _new_learner(request: WebRequest, shared: StudyState, name: str, key: str) -> Learner:
    checked_name(name)  # a slip uses up nothing
    shared.learners.spend(request)
    return await blocking(shared.study.add_learner, name, key)


def _choices(sent: Mapping[str, str]) -> dict[str, str]:
    return {name: sent[name] for name in _CHOICES if sent.get(name)}


ROUTES = [
    get("/study/new", preview),
    post("/study/new", start),
    get("/study/sheet", sheet),
    get("/study/decks/{id}", show),
    post("/study/decks/{id}/delete", delete),
    post("/api/study/words", add_words),
]
