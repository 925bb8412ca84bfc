"""The best plays for a rack, and a game's review."""

from collections.abc import Iterable
from typing import Annotated

import typer

from rules.games.board.plays import capitals
from rules.games.board.settings import GAMES
from rules.games.referee import Json
from service.cli.game.terminal import Number, explaining_a_wait, open_games, viewer_of, wrapped
from service.cli.terminal import console, display
from service.cli.terminal.console import words
from service.games.games import Game
from service.games.worker import Result, Search

USUAL_PLAYS = 10
_CHART_WIDTH = 70


def best(
    id: Number,
    rack: Annotated[
        str,
        typer.Option(
            metavar="TILES",
            show_default=False,
            help="With ? or _ for a blank. In a dealt game, by default that of the player to move.",
        ),
    ] = "",
    limit: Annotated[
        int, typer.Option(metavar="N", min=0, max=10**9, help="How many plays; 0 is all.")
    ] = USUAL_PLAYS,
    common: Annotated[bool, typer.Option("--common", help="Only words in common use.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="An object a line.")] = False,
) -> None:
    """List the best plays in Kris Kros or Scrabble, most points first."""
    print_best(open_games().get(id), rack, limit, common=common, as_json=as_json)


def review(
    id: Number,
    all_words: Annotated[
        bool, typer.Option("--all-words", help="Seek chances among less known words too.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="As the API gives it.")] = False,
) -> None:
    """Go through a game of Kris Kros or Scrabble: each turn beside the best play."""
    print_review(open_games().get(id), all_words=all_words, as_json=as_json)


def print_asked(game: Game, line: str) -> bool:
    """Answer a typed line that asks for the best plays or the review. Says whether it did."""
    first, _, rest = line.strip().partition(" ")
    if game.game not in GAMES:
        return False
    # With a square, as in "rada 8H", it is a word to lay.
    if first.lower() in ("best", "rada") and not any(map(str.isdigit, rest)):
        print_best(game, rest, common=game.state.settings.computer == "beginner")
    elif first.lower() in ("review", "rozbor") and not rest:
        print_review(game)
    else:
        return False
    return True


def print_best(
    game: Game, rack: str, limit: int = USUAL_PLAYS, *, common: bool = False, as_json: bool = False
) -> None:
    from service.games.board.hints import best_plays, check_open  # NumPy is slow to import

    viewer, play = viewer_of(game, None), None
    check_open(game, viewer, at_terminal=True)
    for play in _searched(game, best_plays(game.state, viewer, rack, None, limit, common=common)):
        print(console.to_json(play) if as_json else _play_line(play))
    if play is None:
        console.warn("analysis.no_plays")


def print_review(game: Game, *, all_words: bool = False, as_json: bool = False) -> None:
    from service.games.board.hints import ClosedError, check_open  # NumPy is slow to import
    from service.games.board.review import game_review, turns_only

    viewer = viewer_of(game, None)
    try:
        check_open(game, viewer, at_terminal=True)
        found = _searched(game, game_review(game.state, viewer))
    except ClosedError as cause:
        found = turns_only(game.state, viewer, cause)
    if as_json:
        console.print_json({"id": game.id, "seq": game.seq, **found})
        return
    if not found["turns"]:
        console.say("games.no_moves")
        return
    names = [player["name"] for player in found["players"]]
    _print_chances(found["players"], game.state.settings.computer_seat, all_words)
    heads = words("analysis.review_heads").split(";")
    display.print_table([heads, *(_turn_line(turn, names) for turn in found["turns"])])
    _print_paragraph(line for turn in found["turns"] for line in _remarks(turn, names))
    print(f"\n{words('analysis.chart')}")
    display.print_table(_chart(found, names))
    if found["no_best_plays"]:
        _print_paragraph([found["no_best_plays"]])
        return
    _print_paragraph(words("analysis.totals", **player) for player in found["players"])
    if missing := sum(player["racks_missing"] for player in found["players"]):
        _print_paragraph([words("analysis.racks_missing", count=missing, id=game.id)])


def _searched(game: Game, search: Search[Result]) -> Result:
    with explaining_a_wait():
        return game.context.run(search)


def _print_chances(players: list[Json], computer_seat: int | None, all_words: bool) -> None:
    lines = []
    for seat, player in enumerate(players):
        chances = player["all_chances" if all_words else "chances"]
        if chances and seat != computer_seat:
            lines += [words("analysis.chances", name=player["name"]), *map(_chance_line, chances)]
    if lines:
        lines.append(words("analysis.chances_ranked"))
        lines += [] if all_words else [words("analysis.chances_common")]
        print("\n".join(map(wrapped, lines)), end="\n\n")


def _chance_line(chance: Json) -> str:
    meaning = " – ".join(filter(None, (chance["meaning"], chance["gloss"])))
    return words("analysis.chance", line=chance["row"] + 1, play=_short(chance), meaning=meaning)


def _play_line(play: Json) -> str:
    kept = words("analysis.kept", tiles=_tiles(play["kept"])) if play["kept"] else ""
    notes = (play["headword"], kept, words("analysis.provisional") * play["provisional"])
    start = f"{play['position']:<4} {play['word']:<15} {play['score']:>4}"
    return f"{start}  {'; '.join(filter(None, notes))}".rstrip()


def _tiles(pieces: Iterable[str]) -> str:
    return capitals(" ".join(pieces))


def _short(play: Json) -> str:
    return f"{play['position']} {play['word']} {play['score']}"


def _turn_line(turn: Json, names: list[str]) -> list[object]:
    rack = _tiles(turn["rack"]) if turn["rack"] else words("analysis.rack_unknown")
    move = f"{turn['play']['words'][0]['position']} " if turn["play"] else ""
    move += turn["label"]
    return [
        turn["row"] + 1,
        names[turn["seat"]],
        words("analysis.rack_partial", tiles=rack) if turn["rack_is_partial"] else rack,
        words("analysis.withdrawn", move=move) if turn["withdrawn"] else move,
        turn["points"],
        _short(turn["best"]) if turn["best"] else "",
        turn["missed"] if turn["best"] and not turn["corrected"] else "",
    ]


def _remarks(turn: Json, names: list[str]) -> Iterable[str]:
    place = {"line": turn["row"] + 1, "name": names[turn["seat"]]}
    if turn["missed_bonus"]:
        yield words("analysis.missed_bonus", **place, play=_short(turn["missed_bonus"]))
    for wrong in turn["wrong_words"]:
        yield words("analysis.wrong_word", **place, **wrong | {"word": capitals(wrong["word"])})


def _chart(found: Json, names: list[str]) -> list[list[object]]:
    """A bar for each player's total after each round."""
    chart = found["chart"]
    rounds = [*chart[len(names) : -1 : len(names)], chart[-1]]
    highest = max(1, *map(max, rounds))
    width = _CHART_WIDTH // len(names) - 6
    bars = ([f"{n:>4} {'#' * round(width * n / highest)}" for n in totals] for totals in rounds)
    return [["", *names], *([number, *row] for number, row in enumerate(bars, 1))]


def _print_paragraph(lines: Iterable[str]) -> None:
    if text := "\n".join(map(wrapped, lines)):
        print(f"\n{text}")
