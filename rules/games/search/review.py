"""A game turn by turn, beside the best play that each rack had."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lexicon.search.automaton import Automaton
from rules.games.board.placement import unseen
from rules.games.board.plays import Board
from rules.games.board.racks import TURNS
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Row
from rules.games.search.generator import Candidate, Plays


class ReviewedTurn(NamedTuple):
    number: int  # of its line in the score sheet, from 0
    row: Row
    board: Board  # before it
    withdrawn: bool
    rack_is_partial: bool  # as in a record that gives only the tiles laid
    best: Candidate | None  # None if the rack is unknown, or had no play
    missed: int  # points
    missed_bonus: Candidate | None  # the best play of a full rack, if none was made
    wrong_words: tuple[str, ...]  # that stayed on the board with no challenge


def review(
    settings: BoardSettings, sheet: Sequence[Row], words: Automaton, is_wrong: Callable[[str], bool]
) -> Iterator[ReviewedTurn]:
    board: Board = {}
    full = settings.rules.rack
    for number, row in enumerate(sheet):
        if row.kind not in TURNS:
            continue
        later = [each for each in sheet[number + 1 :] if each.kind in (*TURNS, "withdrawn")]
        withdrawn = bool(later) and later[0].kind == "withdrawn"
        stands = None if withdrawn else row.play
        best = bonus = None
        # A withdrawn play and its correction are one turn, which misses its points once.
        is_corrected = withdrawn and len(later) > 1 and later[1].correction
        if 0 < len(row.rack) <= full and not is_corrected:
            plays = Plays(settings, board, row.rack, words)
            best = next(iter(plays), None)
            bonus = None if stands and stands.bonus else plays.best_of_full_rack()
        missed = max(best.play.score - (stands.score if stands else 0), 0) if best else 0
        formed = dict.fromkeys(word.text for word in stands.words) if stands else {}
        wrong = () if row.findings else tuple(filter(is_wrong, formed))
        bag_has_tiles = unseen(settings, board).total() > full * len(settings.players)
        partial = bag_has_tiles and 0 < len(row.rack) < full
        yield ReviewedTurn(number, row, board, withdrawn, partial, best, missed, bonus, wrong)
        board = {**board, **stands.tiles} if stands else board
