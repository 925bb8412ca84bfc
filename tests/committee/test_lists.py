import json

import pytest

from service.stores.sources import lists
from service.stores.sources.lists import ClosedLists

LISTED, UNLISTED = ("valid", "closed-list"), ("invalid", "closed-list")


@pytest.fixture
def import_list(toy, slovo, tmp_path):
    def import_list(name, content, lengths="2-5"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return slovo("import", "list", path, "--rules", "cas", "--lengths", lengths)

    return import_list


def test_a_list_decides_both_ways_for_its_ruleset_and_counts_ch_as_two(import_list, verdicts):
    import_list("club.txt", "hradu\nblog\n", "4-4")
    assert verdicts("blog", "hrad", "chat", rules="cas") == [LISTED, UNLISTED, UNLISTED]
    assert verdicts("chata", "hradu", rules="cas") == [
        ("valid", "open-data"),
        ("invalid", "open-data"),
    ]
    assert verdicts("hrad") == [("valid", "open-data")]


def test_an_import_reports_what_it_skipped(import_list):
    result = import_list("blex.txt", "Blex 2023\nač\nač\nbál\nbálem\nbalony\n")
    assert result.status == 0
    for part in ["has 3 words", "repeated: 1", "another length: 1", "(line 1): Blex 2023"]:
        assert part in result.out


def test_the_saved_blex_page_is_read(import_list, home):
    page = "<html><body><h1>Blex KLASIK</h1>\nač, áčko, až<hr>\nbál, být, byt<hr>\n</body></html>"
    assert import_list("blex.htm", page.encode("cp1250")).status == 0
    assert list(ClosedLists(home).words(1)) == ["ač", "áčko", "až", "bál", "byt", "být"]


def test_a_newer_list_takes_over_until_it_is_removed(slovo, import_list, verdicts):
    import_list("blex.txt", "les\nhrad\n")
    assert "Lengths 2–3 were decided by list 1" in import_list("prehled.txt", "pes\n", "2-3").out
    assert verdicts("les", "pes", "hrad", rules="cas") == [UNLISTED, LISTED, LISTED]
    shown = map(json.loads, slovo("lists", "--json").out.splitlines())
    assert [(one["name"], one["decides"]) for one in shown] == [
        ("blex", [4, 5]),
        ("prehled", [2, 3]),
    ]
    assert slovo("lists", "--remove", 2).status == 0
    assert verdicts("les", "pes", rules="cas") == [LISTED, UNLISTED]
    assert [row.split()[1] for row in slovo("lists").out.splitlines()] == ["name", "blex"]
    assert "There is no list 2" in slovo("lists", "--remove", 2).err


def test_the_same_list_twice_is_stored_once(import_list, home):
    import_list("one.txt", "les\nhrad\n")
    import_list("other.txt", "HRAD\r\nLES\r\n")
    assert [closed.name for closed in ClosedLists(home).all()] == ["other"]
    assert list(ClosedLists(home).words(1)) == []


def test_a_long_list_is_read_whole_a_page_at_a_time(home, monkeypatch):
    monkeypatch.setattr(lists, "_PAGE", 2)
    closed = ClosedLists(home).add("club", "cas", range(2, 6), ["chata", "il", "hrad", "cop"])
    assert list(ClosedLists(home).words(closed.id)) == ["cop", "hrad", "chata", "il"]


@pytest.mark.parametrize(
    ("content", "lengths", "cause"),
    [
        ("", "2-5", "no word of length 2–5"),
        ("hradem\n", "2-5", "no word of length 2–5"),
        ("hrad\n", "five", 'length "five"'),
        (b"PK\x03\x04", "2-5", "not an .xlsx"),
        ("<html><body>Not found</body></html>", "2-5", "bad.txt"),
    ],
)
def test_a_bad_import_stores_nothing(import_list, home, content, lengths, cause):
    result = import_list("bad.txt", content, lengths)
    assert result.status == 2
    assert cause in result.err
    assert ClosedLists(home).all() == []
