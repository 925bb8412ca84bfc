"""A result as the director types it on a table's card."""

import zlib

from lexicon.support.fields import quoted
from rules.games.referee import Json
from rules.tournament.state import Table
from service.tournaments.notices import result_words
from service.tournaments.stored import StoredTournament
from service.tournaments.tournaments import StaleError
from service.tournaments.typed import read_scores
from service.web.tournaments import forms


def card_fields(table: Table) -> dict[str, str]:
    """What a card showed, which its form sends back."""
    return {
        "seated": "-".join(map(str, table.players)),
        "entered": str(table.entered),
        "reports": str(zlib.crc32(repr(table.reports).encode())),
    }


def card_table(tournament: StoredTournament, form: forms.Form) -> Table | None:
    """The table that the form was for, unless other players sit there now."""
    round, place = (forms.number_in(form, name) for name in ("round", "table"))
    table = tournament.table(round or len(tournament.state.rounds), place)
    if table and "seated" in form:
        return table if form["seated"] == card_fields(table)["seated"] else None
    return (
        table if form.get("version", str(tournament.version)) == str(tournament.version) else None
    )


def result_move(now: StoredTournament, form: forms.Form) -> Json:
    typed = form["chosen"].split() if "chosen" in form else forms.typed_scores(form)
    if not (table := card_table(now, form)):
        raise StaleError("tournament.stale_result", scores=quoted(" : ".join(typed)))
    scores = None if "clear" in form else read_scores(typed)
    changed = {name for name, value in card_fields(table).items() if form.get(name, value) != value}
    replaces_unseen = "entered" in changed or (changed and scores is None)
    if replaces_unseen and table.scores and list(table.scores) != scores:
        raise StaleError("tournament.result_meanwhile", result=result_words(table))
    return forms.fields_of(form) | {"scores": scores, "unseen": "reports" in changed}
