"""From a user's move to the events that record it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lexicon.support.messages import Message
from rules.games import fields
from rules.games.board.challenges import challengeable_words, recommendation
from rules.games.board.notation import lay, read_position_in, read_word, with_blanks
from rules.games.board.racks import read_rack
from rules.games.board.referee import REFEREE, check_moment
from rules.games.board.settings import new_setup
from rules.games.board.state import State
from rules.games.board.turns import read_tiles, try_play, write_tiles
from rules.games.history import Step
from rules.games.referee import Json, MalformedError, RefusalError
from rules.tiles import TILE_SETS, TileSet
from service.games.board.steps import awaits_computer, seat_may, step_words
from service.games.board.verdicts import judged, log_challenge, rules_of
from service.games.board.view import game_view, play_view
from service.games.kinds import ComputerMove, Context, Kind, Viewer
from service.games.worker import Search
from service.stores.committee.rulesets import find_ruleset
from service.stores.games.boards import Boards
from service.stores.games.games import Summary
from service.stores.games.tile_sets import TileSets

# Each move that a user can make, with the fields that its event keeps.
MOVES = {
    "play": (),
    "exchange": ("tiles", "count"),
    "pass": (),
    "timeout": (),
    "challenge": ("by",),
    "accept": (),
    "agree": ("seat",),
    "miscount": ("seat",),
    "decide": ("word", "valid"),
    "pause": (),
    "resume": (),
    "announce": (),
    "hints": (),
    "end": (),
    "leftovers": ("seat", "tiles"),
    "rack": ("row", "tiles"),
}
COMPUTER_NAME = "Robot"


class BoardKind(Kind[State]):
    referee = REFEREE
    previews_out_of_turn = True

    def setup(self, options: Json, context: Context) -> Json:
        options = {"hints": False} | options
        if options.get("computer"):
            people = fields.strings(options, "players", fields.MAX_TEXT)
            options |= {"players": [*people, COMPUTER_NAME], "dealt": True}
            if options.get("turn_seconds") is None and not options.get("cas"):
                options["turn_seconds"] = 0
        boards = Boards(context.home)
        name = fields.string(options, "board", boards.default(options["game"]))
        setup = new_setup(options, name, boards.load(name), _own_tiles(options, context.home))
        # JSON cannot hold a Path, so only a local user can name a file.
        if isinstance(file := setup["ruleset"], Path):
            setup |= {"ruleset": file.stem, "ruleset_file": str(file.absolute())}
        settings = REFEREE.start(setup).settings
        if settings.ruleset:
            find_ruleset(context.home, rules_of(settings))
        elif settings.check_every_play:
            raise MalformedError("board.scoring_only")
        elif settings.hints or settings.computer:
            raise MalformedError("analysis.no_words")
        if settings.computer:
            context.judge()  # with no edition, it could never move
        return setup

    def events(self, state: State, move: Json, context: Context) -> list[Json]:
        if isinstance(move, ComputerMove):
            return self._computer_events(state, move, context)
        if move.get("type") in ("play", "exchange", "pass"):
            _check_person_moves(state)
        return self._events(state, move, context)

    def _computer_events(self, state: State, move: Json, context: Context) -> list[Json]:
        events = self._events(state, move, context)
        for event in events:
            event["computer"] = True
            state = REFEREE.apply(state, event)
        # A step of its own, so that one undo lets the player decide the word instead.
        accepted = self._events(state, {"type": "accept"}, context) if recommendation(state) else []
        return events + accepted

    def _events(self, state: State, move: Json, context: Context) -> list[Json]:
        type = fields.choice(move, "type", MOVES)
        check_moment(state, type)
        event = {"type": type, "at": round(context.now, 3)}
        event |= {name: move[name] for name in MOVES[type] if name in move}
        if type == "challenge":
            return [_challenge(state, event, context)]
        if type == "rack" and isinstance(move.get("tiles"), str):
            event["tiles"] = read_rack(state.settings, fields.string(move, "tiles"))
        if type == "play":
            event["tiles"] = _tiles(state, move)
            if state.settings.check_every_play:
                automatic = {"type": "challenge", "at": event["at"], "automatic": True}
                return [event, _challenge(REFEREE.apply(state, event), automatic, context)]
        return [event]

    def recorded(self, state: State, events: list[Json], context: Context) -> None:
        for event in events:
            if (
                event["type"] == "challenge"
                and not (event.get("automatic") or event.get("computer"))
                and state.settings.ruleset
            ):
                words = [verdict["word"] for verdict in event["verdicts"]]
                log_challenge(words, rules_of(state.settings), context)

    def preview(self, state: State, move: Json, context: Context, viewer: Viewer) -> Json:
        """A play's words and score. They are not judged, even if every play is to be checked."""
        check_moment(state, fields.choice(move, "type", ("play",)))
        # Out of turn a player tries their own rack, so the answer gives no other away.
        seat = viewer.seat if viewer.own is None and awaits_computer(state) else viewer.own
        state = state if seat is None else replace(state, turn=seat)
        _check_person_moves(state)
        event = {"type": "play", "tiles": _tiles(state, move)}
        return play_view(state.settings, try_play(state, read_tiles(event)))

    def describe(self, step: Step[State]) -> Message:
        return step_words(step)

    def step_details(self, step: Step[State]) -> Json:
        return {"row": len(step.before.sheet)}

    def warning(self, step: Step[State]) -> Message | None:
        ends = step.type == "pass" and step.after.ending is not None
        return Message("board.pass_ends_game") if ends else None

    def own_move(self, state: State, move: Json, seat: int) -> Json | None:
        if not seat_may(state, fields.choice(move, "type", MOVES), seat):
            return None
        if move["type"] in ("accept", "agree"):  # the computer always agrees
            move = {"type": "accept" if state.settings.computer else "agree"}
        return move | {"by": seat, "seat": seat}

    def moment(self, state: State) -> Hashable | None:
        if not recommendation(state):
            return None
        return len(state.sheet), tuple(finding.outcome for finding in state.findings)

    def is_simultaneous(self, move: Json) -> bool:
        return move.get("type") in ("accept", "agree")

    def touches_others(self, step: Step[State], later: Sequence[Step[State]]) -> bool:
        return step.type != "agree"

    def computer_search(self, state: State) -> Search[Json] | None:
        if not awaits_computer(state):
            return None
        from service.games.board.computer import computer_move  # NumPy is slow to import

        return partial(computer_move, state)

    def preparation(self, state: State) -> Search[None] | None:
        if not (state.settings.hints or state.settings.computer):
            return None
        from service.games.board.words import prepare  # NumPy is slow to import

        return partial(prepare, state.settings)

    def clock_waits_for(self, state: State) -> frozenset[int]:
        """At a real table they are there already, and no turn is lost without the referee."""
        settings = state.settings
        seats = range(len(settings.players) if settings.dealt and settings.turn_seconds else 0)
        return frozenset(seats) - {settings.computer_seat}

    def paused(self, state: State) -> State:
        return replace(state, clock=state.clock._replace(since=None, paused=True))

    def clock_runs(self, state: State, now: float) -> bool:
        return state.clock.since is not None and not state.clock.expired(now)

    def overdue(self, state: State, now: float) -> Json | None:
        lost = state.settings.dealt and state.in_play and state.clock.expired(now)
        return {"type": "timeout"} if lost else None

    def summary(self, state: State) -> Summary:
        return Summary(
            state.settings.players, state.scores, bool(state.winners), state.settings.stand_in
        )

    def view(self, state: State, viewer: Viewer, context: Context) -> Json:
        return game_view(state, viewer, context.now)


