"""Who stands where, and on which figure."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, groupby
from typing import NamedTuple

from rules.tournament.records import PARTS, Record, buchholz, records_of
from rules.tournament.state import Tournament

_NOTHING = Fraction(0)


class Standing(NamedTuple):
    place: int  # shared by players whom nothing separates
    player: int
    games: int  # with a result; Swiss byes too
    figures: dict[str, Fraction]  # by tie-break; `mutual` only where it was looked at
    ahead_by: str  # the tie-break that puts them before the next place, if there is one


class SchoolStanding(NamedTuple):
    place: int
    school: str
    players: tuple[int, ...]  # those who count for it, best first
    points: Fraction
    spread: Fraction


def standings(state: Tournament, category: str | None = None) -> list[Standing]:
    """Best first. Within a category, the figures still count all games."""
    return _standings(state, *_figures(state), category)


def category_standings(state: Tournament) -> dict[str, list[Standing]]:
    counted = _figures(state)
    return {name: _standings(state, *counted, name) for name in categories(state)}


def _figures(state: Tournament) -> tuple[list[Record], list[dict[str, Fraction]]]:
    records = records_of(state)
    return records, [
        {
            "points": Fraction(record.points, PARTS),
            "buchholz": opponents_points,
            "spread": Fraction(record.spread, PARTS),
            "score": Fraction(record.score),
        }
        for record, opponents_points in zip(records, buchholz(state, records), strict=True)
    ]


def _standings(
    state: Tournament,
    records: list[Record],
    figures: list[dict[str, Fraction]],
    category: str | None,
) -> list[Standing]:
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
        for number, player in state.entered().items()
        if category is None or player.category.casefold() == category.casefold()
    ]
    # With no games that count, these would otherwise be ahead of a player who lost every one.
    struck = [number for number in chosen if records[number].struck]
    counted = [number for number in chosen if not records[number].struck]
    groups = ranked(counted, state.settings.tie_breaks, "withdrawn" if struck else "")
    rows: list[Standing] = []
    for group, ahead_by in [*groups, (struck, "")]:
        place = len(rows) + 1
        rows += [Standing(place, one, records[one].games, figures[one], ahead_by) for one in group]
    return rows


def categories(state: Tournament) -> list[str]:
    """Each as it was first spelt."""
    players = reversed(state.entered().values())
    spellings = {player.category.casefold(): player.category for player in players}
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
