"""How long a check waits after a proposal or a ruling, beside loading all rulings afresh."""

import time
from collections.abc import Callable
from itertools import islice
from statistics import median

from benchmarks._measure import scratch_home
from service.judge import Judge
from service.stores.committee.rulings import Rulings, draft, insert

RULINGS = 50_000
HEADWORDS = 5_000  # of them; each bears on all its forms


def run() -> None:
    with scratch_home() as home:
        judge, rulings = Judge(home), Rulings(home)
        words = filter(str.islower, filter(str.isalpha, judge.edition.headwords()))
        with rulings.store.writing() as connection:
            for n, word in enumerate(islice(words, 100, 100 + RULINGS)):
                scope = "form" if n % (RULINGS // HEADWORDS) else "headword"
                insert(connection, draft("cas", word, "ban", reason="-", member="A", scope=scope))

        def check_after(act: Callable[[str], object], word: str) -> float:
            act(word)
            started = time.perf_counter()
            judge.check("nesu", "cas")
            return time.perf_counter() - started

        acts: dict[str, Callable[[str], object]] = {
            "nothing": str,
            "a proposal": lambda word: rulings.propose(
                "cas", word, "ban", reason="-", proposer="B"
            ),
            "a ruling": lambda word: rulings.add(draft("cas", word, "ban", reason="-", member="A")),
        }
        load = check_after(str, "")
        print(f"the first check, with {RULINGS:,} rulings: {load * 1e3:.0f} ms")
        for name, act in acts.items():
            wait = median(check_after(act, "ťap" + letter) for letter in "aeiou")
            print(f"a check after {name}: {wait * 1e3:.1f} ms; {wait / load:.3f} of the first")
