"""Checking a long file on several cores. Each process judges and words whole batches."""

import gc
import io
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import cache

from lexicon.support.batches import batches
from lexicon.support.messages import Language
from lexicon.support.processes import processes
from rules.words import Decider
from service.cli.output import Output, Style, Worded
from service.cli.shared import named_ruleset
from service.judge import Judge
from service.stores.home import default_home

_BATCH = 4_000
_MOST_PROCESSES = 4  # each first works out the same few thousand kinds of reading


def worded_in_processes(
    words: Iterable[str], rules: str, decide: bool, style: Style, language: Language
) -> Iterator[Worded]:
    """In the words' order, and in flat memory. Standard output must be in UTF-8."""
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    waiting: deque[Future[Worded]] = deque()
    with processes(count, _prepare) as pool:
        for batch in batches(words, _BATCH):
            waiting.append(pool.submit(_worded, batch, rules, decide, style, language))
            if len(waiting) > 2 * count:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _prepare() -> None:
    gc.set_threshold(1_000_000)  # verdicts hold no cycles, so collecting only costs time
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is worded to suit it


def _worded(words: list[str], rules: str, decide: bool, style: Style, language: Language) -> Worded:
    return _output(style, language).worded(_decider(rules, decide).decide(words))


_output = cache(Output)


@cache
def _decider(rules: str, decide: bool) -> Decider:
    return Judge(default_home()).decider(named_ruleset(rules, decide=decide))
