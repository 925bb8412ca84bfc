"""A board and its score sheet, drawn in the terminal."""

from math import ceil

from rules.games.board.bag import in_order
from rules.games.board.challenges import recommendation
from rules.games.board.ending import inferred_leftovers
from rules.games.board.layout import COLUMNS, PLAIN, Square
from rules.games.board.notation import position_in
from rules.games.board.placement import unseen
from rules.games.board.plays import capitals
from rules.games.board.settings import CAS
from rules.games.board.state import CROSSES, Finding, Phase, Row, State
from service.cli.game.terminal import standings, wrapped
from service.cli.terminal import console, display
from service.cli.terminal.console import say, words
from service.cli.terminal.display import paint
from service.games.board.steps import row_words
from service.games.board.verdicts import headline_of, remark_on
from service.games.games import Game
from service.games.kinds import Viewer

# Each rulebook's colours, from the 256 that terminals have.
_KRIS_KROS = {
    "2P": "black on color(217)",
    "3P": "bright_white on color(160)",
    "2S": "black on color(151)",
    "3S": "bright_white on color(28)",
}
_SCRABBLE = {
    "2P": "black on color(153)",
    "3P": "bright_white on color(26)",
    "2S": "black on color(218)",
    "3S": "bright_white on color(160)",
}
_TILE, _NEW_TILE = "bold black on color(223)", "bold black on color(220)"
_VERDICTS = {"valid": "bold green", "invalid": "bold red", "unknown": "bold yellow"}


def show(game: Game, viewer: Viewer) -> None:
    state: State = game.state
    _print_board(state)
    print()
    if state.sheet:
        display.print_table([_sheet_line(state, n, row) for n, row in enumerate(state.sheet, 1)])
        print()
    else:
        for lot in state.lots:
            drawn = (f"{state.settings.players[seat]} {capitals(piece)}" for seat, piece in lot)
            say("sheet.lot", drawn=", ".join(drawn))
    if state.in_play and state.board:
        hidden = unseen(state.settings, state.board)
        counts = (f"{capitals(piece)}{hidden[piece]}" for piece in in_order(list(hidden)))
        print(wrapped(words("sheet.unseen", tiles=" ".join(counts))))
    if state.phase is Phase.DECISION:
        _print_findings(state.findings)
    _print_standing(game, with_notice=True)
    _print_rack(state, viewer.seat)


def report(before: Game, after: Game) -> None:
    """What a move did. The board is drawn again only for a person at a terminal."""
    old: State = before.state
    state: State = after.state
    if (event := after.events[-1])["type"] == "rack":
        say("analysis.rack_saved", line=event["row"] + 1)
        return
    if old.board != state.board and console.colours_on():
        _print_board(state)
    for number, row in enumerate(state.sheet):
        earlier = old.sheet[number] if number < len(old.sheet) else None
        if earlier is None or earlier.kind != row.kind:
            _print_row(state, row)
        if row.findings and (earlier is None or earlier.findings != row.findings):
            _print_findings(row.findings)
            if all(finding.outcome == "valid" for finding in row.findings):
                say("sheet.play_stands")
    _print_standing(after, with_notice=state.phase is Phase.OVER)
    _print_rack(state, None)


def _print_rack(state: State, seat: int | None) -> None:
    """One person against the computer need not ask for it."""
    settings = state.settings
    if seat is None and settings.computer_seat == 1 and state.in_play and state.turn == 0:
        seat = 0
    if seat is not None and seat == settings.computer_seat:
        say("analysis.computers_rack")
    elif seat is not None:
        key = "sheet.rack" if settings.dealt else "sheet.rack_unknown"
        say(key, name=settings.players[seat], tiles=capitals(" ".join(state.supply.racks[seat])))


def _print_board(state: State) -> None:
    layout = state.settings.layout
    latest = next((row.play.tiles for row in reversed(state.sheet) if row.play), {})
    rows, columns = [str(n + 1) for n in range(layout.size)], list(COLUMNS[: layout.size])
    if state.settings.notation == CAS:
        rows, columns = columns, rows
    print("   " + "".join(f"{column:^3}" for column in columns).rstrip())
    for row, name in enumerate(rows):
        squares = (Square(row, column) for column in range(layout.size))
        print(f"{name:>2} " + "".join(_cell(state, at, at in latest) for at in squares).rstrip())


