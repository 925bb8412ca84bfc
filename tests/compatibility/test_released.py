"""What the first release stored still opens, and what it offered is still there."""

import json
import shlex
import shutil

import pytest

from tests.compatibility import questions
from tests.compatibility.questions import HERE, PASSWORD
from tests.support.server import Server

RELEASED = json.loads((HERE / "released.json").read_text("utf-8"))


@pytest.fixture
def run(home, slovo):
    shutil.copytree(HERE / "home", home)

    def output(command):
        result = slovo(*(part.replace("HERE", str(HERE)) for part in shlex.split(command)))
        assert result.status < 2, result.err
        return result.out

    return output


def narrowed(now, then):
    """Today's answer without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def assert_as_released(name, answer):
    assert set(RELEASED["keys"][name]) - questions.key_paths(answer) == set()
    if then := RELEASED["answers"].get(name):
        assert narrowed(answer, then) == then


@pytest.mark.parametrize("command", questions.COMMANDS)
def test_the_home_answers_as_it_did(run, command):
    assert_as_released(command, questions.objects(run, command))


@pytest.mark.parametrize("command", questions.PLAIN_COMMANDS)
def test_its_words_boards_and_links_are_whole(run, command):
    assert run(command).split() == RELEASED["plain"][command]


def test_a_rebuild_keeps_its_pages_rulings_and_lists(run, slovo, toy_manifest):
    assert slovo("build", "--sources", toy_manifest).status == 0
    for command in questions.COMMANDS[:3]:
        now, then = questions.objects(run, command), RELEASED["answers"][command]
        assert [(one["verdict"], one["basis"]) for one in now] == [
            (one["verdict"], one["basis"]) for one in then
        ]


@pytest.mark.parametrize("game", questions.GAMES)
def test_its_games_go_on(run, game):
    [before] = RELEASED["answers"][f"game show {game} --json"]
    if before["over"]:
        assert before["game"] == "knister"
    else:
        [after] = questions.objects(run, f"game move {game} end --json")
        assert after["seq"] == before["seq"] + 1


def test_its_exports_import_exactly(run, home):
    (home / "rulings.db").unlink()
    run("ruling import HERE/rulings.csv")
    assert_as_released(
        "ruling list --all --json", questions.objects(run, "ruling list --all --json")
    )
    run("game import HERE/game.gcg")
    [imported] = questions.objects(run, "game show 7 --json")
    [then] = RELEASED["answers"]["game show 1 --json"]
    assert narrowed(imported["state"], then["state"]) == then["state"]


def test_its_member_signs_in_and_every_route_and_key_is_served(run, home):
    values = {"id": 1, "table": "rulings", "format": "json", "language": "cs"}
    with Server(home) as server:
        server.http.post("/-/login", data={"username": "A", "password": PASSWORD})
        assert server.http.get("/proposals").status_code == 200
        for page in questions.PAGES:
            assert_as_released(page, server.http.get(page).json())
        for method, path in RELEASED["routes"]:
            status = server.http.request(method, path.format(**values)).status_code
            assert status < 404, (method, path)


@pytest.mark.parametrize(
    ("part", "now"), [("commands", questions.command_line), ("python", questions.python_names)]
)
def test_every_command_option_and_python_name_still_exists(part, now):
    current = now()
    for name, released in RELEASED[part].items():
        assert set(released) <= set(current[name]), name
        if part == "python":  # these may be given by position
            assert current[name][: len(released)] == released
