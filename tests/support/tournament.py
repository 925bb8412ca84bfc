"""Tournaments played out by chance, with no store."""

from rules.tournament.pairing import draw_round
from rules.tournament.referee import REFEREE


def after(state, type, **fields):
    return REFEREE.apply(state, {"type": type, **fields})


def entered(count, schools=0, **settings):
    state = REFEREE.start({"game": "kriskros", "seed": 1, **settings})
    players = [
        {"name": f"P{n}", "school": f"S{n % schools}" if schools else ""} for n in range(count)
    ]
    return after(state, "enter", players=players)


def paired(state):
    return REFEREE.apply(state, draw_round(state))


def scored(state, chance):
    for number, table in enumerate(state.rounds[-1].tables, 1):
        scores = [chance.choice([None, *range(200, 400, 10)]) for _ in table.players]
        state = after(state, "result", table=number, scores=scores)
    return state
