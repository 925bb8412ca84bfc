"""Each player's figures, from the games that were played and those that were not.

A game is worth one point at a table of any size: the share of the others that a player beat,
with a tie as half. So the winner of two, three or four gets 1, the last 0, and the mean is ½.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from rules.tournament.schedule import meetings
from rules.tournament.state import Table, Tournament

PARTS = 12  # a share of a point or of a start is whole in twelfths, at any size of table


@dataclass
class Record:
    """Points and spread are in PARTS."""

    games: int = 0
    points: int = 0
    spread: int = 0  # against the mean of the others at the table
    score: int = 0
    opponents: list[list[int]] = field(default_factory=list)  # by game; not those who forfeited
    against: dict[int, int] = field(default_factory=dict)  # the points won from each
    struck: bool = False  # their games count for nobody

    def add(self, own: int | None, others: dict[int, int | None], bye_spread: int) -> None:
        self.games += 1
        for other, theirs in others.items():
            won = _won(own, theirs)
            self.against[other] = self.against.get(other, 0) + won
            self.points += won // len(others)
        played = {other: score for other, score in others.items() if score is not None}
        if own is None:
            self.spread -= bye_spread
        elif played:
            self.opponents.append(list(played))
            self.score += own
            self.spread += own * PARTS - sum(played.values()) * PARTS // len(played)
        else:
            self.spread += bye_spread


def records_of(state: Tournament) -> list[Record]:
    """By player's number."""
    settings, records = state.settings, [Record() for _ in state.players]
    bye_spread, tables = settings.bye_spread * PARTS, list(state.tables())
    if settings.is_round_robin and not _keeps_old_standings(state):
        struck = _struck(state)
        for player in struck:
            records[player].struck = True
        tables = [one for one in tables + _forfeited(state) if struck.isdisjoint(one.players)]
    else:
        for player, count in Counter(n for round in state.rounds for n in round.byes).items():
            points = int(settings.bye_points * PARTS)
            records[player] = Record(count, count * points, count * bye_spread)
    for table in tables:
        scores = dict(zip(table.players, table.scores, strict=True)) if table.scores else {}
        for player, own in scores.items():
            others = {other: score for other, score in scores.items() if other != player}
            records[player].add(own, others, bye_spread)
    return records


def points_of(state: Tournament) -> list[int]:
    """In PARTS, by player's number."""
    return [record.points for record in records_of(state)]


def buchholz(state: Tournament, records: list[Record]) -> list[Fraction]:
    """The opponents' points, with unplayed Swiss rounds counted as chess federations do.

    A bye, a forfeit or a missed round is a game against someone with one's own points. For a
    player's opponents, each round after that player's withdrawal is a draw.
    """
    points = [record.points for record in records]
    if _keeps_old_standings(state):
        return [_sum_of_means(_seated_with(state, n), points) for n in range(len(records))]
    if state.settings.is_round_robin:
        return [_sum_of_means(record.opponents, points) for record in records]
    worth = [own + _rounds_withdrawn(state, n) * PARTS // 2 for n, own in enumerate(points)]
    playing = Counter(n for table in state.tables() if not table.scores for n in table.players)
    sums = []
    for player, record in enumerate(records):
        unplayed = len(state.rounds) - len(record.opponents) - playing[player]
        own = Fraction(unplayed * record.points, PARTS)
        sums.append(_sum_of_means(record.opponents, worth) + own)
    return sums


def _sum_of_means(games: Iterable[list[int]], points: list[int]) -> Fraction:
    total = sum(sum(points[other] for other in game) * PARTS // len(game) for game in games)
    return Fraction(total, PARTS**2)


def _rounds_withdrawn(state: Tournament, player: int) -> int:
    left_after = state.players[player].left_after
    later = () if left_after is None else state.rounds[left_after:]
    return sum(player not in round.players for round in later)


def _struck(state: Tournament) -> set[int]:
    """Those who left a round robin having come to fewer than half of their games."""
    starters = sum(player.left_after != 0 for player in state.entered().values())
    due = state.settings.cycles * (starters - 1)
    came = Counter(
        player
        for table in state.tables()
        for player, score in zip(table.players, table.scores or (), strict=False)
        if score is not None
    )
    return {n for n, one in state.entered().items() if one.withdrawn and 2 * came[n] < max(due, 1)}


def _forfeited(state: Tournament) -> list[Table]:
    """The games of a round robin that will never be drawn, as a player has withdrawn."""
    met = meetings(state.rounds)
    scores = {n: None if player.withdrawn else 0 for n, player in state.entered().items()}
    return [
        Table((one, other), (scores[one], scores[other]))
        for one, other in combinations(scores, 2)
        if None in (scores[one], scores[other])
        for _ in range(state.settings.cycles - met[one, other])
    ]


def _keeps_old_standings(state: Tournament) -> bool:
    """There any bye was a point, and Buchholz the plain sum over all who shared one's tables."""
    return 0 < len(state.rounds) <= state.settings.old_rounds


def _seated_with(state: Tournament, player: int) -> list[list[int]]:
    tables = (table for table in state.tables() if player in table.players and table.scores)
    return [[other for other in table.players if other != player] for table in tables]


def _won(own: int | None, theirs: int | None) -> int:
    if own is None:
        return 0
    return PARTS if theirs is None or own > theirs else PARTS // 2 if own == theirs else 0
