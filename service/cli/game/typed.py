"""What Scracker, Qwixx and Knister share at the terminal: `[NAME:] VERB WORDS`, and the status."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from lexicon.alphabet import strip_accents
from lexicon.support.fields import whole_number
from rules.games.referee import Json, MalformedError
from service.cli.game.terminal import seat_of, standings, viewer_of, wrapped
from service.cli.terminal import console, display
from service.games.games import Game


class Typed(NamedTuple):
    line: str
    player: Json  # the field that names them, if the line did
    verb: str  # empty if the line began with none
    words: list[str]

    def move(self, type: str, **fields: object) -> Json:
        return {"type": type, **self.player, **fields}

    def unreadable(self) -> MalformedError:
        return MalformedError("table.unknown_move", line=console.printable(self.line[:60]))

    def numbers(self, fewest: int, most: int) -> list[int]:
        numbers = [number for number in map(whole_number, self.words) if number is not None]
        if len(numbers) != len(self.words) or not fewest <= len(numbers) <= most:
            raise self.unreadable()
        return numbers


def read_line(game: Game, line: str, verbs: Mapping[str, str]) -> Typed:
    """`verbs` gives each move's spellings, without accents. Every game also has `end`."""
    name, colon, rest = line.rpartition(":")
    player = {"player": seat_of(game, name)} if colon else {}
    words = rest.replace(",", " ").split()
    for verb, spellings in {**verbs, "end": "end konec"}.items():
        if words and plain(words[0]) in spellings.split():
            return Typed(line, player, verb, words[1:])
    return Typed(line, player, "", words)


def plain(word: str) -> str:
    return strip_accents(word).lower()


def public_view(game: Game) -> Json:
    return game.view(viewer_of(game, None))


def print_stand_in(view: Json, own_component: Path) -> None:
    if label := view["state"]["stand_in"]:
        print(display.paint(wrapped(label), "yellow"))
        console.say("table.own_component", path=own_component)


def print_status(view: Json) -> None:
    print(display.paint(view["state"]["status"], "bold"))


def print_adjustments(view: Json) -> None:
    for one in view["state"]["adjustments"]:
        print(f"{view['players'][one['seat']]}: {one['points']:+} ({one['reason']})")


def print_totals(view: Json) -> None:
    totals = standings(view["players"], view["scores"])
    final = view["stand_in"] and view["over"]
    note = console.words(f"{view['game']}.with_stand_in") if final else ""
    print(f"{totals} {note}".rstrip())


def prompt_for(game: Game, seat: int | None) -> str:
    summary = game.kind.summary(game.state)
    return "" if seat is None or summary.over else summary.players[seat]
