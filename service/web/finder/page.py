"""The word finder's page and API."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, get_args

from datasette import Response

from lexicon.describe import term
from lexicon.features import WordClass
from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from rules.words import DEFAULT
from service.finder import Finder, Found, Query, Results
from service.web.access.rate import Rate
from service.web.access.word_lists import require_word_lists, spend_allowance
from service.web.http.errors import status_of
from service.web.http.parameters import asked_ruleset, is_on, refuse_unknown
from service.web.http.request import WebRequest, blocking, json_response, link
from service.web.http.routing import get
from service.web.http.state import ServerState

PAGE = 100
MOST_WORDS = 1_000  # in one answer
MOST_PAGED = 10_000  # the sources' licences do not allow handing out the whole list

# In the order of Query's fields.
QUESTION = ("anagram", "from", "pattern", "length", "pos", "front_hook", "back_hook", "sort")
PARAMETERS = (*QUESTION, "common", "rules", "decide", "hooks", "limit", "offset", "lang")
_EXAMPLES = {
    "rack": {"from": "kostel?", "sort": "points"},
    "pattern": {"pattern": "?a??ý"},
    "short": {"length": "2", "hooks": "1"},
    "likely": {"length": "7", "sort": "probability", "common": "1"},
    "letter": {"pattern": "*x*", "length": "2-4"},
}
_OFFERED_CLASSES = get_args(WordClass)[:10]  # the ten of school grammar


class _FinderState(NamedTuple):
    finder: Finder
    searches: Rate
    words: Rate  # or many narrow searches would add up to the whole list
    turns: asyncio.Semaphore  # searches wait here, not on the threads that other pages need


@cache
def _finder_state(state: ServerState) -> _FinderState:
    return _FinderState(Finder(state.judge), Rate(600, 60), Rate(30_000, 600), asyncio.Semaphore(2))


def finder_of(state: ServerState) -> Finder:
    """The server's one finder, whose index is large."""
    return _finder_state(state).finder


class _Answer(NamedTuple):
    results: Results
    offset: int
    limit: int
    words: list[Found]


async def api(request: WebRequest) -> Response:
    require_word_lists(request)
    refuse_unknown(request, PARAMETERS)
    results, offset, _, words = await _search(request, request.query, DEFAULT)
    return json_response(
        {
            "edition": results.edition,
            "ruleset": results.ruleset,
            "total": results.total,
            "offset": offset,
            "words": [found.to_dict() for found in words],
        }
    )


async def page(request: WebRequest) -> Response:
    """The form has one field for tiles, and a box that makes an anagram of them."""
    require_word_lists(request)
    asked = dict(request.query)
    if asked.pop("all", ""):
        asked["anagram"] = asked.pop("from", "")
    context: dict[str, object] = {}
    status = 200
    if not query_of(asked).is_empty or "from" in request.query:
        try:
            answer = await _search(request, asked, request.remembered_rules)
            context = {"answer": answer, **_neighbours(asked, answer)}
        except SlovoError as error:
            context, status = {"error": error.text(request.language)}, status_of(error)
    return await request.render(
        "find.html",
        status,
        asked=asked,
        ticked={name for name in ("hooks", "common", "decide") if is_on(asked, name)},
        classes={name: term("word_class", name, request.language) for name in _OFFERED_CLASSES},
        examples={name: link("/find", **example) for name, example in _EXAMPLES.items()},
        **context,
    )


async def _search(request: WebRequest, asked: Mapping[str, str], default_rules: str) -> _Answer:
    shared = _finder_state(request.state)
    shared.searches.spend(request)
    rules = request.state.rules(asked.get("rules") or default_rules)
    limit = _number(asked, "limit", range(1, MOST_WORDS + 1), PAGE)
    offset = _number(asked, "offset", range(MOST_PAGED), 0)
    hooks = is_on(asked, "hooks")
    ruleset = await blocking(asked_ruleset, request, rules, decide=is_on(asked, "decide"))

    def answer() -> _Answer:
        results = shared.finder.find(query_of(asked), ruleset)
        words = results.described(offset, min(offset + limit, MOST_PAGED), hooks=hooks)
        return _Answer(results, offset, limit, list(words))

    async with shared.turns:
        found = await blocking(answer)
    if not request.member:
        shared.words.spend(request, len(found.words))
    decider = await blocking(request.judge.decider, ruleset)
    await spend_allowance(request, decider, _with_hooks(found.words))
    return found


def _with_hooks(words: list[Found]) -> Iterator[str]:
    for found in words:
        yield found.word
        yield from (tile + found.word for tile in found.front_hooks or ())
        yield from (found.word + tile for tile in found.back_hooks or ())


def query_of(asked: Mapping[str, str]) -> Query:
    anagram, rack, pattern, length, word_class, front, back, order = (
        asked.get(name, "") for name in QUESTION
    )
    common = is_on(asked, "common")
    return Query(anagram, rack, pattern, length, word_class, front, back, order, common)


def _number(asked: Mapping[str, str], name: str, allowed: range, default: int) -> int:
    number = whole_number(asked.get(name) or str(default))
    if number is None or number not in allowed:
        raise SlovoError("find.bad_number", name=name, least=allowed[0], most=allowed[-1])
    return number


def _neighbours(asked: Mapping[str, str], answer: _Answer) -> dict[str, object]:
    results, offset, limit, _ = answer
    end = offset + limit
    kept = {name: asked.get(name) for name in PARAMETERS if name != "offset"}
    return {
        "earlier": link("/find", **kept, offset=max(offset - limit, 0)) if offset else "",
        "later": link("/find", **kept, offset=end) if end < min(results.total, MOST_PAGED) else "",
        "capped_at": MOST_PAGED if MOST_PAGED <= end < results.total else 0,
    }


ROUTES = [get("/find", page), get("/api/find", api)]
