"""A home that the release wrote still opens whole, and gives the release's answers."""

import shutil

import pytest

from tests.released import questions as ask
from tests.released.questions import FILES

ANSWERS = ask.recorded("answers")


def trimmed(found, recorded):
    """`found`, without the keys that later releases have added."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: trimmed(found[key], recorded[key]) for key in recorded if key in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(trimmed, found, recorded))
    return found


def assert_kept(found, recorded):
    assert trimmed(found, recorded) == recorded


def assert_same_words(slovo):
    for rules in ask.RULESETS:
        assert ask.verdicts(slovo, rules) == ANSWERS[f"verdicts {rules}"], rules
        assert ask.exported(slovo, rules) == ANSWERS[f"export {rules}"].split(), rules
    for line in ask.SEARCHES:
        assert_kept(ask.objects(slovo, *line.split()), ANSWERS[line])


def test_the_edition_answers_without_a_rebuild(slovo, released):
    edition = (released / "editions" / "current").read_text("ascii")
    assert_same_words(slovo)
    assert ask.objects(slovo, "info", "--json")[0]["edition"] == edition


def test_the_stored_pages_count_without_the_cache(slovo, released):
    shutil.rmtree(released / "cache")
    assert_same_words(slovo)


def test_a_rebuild_folds_the_pages_in(slovo, released):
    assert slovo("build", "--sources", FILES / "sources.toml").status == 0
    assert_same_words(slovo)
    # Now only the new edition can know what the pages said.
    (released / "dictionaries.db").unlink()
    shutil.rmtree(released / "cache")
    assert ask.verdicts(slovo, "kriskros") == ANSWERS["verdicts kriskros"]


@pytest.mark.parametrize("line", ask.RECORDS)
def test_the_records_are_all_there(slovo, released, line):
    assert_kept(ask.objects(slovo, *line.split()), ANSWERS[line])


@pytest.mark.parametrize("number", ANSWERS["links"])
def test_a_game_stands_as_it_was_and_goes_on(slovo, released, number):
    assert_kept(ask.game(slovo, number), ANSWERS[f"game {number}"])
    assert ask.control(slovo, number) == ANSWERS["links"][number]
    for move in ANSWERS[f"game {number} moves"]:
        ask.printed(slovo, "game", "move", number, *move.split())
    assert_kept(ask.game(slovo, number), ANSWERS[f"game {number} then"])


def test_new_games_use_the_kept_board_and_components(slovo, released):
    starts = ("kriskros --board malá", "scracker", "qwixx --board a")
    for number, start in enumerate(starts, len(ANSWERS["links"]) + 1):
        ask.printed(slovo, "game", "start", *start.split(), "A", "B")
        assert not ask.game(slovo, number)["stand_in"]


def test_the_server_has_the_challenge_log_and_the_members(http):
    rows = ask.fetched(http.get("/committee/challenges.json"))["rows"]
    assert_kept(rows, ANSWERS["challenges"])
    assert ask.sign_in(http, "not the password").status_code == 403
    assert http.get("/proposals").status_code != 200
    assert ask.sign_in(http).is_redirect
    assert http.get("/proposals").status_code == 200


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_gcg_export_imports_exactly(slovo, released, number):
    (released / "games.db").unlink()
    assert slovo("game", "import", FILES / f"game-{number}.gcg").status == 0
    found = ask.game(slovo, 1)
    # An import is a new game, with its own number and date.
    own = {key: found[key] for key in ("id", "started_at")}
    assert_kept(found, ANSWERS[f"game {number}"] | own)


def test_the_rulings_export_imports_exactly(slovo, released):
    line = "ruling list --all --json"
    assert slovo("ruling", "import", FILES / "rulings.csv").status == 0
    assert_kept(ask.objects(slovo, *line.split()), ANSWERS[line])  # none is doubled
    (released / "rulings.db").unlink()
    assert slovo("ruling", "import", FILES / "rulings.csv").status == 0
    assert_kept(ask.objects(slovo, *line.split()), ANSWERS[line])
    assert_same_words(slovo)
