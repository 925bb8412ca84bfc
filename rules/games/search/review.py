"""A game turn by turn, beside the best play that each rack had."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lexicon.search.automaton import Automaton
from rules.games.board.plays import Board
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Row
from rules.games.search.generator import Candidate, Plays

TURNS = ("play", "withdrawn", "pass", "exchange", "timeout", "forfeit")


class ReviewedTurn(NamedTuple):
    number: int  # of its line in the score sheet, from 0
    row: Row
    board: Board  # before it
    best: Candidate | None  # None if the rack is unknown, or had no play
    missed: int  # points
    missed_bonus: Candidate | None  # the best play of a full rack, if none was made
    wrong_words: tuple[str, ...]  # that stayed on the board with no challenge


def review(
    settings: BoardSettings, sheet: Sequence[Row], words: Automaton, is_wrong: Callable[[str], bool]
) -> Iterator[ReviewedTurn]:
    board: Board = {}
    for number, row in enumerate(sheet):
        if row.kind not in TURNS:
            continue
        stands = row.play if row.kind == "play" else None
        best = bonus = None
        # A withdrawn play and its correction are one turn, which misses its points once.
        is_corrected = row.kind == "withdrawn" and _is_corrected(sheet[number + 1 :])
        if row.rack and not is_corrected:
            plays = Plays(settings, board, row.rack, words)
            best = next(iter(plays), None)
            bonus = None if stands and stands.bonus else plays.best_of_full_rack()
        missed = max(best.play.score - (stands.score if stands else 0), 0) if best else 0
        formed = [word.text for word in stands.words] if stands else []
        unchallenged = set(formed) - {finding.word for finding in row.findings}
        wrong = tuple(
            word for word in dict.fromkeys(formed) if word in unchallenged and is_wrong(word)
        )
        yield ReviewedTurn(number, row, board, best, missed, bonus, wrong)
        board = {**board, **stands.tiles} if stands else board


def _is_corrected(later: Sequence[Row]) -> bool:
    return next((row.correction for row in later if row.kind in TURNS), False)
