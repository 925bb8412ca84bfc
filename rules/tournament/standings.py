"""Who stands where, and on which figure.

A game is worth one point at a table of any size: the share of the others that a player beat,
with a tie as half. So the winner of two, three or four gets 1, the last 0, and the mean is ½.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, groupby
from typing import NamedTuple

from rules.tournament.state import Tournament

PARTS = 12  # a share of a point or of a start is whole in twelfths, at any size of table
_NOTHING = Fraction(0)


class Standing(NamedTuple):
    place: int  # shared by players whom nothing separates
    player: int
    games: int  # with a result; byes too
    figures: dict[str, Fraction]  # by tie-break; `mutual` only where it was looked at
    ahead_by: str  # the tie-break that puts them before the next place, if there is one


class SchoolStanding(NamedTuple):
    place: int
    school: str
    players: tuple[int, ...]  # those who count for it, best first
    points: Fraction
    spread: Fraction


@dataclass
class _Record:
    """Points and spread are in PARTS."""

    games: int = 0
    points: int = 0
    spread: int = 0  # against the mean of the others at the table
    score: int = 0
    opponents: list[list[int]] = field(default_factory=list)  # by game
    against: dict[int, int] = field(default_factory=dict)  # the points won from each

    def add(self, own: int | None, others: dict[int, int | None], bye_spread: int) -> None:
        self.games += 1
        self.opponents.append(list(others))
        for other, theirs in others.items():
            won = _won(own, theirs)
            self.against[other] = self.against.get(other, 0) + won
            self.points += won // len(others)
        played = [score for score in others.values() if score is not None]
        if own is None:
            self.spread -= bye_spread
        elif played:
            self.score += own
            self.spread += own * PARTS - sum(played) * PARTS // len(played)
        else:
            self.spread += bye_spread


def points_of(state: Tournament) -> list[int]:
    """In PARTS, by player's number."""
    return [record.points for record in _records(state)]


def standings(state: Tournament, category: str | None = None) -> list[Standing]:
    """Best first. Within a category, the figures still count all games."""
    records = _records(state)
    figures = [
        {
            "points": Fraction(record.points, PARTS),
            "buchholz": sum((_mean_points(game, records) for game in record.opponents), _NOTHING),
            "spread": Fraction(record.spread, PARTS),
            "score": Fraction(record.score),
        }
        for record in records
    ]

    def ranked(tied: list[int], order: Sequence[str], last: str) -> Iterator[tuple[list[int], str]]:
        """Groups that share a place, each with what separates it from the next."""
        if len(tied) == 1 or not order:
            yield tied, last
            return
        name = order[0]
        if name == "mutual" and all(b in records[a].against for a, b in combinations(tied, 2)):
            for player in tied:
                won = (records[player].against.get(other, 0) for other in tied)
                figures[player][name] = Fraction(sum(won), PARTS)
        values = {player: figures[player].get(name, _NOTHING) for player in tied}
        best_first = sorted(tied, key=lambda player: -values[player])
        groups = [list(group) for _, group in groupby(best_first, values.get)]
        for group in groups:
            yield from ranked(group, order[1:], last if group is groups[-1] else name)

    chosen = [
        number
        for number, player in enumerate(state.players)
        if category is None or player.category.casefold() == category.casefold()
    ]
    rows: list[Standing] = []
    for group, ahead_by in ranked(chosen, state.settings.tie_breaks, ""):
        place = len(rows) + 1
        rows += [Standing(place, one, records[one].games, figures[one], ahead_by) for one in group]
    return rows


def categories(state: Tournament) -> list[str]:
    """Each as it was first spelt."""
    spellings = {player.category.casefold(): player.category for player in reversed(state.players)}
    return sorted(filter(None, spellings.values()))


def school_standings(state: Tournament) -> list[SchoolStanding]:
    """By the points of each school's best few, so that a large school has no edge; then spread."""
    members: dict[str, list[Standing]] = {}
    for row in standings(state):
        if school := state.players[row.player].school:
            members.setdefault(school.casefold(), []).append(row)
    schools = []
    for rows in members.values():
        best = rows[: state.settings.school_players]
        points, spread = (sum((r.figures[k] for r in best), _NOTHING) for k in ("points", "spread"))
        name = state.players[min(row.player for row in rows)].school
        schools.append(SchoolStanding(0, name, tuple(row.player for row in best), points, spread))
    schools.sort(key=lambda school: (-school.points, -school.spread))
    totals = [(school.points, school.spread) for school in schools]
    return [one._replace(place=totals.index((one.points, one.spread)) + 1) for one in schools]


def _mean_points(players: list[int], records: list[_Record]) -> Fraction:
    return Fraction(sum(records[player].points for player in players), PARTS * len(players))


def _records(state: Tournament) -> list[_Record]:
    records = [_Record() for _ in state.players]
    bye_spread = state.settings.bye_spread * PARTS
    byes = Counter(player for round in state.rounds for player in round.byes)
    for player, count in byes.items():
        records[player] = _Record(count, count * PARTS, count * bye_spread)
    for table in state.tables():
        scores = dict(zip(table.players, table.scores, strict=True)) if table.scores else {}
        for player, own in scores.items():
            others = {other: score for other, score in scores.items() if other != player}
            records[player].add(own, others, bye_spread)
    return records


def _won(own: int | None, theirs: int | None) -> int:
    if own is None:
        return 0
    return PARTS if theirs is None or own > theirs else PARTS // 2 if own == theirs else 0
