"""Scracker's best word, against one scan of the valid words that are short enough.

The scan is a compiled expression over the whole list in memory. It only keeps the words whose
letters are all at hand, and the time to load the list is not counted.
"""

import random
import re
import time
from statistics import median

from benchmarks._measure import scratch_home
from rules.games.scracker.box import DICE, VOWELS, lacking
from rules.games.scracker.match import HAND
from rules.games.scracker.words import LETTER_PIECES
from service.games.games import Games
from service.games.scracker.advice import RULES
from service.games.scracker.best import best_words, prepare
from service.judge import Judge

HANDS = 100


def run() -> None:
    with scratch_home() as home:
        box = Games(home).start({"game": "scracker", "players": ["A", "B"]}).state.box
        judge, chance = Judge(home), random.Random(1)
        listed = "\n".join(("", *judge.valid_words(RULES, range(1, HAND + DICE + 3)), ""))
        prepare(box, judge)
        walks, scans = [], []
        for _ in range(HANDS):
            hand, dice = tuple(chance.sample(box.deck, HAND)), chance.choices(VOWELS, k=DICE)
            letters = (
                x for x, pieces in LETTER_PIECES.items() if not lacking(pieces, [*hand, *dice])
            )
            scan = re.compile(f"\n([{''.join(letters)}]+)(?=\n)")
            started = time.process_time()
            best_words([hand], dice, box, judge)
            walked = time.process_time()
            scan.findall(listed)
            walks.append(walked - started)
            scans.append(time.process_time() - walked)
    print(f"a hand's best word: median {median(walks):.3f} s, at most {max(walks):.3f} s")
    print(f"that is {sum(walks) / sum(scans):.2f} of a scan of {listed.count(chr(10)) - 1} words")
