"""The boards that users keep in home/boards, beside the standard one."""

import re
from pathlib import Path

from lexicon.alphabet import normalise
from lexicon.support.errors import SlovoError
from lexicon.support.files import replacing, using
from lexicon.support.resources import DATA
from lexicon.support.textfile import MEGABYTE, Decoder, read_text
from rules.games.board.layout import Layout, read_layout
from rules.games.board.settings import STANDARD_BOARD

MAX_BOARDS = 200
_NAME = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,39}")  # Windows keeps those


class BoardExistsError(SlovoError):
    status = 409


def read_board(path: Path, decoder: Decoder | None = None) -> Layout:
    return read_layout(read_text(path, limit=MEGABYTE // 10, decoder=decoder), str(path))


class Boards:
    def __init__(self, home: Path) -> None:
        self.folder = home / "boards"

    def names(self) -> list[str]:
        return list(self._paths())

    def default(self, game: str) -> str:
        """A board named after a game is that game's own."""
        return game if game in self._paths() else STANDARD_BOARD

    def load(self, name: str) -> Layout:
        paths = self._paths()
        if name not in paths:
            raise SlovoError("board.unknown_board", name=repr(name[:40]), known=", ".join(paths))
        return read_board(paths[name])

    def save(self, name: str, layout: Layout, *, replace: bool = False) -> str:
        """Keep a board, and give the name that it is kept under."""
        name = "-".join(normalise(name).split())
        if not _NAME.fullmatch(name) or name == STANDARD_BOARD:
            raise SlovoError("board.bad_board_name", name=repr(name[:40]))
        paths = self._paths()
        if name in paths and not replace:
            raise BoardExistsError("board.board_exists", name=name)
        if name not in paths and len(paths) > MAX_BOARDS:
            raise SlovoError("board.too_many_boards", limit=MAX_BOARDS)
        with using(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(paths.get(name, self.folder / f"{name}.txt")) as file:
                file.write("\n".join([*layout.lines(), ""]).encode())
        return name

    def _paths(self) -> dict[str, Path]:
        own = {normalise(path.stem): path for path in sorted(self.folder.glob("*.txt"))}
        own.pop(STANDARD_BOARD, None)
        return {STANDARD_BOARD: DATA / "boards" / f"{STANDARD_BOARD}.txt", **own}
