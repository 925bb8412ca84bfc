"""A seat's undo changes nothing of another seat's, and a vote survives corrections."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from rules.games.history import History
from rules.games.referee import RefusalError
from rules.games.scracker.referee import laid
from service.games import moves
from service.games.conflicts import ShiftError
from service.games.game import Game, Hosting
from service.games.games import Games
from service.games.kinds import Context, Viewer
from service.games.moves import NotYoursError
from tests.support.tablegames import Play, ScrackerPlay
from tests.tablegames.test_random_games import EVERY_GAME, scracker_move


def as_stored(play):
    history = History(play.kind.referee, play.state)
    return Game(1, "", play.kind, "", "", play.setup, (), history, Context(None, None), Hosting())


def belongings(game, seat):
    """A player's own part of their page, and their score."""
    state = game.view(Viewer("en", True, seat, seat))["state"]
    return (state.get("seats") or state["sheets"])[seat], game.summary.scores[seat]


def with_early_votes(state, chance):
    if state.phase == "words" and laid(state) and chance.random() < 0.4:
        word = chance.choice(laid(state)).spelling
        return {"type": "vote", "word": word, "for": chance.randint(0, 1), "against": 1}
    move = scracker_move(state, chance)
    return move | {"player": chance.choice(state.seating.seats)} if state.phase == "words" else move


@pytest.mark.parametrize("seed", range(3))
@EVERY_GAME
@pytest.mark.slow
def test_a_seat_s_undo_changes_nothing_of_another_s(game, options, choose, seed):
    choose = with_early_votes if game == "scracker" else choose
    chance, undone = random.Random(seed), Counter()
    game = as_stored(Play(game, 3, seed=seed, **options))
    for _ in range(120):
        if game.summary.over:
            break
        with suppress(RefusalError):
            game = game.after([choose(game.state, chance)])
        for seat in range(3):
            with suppress(NotYoursError):
                undo = moves.seat_move(game, {"type": "undo"}, seat)
                after = game.after(moves.events_of(game, undo))
                undone[seat] += 1
                assert game.mover(game.history.step(undo["step"])) == seat
                assert after.moves("en") == [
                    m for m in game.moves("en") if m["step"] != undo["step"]
                ]
                assert votes(after) == votes(game)
                for other in {0, 1, 2} - {seat}:
                    assert belongings(after, other) == belongings(game, other)
    moves_at_once = options.get("speed") or options.get("variant") not in ("six", "chips")
    assert bool(undone) == bool(moves_at_once)


def votes(game):
    """The table's votes, which are nobody's own."""
    view = game.view(Viewer("en"))["state"]
    words = [(each.get("shown") or {}).get("word") for each in view.get("seats", ())]
    return view.get("rejected"), [word for word in words if word and word["vote"]]


THROWS = {
    "knister": ({"sum": 8}, {"type": "write", "cell": "A1"}),
    "qwixx": ({"dice": [4, 1, 1, 2, 3, 6]}, {"type": "cross", "colour": "red"}),
    "scracker": ({"dice": ["A", "E", "O"]}, {"type": "check"}),
}


@pytest.mark.parametrize("kind", THROWS)
def test_a_thrower_takes_back_a_throw_until_it_is_used(home, kind):
    games, (dice, use) = Games(home), THROWS[kind]
    options = {"variant": "chips"} if kind == "scracker" else {}
    start = games.start({"game": kind, "players": ["A", "B"], **options})
    thrown = games.make(start, {"type": "throw", **dice}, seat=0)
    assert (thrown.undoable(0) is not None, thrown.undoable(1)) == (True, None)
    game = games.make(thrown, {"type": "undo"}, seat=0)
    assert game.state == start.state
    game = games.make(games.make(game, {"type": "throw", **dice}, seat=0), use, seat=1)
    with pytest.raises(NotYoursError, match="no move that can be taken back"):
        Games(home).make(Games(home).get(game.id), {"type": "undo"}, seat=0)


def test_a_word_that_was_voted_on_is_corrected_again_and_again(toy, home):
    games = Games(home)
    game = games.start({"game": "scracker", "players": ["A", "B"]})
    hand = {"type": "words", "player": 0, "cards": ["L", "S", "N", "D", "M"]}
    vote = {"type": "vote", "word": "sle", "for": 2, "against": 0}
    for move in ({"type": "throw", "dice": [*"AEOUI"]}, hand | {"words": ["sle"]}, vote):
        game = games.make(game, move)
    for word in ("led", "les"):
        game = games.make(game, {"type": "correct", "step": 2, "move": hand | {"words": [word]}})
        assert word.upper() in game.moves("en")[-1]["text"]
        assert game.state.deal.shown[0].word.vote == (2, 0)
    for move in (hand, hand | {"words": ["les"]}):
        game = games.make(game, {"type": "correct", "step": 2, "move": move})
        assert len(Games(home).get(1).moves("cs")) == 3


def test_a_forgotten_turn_of_na_sest_moves_the_later_ones(home):
    games = Games(home)
    game = games.start({"game": "scracker", "players": ["A", "B", "C"], "variant": "six"})
    game = games.make(game, {"type": "throw", "dice": [*"AEO"]})
    game = games.make(game, {"type": "exchange", "player": 0})
    forgotten = {"type": "correct", "step": 2, "insert": True, "move": {"type": "pass"}}
    with pytest.raises(ShiftError, match="A → B"):
        games.make(game, forgotten)
    games.make(game, forgotten | {"shift": True})
    assert [move["player"] for move in Games(home).get(1).moves("en")] == [None, 0, 1]


def test_a_match_for_chips_says_who_could_not_pay():
    play = ScrackerPlay(variant="chips", chips=5, ante=3)
    play.throw("A E O")
    play("fold")
    status = play.kind.status(play("deal")).text("en")
    assert play.state.over
    assert status.startswith("B cannot pay the ante of 3, and is out.")
