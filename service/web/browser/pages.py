"""The committee's front page, and the two ready answers that come straight from the judge."""

from itertools import groupby

from datasette import Response

from lexicon.alphabet import normalise, split_ch, strip_accents
from rules.tiles import load_tile_set
from service.committee.rulings import Rulings
from service.web.accounts import signed_in
from service.web.api import checked_word
from service.web.browser import sql_page, table_pages
from service.web.browser.querying import database
from service.web.lanes import BATCHES
from service.web.play import reasons
from service.web.routing import get
from service.web.visit import Visit, blocking, redirect

_SHORT = (2, 3)


async def front(visit: Visit) -> Response:
    if "sql" in visit.query:  # where Datasette's users expect it
        signed_in(visit)
        return redirect(f"/committee/sql?{visit.request.query_string}")
    database(visit).start_catching_up()
    waiting = await blocking(Rulings(visit.home).queue)
    return await visit.render("committee/front.html", waiting=len(waiting))


async def why(visit: Visit) -> Response:
    """One word under every ruleset, with all its readings and every ruling on them."""

    def gather(word: str) -> dict[str, object]:
        verdicts = {name: visit.judge.check(word, name) for name in visit.site.rulesets()}
        readings = [reading for verdict in verdicts.values() for reading in verdict.readings]
        subjects = {word, *(name.lower() for r in readings for name in (r.lemma, r.base))}
        return {
            "word": word,
            "verdicts": {name: reasons(each, visit.language) for name, each in verdicts.items()},
            "rulings": [each for each in Rulings(visit.home).history() if each.word in subjects],
        }

    if not visit.query.get("word", "").strip():
        return await visit.render("committee/why.html")
    word = normalise(checked_word(visit.query["word"]))
    return await visit.render("committee/why.html", 200, **await blocking(gather, word))


async def short_words(visit: Visit) -> Response:
    rules = visit.site.rules(visit.query.get("rules") or visit.remembered_rules)
    if not visit.member:
        table_pages.VISITORS_PAGES.spend(visit)

    def gather() -> dict[str, object]:
        ruleset = visit.judge.ruleset(rules)
        split = load_tile_set(ruleset.tiles).split
        longest = max(_SHORT) * (2 if split("ch") == ["ch"] else 1)
        words: dict[int, list[str]] = {length: [] for length in _SHORT}
        for word in visit.judge.valid_words(ruleset, range(min(_SHORT), longest + 1)):
            if len(word) - word.count("ch") <= max(_SHORT):
                words.get(len(split(word)), []).append(word)
        return {
            "lengths": {
                length: [(initial, list(group)) for initial, group in groupby(found, _initial)]
                for length, found in words.items()
            },
            "counts": {length: len(found) for length, found in words.items()},
            "ruleset": ruleset,
            "listed": set(_SHORT) <= set(visit.judge.bench(ruleset).covering),
            "edition": visit.judge.edition.id,
        }

    context = await BATCHES.run(gather)
    return await visit.render("committee/short_words.html", 200, rules=rules, **context)


def _initial(word: str) -> str:
    """The heading that a dictionary files the word under."""
    first = split_ch(word)[0]
    return first if first in "čřšž" else strip_accents(first)


ROUTES = [
    get("/committee", front),
    get("/committee/why", why),
    get("/committee/short-words", short_words),
    get("/committee/sql", sql_page.show),
    get("/committee/sql.csv", sql_page.export),
    get("/committee/{table}", table_pages.show),
    get("/committee/{table}.{format}", table_pages.show),
]
