"""The finder in a running process, against a regular-expression scan of the exported list.

The scan is the quickest that we could write: one compiled expression over the whole text in
memory, led by a newline so that `re` can skip from word to word. It does not score or sort.
"""

import os
import re
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks._measure import SLOVO, scratch_home, seconds_of
from service.finder import Finder, Query
from service.judge import Judge

RULESETS = ("kriskros", "cas-plus")
QUERIES = (
    Query(rack="kostela?"),
    Query(rack="zpívámn?"),
    Query(anagram="kostela?"),
    Query(pattern="?a??ý"),
)
TARGET = 0.1


def run() -> None:
    with scratch_home() as home:
        judge = Judge(home)
        finder = Finder(judge)
        for rules in RULESETS:
            exported = "\n" + "\n".join(judge.valid_words(rules)) + "\n"
            ch = "¢" if rules == "kriskros" else "ch"
            exported = exported.replace("ch", ch)
            started = time.perf_counter()
            _find(finder, QUERIES[0], rules)
            indexing = time.perf_counter() - started
            print(f"{rules}: {exported.count(chr(10)) - 1} words; first search {indexing:.1f} s")
            for query in QUERIES:
                found, ours = _best(partial(_find, finder, query, rules), 15)
                scanned, theirs = _best(partial(_scan, exported, query), 3)
                if found != [word.replace("¢", "ch") for word in scanned]:
                    raise SystemExit(f"The finder and the scan disagree on {query}.")
                kind, asked = next(part for part in query._asdict().items() if part[1])
                print(
                    f"  {kind} {asked}: {len(found)} words in {ours * 1000:.1f} ms,"
                    f" scan {theirs * 1000:.0f} ms, ratio {ours / theirs:.3f} (target {TARGET})"
                )
        command = [SLOVO, "find", "--from", "kostela?"]
        whole = min(seconds_of(command, home, Path(os.devnull)) for _ in range(3))
        print(f"one `slovo find --from kostela?` as a whole process: {whole:.2f} s")


def _find(finder: Finder, query: Query, rules: str) -> list[str]:
    return [hit.word for hit in finder.find(query, rules)]


def _scan(exported: str, query: Query) -> list[str]:
    if query.pattern:
        return re.findall(rf"\n({query.pattern.replace('?', '.')})(?=\n)", exported)
    tiles = query.rack or query.anagram
    letters, size = tiles.replace("?", ""), len(tiles)
    length = f"{{{size}}}" if query.anagram else f"{{1,{size}}}+"
    # At most one letter from outside the rack; how often each is used is counted afterwards.
    shape = rf"\n(?=.{length}\n)([{letters}]*+.?+[{letters}]*+)(?=\n)"
    rack = Counter(letters)
    return [word for word in re.findall(shape, exported) if (Counter(word) - rack).total() <= 1]


def _best(work: Callable[[], list[str]], times: int) -> tuple[list[str], float]:
    costs = []
    for _ in range(times):
        started = time.perf_counter()
        words = work()
        costs.append(time.perf_counter() - started)
    return words, min(costs)
