"""A package gives a second home the same verdicts, or says why not."""

import gzip
import json
import os
import shutil

import pytest

from service.committee.season import exporting
from service.stores.committee.rulings import Rulings, draft
from service.stores.host.members import Members
from service.stores.sources.lists import ClosedLists
from tests.season.conftest import BASE, BOARD, LIGA
from tests.support.homes import contents


@pytest.mark.slow
def test_a_second_home_judges_and_plays_alike(league, school, send):
    told = school.ok("season", "import", send())
    assert f"judge as the sender does. Fingerprint: {league.fingerprint()}." in told
    assert "Kris Kros: banned (1): les" in told
    assert "Školní liga: admitted (1): hradem" in told
    assert school.fingerprint() == league.fingerprint()
    for command in ("export", "-r", "liga"), ("game", "tiles", "show", "krabice"):
        assert school.ok(*command) == league.ok(*command)
    assert school.ok("game", "board", "show", "kriskros").split() == BOARD.split()
    assert "we like castles" in school.check("hradem")["authority"]
    assert school.check("byt", "cas")["verdict"] == "valid"


@pytest.mark.slow
def test_it_holds_no_list_password_comment_or_path_and_names_what_it_expects(league, school, send):
    Members(league.path).add("Jana", "a long secret")
    listed = ["ťap", "pes", "kos"]
    ClosedLists(league.path).add("Trojky", "kriskros", range(3, 4), listed, origin="private.txt")
    content = gzip.decompress(send().read_bytes()).decode()
    for private in ("ťap", "pbkdf2", "Jana", "secret", "under the mat", "elsewhere", "private"):
        assert private not in content
    told = school.ok("season", "import", send())
    assert 'The list "Trojky" (ruleset Kris Kros, lengths 3, words: 3)' in told
    assert f"Your fingerprint: {school.fingerprint()}; theirs: {league.fingerprint()}" in told
    ClosedLists(school.path).add("Our copy", "kriskros", range(3, 4), listed)
    assert school.fingerprint() == league.fingerprint()
    ClosedLists(school.path).add("Extra", "cas", range(2, 3), ["ač"])
    assert 'You use the list "Extra"' in school.ok("season", "import", send())


def test_other_sources_and_pages_are_named(league, school, send, monkeypatch):
    used = exporting.words_used

    def with_more(judge):
        return [*used(judge)[0], exporting.Source("Slovník", "2.0", "abc")], "other", True

    with monkeypatch.context() as patch:
        patch.setattr(exporting, "words_used", with_more)
        file = send()
    content = json.loads(gzip.decompress(file.read_bytes())) | {"fingerprint": "00000000"}
    file.write_bytes(gzip.compress(json.dumps(content).encode()))
    told = school.ok("season", "import", file)
    assert "The source Slovník (2.0)" in told
    assert "The sender has fetched dictionary pages" in told


def test_a_home_with_no_edition_takes_it_and_builds_nothing(school, send):
    shutil.rmtree(school.path)
    assert "not built yet" in school.ok("season", "import", send())
    assert not (school.path / "editions").exists()
    assert "Školní liga" in school.ok("rules", "liga")


@pytest.mark.slow
def test_a_preview_stores_nothing_and_a_second_import_changes_nothing(league, school, send):
    told = school.ok("season", "import", send(), "--dry-run")
    assert contents(school.path) == {}
    assert school.ok("season", "import", send()) == told
    rulings = Rulings(school.path).history()
    assert "Nothing: you have all" in school.ok("season", "import", send())
    assert Rulings(school.path).history() == rulings


@pytest.mark.slow
def test_a_later_package_updates_and_keeps_local_rulings(league, school, send):
    school.ok("season", "import", send())
    school.rule("admit", "ťup", reason="ours")
    school.rule("ban", "kos", reason="ours")
    dog = next(one for one in Rulings(school.path).history() if one.word == "pes")
    school.ok("ruling", "revoke", dog.id, "--by", "Petr")
    league.ok("ruling", "revoke", "2", "--by", "Eva", "--reason", "no more castles")
    later = draft("liga", "kos", "admit", reason="a bird", member="Eva")
    Rulings(league.path).add(later._replace(made_at="2999-01-01T00:00:00Z"))
    league.write("rulesets/liga.toml", LIGA.replace('["blog"]', '["mobil"]'))

    told = school.ok("season", "import", send())
    for line in (
        "New rule: These words count: mobil.",
        "rulings revoked (1): hradem",
        "stay in force (2): ťup, kos",
        "prevails until you revoke it (1): kos",
        "stay revoked (1): pes",
        f"Your fingerprint: {school.fingerprint()}",
    ):
        assert line in told
    words = ["mobil", "ťup", "pes", "blog", "hradem", "kos"]
    assert [school.check(word)["likely"] for word in words] == ["valid"] * 3 + ["invalid"] * 3


