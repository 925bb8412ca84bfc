"""A game turn by turn, beside the best play that each rack had."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lexicon.search.automaton import Automaton
from rules.games.board.placement import unseen
from rules.games.board.plays import Board
from rules.games.board.racks import TURNS
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Row
from rules.games.search.chances import Chance, Choice
from rules.games.search.generator import Candidate, Plays, nothing, without_words


class ReviewedTurn(NamedTuple):
    number: int  # of its line in the score sheet, from 0
    row: Row
    board: Board  # before it
    withdrawn: bool
    corrected: bool  # the next line is of the same turn, and counts what it missed
    rack_is_partial: bool  # as in a record that gives only the tiles laid
    best: Candidate | None  # None if the rack is unknown, or had no play
    missed: int  # points
    missed_bonus: Candidate | None  # the best play of a full rack, if none was made
    wrong_words: tuple[str, ...]  # that stayed on the board with no challenge
    chance: Chance | None  # a better play, counting the tiles kept too
    common_chance: Chance | None  # the same among common words


def review(
    settings: BoardSettings,
    sheet: Sequence[Row],
    words: Automaton | None = None,
    is_wrong: Callable[[str], bool] = nothing,
    is_barred: Callable[[str], bool] = nothing,
    is_uncommon: Callable[[str], bool] = nothing,
) -> Iterator[ReviewedTurn]:
    """Without `words` there are only the turns. No best play forms a word that `is_barred`."""
    board: Board = {}
    full = settings.rules.rack
    for number, row in enumerate(sheet):
        if row.kind not in TURNS:
            continue
        later = [each for each in sheet[number + 1 :] if each.kind in (*TURNS, "withdrawn")]
        withdrawn = bool(later) and later[0].kind == "withdrawn"
        stands = None if withdrawn else row.play
        best = bonus = chance = common_chance = None
        corrected = withdrawn and len(later) > 1 and later[1].correction
        if len(row.rack) > full:  # a record's mistake
            row = row._replace(rack=())
        if words is not None and row.rack:
            plays = Plays(settings, board, row.rack, words)
            best = next(without_words(plays, is_barred), None)
            if not (corrected or (stands and stands.bonus)):
                bonus = next(without_words(plays.of_full_rack(), is_barred), None)
            if not corrected:
                choice = Choice(settings, board, plays, row, stands)
                chance = choice.chance(is_barred)
                common_chance = chance and choice.chance(is_uncommon)
        scored = stands.score if stands else 0
        missed = max(best.play.score - scored, 0) if best and not corrected else 0
        formed = dict.fromkeys(word.text for word in stands.words) if stands else {}
        wrong = () if row.findings else tuple(filter(is_wrong, formed))
        bag_has_tiles = unseen(settings, board).total() > full * len(settings.players)
        partial = bag_has_tiles and 0 < len(row.rack) < full
        yield ReviewedTurn(
            number,
            row,
            board,
            withdrawn,
            corrected,
            partial,
            best,
            missed,
            bonus,
            wrong,
            chance,
            common_chance,
        )
        board = {**board, **stands.tiles} if stands else board
