"""What the study pages share: the limits, and who the learner on this device is."""

from functools import cache
from typing import NamedTuple

from datasette import Response

from service.stores.learners import Learner, NoDeckError
from service.study.cards import Card
from service.study.study import Study
from service.web.access.rate import Rate
from service.web.access.word_lists import require_word_lists, spend_allowance
from service.web.finder.page import finder_of
from service.web.http.pools import WorkerPool
from service.web.http.request import YEAR, WebRequest, blocking
from service.web.http.state import ServerState

COOKIE = "slovo_learner"
studying = WorkerPool("study", 2, queue=200).run  # listing a large deck takes seconds


class StudyState(NamedTuple):
    """The rates are for one address, which a whole class may share."""

    study: Study
    requests: Rate
    decks: Rate  # previewed, started or printed
    learners: Rate


@cache
def _study_state(state: ServerState) -> StudyState:
    study = Study(state.judge, finder_of(state))
    return StudyState(study, Rate(1_200, 60), Rate(300, 600), Rate(100, 3_600))


def enter(request: WebRequest, *, shows_words: bool = True) -> StudyState:
    """Every study route starts here."""
    if shows_words:
        require_word_lists(request)
    shared = _study_state(request.state)
    shared.requests.spend(request)
    return shared


async def learner_of(request: WebRequest, study: Study) -> Learner | None:
    key = request.cookies.get(COOKIE)
    return await blocking(study.learner_with, key) if key else None


async def owner_of_deck(request: WebRequest, study: Study) -> Learner:
    """The store gives a deck only to its own learner."""
    if learner := await learner_of(request, study):
        return learner
    raise NoDeckError("study.no_deck")


def remember_learner(response: Response, key: str) -> Response:
    response.set_cookie(COOKIE, key, max_age=YEAR, httponly=True)
    return response


def deck_path(id: int) -> str:
    return f"/study/decks/{id}"


async def spend_on(request: WebRequest, cards: list[Card]) -> None:
    """A card's question gives its answers away, so they count as soon as it is shown."""
    words = [word for card in cards for word in (card.word, *(one.form for one in card.answers))]
    await spend_allowance(request, cards[0].decider, words)
