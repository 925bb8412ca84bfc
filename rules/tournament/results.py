"""A table's result. The director's entry stands, and no sender replaces another's report."""

from dataclasses import replace

from rules.games import fields
from rules.games.referee import Json, RefusalError
from rules.games.seats import put
from rules.tournament.settings import MAX_PLAYERS
from rules.tournament.state import GAME, MAX_SCORE, Report, Scores, Table, Tournament

# From one table's phones, and again from its game, which could otherwise fill the store.
MAX_REPORTS = 20


def enter_result(state: Tournament, event: Json) -> Tournament:
    """In any round: a correction leaves the later pairings alone. No scores clear the result.

    It settles the reports that differ, unless it was typed without seeing them.
    """
    round, place, table, scores = _read(state, event)
    reports = table.reports if scores else ()
    if not fields.flag(event, "unseen"):
        reports = tuple(report._replace(settled=True) for report in reports)
    return _with_table(state, round, place, table._replace(entered=scores, reports=reports))


def report_result(state: Tournament, event: Json) -> Tournament:
    """It replaces only its sender's own. A game that is reopened takes its report back."""
    round, place, table, scores = _read(state, event)
    sender = fields.string(event, "sender")
    if sender == GAME:
        table = table._replace(sent_by_game=(sent := table.sent_by_game + 1))
    else:
        table = table._replace(sent_by_phones=(sent := table.sent_by_phones + 1))
    if sent > MAX_REPORTS or not state.is_open(round):
        raise RefusalError("tournament.table_closed")
    reports = {report.sender: report for report in table.reports}
    if scores:
        reports[sender] = Report(sender, scores)
    else:
        reports.pop(sender, None)
    return _with_table(state, round, place, table._replace(reports=tuple(reports.values())))


def _read(state: Tournament, event: Json) -> tuple[int, int, Table, Scores | None]:
    if not state.rounds:
        raise RefusalError("tournament.no_round")
    round = fields.integer(event, "round", 1, len(state.rounds), len(state.rounds))
    tables, place = state.rounds[round - 1].tables, event.get("table")
    if type(place) is not int or not 1 <= place <= len(tables):
        raise RefusalError("tournament.no_such_table", round=round, count=len(tables))
    table = tables[place - 1]
    if event.get("scores") is None:
        return round, place, table, None
    scores = tuple(
        None if one is None else fields.integer({"scores": one}, "scores", -MAX_SCORE, MAX_SCORE)
        for one in fields.items(event, "scores", MAX_PLAYERS)
    )
    if len(scores) != len(table.players):
        names = ", ".join(state.labels[player] for player in table.players)
        raise RefusalError("tournament.score_count", table=place, players=names)
    return round, place, table, scores


def _with_table(state: Tournament, round: int, place: int, table: Table) -> Tournament:
    old = state.rounds[round - 1]
    new = old._replace(tables=put(old.tables, place - 1, table))
    return replace(state, rounds=put(state.rounds, round - 1, new))
