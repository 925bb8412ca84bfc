"""Durability, double moves, and time that passes only while a program runs."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from service.games import clocks
from service.games.clocks import GameClocks
from service.games.games import Games
from service.stores.games import games as log
from service.stores.games.games import NoSuchGameError, StaleMoveError

OPTIONS = {"game": "kriskros", "players": ["A", "B"]}


@pytest.mark.slow
def test_a_killed_process_loses_no_acknowledged_move(home):
    Games(home).start(OPTIONS)
    command = [sys.executable, "-u", "-m", "service", "game", "play", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"x 1\n" * 500)
        process.stdin.flush()
        acknowledged = 0
        while acknowledged < 20 and (line := process.stdout.readline()):
            acknowledged += b"exchanged" in line
        process.kill()
        acknowledged += process.stdout.read().count(b"exchanged")
    games = Games(home)
    stored = games.get(1).seq
    assert 20 <= acknowledged <= stored <= acknowledged + 1
    assert games.move(1, {"type": "pass"}).seq == stored + 1


def test_of_many_devices_at_once_one_moves(home):
    Games(home).start(OPTIONS)

    def attempt(_):
        try:
            return Games(home).move(1, {"type": "pass"}, seq=0).seq
        except StaleMoveError:
            return None

    with ThreadPoolExecutor(8) as pool:
        assert [seq for seq in pool.map(attempt, range(8)) if seq] == [1]
    assert Games(home).get(1).seq == 1


def test_undo_is_stored_as_an_event(home):
    games = Games(home)
    games.start(OPTIONS), games.move(1, {"type": "pass"}), games.move(1, {"type": "undo"})
    assert [event["type"] for event in Games(home).get(1).events] == ["pass", "undo"]


@pytest.mark.parametrize("id", [0, 2, 10**30])
def test_a_missing_game(home, id):
    Games(home).start(OPTIONS)
    with pytest.raises(NoSuchGameError):
        Games(home).get(id)


@pytest.fixture
def wall(monkeypatch):
    """The computer's clock, and no beats but the test's own."""
    clock = SimpleNamespace(now=1000.0, time=lambda: clock.now)
    monkeypatch.setattr(log, "time", clock)
    monkeypatch.setattr(clocks, "_TICK", 3600)
    return clock


def wait(wall, running, seconds):
    for _ in range(seconds // 2):
        wall.now += 2
        running.tick()


def left(game):
    return game.state.clock.left_at(game.context.now)


def test_the_clock_stops_while_the_program_is_down(home, wall):
    Games(home).start(OPTIONS)
    wall.now += 500
    with closing(GameClocks(Games(home))) as first, closing(GameClocks(Games(home))) as second:
        assert left(first.get(1)) == 60
        wait(wall, first, 10)
        assert left(first.get(1)) == 50
        wall.now += 2  # `first` has died, and `second` takes over
        assert left(second.get(1)) == 50
        wait(wall, second, 4)
    wall.now += 1
    assert left(Games(home).get(1)) == 46


@pytest.mark.parametrize(("dealt", "rows"), [(True, ["timeout"]), (False, [])])
def test_only_a_dealt_game_times_out_by_itself(home, wall, dealt, rows):
    Games(home).start(OPTIONS | {"dealt": dealt})
    with closing(GameClocks(Games(home))) as running:
        running.get(1)
        wait(wall, running, 64)
        assert [row.kind for row in running.get(1).state.sheet] == rows
