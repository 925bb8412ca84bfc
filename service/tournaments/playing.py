"""Whether a tournament is being played, during which no verdict may change by itself."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from lexicon.support.fields import timestamp
from rules.games.history import replay
from rules.tournament.referee import REFEREE
from service.stores.games.tournaments import TournamentLog

_LONGEST_BREAK = timedelta(days=2)  # so that a forgotten tournament holds nothing up


def being_played(home: Path) -> str | None:
    """The name of one that has begun and is not finished."""
    log, since = TournamentLog(home), timestamp(datetime.now(UTC) - _LONGEST_BREAK)
    for heading in log.headings():
        stored = log.read(heading.id)
        if stored.moved_at >= since:
            state = replay(REFEREE, heading.setup, stored.events).state
            if state.rounds and not state.finished:
                return heading.name
    return None
