"""Who has met whom, who waits, and how many rounds there will be."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from math import ceil, log2

from rules.tournament.state import Round, Tournament

_FEWEST_ROUNDS = 3


def meetings(rounds: Iterable[Round]) -> Counter[tuple[int, int]]:
    """How often each two shared a table. The lower number comes first."""
    tables = (table for round in rounds for table in round.tables)
    return Counter(pair for table in tables for pair in combinations(sorted(table.players), 2))


def rematches(state: Tournament, round: int) -> list[tuple[int, int, int]]:
    """The table and the two players of each meeting in that round that is one too many."""
    met = meetings(state.rounds[: round - 1])
    return [
        (place, one, other)
        for place, table in enumerate(state.rounds[round - 1].tables, 1)
        for one, other in combinations(sorted(table.players), 2)
        if met[one, other] >= state.settings.cycles
    ]


def latecomers(state: Tournament) -> list[int]:
    """Those who could play the current round, but have no place in it."""
    if not state.rounds or state.finished:
        return []
    placed, round = set(state.rounds[-1].players), len(state.rounds)
    return [
        n for n in state.remaining() if n not in placed and round not in state.players[n].absent
    ]


def planned_rounds(state: Tournament) -> int:
    """With those already drawn. A round robin grows longer when games must be caught up on."""
    drawn, settings, players = len(state.rounds), state.settings, state.remaining()
    if state.finished or len(players) < 2:
        return drawn
    if settings.is_round_robin:
        met, to_play = meetings(state.rounds), Counter[int]()
        for pair in combinations(players, 2):
            for player in pair:
                to_play[player] += max(settings.cycles - met[pair], 0)
        tables = max(len(+to_play) // 2, 1)
        return drawn + max(*to_play.values(), ceil(to_play.total() / 2 / tables))
    # Enough to leave one player unbeaten, and no more than there are opponents. Withdrawals
    # must not shorten a tournament under way.
    count = len(state.entered() if drawn else players)
    usual = min(max(ceil(log2(count)), _FEWEST_ROUNDS), count - 1 + count % 2)
    return max(settings.rounds or usual, drawn)
