"""The score sheet in ČAS's form (partiář): a column for each player."""

from lexicon.support.messages import Language
from rules.games.board.notation import position_in
from rules.games.board.state import CROSSES, State
from rules.games.referee import Json
from service.games.board.steps import row_words


def form_columns(state: State, language: Language) -> list[Json]:
    """The player who started comes first. Crosses are counted, and take no line."""
    seats = len(state.settings.players)
    return [_column(state, (state.first + step) % seats, language) for step in range(seats)]


def _column(state: State, seat: int, language: Language) -> Json:
    lines = []
    for row in state.sheet:
        if row.seat == seat and row.kind not in (*CROSSES, "deal"):
            word = row.play.words[0] if row.play and row.kind == "play" else None
            position = position_in(state.settings, word.start, word.across) if word else ""
            label = row_words(row).text(language)
            lines.append(
                {"position": position, "label": label, "points": row.points, "total": row.total}
            )
    return {
        "player": state.settings.players[seat],
        "lines": lines,
        "crosses": state.crosses(seat),
        "total": state.scores[seat],
    }
