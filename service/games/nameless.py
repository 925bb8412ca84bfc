"""A game as it is shown without its link: the players are numbered, and points have no reason."""

import threading
from dataclasses import replace

from lexicon.support.messages import Language, text
from lexicon.support.recent import Recent
from rules.games.history import replay
from rules.games.referee import CORRECT, POINTS, Json
from service.games.game import Game

_REMEMBERED = 100


def numbered_players(count: int, language: Language) -> tuple[str, ...]:
    return tuple(text("games.numbered_player", language, number=n + 1) for n in range(count))


class NamelessGames:
    """Each is played again under other names, so no view, message or record can hold a real one."""

    def __init__(self) -> None:
        # With each game, the events that it was made from.
        self._known = Recent[tuple[str, Language], tuple[tuple[Json, ...], Game]](_REMEMBERED)
        self._lock = threading.Lock()

    def of(self, game: Game, language: Language) -> Game:
        name = game.key, language
        events, copy = self._known.get(name, ((), None))
        if copy is None or game.events[: len(events)] != events:
            players = numbered_players(len(game.summary.players), language)
            setup = game.setup | {"players": list(players)}
            copy = replace(game, setup=setup, events=(), history=replay(game.kind.referee, setup))
        copy = copy.after([_without_reason(event) for event in game.events[copy.seq :]])
        with self._lock:
            self._known[name] = game.events, copy
        return replace(game, setup=copy.setup, events=copy.events, history=copy.history)


def _without_reason(event: Json) -> Json:
    """A reason is the referee's own text, and may name a player."""
    if event["type"] == CORRECT:
        return event | {"events": [_without_reason(each) for each in event["events"]]}
    return event | {"reason": "…"} if event["type"] == POINTS else event
