"""What a director types, at the terminal or in a form."""

import re
import unicodedata

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.tournament.state import Tournament

FORFEIT_WORDS = ("f", "k", "forfeit", "kontumace")


def read_score(typed: str) -> int | None:
    """None is a forfeit."""
    plain = typed.strip().lower().replace("−", "-").replace("–", "-")
    if plain in FORFEIT_WORDS:
        return None
    if not re.fullmatch(r"[-+]?[0-9]{1,4}", plain):
        raise SlovoError("tournament.bad_score", value=quoted(typed))
    return int(plain)


def find_player(state: Tournament, typed: str) -> int:
    """By name, or by the number in the list of players."""
    wanted = unicodedata.normalize("NFC", " ".join(typed.split())).casefold()
    names = [player.name for player in state.players]
    for known in (state.labels, names, [str(number + 1) for number in range(len(names))]):
        found = [number for number, name in enumerate(known) if name.casefold() == wanted]
        if found[1:]:
            choices = ", ".join(state.labels[number] for number in found)
            raise SlovoError("tournament.which_player", name=quoted(typed), choices=choices)
        if found:
            return found[0]
    raise SlovoError("tournament.unknown_player", name=quoted(typed))
