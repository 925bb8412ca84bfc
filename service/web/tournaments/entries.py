"""The players on a form: pasted, in a file, or both. They are shown before they are stored."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.support.digests import digest_of
from lexicon.support.textfile import Decoder
from rules.games.referee import Json
from service.tournaments.roster import COLUMNS, Roster, read_roster, read_roster_file, repeated
from service.web.access.rate import Rate
from service.web.http.forms import Upload
from service.web.http.previews import Preview, sent_file
from service.web.http.request import WebRequest, blocking
from service.web.tournaments.forms import Form

_UPLOADS = Rate(60, 600)


class Part(NamedTuple):
    """The pasted rows or the file. Each has its own heading, separator and columns."""

    field: str  # starts the names of its choices, so that those made for other rows are ignored
    roster: Roster
    twice: list[int]  # the rows whose players seem to be there already


class Entries:
    """Read in steps, so that a refused form still shows all that could be read."""

    choices = COLUMNS

    def __init__(self) -> None:
        self.file: Upload | None = None
        self.parts: list[Part] = []
        self.players: list[Json] = []
        self.preview: Preview | None = None

    @property
    def confirmed(self) -> bool:
        return not self.parts or bool(self.preview and self.preview.confirmed)

    async def read(self, request: WebRequest, form: Form, entered: Sequence[Json] = ()) -> None:
        """`entered` are the players that the tournament has."""
        self.file = None if "without_file" in form else await sent_file(request)
        self.preview = Preview({}, file=self.file)
        if self.file:
            _UPLOADS.spend(request)
        pasted = request.words("tournament.players")
        self.parts = [_part(one, form) for one in await blocking(self._rosters, form, pasted)]
        read = [player for part in self.parts for player in part.roster.players()]
        places = [(part, row) for part in self.parts for row in range(len(part.roster.rows))]
        left_out = set()
        for at in repeated(read, entered):
            part, row = places[at]
            part.twice.append(row)
            if f"{part.field}-twice-{row}" not in form:
                left_out.add(at)
        self.players = [player for at, player in enumerate(read) if at not in left_out]
        shown = {"previewed": form.get("previewed", ""), "read": repr((read, len(entered)))}
        self.preview = Preview(shown, "read", file=self.file)

    def _rosters(self, form: Form, pasted: str) -> list[Roster]:
        rosters = []
        if (text := form.get("players", "")).strip():
            rosters.append(read_roster(Decoder("utf-8").text(text.encode(), pasted), pasted))
        if self.file:
            sheet = form.get("sheet", "").strip()
            rosters.append(read_roster_file(self.file.content, self.file.name, sheet=sheet))
        return rosters


def _part(roster: Roster, form: Form) -> Part:
    field = digest_of((roster.source, roster.rows, roster.columns))[:16]
    names = [f"{field}-column-{place}" for place in range(roster.width)]
    if all(name in form for name in names):
        roster = roster.with_columns([form[name] for name in names])
    return Part(field, roster, [])
