"""A game as JSON. The page draws it as it is, so it also says what may be done next."""

from lexicon.alphabet import sort_key
from lexicon.support.messages import Language
from rules.games.board.bag import in_order
from rules.games.board.challenges import recommendation
from rules.games.board.ending import inferred_leftovers
from rules.games.board.notation import position_in
from rules.games.board.placement import unseen
from rules.games.board.plays import Board, Play, value_of
from rules.games.board.settings import BoardSettings
from rules.games.board.state import Finding, Phase, Row, State
from rules.games.referee import Json
from service.games.board.form import form_columns
from service.games.board.steps import awaits_computer, row_words, seat_may
from service.games.board.verdicts import headline_of, remark_on
from service.games.kinds import Viewer
from service.judge.headlines import whole_play

_WEB = ("http://", "https://")  # an imported record can hold any link


def game_view(state: State, viewer: Viewer, now: float) -> Json:
    settings, clock = state.settings, state.clock
    revealed = (
        settings.dealt and viewer.controls and viewer.seat not in (None, settings.computer_seat)
    )
    hidden = unseen(settings, state.board)
    asked = state.phase is Phase.ENDING and not settings.dealt
    has_form = settings.game == "scrabble" or settings.round or settings.table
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
        "form": form_columns(state, viewer.language) if has_form else None,
        "challenged_row": state.last.row if state.last and state.last.challenged else None,
        "thinking": awaits_computer(state),
        "recommendation": recommendation(state),
        "agreed": sorted(state.agreed),
        "crosses": [state.crosses(seat) for seat in range(len(settings.players))],
        "can": [
            move
            for move in possible_moves(state)
            if viewer.own is None or seat_may(state, move, viewer.own)
        ],
        "ending": state.ending,
        "leftovers": state.leftovers,
        "inferred_leftovers": inferred_leftovers(state) if asked else None,
        "winners": state.winners,
    }


def possible_moves(state: State) -> list[str]:
    settings, last = state.settings, state.last
    person_moves = state.in_play and not awaits_computer(state)
    timed = state.in_play and settings.turn_seconds > 0
    bag_suffices = len(state.supply.bag) >= settings.rules.exchange_needs
    played = any(row.kind == "play" for row in state.sheet)
    possible = {
        "play": person_moves,
        "pass": person_moves,
        "exchange": person_moves and state.phase is Phase.TURN and bag_suffices,
        "timeout": timed and not settings.dealt,
        "pause": timed and state.clock.since is not None,
        "resume": timed and state.clock.since is None,
        "announce": timed and not settings.dealt and not state.clock.announced,
        "challenge": last is not None and last.challenged is None,
        "decide": any(finding.is_open for finding in state.findings),
        "accept": recommendation(state) is not None,
        "miscount": settings.crosses and played and (state.in_play or state.phase is Phase.ENDING),
        "leftovers": state.phase is Phase.ENDING and not settings.dealt,
        "hints": state.in_play and settings.may_turn_on_hints,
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
                "position": position_in(settings, word.start, word.across),
                "score": word.score,
                "arithmetic": word.arithmetic,
            }
            for word in play.words
        ],
    }


def finding_view(finding: Finding, language: Language) -> Json:
    return finding._asdict() | {
        "reason": finding.reason[language],
        "grounds": finding.grounds.get(language, ""),
        "likely": finding.likely or None,
        "answer": headline_of(finding).answer,
        "place": headline_of(finding).place,
        "remark": remark_on(finding),
        "links": {site: url for site, url in finding.links.items() if url.startswith(_WEB)},
        "look_ups": [link for link in finding.headword_links if link["url"].startswith(_WEB)],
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
        "crosses": settings.crosses,
        "notation": settings.notation,
        "round": settings.round or None,
        "table": settings.table or None,
        "hints": bool(settings.hints),
        "computer": settings.computer or None,
        "tiles_name": settings.tiles_name or None,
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
        "label": row_words(row).text(language),
        "points": row.points,
        "total": row.total,
        "correction": row.correction,
        "play": play_view(settings, row.play) if row.play else None,
        "findings": [finding_view(finding, language) for finding in row.findings],
        "verdict": whole_play([*map(headline_of, row.findings)]).verdict if row.findings else None,
    }
