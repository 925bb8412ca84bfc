"""Setting Scracker up, and adding to a move what only the word list knows."""

from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

from lexicon.support.messages import Message
from lexicon.support.resources import table
from rules.games import fields
from rules.games.history import Step
from rules.games.referee import Json, MalformedError
from rules.games.scracker.box import parse_dice
from rules.games.scracker.match import Match
from rules.games.scracker.referee import (
    BEST,
    TABLE_MOVES,
    VARIANTS,
    Scracker,
    ScrackerReferee,
    awaited,
)
from rules.games.scracker.showdown import known_hands
from rules.games.scracker.words import words_in
from service.games.kinds import Context, Viewer
from service.games.scracker import advice, moves, view
from service.games.sheet_kind import SheetKind, names, result
from service.games.worker import Search
from service.stores.games.components import component_path, load_component

# Each variant's options, with their defaults.
OPTIONS: dict[str, Json] = {
    "basic": {},
    "notebook": {"target": 30},
    "chips": {"chips": 100, "ante": 1},
    "six": {"speed": False, "exchange": "deck", "dice_points": False},
}


class ScrackerKind(SheetKind[Scracker]):
    referee = ScrackerReferee()
    move_fields = (
        "dice",
        "by",
        "cards",
        "take",
        "words",
        "word",
        "for",
        "against",
        "chips",
        "ante",
    )

    def setup(self, options: Json, context: Context) -> Json:
        variant = fields.choice(options, "variant", VARIANTS, "basic")
        given = {name: value for name, value in options.items() if value is not None}
        for other, defaults in OPTIONS.items():
            for name, default in defaults.items():
                if other != variant and given.get(name, default) != default:
                    raise MalformedError("scracker.wrong_variant", option=name, variant=other)
        dice, stand_in = load_component(dice_path(context.home), "scracker-dice", parse_dice)
        return {
            **super().setup(options, context),
            "variant": variant,
            **{name: given.get(name, default) for name, default in OPTIONS[variant].items()},
            "cards": table("components/scracker-cards"),
            "dice": dice,
            "stand_in": stand_in,
        }

    def events(self, state: Scracker, move: Json, context: Context) -> list[Json]:
        (event,) = super().events(state, move, context)
        if event.get("type") == BEST:
            raise fields.bad("type", BEST, Message("scracker.a_move"))
        after = self.referee.apply(state, event)
        if event["type"] == "words" and (words := words_in(event)):
            judge = context.judge()
            event["advice"] = {word.spelling: advice.on(word.spelling, judge) for word in words}
        if isinstance(after, Match) and event["type"] in ("score", "fold") and after.deal.closed:
            hands, dice = known_hands(after), after.deal.dice
            if any(hands):
                from service.games.scracker.best import best_words  # NumPy is slow to import

                best = context.run(partial(best_words, hands, dice, after.box))
                told = {word: advice.on_best(word, context.judge()) for word in best if word}
                return [event, {"type": BEST, "words": best, "advice": told}]
        return [event]

    def preparation(self, state: Scracker) -> Search[None] | None:
        from service.games.scracker.best import prepare  # NumPy is slow to import

        return partial(prepare, state.box) if isinstance(state, Match) else None

    def own_move(self, state: Scracker, move: Json, seat: int) -> Json | None:
        if move.get("type") in TABLE_MOVES:
            return move | {"by": seat}
        return super().own_move(state, move, seat)

    def touches_others(self, step: Step[Scracker], later: Sequence[Step[Scracker]]) -> bool:
        return moves.touches_others(step, later)

    def describe_move(self, step: Step[Scracker]) -> Message:
        return moves.describe(step)

    def warning(self, step: Step[Scracker]) -> Message | None:
        return moves.warning(step) or super().warning(step)

    def moment(self, state: Scracker) -> Hashable | None:
        if isinstance(state, Match):
            at_once = state.phase == "words" and not state.chips
            return (len(state.results), state.deal.dice) if at_once else None
        return (len(state.scored), state.dice) if state.speed and state.phase == "play" else None

    def is_simultaneous(self, move: Json) -> bool:
        return move.get("type") in ("words", "exchange", "pass") and move.get("player") is not None

    def stand_in(self, state: Scracker) -> Message | None:
        return Message("scracker.stand_in") if state.box.stand_in else None

    def status(self, state: Scracker) -> Message:
        status = self._progress(state)
        if not (isinstance(state, Match) and state.chips and (seats := state.short_of_ante)):
            return status
        players, ante = names(state.seating, seats), state.chips.ante
        return Message(
            "scracker.short_of_ante", count=len(seats), players=players, ante=ante, status=status
        )

    def _progress(self, state: Scracker) -> Message:
        if state.over:
            return result(state)
        if isinstance(state, Match) and state.deal.closed:
            seats = state.results[-1].winners
            players = names(state.seating, seats)
            return Message(
                "scracker.deal_won", count=len(seats), players=players, next=awaited(state)
            )
        return awaited(state)

    def sheet(self, state: Scracker, viewer: Viewer) -> Json:
        return view.sheet(state, viewer)


def dice_path(home: Path) -> Path:
    return component_path(home, "scracker-dice")
