import subprocess
import sys

from service.games.games import Games
from service.stores.games import challenges
from service.stores.games.challenges import ChallengeLog
from service.tournaments.tournaments import Tournaments
from service.web.access.rate import Rate
from service.web.judge import page
from tests.support.server import ROOT


def logged(client):
    return sorted(row["word"] for row in client.rows("challenges"))


def test_the_log_drops_its_oldest_challenges_whole(member, home, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_LOGGED", 4)
    member.submit("/", word="aa bb cc")
    assert logged(member) == ["aa", "bb", "cc"]
    member.submit("/", word="dd ee")
    member.submit("/", word="ff")
    assert [row["id"] for row in ChallengeLog(home).since(0)] == [4, 5, 6]
    assert logged(member) == ["dd", "ee", "ff"]


def test_a_tournaments_challenges_outlast_any_number_of_others(member, home, monkeypatch):
    def happened(word, year):
        with ChallengeLog(home).store.writing() as connection:
            connection.execute("UPDATE challenges SET made_at = ? WHERE word = ?", [year, word])

    monkeypatch.setattr(challenges, "MAX_LOGGED", 2)
    member.submit("/", word="mode", tournament="1")
    member.submit("/", word="before")
    happened("mode", "2001")
    happened("before", "2001")
    Tournaments(Games(home)).start("jaro", {"game": "kriskros"}, [{"name": "A"}, {"name": "B"}])
    member.submit("/", word="during", rules="kriskros")
    assert logged(member) == ["before", "during", "mode"]
    for word in ("aa", "bb", "cc", "dd"):
        member.submit("/", word=word)
        happened(word, "2999")
    assert [row["word"] for row in ChallengeLog(home).since(0)] == ["mode", "during", "cc", "dd"]
    assert logged(member) == ["cc", "dd", "during", "mode"]
    assert "during" in member.text("/tournaments/1/challenges")


def test_past_a_days_words_a_visitor_is_answered_but_not_logged(visitor, member, monkeypatch):
    monkeypatch.setattr(page, "_WORDS_LOGGED", Rate(2, 24 * 3600))
    visitor.submit("/", word="aa bb")
    answer = visitor.submit("/", word="nesu")
    assert (answer.url.params["word"], "could not be logged" in answer.text) == ("nesu", True)
    member.submit("/", word="cc dd ee")
    assert logged(member) == ["aa", "bb", "cc", "dd", "ee"]


def test_a_running_server_follows_a_restore(member, slovo, tmp_path):
    member.submit("/", word="aa")
    slovo("backup", tmp_path / "copy")
    member.submit("/", word="bb cc")
    slovo("ruling", "ban", "nesu", "--reason", "since")
    assert (logged(member), member.verdict("nesu")) == (["aa", "bb", "cc"], "invalid")
    assert slovo("restore", tmp_path / "copy", "--yes").status == 0
    member.submit("/", word="dd")
    assert (logged(member), member.verdict("nesu")) == (["aa", "dd"], "valid")


def test_no_control_character_reaches_the_log_or_a_csv(member, home):
    member.submit("/", word="a\x1b[2Jb\x9b\u202e")
    assert [row["word"] for row in ChallengeLog(home).since(0)] == ["a?[2jb??"]
    with ChallengeLog(home).store.writing() as connection:  # as the first release logged it
        connection.execute("UPDATE challenges SET word = 'old\x1b[2j\x07'")
    content = member.get("/committee/challenges.csv").text
    assert "old" in content
    assert not {"\x1b", "\x07", "\x9b", "\u202e"} & set(content)


def test_no_control_character_reaches_the_hosts_terminal(slovo):
    code = "import logging, service.cli.app; logging.getLogger('slovo').warning('a\\x1b[2J')"
    log = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).stderr
    assert log.strip() == rb"a\x1b[2J"
    assert r"\x1b[2J" in slovo("restore", "a\x1b[2J").err
