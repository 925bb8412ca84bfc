from fractions import Fraction

import pytest

from lexicon.support.errors import SlovoError
from rules.tournament.schedule import planned_rounds
from rules.tournament.standings import categories, school_standings, standings
from tests.support.tournament import after, entered, paired

A, B, C, D, E = range(5)


def played(state, *rounds):
    """A round is a list of tables, each a dict of scores, and may end with who has the bye."""
    for round in rounds:
        tables = [table for table in round if isinstance(table, dict)]
        state = after(state, "round", tables=list(map(list, tables)), byes=round[len(tables) :])
        for number, table in enumerate(tables, 1):
            state = after(state, "result", table=number, scores=list(table.values()))
    return state


def shown(state, *figures, category=None):
    return [
        (row.place, row.player, *(row.figures.get(name) for name in figures), row.ahead_by)
        for row in standings(state, category)
    ]


@pytest.fixture
def five():
    return played(
        entered(5, schools=2),
        [{A: 300, B: 250}, {C: 280, D: 280}, E],
        [{E: 310, A: 300}, {B: 400, C: 200}, D],
    )


def test_a_worked_example(five):
    assert shown(five, "points", "buchholz", "spread", "score") == [
        (1, E, 2, 3, 10, 310, "points"),
        (2, D, 1.5, 2, 0, 280, "points"),
        (3, A, 1, 3, 40, 600, "buchholz"),
        (4, B, 1, 1.5, 150, 650, "points"),
        (5, C, 0.5, 2.5, -200, 480, ""),
    ]


@pytest.mark.parametrize(
    ("order", "third"), [(["spread"], B), (["score"], B), (["mutual", "spread"], A)]
)
def test_the_director_orders_the_tie_breaks(five, order, third):
    assert shown(after(five, "settings", tie_breaks=order))[2] == (3, third, order[0])


def test_players_who_have_not_met_share_a_place():
    state = played(entered(4, tie_breaks=["mutual"]), [{A: 2, B: 1}, {C: 5, D: 1}])
    assert shown(state) == [(1, A, "points"), (1, C, "points"), (3, B, ""), (3, D, "")]


def test_placings_are_worth_the_same_at_any_table():
    state = played(entered(7, seats=4), [{0: 90, 1: 60, 2: 60, 3: 30}, {4: 90, 5: 60, 6: None}])
    figures = {row[1]: row[2:4] for row in shown(state, "points", "spread")}
    half = Fraction(1, 2)
    assert [figures[n] for n in range(7)] == [
        *((1, 40), (half, 0), (half, 0), (0, -40)),
        *((1, 30), (half, -30), (0, 0)),
    ]


def test_forfeits_count():
    state = played(entered(5, bye_spread=50), [{A: 0, B: None}, {C: None, D: None}, E])
    figures = {row[1]: row[2:4] for row in shown(state, "points", "spread")}
    assert figures == {A: (1, 50), E: (1, 50), B: (0, -50), C: (0, -50), D: (0, -50)}


def test_categories_and_schools(five):
    for player, category in ((B, "Mladší"), (C, "mladší")):
        five = after(five, "edit", player=player, category=category)
    assert categories(five) == ["Mladší"]
    assert shown(five, category="MLADŠÍ") == [(1, B, "points"), (2, C, "")]
    schools = school_standings(after(five, "settings", school_players=2))
    assert [row[:4] for row in schools] == [(1, "S0", (E, A), 3), (2, "S1", (D, B), 2.5)]


def test_a_corrected_result_leaves_later_pairings_alone(five):
    corrected = after(five, "result", round=1, table=1, scores=[250, 300])
    assert corrected.rounds[1] == five.rounds[1]
    assert (B, 2) in [row[1:3] for row in shown(corrected, "points")]


