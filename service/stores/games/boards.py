"""The boards that users keep in home/boards, beside the standard one."""

from pathlib import Path

from lexicon.support.resources import DATA
from lexicon.support.tables import read_table
from lexicon.support.textfile import MEGABYTE, Decoder
from rules.games.board.layout import Layout, read_layout
from rules.games.board.settings import GAMES, STANDARD_BOARD
from service.stores.host.defaults import Defaults
from service.stores.named_files import NamedFiles, kept_name


def read_board(path: Path, decoder: Decoder | None = None) -> Layout:
    return read_layout(read_table(path, limit=MEGABYTE, decoder=decoder), str(path))


class Boards(NamedFiles):
    suffix = ".txt"
    built_in = (STANDARD_BOARD,)
    texts = "boards"

    def __init__(self, home: Path) -> None:
        self.folder = home / "boards"
        self._defaults = Defaults(home)

    def default(self, game: str) -> str:
        """The host's choice, or else the board that is named after the game."""
        if (chosen := self._defaults.board(game)) in self.names():
            return chosen
        return game if game in self.own() else STANDARD_BOARD

    def would_be_default(self, name: str) -> bool:
        """The host's choice outlives a removed board, so a new one could take its place."""
        return kept_name(name) in (*GAMES, *filter(None, map(self._defaults.board, GAMES)))

    def load(self, name: str) -> Layout:
        standard = DATA / "boards" / f"{STANDARD_BOARD}.txt"
        return read_board(self.own().get(self.known(name), standard))

    def save(self, name: str, layout: Layout, *, replace: bool = False) -> str:
        """Keep a board, and give the name that it is kept under."""
        kept = self.write(name, layout.lines(), replace=replace)
        self._defaults.forget_board(kept)  # naming a board after a game is a newer choice
        return kept
