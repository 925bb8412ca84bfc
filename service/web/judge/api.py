"""`/api/check`: one word by GET, a batch by POST. docs/api.md is its contract."""

from datasette import Response

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import DEFAULT
from service.judge.as_json import as_dict
from service.web.access.rate import Rate
from service.web.http.errors import TooLargeError
from service.web.http.fields import asked_word
from service.web.http.parameters import asked_ruleset, is_on, refuse_unknown
from service.web.http.pools import API_CHECKS, BATCHES
from service.web.http.request import WebRequest, json_response
from service.web.http.routing import get, post

MAX_BATCH = 1000
BATCH_PARAMETERS = ("rules", "decide", "lang")
PARAMETERS = ("word", *BATCH_PARAMETERS)
_FIELDS = {"words", "rules", "decide"}
_BATCHED_WORDS = Rate(30_000, 60)


async def check_one(request: WebRequest) -> Response:
    def answer() -> Response:
        refuse_unknown(request, PARAMETERS)
        word = asked_word(request.query.get("word"))
        rules = request.query.get("rules") or DEFAULT
        ruleset = asked_ruleset(request, rules, decide=is_on(request.query, "decide"))
        return json_response(as_dict(request.judge.check(word, ruleset), request.language))

    return await API_CHECKS.run(answer)


async def check_batch(request: WebRequest) -> Response:
    refuse_unknown(request, BATCH_PARAMETERS)
    body = await request.json()
    if unknown := set(body) - _FIELDS:
        raise SlovoError("web.unknown_field", field=quoted(min(unknown)))
    words = body.get("words")
    if not isinstance(words, list):
        raise SlovoError("web.no_words")
    if len(words) > MAX_BATCH:
        raise TooLargeError("web.many_words", limit=MAX_BATCH)
    for index, word in enumerate(words):
        try:
            asked_word(word)
        except SlovoError as error:
            raise SlovoError("web.bad_item", index=index, cause=error.message) from None
    rules = request.state.rules(body.get("rules", request.query.get("rules") or DEFAULT))
    decide = body.get("decide", is_on(request.query, "decide"))
    if not isinstance(decide, bool):
        raise SlovoError("toolkit.bad_flag", name="decide")
    _BATCHED_WORDS.spend(request, len(words))

    def answer() -> Response:
        ruleset = asked_ruleset(request, rules, decide=decide)
        verdicts = (request.judge.check(word, ruleset) for word in words)
        return json_response(
            {"results": [as_dict(verdict, request.language) for verdict in verdicts]}
        )

    return await BATCHES.run(answer)


async def ping(request: WebRequest) -> Response:
    return json_response({"ok": True})


ROUTES = [get("/api/check", check_one), post("/api/check", check_batch), get("/api/ping", ping)]
