"""Parsing and storing a dictionary of SSJČ's size, and folding one into a build."""

import random
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import psutil

from scrapers.sites import SSJC
from scrapers.ssjc.page import parse
from service.dictionaries.folding import fold
from service.stores.sources.dictionaries import Dictionaries, Fetched

ENTRIES = 200_000
FOLDED = 20_000
_PER_PAGE = 4
_BATCH = 200  # pages, as in `import pages`
_PAGE = (
    '<html><body><div class="entry"><p class="entryhead"><span class="hw bo">{0}a, </span>'
    '<span>-y </span><span class="np">ž. (3. j. </span><span>-ě) </span>'
    '<span class="delim bo">1. </span><span class="it">vymyšlená věc k měření času: </span>'
    '<span>stará, nová {0}a; mít {0}u po ruce </span><span class="delim bo">†2. </span>'
    '<span class="np">ob. </span><span class="it">její obal; </span>'
    '<span class="delim bo">→ </span><span class="np">zdrob. </span>'
    '<span class="hw bo">{0}ička, {0}inka, </span><span>-y </span>'
    '<span class="np">ž.; příd. </span><span class="hw bo">{0}ový</span></p></div>'
    '<form><input name="heslo"></form></body></html>'
)


def run() -> None:
    pages = _pages()
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        quarters = [_store(Path(folder), pages, ENTRIES // 4) for _ in range(4)]
    _report("Parse and store", "entries", ENTRIES, quarters)
    with tempfile.TemporaryDirectory(prefix="slovo-") as folder:
        _store(Path(folder), pages, FOLDED)
        lexemes = iter(fold(Path(folder), [], {})[0])
        quarters = [_take(lexemes, FOLDED // 4) for _ in range(4)]
        for _ in lexemes:  # to its end, where it lets go of its files
            pass
    _report("Fold into a build", "lexemes", FOLDED, quarters)


def _pages() -> Iterator[Fetched]:
    """Made-up words in no order, which is the harder case for the indexes."""
    chance = random.Random(1)
    while True:
        syllables = (chance.choice("bdlmnptv") + chance.choice("aeiou") for _ in range(5))
        stem = "".join(syllables) + "b"
        content, query = _PAGE.format(stem).encode(), SSJC.search_query(stem + "a")
        yield Fetched(SSJC.id, query, content, parse(content, stem, query))


def _store(home: Path, pages: Iterator[Fetched], entries: int) -> tuple[float, int]:
    started, stored = time.process_time(), 0
    dictionaries = Dictionaries(home)
    while stored < entries:
        batch = list(islice(pages, min(_BATCH, (entries - stored) // _PER_PAGE)))
        dictionaries.add(batch)
        stored += sum(len(fetched.page.listings) for fetched in batch)
    return time.process_time() - started, psutil.Process().memory_info().rss


def _take(lexemes: Iterator[object], count: int) -> tuple[float, int]:
    started = time.process_time()
    for _ in islice(lexemes, count):
        pass
    return time.process_time() - started, psutil.Process().memory_info().rss


def _report(job: str, unit: str, count: int, quarters: list[tuple[float, int]]) -> None:
    (first_seconds, first_memory), seconds = quarters[0], 0.0
    print(f"{job}, against the first quarter (linear is ×1, ×2, ×3, ×4; flat is ×1):")
    for number, (spent, memory) in enumerate(quarters, 1):
        seconds += spent
        print(
            f"  {count * number // 4:>7,} {unit}: CPU time ×{seconds / first_seconds:.2f}"
            f" ({seconds:.1f} s), memory ×{memory / first_memory:.2f} ({memory / 1e6:.0f} MB)"
        )