def test_rulings_keep_their_order_whatever_their_dates(league, school, send):
    rulings = Rulings(league.path)
    for decision, year in ("ban", 2020), ("admit", 2019):  # the clock was set back
        ruling = draft("liga", "kos", decision, reason="why", member="Eva")
        rulings.add(ruling._replace(made_at=f"{year}-01-01T00:00:00Z"))
    school.ok("season", "import", send())
    assert school.check("kos")["verdict"] == "valid"
    assert school.fingerprint() == league.fingerprint()


def test_a_file_of_ones_own_is_replaced_only_on_consent_and_is_kept(league, school, send):
    school.write("rulesets/liga.toml", BASE)
    before = contents(school.path)
    refused = school("season", "import", send())
    assert (refused.status, contents(school.path)) == (2, before)
    assert 'made or edited here: the ruleset "liga"' in refused.out
    school.ok("season", "import", send(), stdin="ano\n")
    assert school.fingerprint() == league.fingerprint()
    assert [path.read_text("utf-8") for path in school.path.glob("replaced/*")] == [BASE]


def test_an_older_package_needs_consent(league, school, send, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(exporting, "timestamp", lambda: "2020-09-01T12:00:00Z")
        old = send("old.slovo")
    school.ok("season", "import", send())
    refused = school("season", "import", old)
    assert (refused.status, "is older than" in refused.out) == (2, True)
    school.ok("season", "import", old, "--yes")


RESERVED = pytest.param("aux.toml", marks=pytest.mark.skipif(os.name == "nt", reason="a device"))


@pytest.mark.parametrize("name", ["liga (1).toml", "Okresní liga.toml", "cas.toml", RESERVED])
def test_any_files_name_travels(league, school, send, name):
    league.write(f"elsewhere/{name}", f'id = "okres"\n{BASE}' if name == "cas.toml" else BASE)
    rules = league.path / "elsewhere" / name
    league.rule("admit", "lesem", rules=rules)
    Rulings(league.path).add(draft("liga-1-", "kosem", "admit", reason="old", member="Eva"))
    told = school.ok("season", "import", send(rules=rules))
    [installed] = school.path.glob("rulesets/*")
    code = league.check("lesem", rules)["fingerprint"]
    assert school.check("lesem", installed.stem)["fingerprint"] == code
    assert "judge as the sender does" in told


def test_a_built_in_ruleset_travels_as_its_rulings_with_a_chosen_board(league, school, send):
    league.write("boards/stul.txt", BOARD)
    school.ok("season", "import", send("cas.slovo", "--board", "stul", rules="cas"))
    assert school.fingerprint("cas") == league.fingerprint("cas")
    assert sorted(contents(school.path)) == ["boards/stul.txt", "rulings.db"]


def test_a_file_that_cannot_be_written_undoes_the_rulings_too(school, send):
    (school.path / "boards").write_text("a file in the folder's place")
    assert school("season", "import", send()).status == 2
    assert Rulings(school.path).history() == []
    assert list(contents(school.path)) == ["rulings.db"]
    assert not (school.path / ".importing").exists()


def test_the_preview_names_conflicts_with_local_rulings_of_the_parent(school, send):
    school.rule("ban", "hradem", rules="kriskros")
    school.rule("admit", "psi", rules="kriskros")  # the package bans its headword
    school.rule("admit", "lesy", rules="kriskros")
    school.rule("admit", "les", rules="kriskros")
    said = school.ok("season", "import", send(), "--yes")
    assert "the package prevails (2): hradem, psi" in " ".join(said.split())
    assert "until you revoke it (1): les" in " ".join(said.split())
    verdicts = [school.check(word)["verdict"] for word in ("hradem", "psi", "les")]
    assert verdicts == ["valid", "invalid", "valid"]
