"""What holds in every game."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from rules.games.board.placement import full_set
from service.games.board.records import Source, export_game, import_game, replay_record
from service.games.games import Games
from service.games.kinds import Viewer
from tests.support.board import Match, random_game

SEEDS = pytest.mark.parametrize("seed", range(24))


@SEEDS
def test_tiles_are_conserved(seed):
    for match in random_game(seed):
        state = match.state
        held = [*state.supply.bag, *(piece for rack in state.supply.racks for piece in rack)]
        laid = Counter(tile.piece for tile in state.board.values())
        assert laid <= full_set(state.settings)
        assert len(held) + laid.total() == full_set(state.settings).total()
        assert not state.settings.dealt or laid + Counter(held) == full_set(state.settings)


@SEEDS
def test_undo_restores_the_state(seed):
    before = None
    for match in random_game(seed):
        if before and match.events[-1]["type"] not in ("undo", "pause", "resume", "announce"):
            restored = match.history.after({"type": "undo", "at": match.now}).state
            assert replace(restored, clock=before.clock) == before
        before = match.state


@SEEDS
def test_storing_exporting_and_importing_change_nothing(seed, home):
    *_, match = random_game(seed)
    id = Games(home).add(match.setup["game"], match.setup, match.events).id
    games = Games(home)
    stored = games.get(id)
    assert stored.state == match.state

    record = export_game(stored, "cs")
    copy, remarks = import_game(games, Source(record.encode(), "copy"))
    assert (copy.state, copy.events, copy.setup, remarks) == (
        match.state,
        stored.events,
        stored.setup,
        [],
    )
    assert export_game(copy, "cs") == record

    _, audit = replay_record(Source(record.encode(), "copy"), games.context)
    assert (audit.remarks, tuple(audit.scores)) == ([], match.state.scores)


@SEEDS
def test_the_plain_gcg_lines_alone_give_the_same_board_and_scores(seed, home):
    *_, match = random_game(seed)
    games = Games(home)
    record = export_game(games.add(match.setup["game"], match.setup, match.events), "en")
    plain = "\n".join(line for line in record.split("\n") if not line.startswith("#slovo"))
    copy, remarks = import_game(games, Source(plain.encode(), "copy", match.setup["game"]))
    # Of two Scrabble players, the leftovers are written doubled, which raises both scores alike.
    is_doubled = match.setup["game"] != "kriskros" and len(match.state.scores) == 2
    raised = is_doubled * sum(row.points for row in match.state.sheet if row.kind == "went_out")
    assert copy.state.board == match.state.board
    assert _results(copy.state) == _results(match.state, raised)
    assert remarks == []


def _results(state, raised=0):
    """By name, as a record seats whoever starts first."""
    players = enumerate(state.settings.players)
    return {name: (state.scores[seat] + raised, seat in state.winners) for seat, name in players}


@pytest.mark.parametrize("seed", range(6))
def test_every_state_can_be_shown(seed, home):
    *_, match = random_game(seed)
    game = Games(home).add(match.setup["game"], match.setup)
    for event in match.events:
        game = game.after([event])
        assert game.view(Viewer("cs"))["state"]["hand"] is None


_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 20)
    | st.floats()
    | st.sampled_from(["a", "les", "?", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["row", "column", "letter", "blank", "word"]), inner)
    ),
    max_leaves=8,
)
_TYPES = "play exchange pass timeout challenge decide withdraw pause end leftovers bonus undo x"


@pytest.mark.slow
@given(
    st.sampled_from(_TYPES.split()) | _VALUES,
    st.dictionaries(
        st.sampled_from(
            ["tiles", "count", "at", "word", "valid", "seat", "points", "verdicts", "rack"]
        ),
        _VALUES,
    ),
)
def test_any_event_gives_a_state_or_our_own_error(type, fields):
    match = Match("kriskros")
    match.play("8H LES")
    try:
        assert match.history.after({"type": type, **fields}).state.settings == match.state.settings
    except SlovoError as error:
        assert error.text("cs") and error.text("en")


@given(st.sampled_from(sorted(Match("kriskros").setup)), _VALUES)
def test_any_setup_gives_a_game_or_our_own_error(name, value):
    match = Match("kriskros")
    try:
        assert match.history.referee.start(match.setup | {name: value}).in_play
    except SlovoError as error:
        assert error.text("cs") and error.text("en")
