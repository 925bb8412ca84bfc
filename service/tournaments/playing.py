"""Whether a tournament is being played, during which no verdict may change by itself."""

from datetime import UTC, datetime
from pathlib import Path

from lexicon.support.fields import timestamp
from service.stores.games.tournaments import LONGEST_BREAK, TournamentLog
from service.tournaments.stored import read_tournament


def being_played(home: Path) -> str | None:
    """The name of one that has begun and is not finished."""
    log, since = TournamentLog(home), timestamp(datetime.now(UTC) - LONGEST_BREAK)
    for heading in log.headings():
        with log.reading(heading.id) as stored:
            if stored.position.moved_at < since:
                continue
            state = read_tournament(stored).state
        if state.rounds and not state.finished:
            return heading.name
    return None