def test_the_director_swaps_seats_adds_a_table_and_takes_a_round_back():
    state = after(entered(4), "round", tables=[[A, B]], byes=[C])
    state = after(after(state, "swap", player=A, other=C), "add-table", players=[D, A])
    assert [table.players for table in state.rounds[0].tables] == [(C, B), (D, A)]
    assert state.rounds[0].byes == ()
    assert after(state, "take-back").rounds == ()


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "take-back"}, "has results"),
        ({"type": "swap", "player": A, "other": C}, "Table 1 has a result"),
        ({"type": "add-table", "players": [C, E]}, "P2 already has a place"),
        ({"type": "result", "table": 3, "scores": [1, 2]}, "numbered 1 to 2"),
        ({"type": "result", "table": 2, "scores": [1]}, "in this order: P2, P3"),
        ({"type": "enter", "players": [{"name": " "}]}, "needs a name"),
        ({"type": "enter", "players": [{"name": "A"}] * 496}, "at most 500"),
    ],
)
def test_refusals_name_their_cause(event, cause):
    state = after(entered(5), "round", tables=[[A, B], [C, D]], byes=[E])
    state = after(state, "result", table=1, scores=[1, 2])
    with pytest.raises(SlovoError, match=cause):
        after(state, **event)
    with pytest.raises(SlovoError, match="Tables: 2"):
        paired(state)


def all_drawn(state):
    state = paired(state)
    for table in state.rounds[-1].unfinished:
        state = after(state, "result", table=table, scores=[300, 300])
    return state


@pytest.mark.parametrize("cycles", [1, 2])
@pytest.mark.parametrize("change", [None, "excuse", "enter", "edit"])
@pytest.mark.parametrize("count", [4, 5, 8])
def test_an_all_drawn_round_robin_ends_level(count, change, cycles):
    state = all_drawn(entered(count, system="round-robin", cycles=cycles, bye_spread=50))
    if change:
        state = after(state, change, player=B, withdrawn=True, players=[{"name": "late"}])
    while len(state.rounds) < planned_rounds(state):
        state = all_drawn(state)
    rows = [row for row in standings(state) if row.player in state.remaining()]
    assert {(row.place, row.figures["points"]) for row in rows} == {
        (1, Fraction(cycles * (len(rows) - 1), 2))
    }
    assert "buchholz" not in state.settings.tie_breaks


@pytest.mark.parametrize(
    ("rounds", "points"), [(1, [0, 0, 0, 1, 0]), (2, [2, 0, 0, 2, 1])], ids=["struck", "forfeits"]
)
def test_a_withdrawal_from_a_round_robin_counts_alike_for_all(rounds, points):
    games = [[{A: 9, B: 1}, {D: 9, E: 1}, C], [{A: 9, C: 1}, B, D, E]]
    state = played(entered(5, system="round-robin"), *games[:rounds])
    rows = standings(after(state, "edit", player=A, withdrawn=True))
    assert [row.figures["points"] for row in sorted(rows, key=lambda row: row.player)] == points
    assert (rows[-1].player == A) == (rounds == 1)


def test_unplayed_swiss_rounds_count_in_buchholz():
    state = played(entered(5, bye_points=0.5), [{A: 9, B: 1}, {C: 0, D: None}, E])
    state = played(after(state, "edit", player=B, withdrawn=True), [{A: 9, C: 1}, {E: 9, D: 1}])
    figures = {row[1]: row[2:4] for row in shown(state, "points", "buchholz")}
    assert figures == {A: (2, 0.5 + 1), B: (0, 2), C: (1, 1 + 2), D: (0, 1.5), E: (1.5, 1.5)}


def test_a_player_with_no_games_is_deleted_with_their_bye():
    state = played(entered(3), [{A: 2, B: 1}, C])
    with pytest.raises(SlovoError, match="Withdraw the player"):
        after(state, "remove", player=A)
    state = after(after(state, "remove", player=C), "enter", players=[{"name": "P2"}])
    assert [row.player for row in standings(state)] == [A, B, 3]
    assert (state.labels[3], state.rounds[0].byes, state.present()) == ("P2", (), [A, B, 3])


def test_namesakes_are_told_apart():
    players = [{"name": "A", "school": school} for school in ("X", "Y", "y")] + [{"name": "B"}]
    assert after(entered(0), "enter", players=players).labels == ["A (X)", "A (2)", "A (3)", "B"]
