"""Checking a long file on several cores. Each process judges and words whole batches."""

import gc
import io
import os
import pickle
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lexicon.support.batches import batches
from lexicon.support.files import using
from lexicon.support.messages import Language
from lexicon.support.processes import processes
from rules.words import Decider
from service.cli.terminal.home import open_ruleset
from service.cli.words.output import Output, Style, Worded
from service.judge import Judge
from service.stores.home import default_home

_BATCH = 4_000
_MOST_PROCESSES = 4  # each first works out the same few thousand kinds of reading


class Options(NamedTuple):
    rules: str
    decide: bool
    style: Style
    language: Language


def worded_in_processes(words: Iterable[str], options: Options) -> Iterator[Worded]:
    """In the words' order, and in flat memory. Standard output must be in UTF-8."""
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    waiting: deque[Future[Path]] = deque()
    with (
        TemporaryDirectory(prefix="slovo-", ignore_cleanup_errors=True) as folder,
        processes(count, _prepare) as pool,
    ):
        for number, batch in enumerate(batches(words, _BATCH)):
            waiting.append(pool.submit(_check, batch, options, Path(folder, str(number))))
            if len(waiting) > 2 * count:
                yield _collected(waiting.popleft())
        yield from map(_collected, waiting)


def _prepare() -> None:
    gc.set_threshold(1_000_000)  # verdicts hold no cycles, so collecting only costs time
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is worded to suit it


def _check(words: list[str], options: Options, path: Path) -> Path:
    """Megabytes of JSON travel much faster in a file than through the pool's pipe."""
    decider, output = _opened(options)
    worded = output.worded(decider.decide(words))
    with using(path), path.open("wb") as file:
        pickle.dump(worded, file)
    return path


def _collected(work: Future[Path]) -> Worded:
    with (path := work.result()).open("rb") as file:
        worded: Worded = pickle.load(file)
    path.unlink()
    return worded


@cache
def _opened(options: Options) -> tuple[Decider, Output]:
    ruleset = open_ruleset(options.rules, decide=options.decide, warn=False)
    return Judge(default_home()).decider(ruleset), Output(options.style, options.language)
