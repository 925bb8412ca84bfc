"""The next card of a deck of 50,000 beside a check: as a page, and within the process."""

import asyncio
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from urllib.parse import quote

from benchmarks._measure import scratch_home
from benchmarks._server import Connection, serving
from service.finder import Finder, Query
from service.judge import Judge
from service.judge.wording import WordedVerdict
from service.stores.learners import DAY, Answer, Learner
from service.study.decks import Deck, checked_deck
from service.study.schedule import state_after
from service.study.study import Study
from service.web.study.shared import COOKIE

KEY = "benchmark"
ROUNDS = 100
ANSWERED = 49_000  # of which half are due


def run() -> None:
    with scratch_home() as home:
        judge = Judge(home)
        study = Study(judge, Finder(judge))
        learner = study.add_learner("Eva", KEY)
        with serving(home) as port:
            for kind in ("anagrams", "hooks"):
                deck = checked_deck("", kind, "cas", Query(length="7"))
                started = time.perf_counter()
                id = study.add_deck(learner, deck)
                listed = time.perf_counter() - started
                words = list(study.listings.of(deck).words.values())
                print(f"{kind}: {len(words):,} cards, listed in {listed:.1f} s")
                _answer_most(study, learner, id, deck)
                checked = random.Random(0).sample(words, ROUNDS)
                _report("page", asyncio.run(_pages(port, id, checked)))
                next_card = partial(study.next_turn, learner, id)
                pairs = [
                    (_seconds(next_card), _seconds(partial(_check, judge, w))) for w in checked
                ]
                _report("in the process", pairs)


def _answer_most(study: Study, learner: Learner, id: int, deck: Deck) -> None:
    answers = [Answer(study.now() - DAY, is_right, "") for is_right in (False, True)]
    states = [state_after("", [answer]) for answer in answers]
    questions = study.listings.of(deck).questions[:ANSWERED]
    with study.learners.writing() as records:
        stored = records.deck(learner, id)
        for place, question in enumerate(questions):
            state = states[place % 2]._replace(question=question)
            records.add_answer(stored, answers[place % 2], state)


async def _pages(port: int, id: int, words: list[str]) -> list[tuple[float, float]]:
    connection = await Connection.open(port)

    async def seconds(path: str) -> float:
        started = time.perf_counter()
        status, _ = await connection.get(path, f"{COOKIE}={KEY}")
        assert status == 200, status
        return time.perf_counter() - started

    card = f"/study/decks/{id}/quiz"
    pairs = [(await seconds(card), await seconds(f"/?rules=cas&word={quote(w)}")) for w in words]
    connection.close()
    return pairs


def _check(judge: Judge, word: str) -> list[str]:
    return WordedVerdict(judge.check(word, "cas"), "cs").lines


def _seconds(work: Callable[[], object]) -> float:
    """Of the processor, as a wait for one's turn on a busy machine would outweigh either."""
    started = time.process_time()
    work()
    return time.process_time() - started


def _report(where: str, pairs: list[tuple[float, float]]) -> None:
    card, check = map(median, zip(*pairs, strict=True))
    print(f"  {where}: the next card {card * 1e3:.2f} ms, a check {check * 1e3:.2f} ms;", end=" ")
    print(f"ratio {card / check:.1f} (target at most 3)")
