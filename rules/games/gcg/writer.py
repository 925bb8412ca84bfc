"""A game as a record that other GCG programs read, and from which we restore it exactly."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from lexicon.support.messages import Language, text
from rules.games.board.notation import write_pieces, write_play
from rules.games.board.plays import BLANK, capitals
from rules.games.board.state import Phase, Row, State
from rules.games.gcg.reader import END_LINES, EVENT, FORMAT, SETUP
from rules.games.referee import Json

_FIXED = {"withdrawn": "--", "bonus": "(challenge)", "penalty": "(time)"}
_LOST_TURNS = ("timeout", "forfeit", "skipped")
_NOTES_ONLY = ("deal", "cross", "miscount", "adjusted", "corrected")


def write_record(
    setup: Json, events: Sequence[Json], state: State, language: Language, *, secrets: bool = True
) -> str:
    """Without `secrets`, a dealt game is written as an onlooker saw it: no racks and no seed."""
    settings = state.settings
    secrets = secrets or not settings.dealt
    lines = [
        "#character-encoding UTF-8",
        f"#title {text(f'games.title_{settings.game}', language)}",
    ]
    if settings.stand_in:
        lines.append(f"#description {text('board.stand_in', language)}")
    names = settings.players[state.first :] + settings.players[: state.first]
    for place, name in enumerate(names, 1):
        # macondo and MAGPIE stop at a line that they do not know, unless it follows a note.
        if place == 3:
            lines.append(f"#note {text('gcg.note_players', language)}")
        lines.append(f"#player{place} {_nick(name, state)} {name}")
    rows = portable_rows(state.sheet)
    written = with_one_end_line(state, rows)
    lines += sheet_lines(state, written, language, secrets=secrets)
    if written != rows:
        scores = zip(settings.players, state.scores, strict=True)
        result = ", ".join(f"{name} {score}" for name, score in scores)
        lines.append(f"#note {text('gcg.note_doubled', language, result=result)}")
    if not secrets:
        setup, events = {**setup, "dealt": False, "seed": 0, "first": state.first}, ()
    portable = {name: value for name, value in setup.items() if name != "ruleset_file"}
    lines.append(f"#note {text('gcg.note_own', language)}")
    lines.append(_pragma(SETUP, {"format": FORMAT, **portable}))
    lines += [_pragma(EVENT, event) for event in events]
    if state.phase is not Phase.OVER:
        lines.append("#incomplete")
    return "".join(f"{line}\n" for line in lines)


def portable_rows(sheet: Sequence[Row]) -> list[Row]:
    """The sheet as GCG can say it: turns alternate, and no total is negative before the end."""
    turns: list[Row] = []
    last: list[Row] = []  # points that belong to no turn, and the end lines
    for row in sheet:
        if row.kind == "adjusted":
            turns.append(row)
            last.append(Row(row.seat, "bonus" if row.points > 0 else "penalty", row.points))
        elif row.kind in (*END_LINES, "penalty") or (row.kind == "bonus" and row.points < 0):
            last.append(row)
        elif row.kind == "play" and row.correction:
            _put_correction(turns, row)
        else:
            turns.append(row)
    return turns + sorted(last, key=lambda row: (row.kind != "bonus", row.kind == "penalty"))


def with_one_end_line(state: State, rows: list[Row]) -> list[Row]:
    """Of two players, the one who went out gets twice the leftovers, as Quackle needs it."""
    kinds = {row.kind for row in rows}
    if len(state.settings.players) != 2 or not kinds.issuperset(END_LINES):
        return rows
    return [
        row._replace(points=2 * row.points) if row.kind == "went_out" else row
        for row in rows
        if row.kind != "leftovers"
    ]


def _put_correction(turns: list[Row], correction: Row) -> None:
    """A withdrawal spends the turn in GCG, so the play that was corrected becomes a note."""
    place = max(index for index, row in enumerate(turns) if row.kind == "play")
    since = [row for row in turns[place + 1 :] if row.kind != "withdrawn"]
    turns[place:] = [correction, turns[place]._replace(kind="corrected"), *since]


def sheet_lines(
    state: State, rows: Sequence[Row], language: Language, *, secrets: bool = True
) -> Iterator[str]:
    ch = "ch" in state.settings.tiles.points
    totals = [0] * len(state.settings.players)
    for number, row in enumerate(rows):
        name = state.settings.players[row.seat]
        # The withdrawal has already spent the turn that a lost correction would spend again.
        if row.kind not in _NOTES_ONLY and (row.kind == "play" or not row.correction):
            totals[row.seat] += row.points
            held = _rack(row, secrets) or _held_later(state, row, rows[number + 1 :], secrets)
            rack = "" if row.kind == "went_out" else write_pieces(held, ch=ch)
            sign = "-" if row.points < 0 or row.kind == "leftovers" else "+"
            nick, action = _nick(name, state), _action(row, secrets, ch)
            yield f">{nick}: {rack} {action} {sign}{abs(row.points)} {totals[row.seat]}"
        yield from (f"#note {note}" for note in _notes(row, name, language))


def _notes(row: Row, name: str, language: Language) -> Iterator[str]:
    if row.kind == "adjusted":
        yield text("gcg.note_points", language, name=name, points=row.points, reason=row.note)
    elif row.kind == "corrected" and row.play:
        yield text("gcg.note_corrected", language, play=" ".join(write_play(row.play)))
    elif row.kind in ("cross", "miscount"):
        yield f"{name}: {text(f'board.row_{row.kind}', language)}"
    elif row.kind in (*_LOST_TURNS, "deal") or (row.correction and row.kind != "play"):
        yield text(f"board.row_{row.kind}", language)
    for finding in row.findings:
        yield f"{capitals(finding.word)}: {text(f'board.{finding.outcome}', language)}"


def _rack(row: Row, secrets: bool) -> Sequence[str]:
    """As much of it as is known."""
    if row.kind == "leftovers":
        return row.pieces
    laid = [tile.piece for _, tile in sorted(row.play.tiles.items())] if row.play else []
    exchanged = row.pieces if row.kind == "exchange" and all(row.pieces) else ()
    return ((row.rack or exchanged) if secrets else ()) or laid


def _held_later(state: State, row: Row, later: Sequence[Row], secrets: bool) -> Sequence[str]:
    """For an unknown rack, as macondo and MAGPIE take only tiles: those seen later, or a blank."""
    own = [each for each in later if each.seat == row.seat]
    own += [each for each in state.sheet if each.seat == row.seat and each.kind == "leftovers"]
    wanted = len(row.pieces) if row.kind == "exchange" else 1
    seen = Counter[str]()
    for each in own:
        # A tile that is seen twice may be the same one.
        seen |= Counter(_rack(each, secrets))
        if seen.total() >= wanted:
            break
    return list(seen.elements())[: state.settings.rules.rack] or [BLANK]


def _action(row: Row, secrets: bool, ch: bool) -> str:
    if row.kind == "play" and row.play:
        return " ".join(write_play(row.play))
    if row.kind == "exchange":
        named = secrets and all(row.pieces)
        return f"-{write_pieces(row.pieces, ch=ch) if named else len(row.pieces)}"
    if row.kind in END_LINES:
        return f"({write_pieces(row.pieces, ch=ch)})"
    return _FIXED.get(row.kind, "-")


def _nick(name: str, state: State) -> str:
    """With the seat's number where two names would give the same."""
    players = state.settings.players
    nicks = [each.replace(" ", "_").replace(":", "_") for each in players]
    nick = nicks[seat := players.index(name)]
    return nick if nicks.count(nick) == 1 else f"{nick}_{seat + 1}"


def _pragma(name: str, content: Json) -> str:
    return f"#{name} {json.dumps(content, separators=(',', ':'))}"
