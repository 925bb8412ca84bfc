"""Short ways to set up and play Scracker, Qwixx and Knister on their pure referees."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from lexicon.support.messages import LANGUAGES
from rules.games.history import replay
from rules.games.referee import MalformedError, RefusalError
from rules.games.scracker.box import split_pieces
from service.games.kinds import Context, kind_of

# The grid of the rulebook's worked example.
KNISTER_EXAMPLE = [
    [7, 4, 8, 9, 11],
    [3, 7, 3, 7, 7],
    [5, 5, 10, 5, 5],
    [8, 9, 3, 6, 9],
    [8, 11, 8, 8, 7],
]


class Play:
    """A game with the stand-in components. `play("cross", colour="red")` makes a move."""

    def __init__(self, game, players=2, seed=None, home=Path("no-such-home"), **options):
        self.kind = kind_of(game)
        names = [chr(ord("A") + seat) for seat in range(players)]
        options |= {"players": names, "dealt": seed is not None, "seed": seed}
        self.setup = json.loads(json.dumps(self.kind.setup(options, Context(home, None))))
        self.history = replay(self.kind.referee, self.setup)
        self.events = []

    @property
    def state(self):
        return self.history.state

    def __call__(self, type, **fields):
        event = {"type": type, **fields}
        self.history = self.history.after(event)
        self.events.append(event)
        return self.state

    def rig(self, **changes):
        self.history = replace(self.history, state=replace(self.state, **changes))

    def refuses(self, key, move, /, *arguments, **fields):
        """`move` is an event's type, or a function that makes the move."""
        before = self.state
        with pytest.raises((RefusalError, MalformedError)) as refused:
            move(*arguments, **fields) if callable(move) else self(move, **fields)
        assert refused.value.key == key
        assert all(refused.value.text(language) for language in LANGUAGES)
        assert self.state is before
        return str(refused.value)


class ScrackerPlay(Play):
    def __init__(self, players=2, seed=None, **options):
        super().__init__("scracker", players, seed, **options)

    def throw(self, dice):
        return self("throw", dice=split_pieces(dice))

    def lay(self, words="", cards="", verdict="valid", **fields):
        advice = {word: {"verdict": verdict} for word in words.split()}
        return self(
            "words", words=words.split(), cards=split_pieces(cards), advice=advice, **fields
        )

    def vote(self, ayes, noes, **fields):
        return self("vote", **{"for": ayes, "against": noes}, **fields)
