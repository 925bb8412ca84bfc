"""The committee's pages against Datasette's default time limit, and a check beside slow queries.

The home has a long closed list of the edition's own words, many rulings and a season's challenges.
Every clause's link is opened, with each pair of rulesets, the searches that read every form, the
facets and the saved queries.
"""

import asyncio
import html
import re
import secrets
import statistics
import time
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice, permutations
from pathlib import Path
from urllib.parse import urlencode

from benchmarks._measure import scratch_home
from benchmarks._server import Connection, serving
from rules.words import STORED
from service.committee.tables.cache import prepare
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft, insert
from service.stores.games.challenges import ChallengeLog
from service.stores.host.members import Members
from service.stores.sources.lists import ClosedLists
from service.web.browser.saved_queries import EXAMPLES, SAVED_QUERIES
from service.web.browser.tables import TABLES
from service.web.http.request import link

_CHALLENGES, _LISTED, _RULINGS = 20_000, 479_000, 50_000
_FACETED = ("headwords", "rulings", "challenges", "short_words")
_SLOW_VISITORS = 4
_ENDLESS = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


def run() -> None:
    with scratch_home() as home:
        password = _furnish(home)
        with serving(home) as port:
            asyncio.run(_measure(port, _sign_in(port, password)))


def _furnish(home: Path) -> str:
    judge, lengths = Judge(home), range(2, 10)
    listed = islice(judge.valid_words("cas-plus", lengths), _LISTED)
    ClosedLists(home).add("long", "cas", lengths, list(listed))
    words = list(islice(judge.valid_words(), 0, _RULINGS * 10, 10))
    ChallengeLog(home).record(list(judge.check_many(words[:_CHALLENGES])), "page", list)
    with Rulings(home).store.writing() as connection:
        for word in words:
            insert(connection, draft("kriskros", word, "ban", reason="benchmark", member="A"))
    judge.edition.close()
    started = time.perf_counter()
    prepare(home)
    print(f"preparing the tables: {time.perf_counter() - started:.1f} s")
    Members(home).add("A", password := secrets.token_hex())
    return password


def _sign_in(port: int, password: str) -> str:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/-/login", urlencode({"username": "A", "password": password}))
        return connection.getresponse().headers["set-cookie"].partition(";")[0]


async def _measure(port: int, cookie: str) -> None:
    member = await Connection.open(port)
    started = time.perf_counter()
    status, _ = await member.get("/committee/forms", cookie)
    share = time.perf_counter() - started  # of Datasette's default limit, which is a second
    print(f"the first page after a start: status {status}, {share:.2f} of a second")
    seconds, errors = {}, []
    for path in await _paths(member, cookie):
        started = time.perf_counter()
        status, page = await member.get(path, cookie)
        if status != 200 or b"facets-timed-out" in page:
            errors.append(f"{path} ({status})")
        seconds[path] = time.perf_counter() - started
    member.close()
    slowest = max(seconds, key=seconds.__getitem__)
    median, worst = statistics.median(seconds.values()), seconds[slowest]
    print(f"{len(seconds)} pages, errors: {errors}; as a share of a second:", end=" ")
    print(f"median {median:.2f}, slowest {worst:.2f} ({slowest})")

    alone = await _check_seconds(port)
    slow = [asyncio.create_task(_keep_querying(port, cookie)) for _ in range(_SLOW_VISITORS)]
    beside = await _check_seconds(port)
    for task in slow:
        task.cancel()
    print(f"a check: {alone * 1000:.1f} ms alone, {beside * 1000:.1f} ms beside", end=" ")
    print(f"{_SLOW_VISITORS} endless queries; ratio {beside / alone:.1f}")


async def _paths(member: Connection, cookie: str) -> list[str]:
    forms = "/committee/forms"
    paths = [f"/committee/{name}" for name, table in TABLES.items() if table.shown]
    paths += ["/committee/why?word=%C5%BEenu", *(f"/db/{name}" for name in TABLES)]
    for name in _FACETED:
        paths += [link(f"/db/{name}", _facet=each) for each in TABLES[name].facets.split()]
    paths += [link(f"/db/{name}", **EXAMPLES.get(name, {})) for name in SAVED_QUERIES]
    paths.append(link("/db/readings", length=4, gender="n", number="pl", _facet="kriskros"))
    for rules in STORED:
        _, page = await member.get(f"/committee/rules?ruleset={rules}", cookie)
        paths += map(html.unescape, re.findall(rf'href="({forms}[^"]*)"', page.decode()))
        paths.append(link("/committee/short-words", rules=rules))
    paths += [link(forms, _rules=one, _versus=other) for one, other in permutations(STORED, 2)]
    paths += [link(forms, _search="*a*e*ůů"), link(forms, _search="*ůů"), link(forms, _length=60)]
    paths.append(link("/committee/headwords", _search="*ůů"))
    return [*paths, "/committee/challenged_words?_sort=word"]


async def _check_seconds(port: int) -> float:
    referee, seconds = await Connection.open(port), []
    for _ in range(150):
        await asyncio.sleep(0.02)
        started = time.perf_counter()
        await referee.get("/api/check?word=hradem")
        seconds.append(time.perf_counter() - started)
    referee.close()
    return statistics.median(seconds)


async def _keep_querying(port: int, cookie: str) -> None:
    with closing(await Connection.open(port)) as connection:
        while True:
            status, _ = await connection.get(link("/committee/sql.csv", sql=_ENDLESS), cookie)
            assert status != 404, "no query ran"
