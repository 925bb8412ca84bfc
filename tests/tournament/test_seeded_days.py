"""Whole tournaments by chance, against standings worked out here from a diary of the day.

The product only draws the rounds. `Diary` shares no code with it, and follows docs/tournaments.md.
"""

import random
from fractions import Fraction
from statistics import mean

import pytest

from rules.games.referee import RefusalError
from rules.tournament.standings import standings
from tests.support.tournament import after, entered, paired

HALF, BYE_SPREAD = Fraction(1, 2), 30


class Diary:
    def __init__(self, count):
        self.players = list(range(count))
        self.rounds = []  # each has the scores by player for every table, and the byes
        self.left = {}  # the rounds that had been drawn when a player withdrew

    def games(self):
        return [game for games, _ in self.rounds for game in games]

    def swiss(self, bye_points):
        rows = {player: figures(player, self.games()) for player in self.players}
        for _, byes in self.rounds:
            for player in byes:
                rows[player]["points"] += bye_points
                rows[player]["spread"] += BYE_SPREAD

        def worth(other):
            missed = len(self.rounds) - self.left.get(other, len(self.rounds))
            return rows[other]["points"] + HALF * missed

        for player, row in rows.items():
            row["buchholz"] = 0
            for games, _ in self.rounds:
                game = next((game for game in games if game.get(player) is not None), {})
                met = [other for other in game if other != player and game[other] is not None]
                row["buchholz"] += mean(map(worth, met)) if met else row["points"]
        return rows

    def round_robin(self, cycles):
        games, due = self.games(), cycles * (len(self.players) - 1)
        came = {one: sum(game.get(one) is not None for game in games) for one in self.left}
        struck = {one for one in self.left if came[one] < due / 2}
        for gone in self.left:
            for other in set(self.players) - {gone}:
                while sum({gone, other} == set(game) for game in games) < cycles:
                    games.append({gone: None, other: None if other in self.left else 0})
        games = [game for game in games if not struck & set(game)]
        return {one: figures(one, games) | {"counts": one not in struck} for one in self.players}


def figures(player, games):
    row = {"points": Fraction(0), "spread": 0, "score": 0}
    for game in (game for game in games if player in game):
        own, others = game[player], [game[other] for other in game if other != player]
        played = [Fraction(score) for score in others if score is not None]
        if own is None:
            row["spread"] -= BYE_SPREAD
            continue
        beaten = others.count(None) + sum(own > score for score in played)
        row["points"] += (beaten + HALF * played.count(own)) / len(others)
        row["spread"] += own - mean(played) if played else BYE_SPREAD
        row["score"] += own if played else 0
    return row


def day(seed, rounds, **settings):
    chance = random.Random(seed)
    diary = Diary(chance.randrange(6, 12))
    state = entered(len(diary.players), seed=seed, bye_spread=BYE_SPREAD, **settings)
    for number in range(rounds):
        if 0 < number < 3 and chance.random() < 0.4:
            state = after(state, "enter", players=[{"name": "late"}])
            diary.players.append(len(diary.players))
        here = [player for player in diary.players if player not in diary.left]
        if number and len(here) > 5 and chance.random() < 0.25:
            diary.left[gone := chance.choice(here)] = number
            state = after(state, "edit", player=gone, withdrawn=True)
        if number < 4 and chance.random() < 0.4:
            state = after(state, "excuse", player=chance.choice(here))
        try:
            state = paired(state)
        except RefusalError as refusal:
            assert refusal.key == "tournament.all_have_met"
            break
        games = [
            {player: chance.choice([None, *range(250, 320, 10)]) for player in table.players}
            for table in state.rounds[-1].tables
        ]
        for place, game in enumerate(games, 1):
            state = after(state, "result", table=place, scores=list(game.values()))
        diary.rounds.append((games, state.rounds[-1].byes))
    return state, diary


def assert_same(state, expected, order):
    keys = {
        player: (row.get("counts", True), *(row[name] for name in order))
        for player, row in expected.items()
    }
    rows = standings(after(state, "settings", tie_breaks=order))
    assert {row.player: (row.place, *map(row.figures.get, order)) for row in rows} == {
        player: (1 + sum(other > key for other in keys.values()), *key[1:])
        for player, key in keys.items()
    }


@pytest.mark.parametrize("seed", range(40))
def test_swiss(seed):
    bye_points, seats = [1, HALF, 0][seed % 3], 4 if seed % 10 == 0 else 2
    state, diary = day(seed, 5, bye_points=float(bye_points), seats=seats)
    assert_same(state, diary.swiss(bye_points), ["points", "buchholz", "spread", "score"])


@pytest.mark.parametrize("seed", range(40))
def test_round_robin(seed):
    cycles = 1 + seed % 2
    state, diary = day(seed, 40, system="round-robin", cycles=cycles)
    assert_same(state, diary.round_robin(cycles), ["points", "spread", "score"])
