"""What a director should be told of a round, at the terminal and on the page alike."""

from collections.abc import Iterable

from lexicon.support.fields import first_few
from lexicon.support.messages import Message
from rules.tournament.schedule import latecomers, rematches
from rules.tournament.state import GAME, Report, Scores, Table, Tournament, scoreless_winner

_MOST_NAMED = 12


def shown_scores(scores: Scores) -> list[str | Message]:
    shown: list[str | Message] = [
        Message("tournament.column_forfeit") if score is None else str(score) for score in scores
    ]
    if (seat := scoreless_winner(scores)) is not None:
        shown[seat] = Message("tournament.won")
    return shown


def score_line(scores: Scores) -> Message:
    first, *others = shown_scores(scores)
    line = Message("tournament.one_score", score=first)
    for score in others:
        line = Message("tournament.more_scores", scores=line, score=score)
    return line


def report_words(report: Report, table: Table) -> Message:
    scores = score_line(report.scores)
    if report.sender == GAME:
        return Message("tournament.game_reported", scores=scores)
    if report.sender == next(each.sender for each in table.reports if each.sender != GAME):
        return Message("tournament.phone_reported", scores=scores)
    return Message("tournament.other_phone_reported", scores=scores)


def result_words(table: Table) -> Message:
    """The result that counts, and whose it is."""
    if table.entered:
        return Message("tournament.director_entered", scores=score_line(table.entered))
    return report_words(table.reports[0], table)


def disputes(state: Tournament) -> list[Message]:
    """Of all rounds, as any of them can change the winner."""
    return [
        Message(
            "tournament.dispute",
            round=number,
            table=place,
            result=result_words(table),
            other=report_words(report, table),
        )
        for number, round in enumerate(state.rounds, 1)
        for place, table in enumerate(round.tables, 1)
        for report in table.differing
        if not report.settled
    ]


def rematch_notice(state: Tournament, round: int) -> Message | None:
    labels = state.labels
    pairs = [f"{labels[a]} – {labels[b]} ({place})" for place, a, b in rematches(state, round)]
    return Message("tournament.rematch", pairs=first_few(pairs, _MOST_NAMED)) if pairs else None


def latecomer_notice(state: Tournament) -> Message | None:
    waiting = latecomers(state)
    return Message("tournament.latecomers", names=_names(state, waiting)) if waiting else None


def bye_notice(state: Tournament, round: int) -> Message | None:
    key = "tournament.idle" if state.settings.is_round_robin else "tournament.bye"
    byes = state.rounds[round - 1].byes
    return Message(key, names=_names(state, byes)) if byes else None


def _names(state: Tournament, players: Iterable[int]) -> str:
    return first_few([state.labels[player] for player in players], _MOST_NAMED)
