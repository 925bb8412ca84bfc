"""The committee's pages against Datasette's time limit, and a check beside slow queries.

The home has a closed list of the edition's own short words, rulings and a season's challenges.
Every clause's link is opened, with each pair of rulesets and the searches that read every form.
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
from service.judge import Judge
from service.stores.challenges import ChallengeLog
from service.stores.lists import ClosedLists
from service.stores.members import Members
from service.stores.rulings import Rulings, draft
from service.web.app import TIME_LIMIT_MS
from service.web.browser.tables import TABLES
from service.web.request import link

_CHALLENGES = 20_000
_SLOW_VISITORS = 4
_ENDLESS = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


def run() -> None:
    with scratch_home() as home:
        password = _furnish(home)
        with serving(home) as port:
            asyncio.run(_measure(port, _sign_in(port, password)))


def _furnish(home: Path) -> str:
    judge, lengths = Judge(home), range(2, 6)
    ClosedLists(home).add("short", "cas", lengths, judge.valid_words("cas-plus", lengths))
    words = list(islice(judge.valid_words(), 0, _CHALLENGES * 10, 10))
    ChallengeLog(home).record(list(judge.check_many(words)), "page")
    for word in words[:100]:
        Rulings(home).add(draft("kriskros", word, "ban", reason="benchmark", member="A"))
    judge.edition.close()
    Members(home).add("A", password := secrets.token_hex())
    return password


def _sign_in(port: int, password: str) -> str:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/-/login", urlencode({"username": "A", "password": password}))
        return connection.getresponse().headers["set-cookie"].partition(";")[0]


async def _measure(port: int, cookie: str) -> None:
    member = await Connection.open(port)
    started = time.perf_counter()
    while (await member.get("/committee/lists", cookie))[0] == 503:
        pass
    print(f"first page after a start: {time.perf_counter() - started:.1f} s")
    seconds, errors = {}, 0
    for path in await _paths(member, cookie):
        started = time.perf_counter()
        errors += (await member.get(path, cookie))[0] != 200
        seconds[path] = time.perf_counter() - started
    member.close()
    slowest = max(seconds, key=seconds.__getitem__)
    median, worst = (
        1000 * s / TIME_LIMIT_MS for s in (statistics.median(seconds.values()), seconds[slowest])
    )
    print(f"{len(seconds)} pages, {errors} errors; as a share of the time limit:", end=" ")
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
    paths = [f"/committee/{name}" for name in (*TABLES, "why?word=%C5%BEenu")]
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
            await connection.get(link("/committee/sql.csv", sql=_ENDLESS), cookie)
