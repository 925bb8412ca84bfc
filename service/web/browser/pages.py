"""The committee's front page, and the two ready answers that come straight from the judge."""

from itertools import chain, groupby
from typing import Any

from datasette import Response

from lexicon.alphabet import normalise, split_ch, strip_accents
from service.committee import proposals
from service.stores.committee.rulings import Rulings
from service.web.access.accounts import signed_in
from service.web.access.word_lists import require_word_lists, spend_allowance
from service.web.browser import sql_export, table_pages
from service.web.browser.database import database
from service.web.browser.tables import TABLES
from service.web.http.fields import asked_word
from service.web.http.pools import BATCHES
from service.web.http.request import WebRequest, blocking, redirect
from service.web.http.routing import get
from service.web.judge.play import reasons

_SHORT = (2, 3)


async def front(request: WebRequest) -> Response:
    if "sql" in request.query:  # where Datasette's users expect it
        signed_in(request)
        return redirect(f"/db?{request.raw.query_string}")
    database(request).start_catching_up()
    waiting = await blocking(proposals.waiting, request.judge)
    return await request.render("committee/front.html", waiting=len(waiting))


async def why(request: WebRequest) -> Response:
    """One word under every ruleset, with all its readings and every ruling on them."""

    def gather(word: str) -> dict[str, object]:
        verdicts = {name: request.judge.check(word, name) for name in request.state.rulesets()}
        readings = [reading for verdict in verdicts.values() for reading in verdict.readings]
        subjects = {word, *(name.lower() for r in readings for name in (r.lemma, r.base))}
        return {
            "word": word,
            "verdicts": {name: reasons(each, request.language) for name, each in verdicts.items()},
            "rulings": [each for each in Rulings(request.home).history() if each.word in subjects],
        }

    if not request.query.get("word", "").strip():
        return await request.render("committee/why.html")
    word = normalise(asked_word(request.query["word"]))
    return await request.render("committee/why.html", 200, **await blocking(gather, word))


async def short_words(request: WebRequest) -> Response:
    require_word_lists(request)
    rules = request.state.rules(request.query.get("rules") or request.remembered_rules)
    if not request.member:
        table_pages.VISITORS_PAGES.spend(request)

    words: dict[int, list[str]] = {length: [] for length in _SHORT}
    decider = await blocking(request.judge.decider, rules)

    def gather() -> dict[str, object]:
        ruleset = decider.ruleset
        split = ruleset.tile_set.split
        longest = max(_SHORT) * (2 if split("ch") == ["ch"] else 1)
        for word in request.judge.valid_words(ruleset, range(min(_SHORT), longest + 1)):
            if len(word) - word.count("ch") <= max(_SHORT):
                words.get(len(split(word)), []).append(word)
        return {
            "lengths": {
                length: [(initial, list(group)) for initial, group in groupby(found, _initial)]
                for length, found in words.items()
            },
            "counts": {length: len(found) for length, found in words.items()},
            "ruleset": ruleset,
            "listed": set(_SHORT) <= set(decider.lists),
            "edition": request.judge.edition.id,
        }

    context = await BATCHES.run(gather)
    await spend_allowance(request, decider, chain(*words.values()))
    return await request.render("committee/short_words.html", 200, rules=rules, **context)


async def table(request: WebRequest) -> Any:
    if (spec := TABLES.get(request.path_values["table"])) and spec.licensed:
        require_word_lists(request)
    return await table_pages.show(request)


def _initial(word: str) -> str:
    """The heading that a dictionary files the word under."""
    first = split_ch(word)[0]
    return first if first in "čřšž" else strip_accents(first)


ROUTES = [
    get("/committee", front),
    get("/committee/why", why),
    get("/committee/short-words", short_words),
    get("/committee/sql.csv", sql_export.export),
    get("/committee/{table}", table),
    get("/committee/{table}.{format}", table),
]
