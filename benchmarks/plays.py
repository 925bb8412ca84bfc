"""Finding the ten best plays in whole self-played games, beside hunspell's time for one word."""

import shutil
import time
from itertools import islice
from statistics import median

from benchmarks._measure import scratch_home, seconds_of
from benchmarks.check import HUNSPELL
from lexicon.search.automaton import Automaton
from rules.games.board.plays import BLANK
from rules.games.board.settings import description
from rules.games.referee import Json
from rules.games.search.generator import Plays
from rules.games.search.opponent import Position, choose_move
from rules.games.search.self_play import play_out
from service.judge import Judge

GAMES = 20


def run() -> None:
    if not shutil.which("hunspell"):
        print("Skipped: install the hunspell program and its cs_CZ dictionary.")
        return
    with scratch_home() as home:
        (word := home / "word.txt").write_text("nesu\n", "utf-8")
        hunspell = median(seconds_of(HUNSPELL, home, word) for _ in range(11))
        print(f"hunspell, one word: {hunspell * 1e3:.0f} ms")
        for game in ("scrabble", "kriskros"):
            valid = list(Judge(home).valid_words(description(game)["ruleset"]))
            started = time.perf_counter()
            words = Automaton.of(valid, ch_is_one=game == "kriskros")
            arcs, size = len(words.arrays["targets"]), sum(a.nbytes for a in words.arrays.values())
            print(f"{game}: {arcs:,} arcs, {size / 1e6:.1f} MB,", end=" ")
            print(f"built in {time.perf_counter() - started:.1f} s")
            usual, blanks = _timed(game, words)
            middle, worst = median(usual), max(usual + blanks)
            print(f"  median of {len(usual)} positions: {middle * 1e3:.1f} ms;", end=" ")
            print(f"ratio {middle / hunspell:.3f} (target at most 0.2)")
            print(f"  worst, each tried with two blanks too: {worst * 1e3:.0f} ms;", end=" ")
            print(f"ratio {worst / hunspell:.2f} (target at most 5)")


def _timed(game: str, words: Automaton) -> tuple[list[float], list[float]]:
    usual: list[float] = []
    blanks: list[float] = []

    def player(position: Position) -> Json:
        letters = [piece for piece in position.rack if piece != BLANK]
        with_blanks = [BLANK, BLANK, *letters][: len(position.rack)]
        for times, rack in ((usual, position.rack), (blanks, with_blanks)):
            started = time.perf_counter()
            list(islice(Plays(position.settings, position.board, rack, words), 10))
            times.append(time.perf_counter() - started)
        return choose_move(position, "expert", words)

    for seed in range(GAMES):
        list(play_out(game, seed, [player, player]))
    return usual, blanks
