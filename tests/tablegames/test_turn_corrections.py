"""A forgotten turn of several moves is inserted whole, and an extra one is struck whole."""

import pytest

from service.games.conflicts import ShiftError, UnfinishedTurnError
from service.games.games import Games

NEXT = {"type": "next"}


def knister(number, cell):
    writes = [{"type": "write", "player": seat, "cell": cell} for seat in range(2)]
    return [{"type": "throw", "sum": number}, *writes]


def qwixx(white, seat):
    cross = {"type": "cross", "player": seat, "colour": "red", "number": white + 1}
    return [{"type": "throw", "dice": [white, white, 1, 1, 1, 1]}, NEXT, cross]


def six(word, seat):
    words = {"type": "words", "player": seat, "words": [word]}
    return [
        words,
        {"type": "vote", "word": word, "for": 2, "against": 0},
        {"type": "score"},
        {"type": "throw", "dice": ["E"]},
    ]


# The options, the moves before, the turn in question, and the next turn by whoever is due.
GAMES = {
    "knister": ({}, [], knister(5, "A1"), lambda seat: knister(8, "B2")),
    "qwixx": ({}, [], qwixx(2, 0), lambda seat: qwixx(4, seat)),
    "scracker": (
        {"variant": "six"},
        [{"type": "throw", "dice": [*"AEO"]}],
        six("les", 0),
        lambda seat: six("led", seat),
    ),
}


@pytest.mark.parametrize("kind", GAMES)
def test_a_turn_is_inserted_and_struck_whole(toy, home, kind):
    games, (options, opening, turn, following) = Games(home), GAMES[kind]

    def played(*moves):
        game = games.start({"game": kind, "players": ["A", "B"], **options})
        for move in (*opening, *moves):
            game = games.make(game, move)
        return game

    right, wrong = played(*turn, *following(1)), played(*following(0))
    place = {"type": "correct", "step": len(opening) + 1}
    for count in range(1, len(turn)):
        with pytest.raises(UnfinishedTurnError):
            games.make(wrong, place | {"insert": True, "moves": turn[:count]})
    with pytest.raises(ShiftError, match="A → B"):
        games.make(wrong, place | {"insert": True, "moves": turn})
    mended = games.make(wrong, place | {"insert": True, "moves": turn, "shift": True})
    assert Games(home).get(wrong.id).state == right.state
    assert [move["text"] for move in mended.moves("en")] == [m["text"] for m in right.moves("en")]
    assert games.make(mended, {"type": "undo"}).state == wrong.state

    with pytest.raises(ShiftError, match="struck out too"):
        games.make(right, place)
    assert games.make(right, place | {"shift": True}).state == wrong.state


def test_a_round_is_inserted_at_the_terminal(slovo, home):
    slovo("game", "start", "knister", "A", "B")
    slovo("game", "move", 1, "8")
    assert "semicolon" in slovo("game", "move", 1, "insert 1 5").err
    slovo("game", "move", 1, "insert 1 5; A1; B: B2", "--yes")
    state = Games(home).get(1).state
    assert (state.throws, state.grids[0][0], state.grids[1][6]) == ((5, 8), 5, 5)
