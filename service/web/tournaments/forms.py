"""A form's fields as a tournament's options or as one of its moves."""

from collections.abc import Mapping
from itertools import takewhile

from lexicon.support.fields import whole_number
from rules.games.referee import Json
from rules.tournament.settings import BYE_POINTS, TIE_BREAKS
from service.tournaments.roster import read_rating
from service.tournaments.typed import FORFEIT_WORDS, read_points, read_scores

Form = Mapping[str, str]

DOUBLE_ROUND_ROBIN = "double-round-robin"
CHOICES = {"tie_breaks": TIE_BREAKS, "bye_points": BYE_POINTS}
_NUMBERS = "round table player other minutes seats turn_seconds round_minutes bye_spread"
_SEATS = range(4)


def fields_of(form: Form) -> Json:
    """An empty number is left out, and one that is no number is left for the referee to name."""
    given: Json = dict(form)
    for name in (*_NUMBERS.split(), "school_players", "rounds", "cycles"):
        given[name] = _number(form.get(name, ""))
    for name in ("withdrawn", "absent", "finished", "crosses", "sure"):
        given[name] = form[name] == "1" if name in form else None
    given["bye_points"] = read_points(form.get("bye_points"))
    if "rounds" in form:
        given["rounds"] = given["rounds"] or 0
    if form.get("system") == DOUBLE_ROUND_ROBIN:
        given |= {"system": "round-robin", "cycles": 2}
    if "tie_break0" in form:
        chosen = (form.get(f"tie_break{place}") for place in range(len(TIE_BREAKS)))
        order = list(filter(None, chosen))
        given |= {"tie_breaks": order or None, "closes_aids": "closes_aids" in form}
    if "rating" in form:
        given["rating"] = read_rating(form["rating"])
    if form.get("type") == "add-table":
        given["players"] = [_number(seat) for n in _SEATS if (seat := form.get(f"seat{n}"))]
    return given


def typed_scores(form: Form) -> list[str]:
    seats = takewhile(lambda seat: f"score{seat}" in form or f"forfeit{seat}" in form, _SEATS)
    return [FORFEIT_WORDS[0] if f"forfeit{n}" in form else form[f"score{n}"] for n in seats]


def scores_of(form: Form) -> list[int | None]:
    return read_scores(typed_scores(form))


def sender_of(form: Form) -> str:
    """A secret that one browser sends with all its forms, and no other browser knows."""
    return form.get("csrftoken", "")


def number_in(form: Form, name: str) -> int:
    """0 if there is none."""
    return whole_number(form.get(name, "")) or 0


def _number(typed: str) -> int | str | None:
    """What is no number goes on as text, for the referee to name in its refusal."""
    number = whole_number(typed.strip())
    return (typed.strip() or None) if number is None else number
