"""The top level of the computer against the second, on seeds that it did not learn from."""

from functools import partial
from statistics import mean

from lexicon.search.automaton import Automaton
from rules.games.board.settings import description
from rules.games.search.opponent import choose_move
from rules.games.search.self_play import play_out
from service.cli.terminal.home import open_judge

GAMES = {"scrabble": 1_000, "kriskros": 300}


def run() -> None:
    for game, count in GAMES.items():
        valid = open_judge().valid_words(description(game)["ruleset"])
        words = Automaton.of(valid, ch_is_one=game == "kriskros")
        expert = partial(choose_move, level="expert", words=words)
        greedy = partial(choose_move, level="greedy", words=words)
        scores = [[*play_out(game, seed, [expert, greedy])][-1].scores for seed in range(count)]
        wins = sum(ours > theirs for ours, theirs in scores)
        ours, theirs = map(mean, zip(*scores, strict=True))
        print(f"{game}: the expert wins {wins / count:.1%} of {count:,} games,", end=" ")
        print(f"by {ours:.0f} points to {theirs:.0f} on average (target for Scrabble 55%)")
