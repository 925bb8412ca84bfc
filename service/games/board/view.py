"""A game as JSON. The page draws it as it is, so it also says what may be done next."""

from lexicon.alphabet import sort_key
from lexicon.support.messages import Language, text
from rules.games.board.bag import in_order
from rules.games.board.ending import inferred_leftovers
from rules.games.board.notation import write_position
from rules.games.board.placement import unseen
from rules.games.board.plays import Board, Play, capitals, value_of
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Finding, Phase, Row, State
from rules.games.referee import Json
from service.games.kinds import Viewer


def game_view(state: State, viewer: Viewer, now: float) -> Json:
    settings, clock = state.settings, state.clock
    revealed = settings.dealt and viewer.controls and viewer.seat is not None
    hidden = unseen(settings, state.board)
    asked = state.phase is Phase.ENDING and not settings.dealt
    return {
        "table": _settings_view(settings),
        "phase": state.phase.value,
        "turn": state.turn,
        "first": state.first,
        "lots": [[{"seat": seat, "tile": tile} for seat, tile in lot] for lot in state.lots],
        "board": _tiles_view(settings, state.board),
        "bag": len(state.supply.bag),
        "held": [len(rack) for rack in state.supply.racks],
        "hand": {"seat": viewer.seat, "tiles": state.supply.racks[viewer.seat or 0]}
        if revealed
        else None,
        "unseen": [[piece, hidden[piece]] for piece in in_order(list(hidden))],
        "clock": {
            "allowed": clock.allowed,
            "left": clock.left_at(now),
            "running": clock.since is not None,
            "paused": clock.paused,
            "announced": clock.announced,
        },
        "sheet": [_row_view(settings, row, viewer.language) for row in state.sheet],
        "challenged_row": state.last.row if state.last and state.last.challenged else None,
        "can": possible_moves(state),
        "ending": state.ending,
        "leftovers": state.leftovers,
        "inferred_leftovers": inferred_leftovers(state) if asked else None,
        "winners": state.winners,
    }


def possible_moves(state: State) -> list[str]:
    settings, last = state.settings, state.last
    timed = state.in_play and settings.turn_seconds > 0
    bag_suffices = len(state.supply.bag) >= settings.rules.exchange_needs
    findings = state.sheet[last.row].findings if last else ()
    possible = {
        "play": state.in_play,
        "pass": state.in_play,
        "exchange": state.phase is Phase.TURN and bag_suffices,
        "timeout": timed and not settings.dealt,
        "pause": timed and state.clock.since is not None,
        "resume": timed and state.clock.since is None,
        "announce": timed and not settings.dealt and not state.clock.announced,
        "challenge": last is not None and last.challenged is None,
        "decide": any(finding.is_open for finding in findings),
        "leftovers": state.phase is Phase.ENDING and not settings.dealt,
        "end": state.phase is not Phase.OVER,
    }
    return [move for move, allowed in possible.items() if allowed]


def play_view(settings: BoardSettings, play: Play) -> Json:
    return {
        "score": play.score,
        "bonus": play.bonus,
        "tiles": _tiles_view(settings, play.tiles),
        "words": [
            {
                "word": word.text,
                "position": write_position(word.start, word.across),
                "score": word.score,
                "arithmetic": word.arithmetic,
            }
            for word in play.words
        ],
    }


def finding_view(finding: Finding, language: Language) -> Json:
    return finding._asdict() | {
        "reason": finding.reason[language],
        "links": {
            site: url
            for site, url in finding.links.items()
            if url.startswith(("http://", "https://"))  # an imported record can hold anything
        },
        "outcome": finding.outcome,
        "open": finding.is_open,
    }


def _settings_view(settings: BoardSettings) -> Json:
    letters = sorted(settings.tiles.points, key=sort_key)
    return {
        "layout": settings.layout.rows,
        "centre": settings.layout.centre._asdict() if settings.rules.connected else None,
        "board_name": settings.board_name,
        "stand_in": settings.stand_in,
        "letters": [[letter, settings.tiles.points[letter]] for letter in letters],
        "any_letter": settings.tiles.any_letter,
        "rack": settings.rules.rack,
        "dealt": settings.dealt,
        "ruleset": settings.ruleset,
        "turn_seconds": settings.turn_seconds,
        "check_every_play": settings.check_every_play,
    }


def _tiles_view(settings: BoardSettings, tiles: Board) -> list[Json]:
    return [
        {**square._asdict(), **tile._asdict(), "points": value_of(settings, [tile.piece])}
        for square, tile in sorted(tiles.items())
    ]


def _row_view(settings: BoardSettings, row: Row, language: Language) -> Json:
    return {
        "seat": row.seat,
        "kind": row.kind,
        "label": row_label(row, language),
        "points": row.points,
        "total": row.total,
        "correction": row.correction,
        "play": play_view(settings, row.play) if row.play else None,
        "findings": [finding_view(finding, language) for finding in row.findings],
    }


def row_label(row: Row, language: Language) -> str:
    """What happened, in a few words. It never tells which tiles were exchanged."""
    words = capitals(", ".join(word.text for word in row.play.words)) if row.play else ""
    tiles = "" if row.kind == "exchange" else capitals(" ".join(row.pieces))
    kind = "corrected" if row.correction and row.kind == "play" else row.kind
    return text(f"board.row_{kind}", language, words=words, tiles=tiles, count=len(row.pieces))
