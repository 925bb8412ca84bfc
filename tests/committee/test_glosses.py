"""A gloss belongs to its word under every ruleset, and decides nothing."""

import json

import pytest

import slovo as library
from service.committee.season.prints import booklet
from service.judge import Judge
from service.stores.sources import glosses
from service.stores.sources.glosses import Glosses
from service.stores.sources.lists import ClosedLists
from tests.support.workbooks import xlsx

MEANINGS = {"les": "porost stromů", "pes": 'šelma, "hafan"', "ťap": "krok"}
PREHLED = "".join(f"{word.upper()} {gloss}\r\n" for word, gloss in MEANINGS.items())


@pytest.fixture
def import_glosses(toy, slovo):
    return lambda content, *options: slovo("import", "glosses", "-", *options, stdin=content)


@pytest.mark.parametrize(
    "content",
    [
        PREHLED,
        PREHLED.encode("cp1250"),
        "Přehled slov\n" + PREHLED.lower(),
        'les – porost stromů\npes = šelma, "hafan"\nťap\tkrok\nrak\n',
        'les;porost stromů\n"pes";"šelma, ""hafan"""\nťap;krok;;\n',
        xlsx(A=[["Body", "Význam", "Slovo"], *([3, g, word] for word, g in MEANINGS.items())]),
    ],
    ids=range(6),
)
def test_every_way_of_holding_glosses_gives_them(toy, import_glosses, content):
    assert import_glosses(content).status == 0
    assert Glosses(toy).all() == MEANINGS


def test_glosses_change_no_verdict_and_no_fingerprint(slovo, import_glosses):
    def answers():
        lines = slovo("check", "--json", "--rules", "cas", "les", "ťap", "hrad").out.splitlines()
        return [json.loads(line) | {"gloss": ""} for line in lines]

    before = answers()
    import_glosses(PREHLED)
    assert answers() == before


@pytest.mark.parametrize("rules", ["kriskros", "cas-plus"])
def test_a_gloss_shows_beside_the_reading_everywhere(toy, slovo, import_glosses, rules):
    import_glosses(PREHLED)
    ClosedLists(toy).add("Blex", "cas", range(4, 5), ["žena", "lesy"], glosses={"žena": "paní"})
    checked = slovo("check", "--rules", rules, "les", "ťap", "žena").out
    assert "les (noun" in checked
    assert all(f"Meaning: {gloss}" in checked for gloss in ("porost stromů", "krok", "paní"))
    many = slovo("check", "--rules", rules, "--json", "--file", "-", stdin="hrad\nles\n" * 60).out
    assert [json.loads(line)["gloss"] for line in many.splitlines()[:2]] == ["", "porost stromů"]
    assert "porost stromů" in slovo("check", "--rules", rules, "--file", "-", stdin="les").out
    assert json.loads(slovo("find", "les", "--rules", rules, "--json").out)["gloss"]
    assert slovo("find", "les", "--rules", rules, "--details").out.endswith("les\tporost stromů\n")
    printed = {
        entry.word: entry.gloss for entry in booklet(Judge(toy).decider(rules), range(3, 4))[3]
    }
    assert printed["les"].endswith(" – porost stromů")
    found = library.check_many(["LES", "hrad"], rules)
    assert [verdict.gloss for verdict in found] == ["porost stromů", ""]


def test_the_newest_file_wins_until_it_is_removed(toy, slovo, import_glosses):
    import_glosses(PREHLED)
    import_glosses(PREHLED)
    import_glosses("les hvozd\nles množství\n")
    ClosedLists(toy).add("Blex", "cas", range(3, 4), ["les"], glosses={"les": "bor"})
    listed = slovo("lists", "--glosses", "--json").out.splitlines()
    assert [json.loads(line)["id"] for line in listed] == [2, 3]
    assert "--glosses" in slovo("lists").err
    for removed, gloss in [(3, "hvozd; množství"), (2, "porost stromů")]:
        assert Glosses(toy).of(["les"]) == {"les": gloss}
        assert slovo("lists", "--glosses", "--remove", removed).status == 0
    assert Glosses(toy).all() == {"les": "bor"}
    assert slovo("lists", "--glosses", "--remove", 2).status == 2


def test_glosses_come_back_from_a_backup(toy, slovo, import_glosses, tmp_path):
    import_glosses(PREHLED)
    slovo("backup", tmp_path / "copy")
    Glosses(toy).remove(1)
    slovo("restore", tmp_path / "copy", "--yes")
    assert Glosses(toy).all() == MEANINGS


@pytest.mark.parametrize(
    ("content", "options", "status", "said"),
    [
        ("les hvozd", ["--dry-run"], 0, "les: hvozd"),
        ("les\npes\n", [], 2, "has a gloss"),
        ("slovo;význam\n", [], 2, "only the header"),
        (PREHLED, [], 2, "2 glosses in all"),
    ],
)
def test_nothing_is_stored(toy, import_glosses, monkeypatch, content, options, status, said):
    monkeypatch.setattr(glosses, "MAX_GLOSSES", 2)
    result = import_glosses(content, *options)
    assert (result.status, said in result.out + result.err) == (status, True)
    assert Glosses(toy).sets() == []
