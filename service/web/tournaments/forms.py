"""A form's fields as a tournament's options or as one of its moves."""

from collections.abc import Mapping
from itertools import takewhile

from lexicon.support.errors import SlovoError
from lexicon.support.fields import whole_number
from lexicon.support.messages import Message
from lexicon.support.textfile import Decoder
from rules.games.referee import Json
from rules.tournament.state import TIE_BREAKS
from service.tournaments.players_file import Entries, read_players, read_rating
from service.tournaments.typed import read_score
from service.web.http.request import WebRequest

Form = Mapping[str, str]

_NUMBERS = "round table player other minutes seats turn_seconds round_minutes bye_spread"
_SEATS = range(4)


def fields_of(form: Form) -> Json:
    """An empty number is left out, and one that is no number is left for the referee to name."""
    given: Json = dict(form)
    for name in (*_NUMBERS.split(), "school_players"):
        given[name] = _number(form.get(name, ""))
    for name in ("withdrawn", "absent", "finished", "crosses"):
        given[name] = form[name] == "1" if name in form else None
    if "tie_break0" in form:
        order = (form.get(f"tie_break{place}") for place in range(len(TIE_BREAKS)))
        given |= {"tie_breaks": list(filter(None, order)), "closes_aids": "closes_aids" in form}
    if "rating" in form:
        given["rating"] = read_rating(form["rating"])
    if form.get("type") == "add-table":
        given["players"] = [_number(seat) for n in _SEATS if (seat := form.get(f"seat{n}"))]
    if form.get("type") == "result":
        given["scores"] = None if "clear" in form else scores_of(form)
    return given


def scores_of(form: Form) -> list[int | None]:
    seats = list(takewhile(lambda seat: f"score{seat}" in form, _SEATS))
    if any(f"forfeit{seat}" not in form and not form[f"score{seat}"].strip() for seat in seats):
        raise SlovoError("tournament.empty_score")
    return [
        None if f"forfeit{seat}" in form else read_score(form[f"score{seat}"]) for seat in seats
    ]


def players_of(request: WebRequest, form: Form) -> Entries:
    """Those in the form's text. What was passed over is told on the next page."""
    name = Message("tournament.players").text(request.language)
    entries = read_players(Decoder("utf-8").text(form.get("players", "").encode(), name), name)
    for note in entries.notes[:3]:  # they travel in a cookie
        request.warn(note)
    return entries


def _number(typed: str) -> int | str | None:
    """What is no number goes on as text, for the referee to name in its refusal."""
    number = whole_number(typed.strip())
    return (typed.strip() or None) if number is None else number
