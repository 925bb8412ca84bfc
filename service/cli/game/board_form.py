"""slovo game sheet"""

from datetime import datetime
from itertools import zip_longest

from lexicon.support.errors import SlovoError
from rules.games.board.settings import GAMES
from rules.games.referee import Json
from service.cli.game.terminal import Number, open_games
from service.cli.terminal import console, display
from service.games.board.form import form_columns

_UNFILLED = "____"


def sheet(id: Number) -> None:
    """Print the score sheet of Scrabble or Kris Kros in ČAS's form (partiář)."""
    game = open_games().get(id)
    if game.game not in GAMES:
        raise SlovoError("sheet.no_form", id=id)
    settings, words = game.state.settings, console.words
    date = datetime.fromisoformat(game.started_at).astimezone()
    console.say(
        "sheet.form_heading",
        date=f"{date.day}. {date.month}. {date.year}",
        round=settings.round or _UNFILLED,
        table=settings.table or _UNFILLED,
    )
    print()
    columns = [_cells(column) for column in form_columns(game.state, console.language())]
    bodies = zip_longest(*(cells[:-2] for cells in columns), fillvalue=[""] * 4)
    rows = [*bodies, *zip(*(cells[-2:] for cells in columns), strict=True)]
    display.print_table([[cell for part in row for cell in part] for row in rows])
    if settings.stand_in:
        print(words("board.stand_in"))


def _cells(column: Json) -> list[list[object]]:
    """A player's lines. The last two are the crosses and the result."""
    words = console.words
    return [
        [column["player"], "", words("page_board.sheet_score"), words("page_board.sheet_total")],
        *(
            [line["label"], line["position"], f"{line['points']:>4}", f"{line['total']:>4}"]
            for line in column["lines"]
        ),
        [words("page_board.form_crosses"), "", "", f"{column['crosses']:>4}"],
        [words("page_board.form_result"), "", "", f"{column['total']:>4}"],
    ]
