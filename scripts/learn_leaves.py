"""Learn data/leaves/GAME.toml by self-play on SLOVO_HOME's edition.

python -m scripts.learn_leaves scrabble

A leave is worth what it adds to the player's later turns. That is fitted by least squares
(temporal differences), and each round plays with the weights of the rounds before it.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from lexicon.search.automaton import Automaton
from lexicon.support.resources import DATA
from rules.games.board.settings import description
from rules.games.referee import Json
from rules.games.search.leaves import Weights, features
from rules.games.search.opponent import Position, choose_move
from rules.games.search.self_play import play_out
from rules.tiles import load_tile_set
from service.cli.terminal.home import open_judge

FIRST_SEED = 1_000_000  # benchmarks play the seeds below
ROUNDS, GAMES = 4, 600
_DISCOUNT = 0.9
_EXPLORING = 0.3  # the share of turns that ignore the weights, so that poor leaves are seen too
_SHRINKING = 30  # as if each feature had been seen so often with no effect

Turn = tuple[dict[str, int], int]  # the features of the leave, and the points scored


def learn(game: str, words: Automaton) -> Weights:
    weights: Weights = {}
    steps: list[tuple[Turn, Turn]] = []
    for number in range(ROUNDS):
        for seed in range(FIRST_SEED + number * GAMES, FIRST_SEED + (number + 1) * GAMES):
            for turns in _turns(game, seed, words, weights):
                steps += pairwise(turns)
        weights = _fitted(steps)
        print(f"round {number + 1}: {len(steps)} turns", file=sys.stderr)
    return weights


def _turns(game: str, seed: int, words: Automaton, weights: Weights) -> Iterator[list[Turn]]:
    """Each player's turns while the bag lasts."""
    chance = random.Random(seed)

    def player(position: Position) -> Json:
        own = {} if chance.random() < _EXPLORING else weights
        return choose_move(position, "expert", words, weights=own)

    turns: tuple[list[Turn], ...] = ([], [])
    for before, after in pairwise(play_out(game, seed, [player, player])):
        if not before.supply.bag:
            break
        row = after.sheet[len(before.sheet)]
        gone = [tile.piece for tile in row.play.tiles.values()] if row.play else row.pieces
        kept = Counter(before.supply.racks[before.turn]) - Counter(gone)
        turns[before.turn].append((features(list(kept.elements())), row.points))
    return iter(turns)


def _fitted(steps: list[tuple[Turn, Turn]]) -> Weights:
    names = sorted({name for step in steps for leave, _ in step for name in leave})
    now, following = (
        np.array([[1, *(step[side][0].get(name, 0) for name in names)] for step in steps], float)
        for side in (0, 1)
    )
    points = np.array([later[1] for _, later in steps], float)
    shrinking = np.diag([0, *[_SHRINKING] * len(names)])
    solved = np.linalg.solve(now.T @ (now - _DISCOUNT * following) + shrinking, now.T @ points)
    return dict(zip(names, solved[1:].round(2).tolist(), strict=True))


def main(game: str) -> None:
    described = description(game)
    ch_is_one = "ch" in load_tile_set(described["tiles"]).points
    words = Automaton.of(open_judge().valid_words(described["ruleset"]), ch_is_one=ch_is_one)
    lines = [f'"{name}" = {weight}' for name, weight in learn(game, words).items()]
    head = f"# What kept tiles are worth, in points. Made by: python -m scripts.learn_leaves {game}"
    (DATA / "leaves" / f"{game}.toml").write_text("\n".join([head, *lines, ""]), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
