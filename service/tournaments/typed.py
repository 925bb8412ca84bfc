"""What a director types, at the terminal or in a form."""

import re
import unicodedata
from collections.abc import Sequence

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.tournament.state import Tournament

FORFEIT_WORDS = ("f", "k", "forfeit", "kontumace")
_NO_SCORE = ("", "-", "w", "v")
_FRACTIONS = {"½": 0.5, "1/2": 0.5}


def read_scores(typed: Sequence[str]) -> list[int | None]:
    """None is a forfeit. A player whose opponents all forfeit needs no score."""
    plain = [each.strip().lower().replace("−", "-").replace("–", "-") for each in typed]
    came = [each for each in plain if each not in FORFEIT_WORDS]
    if len(came) == 1 and came[0] in _NO_SCORE:
        return [None if each in FORFEIT_WORDS else 0 for each in plain]
    for each, as_typed in zip(plain, typed, strict=True):
        if not each:
            raise SlovoError("tournament.empty_score")
        if each not in FORFEIT_WORDS and not re.fullmatch(r"[-+]?[0-9]{1,4}", each):
            raise SlovoError("tournament.bad_score", value=quoted(as_typed))
    return [None if each in FORFEIT_WORDS else int(each) for each in plain]


def read_points(typed: str | None) -> float | None:
    """With a decimal point or a comma."""
    if not typed:
        return None
    try:
        return _FRACTIONS.get(typed.strip()) or float(typed.replace(",", "."))
    except ValueError:
        raise SlovoError("tournament.bad_bye_points", value=quoted(typed)) from None


def find_player(state: Tournament, typed: str) -> int:
    """By name, or by the number in the list of players."""
    wanted = unicodedata.normalize("NFC", " ".join(typed.split())).casefold()
    names = [player.name for player in state.players]
    for known in (state.labels, names, [str(number + 1) for number in range(len(names))]):
        found = [number for number in state.entered() if known[number].casefold() == wanted]
        if found[1:]:
            choices = ", ".join(state.labels[number] for number in found)
            raise SlovoError("tournament.which_player", name=quoted(typed), choices=choices)
        if found:
            return found[0]
    raise SlovoError("tournament.unknown_player", name=quoted(typed))