def _check_person_moves(state: State) -> None:
    if awaits_computer(state):
        raise RefusalError("analysis.computer_moves")


def _own_tiles(options: Json, home: Path) -> TileSet | None:
    """A club's set, if the options name one or else their ruleset does."""
    name, rules = fields.string(options, "tiles", ""), options.get("ruleset")
    if not name and rules and isinstance(rules, str | Path):
        name = find_ruleset(home, rules).tiles
        name = "" if name in TILE_SETS else name
    return TileSets(home).load(name) if name else None


def _tiles(state: State, move: Json) -> list[Json]:
    """A play is given tile by tile, or as a position and a word."""
    if "word" not in move:
        return write_tiles(read_tiles(move))
    square, across = read_position_in(state.settings, fields.string(move, "position"))
    marks = read_word(fields.string(move, "word"), typed=True)
    tiles = lay(state.settings, state.board, square, across, marks)
    if state.settings.dealt:
        tiles = with_blanks(tiles, state.supply.racks[state.turn])
    return write_tiles(tiles)


def _challenge(state: State, event: Json, context: Context) -> Json:
    verdicts = judged(challengeable_words(state), rules_of(state.settings), context)
    decisions = state.decisions
    for verdict in verdicts:
        is_open = verdict["verdict"] == "unknown" or verdict.get("provisional")
        if is_open and verdict["word"] in decisions:
            verdict["remembered"] = decisions[verdict["word"]]
    return event | {"verdicts": verdicts}


KIND = BoardKind()
