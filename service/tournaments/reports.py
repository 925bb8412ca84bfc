"""A tournament as rows and words, for the terminal, the pages and CSV alike."""

from collections.abc import Iterator
from fractions import Fraction

from lexicon.support.fields import timestamp
from lexicon.support.messages import Language, Message, text
from lexicon.support.spreadsheet import csv_lines
from rules.games.board.settings import STANDARD_BOARD
from rules.games.history import Step
from rules.games.referee import Json
from rules.tournament.referee import player_object
from rules.tournament.schedule import planned_rounds, rematches
from rules.tournament.standings import Standing, category_standings, school_standings, standings
from rules.tournament.state import Table, Tournament, scoreless_winner
from service.stores.committee.rulesets import find_ruleset
from service.stores.games.challenges import ChallengeLog
from service.tournaments.stored import StoredTournament
from service.tournaments.table_games import TABLE_SETUP
from service.tournaments.tournaments import Tournaments


def figure(value: Fraction | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else round(float(value), 3)


def shown(value: object, language: Language) -> str:
    """A cell as people write it."""
    if isinstance(value, float):
        return f"{round(value, 2):g}".replace(".", "," if language == "cs" else ".")
    return "" if value is None else str(value)


def player_objects(state: Tournament) -> list[Json]:
    return [
        {
            "number": number + 1,
            **player_object(player),
            "rating": player.rating or None,
            "withdrawn": player.withdrawn,
            "absent": list(map(str, sorted(player.absent))),
        }
        for number, player in state.entered().items()
    ]


def round_object(state: Tournament, number: int) -> Json:
    round, labels = state.rounds[number - 1], state.labels
    repeated = {place for place, _, _ in rematches(state, number)}
    return {
        "round": number,
        "rounds": planned_rounds(state),
        "byes": [labels[player] for player in round.byes],
        "tables": [
            {
                "table": place,
                "players": [labels[player] for player in table.players],
                "scores": table.scores,
                "disputed_by": [one.scores for one in table.differing if not one.settled],
                "rematch": place in repeated,
            }
            for place, table in enumerate(round.tables, 1)
        ],
    }


def standing_objects(state: Tournament, category: str | None = None) -> list[Json]:
    return _standing_objects(state, standings(state, category), category_standings(state))


def all_standings(state: Tournament) -> Json:
    """Overall, by category and by school."""
    categories = category_standings(state)
    return {
        "overall": _standing_objects(state, standings(state), categories),
        "categories": {
            name: _standing_objects(state, rows, {name: rows}) for name, rows in categories.items()
        },
        "schools": school_objects(state),
    }


def _standing_objects(
    state: Tournament, rows: list[Standing], categories: dict[str, list[Standing]]
) -> list[Json]:
    in_category = {row.player: row.place for each in categories.values() for row in each}
    return [
        {
            "place": row.place,
            "player": state.labels[row.player],
            "school": state.players[row.player].school,
            "category": state.players[row.player].category,
            "category_place": in_category.get(row.player),
            "games": row.games,
            **{name: figure(row.figures.get(name)) for name in state.settings.tie_breaks},
            "ahead_by": row.ahead_by,
            "withdrawn": state.players[row.player].withdrawn,
        }
        for row in rows
    ]


def school_objects(state: Tournament) -> list[Json]:
    return [
        {
            "place": row.place,
            "school": row.school,
            "points": figure(row.points),
            "spread": figure(row.spread),
            "players": [state.labels[player] for player in row.players],
        }
        for row in school_standings(state)
    ]


def result_objects(state: Tournament) -> list[Json]:
    """A row for each player of each table, and for each bye."""
    rows = []
    for number, round in enumerate(state.rounds, 1):
        seats: list[tuple[int | None, int, int | None, str]] = [
            (place, player, *_score_and_note(table, seat))
            for place, table in enumerate(round.tables, 1)
            for seat, player in enumerate(table.players)
        ]
        for place, player, score, note in seats + [(None, n, None, "bye") for n in round.byes]:
            seat = {"round": number, "table": place, "player": state.labels[player]}
            rows.append(seat | {"score": score, "note": note})
    return rows


def _score_and_note(table: Table, seat: int) -> tuple[int | None, str]:
    if not table.scores:
        return None, ""
    if seat == scoreless_winner(table.scores):
        return None, "forfeit_win"
    return table.scores[seat], "forfeit" if table.scores[seat] is None else ""


def csv_of(objects: list[Json], language: Language) -> Iterator[str]:
    """A category such as 6-9 must not open as the sixth of September."""
    return csv_lines(worded_rows(objects, language), dates_as_text=True)


def fixed_settings(tournament: StoredTournament) -> Message | None:
    """What every table's game is played with."""
    if not (setup := tournament.heading.setup.get(TABLE_SETUP)):
        return None
    usual, seconds = Message("tournament.standard"), setup["turn_seconds"]
    return Message(
        "tournament.fixed",
        board=usual if setup["board_name"] == STANDARD_BOARD else setup["board_name"],
        tiles=setup.get("tiles_name") or usual,
        clock=f"{seconds} s" if seconds else Message("tournament.no_clock"),
    )


def worded_rows(objects: list[Json], language: Language) -> list[list[object]]:
    """A heading and rows, with words in place of codes. Numbers stay numbers."""

    def cell(column: str, value: object) -> object:
        if column == "withdrawn":
            value = "withdrawn" if value else ""
        if column in ("verdict", "decision"):
            return value and text(f"web.verdict_{value}", language)
        if column in ("ahead_by", "note", "withdrawn"):
            return value and text(f"tournament.column_{value}", language)
        return ", ".join(value) if isinstance(value, list) else value

    columns = list(objects[0]) if objects else []
    heading: list[object] = [text(f"tournament.column_{name}", language) for name in columns]
    return [heading, *([cell(name, row[name]) for name in columns] for row in objects)]


def describe(step: Step[Tournament]) -> Message:
    """What undo would take back."""
    event, state = step.events[0], step.before
    names = [state.labels[event[key]] for key in ("player", "other") if key in event]
    return Message(
        f"tournament.did_{step.type}",
        names=", ".join(names),
        count=len(step.after.players) - len(state.players),
        round=event.get("round") or max(len(state.rounds), len(step.after.rounds)),
        table=event.get("table"),
    )


def challenge_objects(tournaments: Tournaments, tournament: StoredTournament) -> list[Json]:
    """Those in its games, then those on the judge page under its ruleset while it ran."""
    found: list[tuple[object, ...]] = []
    for link in tournaments.games_of(tournament.heading.id):
        sheet = tournaments.games.get(link.game).state.sheet
        place = link.round, tournament.table_of(link)
        found += (
            (*place, link.names[row.seat], one.word, one.verdict, one.decision)
            for row in sheet
            for one in row.findings
        )
    home, name = tournaments.home, tournament.state.settings.ruleset
    ruleset = name and find_ruleset(home, name).id
    until = tournament.position.moved_at if tournament.state.finished else timestamp()
    found += (
        (None, None, None, row["word"], row["verdict"], None)
        for row in ChallengeLog(home).since(0)
        if row["origin"] != "game" and row["ruleset"] == ruleset
        if tournament.heading.started_at <= row["made_at"] <= until
    )
    columns = "round", "table", "player", "word", "verdict", "decision"
    return [dict(zip(columns, row, strict=True)) for row in found]
