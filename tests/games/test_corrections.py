"""Undo, redo, corrections and points in Kris Kros and Scrabble, and what a move stores."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from lexicon.support.errors import SlovoError
from rules.games.board.referee import REFEREE
from rules.games.board.settings import known_setup
from rules.games.board.state import Phase
from rules.games.history import History
from rules.games.referee import RefusalError
from service.games.conflicts import ShiftError
from service.games.games import Games
from service.games.kinds import Viewer
from service.games.moves import NotYoursError
from tests.support.board import Match, random_game, random_tiles

SEEDS = pytest.mark.parametrize("seed", range(16))


def untimed(state):
    last = state.last and state.last._replace(
        challenged=state.last.challenged and untimed(state.last.challenged)
    )
    return replace(state, clock=None, last=last)


def play(position, word):
    return {"type": "play", "position": position, "word": word}


@pytest.fixture
def games(toy, home):
    return Games(home)


def played(games, *moves, **options):
    game = games.start({"game": "kriskros", "players": ["A", "B"], **options})
    for move in moves:
        game = games.make(game, {"type": move} if isinstance(move, str) else move)
    return game


@SEEDS
def test_redo_reverses_undo(seed):
    for match in random_game(seed, crosses=True):
        history, depth = match.history, 0
        while history.previous and depth < 3:
            history, depth = history.after({"type": "undo", "at": match.now}), depth + 1
        for _ in range(depth):
            history = history.after({"type": "redo", "at": match.now})
        assert untimed(history.state) == untimed(match.state)


@SEEDS
def test_a_corrected_game_equals_one_played_right(seed):
    """A wrong play stands in for a right one, the game goes on, and then it is corrected."""
    *_, match = random_game(seed, crosses=True)
    chance, steps, longest = random.Random(seed), match.history.steps(), 0
    right = [step.events[0] for step in steps]
    for place, step in enumerate(steps):
        if step.type != "play" or not (tiles := random_tiles(step.before, chance)):
            continue
        history = History(REFEREE, step.before).after(right[place] | {"tiles": tiles})
        expected = step.after
        with suppress(SlovoError):  # sooner or later a move may not fit the wrong play
            for later in steps[place + 1 :]:
                if history.state.turn != later.before.turn:
                    break
                history, expected = history.after(later.events[0]), later.after
        longest = max(longest, history.seq - 1)
        corrected = history.after({"type": "correct", "step": 1, "events": [right[place]]})
        assert untimed(corrected.state) == untimed(expected)
    assert longest > 0


def test_undo_says_what_it_takes_back_and_keeps_exchanged_tiles_secret(games):
    game = played(games, dealt=True, seed=1, first=0)
    game = games.make(game, {"type": "exchange", "tiles": game.state.supply.racks[0][:2]})
    assert game.view(Viewer("en"))["undo"] == "A: exchanged 2 tiles"
    game = played(games, play("8H", "hradem"), "challenge", "pass", "end")
    assert [move["text"] for move in game.moves("cs")] == [
        "A: HRADEM 8H, 22 bodů",
        "námitka proti HRADEM",
        "A: tah propadl",
        "ukončení hry",
    ]


def test_a_correction_keeps_later_verdicts_and_names_a_conflict(games):
    game = played(games, play("1A", "les"), play("3A", "hrad"), "challenge")

    def correct(step, move):
        return games.make(game, {"type": "correct", "step": step, "move": move})

    with pytest.raises(RefusalError, match=r"B: HRAD 3A.*already lies on A3"):
        correct(1, play("A1", "les"))
    with pytest.raises(RefusalError, match="HRAD that was judged, but the play would now form NOS"):
        correct(2, play("3A", "nos"))
    state = correct(1, play("8H", "les")).state
    assert state.scores == (6, game.state.scores[1])
    assert state.sheet[1].findings == game.state.sheet[1].findings


def test_mending_leaves_the_clock_alone_and_redo_gives_back_its_time():
    match = Match("kriskros")
    match.now = 10
    match.play("8H LES")
    match.now = 40
    correction = {"step": 1, "events": [{"type": "pass", "at": 10}]}
    for type, fields in (
        ("points", {"player": 0, "points": -5, "reason": "x"}),
        ("undo", {}),
        ("correct", correction),
        ("undo", {}),
    ):
        assert match.add(type, **fields).clock.left_at(40) == 30
    assert match.add("undo").clock.left_at(40) == 50
    match.now = 45
    assert match.add("redo").clock.left_at(45) == 30


def test_points_after_the_end_change_the_winner(games):
    nothing = {"type": "leftovers", "tiles": []}
    points = {"type": "points", "player": 1, "points": 7, "reason": "late start"}
    game = played(games, play("8H", "les"), "end", nothing, nothing, points)
    assert (game.state.winners, game.state.scores) == ((1,), (6, 7))
    assert game.view(Viewer("en"))["state"]["sheet"][-1]["label"] == "referee: late start"


def test_a_recommendation_is_accepted_and_the_decision_remembered(toy, slovo):
    slovo("game", "start", "kriskros", "A", "B", "--clock", 0)
    lines = "1A bflm\nchallenge\nok\npass\n3A bflm\nchallenge\n"
    out = slovo("game", "play", 1, stdin=lines).out
    assert "BFLM: likely invalid" in out and "referee (ok = likely invalid)>" in out
    assert "BFLM: invalid (as the referee decided earlier in this game)" in out
    assert "B has one correction" in out
    assert "The play stands" in slovo("game", "move", 1, "valid").out


def test_an_undone_decision_and_another_game_s_are_not_remembered(games):
    moves = (play("1A", "bflm"), "challenge")
    assert played(games, *moves, "accept").state.phase is Phase.CORRECTION
    assert (
        played(games, *moves, "accept", "undo", "undo", "challenge").state.phase is Phase.DECISION
    )


def test_a_seat_makes_only_its_own_moves(games):
    game = played(games, play("8H", "les"), game="scrabble", crosses=True, turn_seconds=60)
    for seat, refused in ((0, "play pass challenge"), (1, "timeout end pause miscount decide")):
        for type in refused.split():
            with pytest.raises(NotYoursError):
                games.make(game, {"type": type}, seat=seat)
    assert game.view(Viewer("en", True, own=0))["state"]["can"] == []
    assert games.make(game, {"type": "challenge", "by": 0}, seat=1).state.crosses(1) == 1


def test_only_what_the_referee_reads_is_stored(games):
    junk = {"junk": "x" * 100}
    tiles = [{"row": 7, "column": 7 + n, "letter": letter} | junk for n, letter in enumerate("les")]
    exchange = {"type": "exchange", "tiles": ["a"], "count": junk}
    live = played(
        games, {"type": "play", "tiles": tiles} | junk, {"type": "challenge", "by": junk}, exchange
    )
    verdict = {"word": "les", "verdict": "valid", "reason": {"cs": "ano"} | junk, "grounds": junk}
    events = [{"type": "play", "tiles": tiles}, {"type": "challenge", "verdicts": [verdict | junk]}]
    setup = live.setup | junk | {name: live.setup[name] | junk for name in ("rules", "tiles")}
    imported = games.add("kriskros", known_setup(setup), events)
    assert imported.setup == live.setup
    for game in (live, imported):
        assert "junk" not in json.dumps(Games(games.context.home).get(game.id).events)


def test_a_forgotten_or_extra_turn_moves_later_plays_once_confirmed(games, home):
    game = played(games, play("1A", "les"), play("3A", "hrad"), "challenge", play("5A", "nos"))
    les, hrad, nos = (row.points for row in game.state.sheet)
    forgotten = {"type": "correct", "step": 2, "insert": True, "move": {"type": "pass"}}
    with pytest.raises(ShiftError) as asked:
        games.make(game, forgotten)
    assert asked.value.text("en").splitlines()[1:] == [
        f"• HRAD 3A, {hrad} points: B → A",
        f"• NOS 5A, {nos} points: A → B",
        f"The scores will be: A {les + hrad}, B {nos}.",
    ]
    shifted = games.make(game, forgotten | {"shift": True})
    assert Games(home).get(game.id).state.scores == (les + hrad, nos)
    assert shifted.state.sheet[2].findings == game.state.sheet[1].findings
    struck = games.make(shifted, {"type": "correct", "step": shifted.seq, "shift": True})
    assert untimed(struck.state) == untimed(game.state)
    with pytest.raises(RefusalError, match=r"B: HRAD 3A.*already lies on A3"):
        games.make(struck, forgotten | {"move": play("3A", "nosy")})


def test_a_script_moves_later_plays_only_with_yes(toy, slovo):
    slovo("game", "start", "kriskros", "A", "B", "--clock", 0)
    slovo("game", "play", 1, stdin="pass\n8H les\n")
    refused = slovo("game", "move", 1, "strike", 1)
    assert "B → A" in refused.err and "--yes" in refused.err
    assert json.loads(slovo("game", "move", 1, "strike", 1, "--yes", "--json").out)["scores"] == [
        6,
        0,
    ]


def test_the_seats_accept_a_recommendation_together(games):
    asked = played(games, play("1A", "bflm"), "challenge")
    game = games.make(asked, {"type": "accept"}, seat=0)
    assert game.state.phase is Phase.DECISION
    assert [game.view(Viewer("en", True, own=seat))["state"]["can"] for seat in (0, 1)] == [
        [],
        ["accept"],
    ]
    with pytest.raises(NotYoursError):
        games.make(game, {"type": "agree", "seat": 1}, seat=0)
    game = games.make(game, {"type": "undo"}, seat=0)
    assert not game.state.agreed
    for seat in (1, 0):  # at once, so that neither has seen the other's
        game = games.make(game, {"type": "accept"}, asked.seq, seat=seat)
    assert (game.state.phase, game.state.decisions) == (Phase.CORRECTION, {"bflm": "invalid"})
    assert not game.state.agreed


def test_a_struck_play_takes_its_challenge_and_correction_along(games):
    points = {"type": "points", "player": 0, "points": 1, "reason": "x"}
    turn = (play("8H", "hradem"), "challenge", points, play("8H", "hrad"))
    game = played(games, *turn, play("1A", "les"))
    struck = games.make(game, {"type": "correct", "step": 1, "shift": True})
    assert [(row.seat, row.kind) for row in struck.state.sheet] == [(0, "adjusted"), (0, "play")]
