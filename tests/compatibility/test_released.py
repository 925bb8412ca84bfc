"""What each release stored still opens, whole. record.py says what a release's folder holds."""

import json
import shutil
from pathlib import Path

import pytest

from scrapers.manifest import load_manifest
from service.games.games import Games
from service.stores.host.defaults import Defaults
from service.tournaments.tournaments import Tournaments
from tests.compatibility.record import PASSWORD
from tests.support.pages import InProcess, as_host

HERE = Path(__file__).parent
SECOND = "9f834d7"  # the first with tournaments, seasons, tile sets and defaults
RULINGS = "ruling list --all --json"
ANSWERS = {
    release: json.loads((HERE / release / "answers.json").read_text("utf-8"))
    for release in ("395ccea", SECOND)
}

each_release = pytest.mark.parametrize("release", ANSWERS)
second_release = pytest.mark.parametrize("release", [SECOND])


def narrowed(now, then):
    """Today's answer with only the keys that were recorded."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


@pytest.fixture
def assert_as_released(release, objects):
    """Asks the recorded commands that start in this way, by default all."""

    def ask(start=""):
        asked = [one for one in ANSWERS[release] if "--json" in one and one.startswith(start)]
        assert asked
        for command in asked:
            then = ANSWERS[release][command]
            assert narrowed(objects(command), then) == then, command

    return ask


@each_release
@pytest.mark.slow
def test_the_home_answers_as_it_did(release, upgraded, assert_as_released, run):
    assert_as_released()
    for command, shown in ANSWERS[release]["files"].items():
        assert run(command).split() == shown


@each_release
def test_it_judges_before_anyone_rebuilds_it(
    release, home, toy_manifest, monkeypatch, assert_as_released
):
    # Should slovo replace the old edition by itself, let that be from the toy sources.
    monkeypatch.setattr("service.build.load_manifest", lambda *_: load_manifest(toy_manifest))
    shutil.copytree(HERE / release / "home", home)
    assert_as_released("check")


@each_release
def test_a_rebuild_loses_nothing(release, rebuilt, home, assert_as_released):
    shutil.copytree(rebuilt(release), home)
    assert_as_released()


@each_release
def test_its_member_challenges_and_links_are_served(release, upgraded):
    with InProcess(upgraded) as site:
        for link in ANSWERS[release]["links"]:
            assert site.client().get(link).status_code == 200, link
        member = site.client()
        member.submit("/-/login", username="A", password=PASSWORD)
        assert member.get("/proposals").status_code == 200
        then = ANSWERS[release]["challenges"]
        assert narrowed(member.rows("challenges"), then) == then


@each_release
def test_its_games_go_on(release, upgraded, objects):
    for game in ANSWERS[release]["game list --all --json"]:
        if not game["over"]:
            [before] = ANSWERS[release][f"game show {game['id']} --json"]
            [after] = objects(f"game move {game['id']} end --json")
            assert after["seq"] == before["seq"] + 1


@each_release
def test_its_exports_import_exactly(release, upgraded, run, objects):
    (upgraded / "rulings.db").unlink()
    run("ruling import", HERE / release / "rulings.csv")
    numbered = ANSWERS[release][RULINGS]  # an import numbers them anew, by their dates
    rulings = [{key: one[key] for key in one if key != "id"} for one in numbered]
    assert narrowed(objects(RULINGS), rulings) == rulings
    run("game import", HERE / release / "game.gcg")
    newest = max(game["id"] for game in objects("game list --all --json"))
    [imported] = objects(f"game show {newest} --json")
    [then] = ANSWERS[release]["game show 1 --json"]
    assert newest > len(ANSWERS[release]["game list --all --json"])
    assert narrowed(imported["state"], then["state"]) == then["state"]


@second_release
def test_its_defaults_and_a_ruleset_s_earlier_version_are_kept(upgraded, objects):
    assert (Defaults(upgraded).ruleset(), Defaults(upgraded).board("kriskros")) == ("klub", "stul")
    # Only the second version of the file admits it.
    assert "hrade" in [change["word"] for change in objects("diff klub --since 2020-01-01 --json")]


@second_release
def test_its_running_tournament_takes_a_table_s_result_and_goes_on(upgraded, run, objects, slovo):
    def scores(round):
        results = objects("tournament results running --json")
        return [one["score"] for one in results if (one["round"], one["table"]) == (round, 1)]

    for move in ("end", "ab", "k"):  # and each player's leftovers
        run(f"game move 7 {move}")
    [game] = objects("game show 7 --json")
    assert scores(2) == game["scores"]
    run("tournament pair running")
    run("tournament result running 1 301 299")
    assert scores(3) == [301, 299]
    assert slovo("game", "move", "7", "undo").status == 2


@second_release
@pytest.mark.slow
def test_its_tournaments_open_on_the_pages_and_keep_their_board(upgraded):
    with InProcess(upgraded) as site:
        host = as_host(site)
        for id in (1, 2, 3):
            for page in ("", "/players", "/standings", "/settings"):
                assert host.get(f"/tournaments/{id}{page}").status_code == 200
    tournaments = Tournaments(Games(upgraded))
    first, second = (tournaments.table_game(3, 2, table) for table in (1, 2))
    assert (first.id, second.setup["ruleset"]) == (7, "klub")
    assert second.setup["board"] == first.setup["board"]


@second_release
def test_its_finished_tournaments_keep_their_standings_when_reopened(
    upgraded, run, assert_as_released
):
    for name in ("swiss", "robin"):
        for command in ("undo", "finish", "finish --reopen"):
            run(f"tournament {command} {name}")
    assert_as_released("tournament standings")


@second_release
@pytest.mark.parametrize("unpacked", [False, True])
def test_its_backup_restores(release, unpacked, rebuilt, home, tmp_path, run, assert_as_released):
    backup = HERE / release / "backup.zip"
    if unpacked:
        shutil.unpack_archive(backup, backup := tmp_path / "backup")
    shutil.copytree(rebuilt(release) / "editions", home / "editions")
    run("restore --yes", backup)
    assert_as_released()


@second_release
def test_its_season_s_package_imports(release, toy, run, objects, assert_as_released):
    run("season import", HERE / release / "season.slovo")
    assert_as_released("check --json --rules klub")
    for command, shown in ANSWERS[release]["files"].items():
        assert run(command).split() == shown

    def of_the_club(rulings):
        keys = ("word", "decision", "reason", "member", "made_at")
        return [[one[key] for key in keys] for one in rulings if one["ruleset"] == "klub"]

    assert of_the_club(objects(RULINGS)) == of_the_club(ANSWERS[release][RULINGS])
