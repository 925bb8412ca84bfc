"""Tournaments played out by chance, and the first round of a stored one."""

import lxml.html

from rules.tournament.pairing import draw_round
from rules.tournament.referee import REFEREE
from service.tournaments import links

NAMES = ["<b>Žák A</b>", "Žák B", "Žák C", "Žák D"]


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


def table_path(tournament, table=1):
    players = tournament.state.rounds[0].tables[table - 1].players
    return links.table_path(tournament.heading, 1, table, players)


def scores(tournaments):
    return [table.scores for table in tournaments.get(1).state.rounds[0].tables]


def form_fields(response, xpath):
    """What a browser would send."""
    [form] = lxml.html.fromstring(response.text).xpath(xpath)
    return dict(form.form_values())


def end_game(games, id):
    """Gives its scores."""
    games.move(id, {"type": "end"})
    for tile in "ax":
        over = games.move(id, {"type": "leftovers", "tiles": [tile]})
    return over.state.scores