def _cell(state: State, square: Square, new: bool) -> str:
    if tile := state.board.get(square):
        letter = tile.letter if tile.blank else capitals(tile.letter)
        return paint(f" {letter:<2}", _NEW_TILE if new else _TILE)
    code = state.settings.layout.rows[square.row][square.column]
    if code == PLAIN:
        return paint(" . ", "dim")
    colours = _KRIS_KROS if state.settings.game == "kriskros" else _SCRABBLE
    return paint(f" {words(f'sheet.square_{code}')}", colours[code])


def _sheet_line(state: State, number: int, row: Row) -> list[str]:
    word = row.play.words[0] if row.play else None
    sums = [f"{word.arithmetic} = {word.score}" for word in row.play.words] if row.play else []
    sums += [f"+{row.play.bonus}"] if row.play and row.play.bonus else []
    return [
        f"{number:>2}",
        state.settings.players[row.seat] if row.kind != "deal" else "",
        position_in(state.settings, word.start, word.across) if word else "",
        row_words(row).text(console.language()),
        f"{row.points:>+4}",
        f"{row.total:>4}",
        "; ".join([*sums, *map(_judged, row.findings)]) if row.kind == "play" else "",
    ]


def _judged(finding: Finding) -> str:
    line = f"{capitals(finding.word)} {words(f'board.{headline_of(finding).answer}')}"
    return f"{line} ({words('sheet.decided')})" if finding.decision else line


def _print_row(state: State, row: Row) -> None:
    label = row_words(row).text(console.language())
    if row.kind == "deal":
        print(label)
        return
    points = "" if row.kind in CROSSES else f" {row.points:+}"
    print(paint(f"{state.settings.players[row.seat]}: {label}{points}", "bold"))
    if row.kind == "play" and row.play:
        for word in row.play.words:
            print(f"  {capitals(word.text)}: {word.arithmetic} = {word.score}")
        if row.play.bonus:
            print(f"  {words('sheet.full_rack', points=row.play.bonus)}")


def _print_findings(findings: tuple[Finding, ...]) -> None:
    for finding in findings:
        outcome = paint(words(f"board.{headline_of(finding).answer}"), _VERDICTS[finding.outcome])
        remark = remark_on(finding)
        line = f"{capitals(finding.word)}: {outcome}"
        print(f"{line} ({words(f'sheet.{remark}')})" if remark else line)
        for prose in (finding.grounds.get(console.language()), finding.reason[console.language()]):
            if prose:
                print(wrapped(prose, "  "))
        for link in finding.headword_links if finding.outcome == "unknown" else ():
            print(f"  {link['url']}")


def _print_standing(game: Game, *, with_notice: bool) -> None:
    state: State = game.state
    settings = state.settings
    line = paint(standings(settings.players, state.scores), "bold")
    print(f"{line}; {words('sheet.in_bag', count=len(state.supply.bag))}")
    if any(crosses := [state.crosses(seat) for seat in range(len(settings.players))]):
        say("sheet.crosses", crosses=standings(settings.players, crosses))
    if settings.stand_in and with_notice:
        print(paint(wrapped(words("board.stand_in")), "dim"))
    name = settings.players[state.turn]
    if state.phase is Phase.OVER:
        names = ", ".join(settings.players[seat] for seat in state.winners)
        say("sheet.won" if len(state.winners) == 1 else "sheet.drawn", names=names)
    elif state.phase is Phase.ENDING:
        _print_ending(state)
    elif state.phase is Phase.DECISION:
        if likely := recommendation(state):
            say(f"sheet.recommended_{likely}")
        say("sheet.awaits_decision")
    else:
        print(" ".join([words(f"sheet.awaits_{state.phase}", name=name), *_clock(game)]))


def _print_ending(state: State) -> None:
    say(f"sheet.ended_{state.ending}")
    if state.settings.dealt:
        say("sheet.awaits_end")
        return
    say("sheet.awaits_leftovers", name=state.settings.players[state.turn])
    if (inferred := inferred_leftovers(state)) is not None:
        say("sheet.inferred", tiles=capitals(" ".join(inferred)))


def _clock(game: Game) -> list[str]:
    clock = game.state.clock
    key = "sheet.clock_stands" if clock.since is None else "sheet.clock_runs"
    return [words(key, seconds=ceil(clock.left_at(game.context.now)))] if clock.allowed else []
