"""Seeded random games reach their end, lose no card or chip, and replay to the same state."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES
from rules.games.history import History, replay
from rules.games.knister.referee import CELL_NAMES
from rules.games.qwixx.sheet import COLOURS, ROWS
from rules.games.referee import RefusalError
from rules.games.scracker.search import spellings
from rules.games.scracker.six import Six
from service.games.kinds import Viewer
from service.games.sheet_kind import winners
from tests.support.tablegames import Play

SCRACKERS = [
    {},
    {"variant": "notebook", "target": 10},
    {"variant": "chips", "chips": 20},
    {"variant": "six"},
    {"variant": "six", "speed": True},
    {"variant": "six", "exchange": "open", "dice_points": True},
    {"variant": "six", "exchange": "secret"},
    {"variant": "six", "exchange": "secret", "speed": True},
]


def some(items, chance):
    return chance.sample(list(items), chance.randint(0, len(items)))


def knister_move(state, chance):
    seat = chance.choice(state.waiting)
    free = [name for name, number in zip(CELL_NAMES, state.grids[seat], strict=True) if not number]
    return {"type": "write", "player": seat, "cell": chance.choice(free)}


def qwixx_move(state, chance):
    crosses = [
        {"type": "cross", "player": seat, "colour": colour, "number": number}
        for seat, colour, number in state.open_crosses()
        if number in state.sheets[seat].ahead(colour)[:3]
    ]
    steps = [{"type": "move", "steps": steps} for steps in state.open_steps()]
    return chance.choice([*crosses, *steps] or [{"type": "next"}])


def scracker_move(state, chance):
    """Often not allowed, which must change nothing."""
    six = isinstance(state, Six)
    seat = chance.choice(state.seating.seats) if state.turn is None else state.turn
    hand, dice = (
        (state.hands[seat], state.dice) if six else (state.deal.hands[seat], state.deal.dice)
    )
    words = list(spellings([*hand, *dice], lambda start: chance.random() < 0.3 / len(start) ** 0.5))
    words = sorted(words, key=len)[-1:]
    advice = {word: {"verdict": chance.choice(["valid", "valid", "unknown"])} for word in words}
    lay = {"type": "words", "words": words, "advice": advice}
    offered = state.pile + state.received[seat] if six else ()
    exchange = {"type": "exchange", "cards": some(hand, chance), "take": some(offered[:2], chance)}
    bets = [{"type": kind, "chips": chance.randint(1, 9)} for kind in ("raise", "fold", "check")]
    moves = {
        "exchange": [exchange],
        "bet": [*bets, *[{"type": "call"}] * 4],
        "words": [lay],
        "play": [lay, lay, lay, exchange, {"type": "pass"}],
        "score": [{"type": "score"}, {"type": "vote", "for": chance.randint(0, 1), "against": 1}],
        "deal": [{"type": "deal"}],
    }
    return {"player": seat, **chance.choice(moves[state.phase])}


def states_of(play, choose, seed):
    chance = random.Random(seed)
    for _ in range(20_000):
        yield play.state
        if play.state.over:
            break
        before, move = play.state, choose(play.state, chance)
        try:
            play(**move)
        except RefusalError:
            assert play.state is before
            continue
        if chance.random() < 0.05:
            assert play("undo") == before
    assert winners(play.state)
    stored = json.loads(json.dumps(play.events))
    assert replay(play.kind.referee, play.setup, stored).state == play.state
    for language in LANGUAGES:
        assert json.dumps(play.kind.view(play.state, Viewer(language), None))


def all_cards(state):
    if isinstance(state, Six):
        piles = [*state.hands, *state.received, state.deck, state.pile, state.removed, state.won]
    else:
        piles = [*state.deal.hands, state.deal.deck, state.deal.discards]
    return Counter(card for pile in piles for card in pile)


@pytest.mark.parametrize("players", [2, 3, 9])
@pytest.mark.parametrize("options", SCRACKERS, ids=json.dumps)
def test_scracker_keeps_its_cards_and_chips(options, players):
    play = Play("scracker", players, seed=players, **options)
    for state in states_of(play, scracker_move, players):
        assert all_cards(state) == Counter(state.box.deck)
        if chips := getattr(state, "chips", None):
            assert sum(chips.stacks) + chips.pot == 20 * players
            assert min(chips.stacks) >= 0


def test_qwixx_crosses_stay_in_order_and_every_ending_is_met():
    endings = set()
    for seed in range(24):
        play = Play("qwixx", 2 + seed % 3, seed, board="a" if seed % 2 else None)
        for state in states_of(play, qwixx_move, seed):
            standing = [place for place in state.pawns if place]
            assert len(standing) == len(set(standing))
        for sheet in state.sheets:
            for colour, row in zip(COLOURS, sheet.rows, strict=True):
                assert list(row) == sorted(set(row), key=ROWS[colour].index)
        endings.add(state.ending)
    assert endings == {"misthrows", "locks", "finish"}


@pytest.mark.parametrize("players", [1, 2, 12])
def test_every_knister_grid_holds_the_25_throws(players):
    *_, state = states_of(Play("knister", players, seed=players), knister_move, players)
    assert len(state.throws) == 25
    assert all(sorted(grid) == sorted(state.throws) for grid in state.grids)


EVERY_GAME = pytest.mark.parametrize(
    ("game", "options", "choose"),
    [
        ("knister", {}, knister_move),
        *(("qwixx", {"board": board}, qwixx_move) for board in ("none", "a")),
        *(("scracker", options, scracker_move) for options in SCRACKERS),
    ],
)


@EVERY_GAME
def test_redo_reverses_undo(game, options, choose):
    play, chance = Play(game, 3, seed=5, **options), random.Random(5)
    for state in states_of(play, choose, 5):
        history, depth = play.history, 0
        while history.previous and chance.random() < 0.7:
            history, depth = history.after({"type": "undo"}), depth + 1
        for _ in range(depth):
            history = history.after({"type": "redo"})
        assert history.state == state
        assert history.last is play.history.last


def played_on(history, steps):
    """The history after as many of the steps as fit a slip, and how many that is."""
    mover, count = history.referee.mover, 0
    with suppress(RefusalError):
        for step in steps:
            event = step.events[0]
            if mover(history.state, event) != mover(step.before, event):
                break
            history, count = history.after(event), count + 1
    return history, count


@EVERY_GAME
def test_a_corrected_game_equals_one_played_right(game, options, choose):
    """A move is wrong, one too many, or left out. The game goes on, and then it is corrected."""
    play, chance, kept = Play(game, 3, seed=6, **options), random.Random(6), Counter()
    list(states_of(play, choose, 6))
    steps = play.history.steps()
    for place, step in enumerate(steps):
        start, right = History(play.kind.referee, step.before), step.events[0]
        slips = {"missing": (start, place + 1, {"events": [right], "insert": True})}
        with suppress(RefusalError):
            wrong = start.after(choose(step.before, chance))
            slips["wrong"] = (wrong, place + 1, {"events": [right]})
            slips["extra"] = (wrong, place, {"events": []})
        for slip, (history, following, correction) in slips.items():
            history, count = played_on(history, steps[following : following + 10])
            if count:
                corrected = history.after({"type": "correct", "step": 1, **correction})
                assert corrected.state == steps[following + count - 1].after
                assert corrected.after({"type": "undo"}).state == history.state
                kept[slip] += count
    assert kept["wrong"] >= 10


TYPES = "throw write cross skip move next end exchange raise call fold words vote score deal pass"
FIELDS = "player sum cell dice colour number steps cards take words word for against chips ante"
VALUES = st.sampled_from([None, True, -1, 0, 1, 5, 1e99, "", "A", "A1", "red", "ta", "İ\ud800", {}])
MOVES = st.tuples(
    st.sampled_from(TYPES.split()),
    st.dictionaries(st.sampled_from(FIELDS.split()), VALUES | st.lists(VALUES, max_size=6)),
)


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize(
    ("game", "options"),
    [("knister", {}), ("qwixx", {"board": "a"}), *(("scracker", one) for one in SCRACKERS[2:4])],
)
@given(moves=st.lists(MOVES, max_size=8))
def test_any_move_is_made_or_refused_in_words(game, options, seed, moves):
    play = Play(game, seed=seed, **options)
    for kind, fields in moves:
        try:
            play(kind, **fields)
        except SlovoError as error:
            assert error.text("cs") != error.text("en")
