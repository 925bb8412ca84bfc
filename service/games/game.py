"""A stored game at one moment, and what a viewer is told of it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lexicon.support.messages import Language, Message
from rules.games.history import History, Step, mover
from rules.games.referee import MENDS, POINTS, Json
from service.games.kinds import Context, Kind, Viewer
from service.stores.games.games import Position, Summary

TOKEN = "token"  # the sender's name for a move, stored with its first event
_TOKENS_KEPT = 300
_TOKENS_SHOWN = 10


class Hosting(NamedTuple):
    """What a tournament asks for one of its games."""

    private: bool = False  # only its keys and members see it, and its keys cannot delete it
    back: str = ""  # the path of the page that it was started from


@dataclass(frozen=True)
class Game:
    id: int
    game: str
    kind: Kind[Any]
    key: str  # whoever has it controls the game
    started_at: str
    setup: Json
    events: tuple[Json, ...]
    history: History[Any]
    context: Context
    hosting: Hosting
    moved_at: str = ""
    tokens: tuple[str, ...] = ()  # of the latest moves
    moment_began: int = 0  # the `seq` since which `kind.moment` has been what it is
    size: int = 0  # of its events as they are stored, in bytes
    mends: int = 0  # its undos, redos, corrections and points
    # Only a server knows these two.
    seated: frozenset[int] = frozenset()  # the seats whose own links have been opened
    waiting: bool = False  # the clock has not started, as a player is missing

    @property
    def state(self) -> Any:
        return self.history.state

    @property
    def seq(self) -> int:
        return len(self.events)

    @property
    def summary(self) -> Summary:
        return self.kind.summary(self.state)

    @property
    def position(self) -> Position:
        return Position(self.seq, self.moved_at)

    @property
    def awaited_seats(self) -> frozenset[int]:
        """Those who must be there for the clock to start, unless the game has begun anyway."""
        begun = self.seq or self.context.now
        return frozenset() if begun else self.kind.clock_waits_for(self.state)

    def after(self, stored: Sequence[Json]) -> "Game":
        history, began, moment = self.history, self.moment_began, self.kind.moment
        events = [{name: each[name] for name in each if name != TOKEN} for each in stored]
        for event in events:
            before, history = history, history.after(event)
            if moment(history.state) != moment(before.state):
                began = history.seq
        tokens = (*self.tokens, *(each[TOKEN] for each in stored if TOKEN in each))
        return replace(
            self,
            events=(*self.events, *events),
            history=history,
            tokens=tokens[-_TOKENS_KEPT:],
            moment_began=began,
            waiting=False,
            size=self.size + sum(len(json.dumps(each)) for each in stored),
            mends=self.mends + sum(event["type"] in MENDS for event in events),
        )

    def view(self, viewer: Viewer, before: int | None = None, inserted: Any = None) -> Json:
        """The game now, or before the step of that number, or in a turn being `inserted` there."""
        state, context = (self.state, self.context) if before is None else self.before(before)
        if inserted is not None:
            state = inserted
        elif self.waiting:
            state = self.kind.paused(state)
        undo, redo = self.undoable(viewer.own), self.redoable() if viewer.own is None else None
        view = {
            "id": self.id,
            "game": self.game,
            "seq": self.seq,
            "started_at": self.started_at,
            **self.kind.summary(state)._asdict(),
            "controls": viewer.controls,
            "own": viewer.own,
            "seated": sorted(self.seated),
            "waiting": self.waiting,
            "can_undo": undo is not None,
            "undo": undo and undo.text(viewer.language),
            "redo": redo and redo.text(viewer.language),
            "correcting": before,
            "tokens": self.tokens[-_TOKENS_SHOWN:] if viewer.controls else (),
            "state": self.kind.view(state, viewer, context),
        }
        if viewer.seat is not None:  # so that a page can hide the hand with no server
            view["hidden"] = self.kind.view(state, viewer._replace(seat=None), context)
        return view

    def before(self, number: int) -> tuple[Any, Context]:
        """The state that a step met, and the time when it was made."""
        step = self.history.step(number)
        return step.before, self.context._replace(now=step.events[0].get("at", self.context.now))

    def moves(self, language: Language) -> list[Json]:
        return [
            {
                "step": step.number,
                "type": step.type,
                "player": self.mover(step),
                "text": self.describe(step).text(language),
                **self.kind.step_details(step),
            }
            for step in self.history.steps()
        ]

    def mover(self, step: Step[Any]) -> int | None:
        return mover(self.kind.referee, step.before, step.events[0])

    def describe(self, step: Step[Any]) -> Message:
        event, seat = step.events[0], self.mover(step)
        if step.type == POINTS:
            points = f"{event['points']:+}"
            move = Message("games.move_points", points=points, reason=event["reason"])
        else:
            move = self.kind.describe(step)
        if seat is None:
            return move
        return Message("games.move_of", player=self.summary.players[seat], move=move)

    def undoable(self, own: int | None = None) -> Message | None:
        """What undo would take back, at a seat's link if `own` is given."""
        if own is not None:
            step = self.own_step(own)
            return self.describe(step) if step else None
        return self._latest(self.history) if self.history.previous else None

    def redoable(self) -> Message | None:
        return self._latest(self.history.undone) if self.history.undone else None

    def own_step(self, seat: int) -> Step[Any] | None:
        """What a player may take back: a move made at once with others', or an unused throw."""
        kind, later = self.kind, list[Step[Any]]()
        moment, step = kind.moment(self.state), self.history.last
        while step:
            if step.type != POINTS:
                at_once = moment is not None and kind.moment(step.before) == moment
                is_own = self.mover(step) == seat
                if not at_once:
                    return step if is_own and kind.is_throw(step) and not later else None
                if is_own:
                    return None if kind.touches_others(step, later) else step
                later.append(step)
            step = step.earlier
        return None

    def _latest(self, history: History[Any]) -> Message | None:
        if history.correction is None:
            return self.describe(history.last) if history.last else None
        old, new = (step and self.describe(step) for step in history.correction)
        key = "move_replaced" if old and new else "move_struck" if old else "move_inserted"
        return Message(f"games.{key}", old=old, new=new)
