"""The score sheet in ČAS's form (partiář): a column for each player."""

from lexicon.support.messages import Language
from rules.games.board.notation import position_in
from rules.games.board.state import CROSSES, Row, State
from rules.games.referee import Json
from service.games.board.steps import row_words


def form_columns(state: State, language: Language) -> list[Json]:
    """The player who started comes first. Crosses are counted, and take no line."""
    seats = len(state.settings.players)
    return [_column(state, (state.first + step) % seats, language) for step in range(seats)]


def _column(state: State, seat: int, language: Language) -> Json:
    own = [row for row in state.sheet if row.seat == seat and row.kind not in (*CROSSES, "deal")]
    return {
        "player": state.settings.players[seat],
        "lines": [_line(state, rows, language) for rows in _by_turn(own)],
        "crosses": state.crosses(seat),
        "total": state.scores[seat],
    }


def _by_turn(rows: list[Row]) -> list[list[Row]]:
    """A turn takes one line, with all that came of it, so that the columns stay in step."""
    turns: list[list[Row]] = []
    for row in rows:
        if not turns or (_begins_line(row) and any(map(_begins_line, turns[-1]))):
            turns.append([])
        turns[-1].append(row)
    return turns


def _begins_line(row: Row) -> bool:
    return not row.correction and row.kind not in ("withdrawn", "adjusted", "bonus", "penalty")


def _line(state: State, rows: list[Row], language: Language) -> Json:
    words = [row.play.words[0] for row in rows if row.play]
    return {
        "position": position_in(state.settings, words[-1].start, words[-1].across) if words else "",
        "label": "; ".join(row_words(row).text(language) for row in rows),
        "points": sum(row.points for row in rows),
        "total": rows[-1].total,
    }
