import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from service.finder import Finder, Query
from service.judge import Judge
from service.stores.sources.lists import ClosedLists


@pytest.fixture
def find(toy, slovo):
    def find(*arguments):
        result = slovo("find", *arguments)
        assert result.status == 0, result.err
        if "--json" in arguments:
            return [json.loads(line) for line in result.out.splitlines()]
        return result.out.splitlines()

    return find


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--anagram", "SOK"], ["kos"]),
        (["--anagram", "r_kož"], []),
        (["--anagram", "hra?"], ["hrad"]),
        (["--from", "kosa"], ["kos", "kosa", "oka", "osa"]),
        (["--from", "kosa", "--sort", "length", "--limit", "2"], ["kosa", "kos"]),
        (["--from", "kosa", "--pattern", "o*", "--length", "3"], ["oka", "osa"]),
        (["--pattern", "?a?ý"], ["malý"]),
        (["--pattern", "z\u030cen?", "--pos", "verb"], ["žene", "ženu"]),
        (["--pattern", "žen?", "--pos", "noun", "--rules", "cas"], ["žena", "ženy"]),
        (["--pattern", "os?", "--front-hook", "n"], ["osy"]),
        (["--pattern", "h*", "--back-hook", "d"], ["hra"]),
    ],
)
def test_a_pipe_gets_a_word_a_line(find, arguments, words):
    assert find(*arguments) == words


def test_ch_is_one_tile_in_kris_kros_and_two_in_scrabble(find):
    assert "chata" in find("--pattern", "?ata")
    assert find("--pattern", "?ata", "--rules", "cas") == []
    assert find("--anagram", "tacha") == ["chata"]
    assert find("--anagram", "tac ha") == []
    assert find("--anagram", "tac ha", "--rules", "cas") == ["chata"]


def test_a_blank_scores_nothing(find):
    assert find("chata", "--details") == ["chata\t7\t\tchata"]
    assert find("--anagram", "?ata", "--pattern", "*a", "--details")[-1] == "chata\t3\tch\tchata"


def test_json_has_headwords_and_hooks(find):
    (osa,) = find("osa", "--hooks", "--json")
    assert (osa["headwords"], osa["front_hooks"], osa["back_hooks"]) == (["osa"], ["k"], [])
    assert (osa["basis"], osa["provisional"]) == ("open-data", True)
    assert sorted(find("ženu", "--json", "--rules", "cas-plus")[0]["headwords"]) == ["hnát", "žena"]
    assert find("ženu", "--json", "--rules", "cas")[0]["headwords"] == ["hnát"]


def test_a_terminal_gets_a_table_and_is_told_what_is_left_out(toy, slovo, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    result = slovo("find", "*")
    assert result.out.splitlines()[0].split() == ["word", "points", "headword"]
    assert len(result.out.splitlines()) == 201
    assert "Showing 200 of" in result.err


def test_a_running_finder_follows_rulings_and_lists(toy, slovo):
    finder = Finder(Judge(toy))

    def found():
        return [hit.word for hit in finder.find(Query(anagram="kos"))]

    assert found() == ["kos"]
    slovo("ruling", "admit", "sok", "--reason", "a rival")
    assert found() == ["kos", "sok"]
    closed = ClosedLists(toy).add("club", "kriskros", range(3, 4), ["osk"])
    assert found() == ["osk", "sok"]
    ClosedLists(toy).remove(closed.id)
    slovo("ruling", "revoke", 1)
    assert found() == ["kos"]


def test_a_club_ruleset_is_searched_as_it_reads_today(find, tmp_path):
    club = tmp_path / "club.toml"
    club.write_text('extends = "kriskros"\n', "utf-8")
    assert find("ženu", "--rules", club, "--pos", "verb") == ["ženu"]
    rule = '[[rule]]\nid = "no-verbs"\neffect = "forbid"\nwhen = { word_class = "verb" }\n'
    club.write_text(f'extends = "kriskros"\n{rule}', "utf-8")
    assert find("ženu", "--rules", club, "--pos", "verb") == []


def test_the_cache_is_used_and_a_damaged_one_is_made_again(toy, slovo):
    first = slovo("find", "--length", "6")
    assert "Indexing" in first.err
    assert slovo("find", "--length", "6") == first._replace(err="")
    for cached in (toy / "cache").glob("*.npz"):
        content = cached.read_bytes()
        cached.write_bytes(content[:300] + bytes(40) + content[340:])
    assert slovo("find", "--length", "6") == first


def test_it_works_where_no_cache_can_be_written(toy, find):
    (toy / "cache").write_text("in the way", "utf-8")
    assert find("--anagram", "sok") == ["kos"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Say what to find"),
        (["--from", "ab1"], '"1" in "ab1" is not a letter'),
        (["--from", "ab*"], "Write ? for a blank"),
        (["--pattern", "a" * 41], "at most 40 tiles"),
        (["--length", "5-2"], 'length "5-2"'),
        (["--pos", "noon"], "Choose from: noun"),
        (["a", "--sort", "size"], "czech, length, points"),
        (["a", "--pattern", "b"], "given twice"),
    ],
)
def test_a_bad_question_names_its_fault(toy, slovo, arguments, cause):
    result = slovo("find", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_any_question_gives_words_or_our_error(toy):
    finder = Finder(Judge(toy))
    tiles = st.just("") | st.text("ach?* ,ö𝐚", max_size=6) | st.text(max_size=3)

    @given(tiles, tiles, tiles, st.sampled_from(["", "3", "1-50", "0", "٣"]), tiles)
    def ask(anagram, rack, pattern, length, hook):
        try:
            results = finder.find(Query(anagram, rack, pattern, length, front_hook=hook))
        except SlovoError:
            return
        assert len(list(results.described(0, 10, hooks=True))) == min(results.total, 10)

    ask()
