"""A tournament as rows and words, for the terminal, the pages and CSV alike."""

from fractions import Fraction

from lexicon.support.fields import timestamp
from lexicon.support.messages import Language, Message, text
from rules.games.history import Step
from rules.games.referee import Json
from rules.tournament.standings import school_standings, standings
from rules.tournament.state import Tournament
from service.stores.committee.challenges import ChallengeLog
from service.stores.committee.rulesets import find_ruleset
from service.tournaments.tournaments import StoredTournament, Tournaments


def figure(value: Fraction | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else round(float(value), 3)


def shown(value: object, language: Language) -> str:
    """A cell as people write it."""
    if isinstance(value, float):
        return f"{round(value, 2):g}".replace(".", "," if language == "cs" else ".")
    return "" if value is None else str(value)


def round_object(state: Tournament, number: int) -> Json:
    round, labels = state.rounds[number - 1], state.labels
    return {
        "round": number,
        "byes": [labels[player] for player in round.byes],
        "tables": [
            {"table": place, "players": [labels[n] for n in players], "scores": scores}
            for place, (players, scores) in enumerate(round.tables, 1)
        ],
    }


def standing_objects(state: Tournament, category: str | None = None) -> list[Json]:
    return [
        {
            "place": row.place,
            "player": state.labels[row.player],
            "school": state.players[row.player].school,
            "category": state.players[row.player].category,
            "games": row.games,
            **{name: figure(row.figures.get(name)) for name in state.settings.tie_breaks},
            "ahead_by": row.ahead_by,
            "withdrawn": state.players[row.player].withdrawn,
        }
        for row in standings(state, category)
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
    for number, (tables, byes, _) in enumerate(state.rounds, 1):
        seats: list[tuple[int | None, int, int | None, str]] = [
            (place, player, score, "forfeit" if scores and score is None else "")
            for place, (players, scores) in enumerate(tables, 1)
            for player, score in zip(players, scores or [None] * len(players), strict=True)
        ]
        for place, player, score, note in seats + [(None, n, None, "bye") for n in byes]:
            seat = {"round": number, "table": place, "player": state.labels[player]}
            rows.append(seat | {"score": score, "note": note})
    return rows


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
    existing = tournaments.summaries(tournament.games)
    for link in tournament.games:
        sheet = tournaments.games.get(link.game).state.sheet if link.game in existing else ()
        place = link.round, tournament.table_of(link)
        found += (
            (*place, link.names[row.seat], one.word, one.verdict, one.decision)
            for row in sheet
            for one in row.findings
        )
    home = tournaments.games.context.home
    ruleset = tournament.ruleset and find_ruleset(home, tournament.ruleset).id
    until = tournament.moved_at if tournament.state.finished else timestamp()
    found += (
        (None, None, None, row["word"], row["verdict"], None)
        for row in ChallengeLog(home).since(0)
        if row["origin"] != "game" and row["ruleset"] == ruleset
        if tournament.heading.started_at <= row["made_at"] <= until
    )
    columns = "round", "table", "player", "word", "verdict", "decision"
    return [dict(zip(columns, row, strict=True)) for row in found]
