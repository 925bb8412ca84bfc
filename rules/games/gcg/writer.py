"""A game as a record that any GCG program reads, and from which we restore it exactly."""

import json
from collections.abc import Iterator, Sequence

from lexicon.support.messages import Language, text
from rules.games.board.notation import write_pieces, write_play
from rules.games.board.plays import capitals
from rules.games.board.state import Phase, Row, State
from rules.games.gcg.reader import EVENT, FORMAT, SETUP
from rules.games.referee import Json

_FIXED = {"withdrawn": "--", "bonus": "(challenge)", "penalty": "(time)"}


def write_record(
    setup: Json, events: Sequence[Json], state: State, language: Language, *, secrets: bool = True
) -> str:
    """Without `secrets`, a dealt game is written as an onlooker saw it: no racks and no seed."""
    settings = state.settings
    secrets = secrets or not settings.dealt
    lines = ["#character-encoding UTF-8"]
    for seat, name in enumerate(settings.players):
        lines.append(f"#player{seat + 1} {_nick(name)} {name}")
    lines.append(f"#title {text(f'games.title_{settings.game}', language)}")
    if settings.stand_in:
        lines.append(f"#description {text('board.stand_in', language)}")
    lines += move_lines(state, language, secrets=secrets)
    if state.phase is not Phase.OVER:
        lines.append("#incomplete")
    if not secrets:
        setup, events = {**setup, "dealt": False, "seed": 0, "first": state.first}, ()
    portable = {name: value for name, value in setup.items() if name != "ruleset_file"}
    lines.append(_pragma(SETUP, {"format": FORMAT, **portable}))
    lines += [_pragma(EVENT, event) for event in events]
    return "".join(f"{line}\n" for line in lines)


def move_lines(state: State, language: Language, *, secrets: bool = True) -> Iterator[str]:
    ch = "ch" in state.settings.tiles.points
    for row in state.sheet:
        # The withdrawal has already spent the turn that a lost correction would spend again.
        if row.kind != "deal" and (row.kind == "play" or not row.correction):
            rack = write_pieces(_rack(row, secrets), ch=ch)
            nick = _nick(state.settings.players[row.seat])
            sign = "-" if row.points < 0 or row.kind == "leftovers" else "+"
            action = _action(row, secrets, ch)
            yield f">{nick}: {rack} {action} {sign}{abs(row.points)} {row.total}"
        if row.kind in ("timeout", "forfeit", "deal") or row.correction:
            kind = "correction" if row.kind == "play" else row.kind
            yield f"#note {text(f'board.row_{kind}', language)}"
        for finding in row.findings:
            outcome = text(f"board.{finding.outcome}", language)
            yield f"#note {capitals(finding.word)}: {outcome}"


def _rack(row: Row, secrets: bool) -> Sequence[str]:
    if row.kind == "leftovers":
        return row.pieces
    laid = [tile.piece for _, tile in sorted(row.play.tiles.items())] if row.play else []
    return (row.rack if secrets else ()) or laid


def _action(row: Row, secrets: bool, ch: bool) -> str:
    if row.kind == "play" and row.play:
        return " ".join(write_play(row.play))
    if row.kind == "exchange":
        named = secrets and all(row.pieces)
        return f"-{write_pieces(row.pieces, ch=ch) if named else len(row.pieces)}"
    if row.kind in ("leftovers", "went_out"):
        return f"({write_pieces(row.pieces, ch=ch)})"
    return _FIXED.get(row.kind, "-")


def _nick(name: str) -> str:
    return name.replace(" ", "_").replace(":", "_")


def _pragma(name: str, content: Json) -> str:
    return f"#{name} {json.dumps(content, separators=(',', ':'))}"
