"""Scracker at the terminal: the table and the score sheet."""

from collections.abc import Sequence

from rules.games.referee import Json
from service.cli.game.terminal import wrapped
from service.cli.game.typed import print_stand_in, print_status, print_totals, public_view
from service.cli.terminal import console, display
from service.games.games import Game
from service.games.kinds import Viewer
from service.games.scracker.kind import dice_path


def show(game: Game, viewer: Viewer) -> None:
    view = game.view(viewer)
    _print_history(view)
    _print_table(view)
    if viewer.seat is None and any(s["holds"] and not s["hand"] for s in view["state"]["seats"]):
        console.say("scracker.how_to_look", id=game.id)
    print_stand_in(view, dice_path(game.context.home))
    print_status(view)


def report(before: Game, after: Game) -> None:
    view = public_view(after)
    _print_table(view)
    print_status(view)


def _print_history(view: Json) -> None:
    state = view["state"]
    for name, seat in zip(view["players"], state["seats"], strict=True):
        if seat.get("words"):
            print(f"{name}: {', '.join(f'{word} {points}' for word, points in seat['words'])}")
    rows = [
        [f"{number}.", *(_entry(result, seat) for seat in range(len(view["players"])))]
        for number, result in enumerate(state.get("results", ()), 1)
    ]
    if rows:
        display.print_table([["", *view["players"]], *rows])
        print()


def _entry(result: Json, seat: int) -> str:
    parts = (
        result["words"][seat],
        result["points"][seat],
        "*" if seat in result["winners"] else None,
    )
    return " ".join(str(part) for part in parts if part is not None)


def _print_table(view: Json) -> None:
    state = view["state"]
    facts = [console.words("scracker.dice", dice=_pieces(state["dice"], state))]
    if state["variant"] != "six":
        dealer = view["players"][state["dealer"]]
        facts.insert(0, console.words("scracker.deal", number=state["deal"], dealer=dealer))
    if state["deck"] is not None:
        facts.append(console.words("scracker.deck", count=state["deck"]))
    if state.get("pile"):
        facts.append(console.words("scracker.pile", cards=_pieces(state["pile"], state)))
    if state.get("chips") and state["chips"]["pot"]:
        facts.append(console.words("scracker.pot", **state["chips"]))
    print("; ".join(facts))
    for name, seat in zip(view["players"], state["seats"], strict=True):
        _print_seat(name, seat, state)
    for laid in state.get("laid", ()):
        _print_word(view["players"][state["turn"] or 0], laid)
    for word in state["rejected"][-1:] if state["phase"] in ("words", "play") else ():
        console.say("scracker.voted_down", word=word["spelling"])
    if state.get("closed"):
        _print_result(view, state["results"][-1])
    print_totals(view)


def _print_seat(name: str, seat: Json, state: Json) -> None:
    if seat.get("shown"):
        _print_word(name, seat["shown"])
    elif seat["hand"]:
        print(f"  {name}: {_pieces(seat['hand'], state)}")
    elif seat.get("folded"):
        print(f"  {name}: {console.words('scracker.folded')}")
    if seat.get("received"):
        print("    " + console.words("scracker.received", cards=_pieces(seat["received"], state)))


def _print_word(name: str, laid: Json) -> None:
    word = laid["word"]
    spelling = word["spelling"].upper() if word else console.words("scracker.no_word")
    print(f"  {name}: {display.paint(spelling, 'bold')}  {laid['arithmetic']} = {laid['points']}")
    if word and word["vote"]:
        print("    " + console.words("scracker.voted", ayes=word["vote"][0], noes=word["vote"][1]))
    elif word:
        verdict = console.words(f"verdict.{word['answer']}")
        if word["marked"]:
            verdict += f" ({console.words('verdict.provisional')})"
        advice = console.printable(word["advice"])
        print(wrapped(console.words("scracker.our_advice", verdict=verdict, advice=advice), "    "))


def _print_result(view: Json, result: Json) -> None:
    players = view["players"]
    for seat, share in zip(result["winners"], result["winnings"], strict=False):
        print(f"  {players[seat]}: {console.words('scracker.takes', count=share)}")
    for name, best in zip(players, result["best"], strict=True):
        if best:
            print(f"  {name}: {best['text']}")


def _pieces(pieces: Sequence[str | None], state: Json) -> str:
    return " ".join(f"{piece}{state['points'][piece]}" if piece else "_" for piece in pieces)
