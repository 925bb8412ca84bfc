"""Python's functions give what the commands give."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import slovo as public
from service.finder import Results
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import club, rule

pytestmark = pytest.mark.usefixtures("toy")


def options(keywords):
    for name, value in keywords.items():
        yield "--" + name.rstrip("_").replace("_", "-")
        yield from () if value is True else [value]


@pytest.mark.parametrize(
    "keywords",
    [
        {"from_": "hrade?", "sort": "points", "hooks": True},
        {"anagram": "dar?", "rules": "cas"},
        {"pattern": "h*", "pos": "noun", "limit": 2},
        {"length": 4, "sort": "probability"},
        {"length": "2-9", "decide": True, "limit": 0},
        {"back_hook": "y"},
        {"front_hook": "?", "rules": "cas-plus"},
    ],
)
def test_find(slovo, keywords):
    lines = slovo("find", "--json", *options(keywords)).out.splitlines()
    printed, found = list(map(json.loads, lines)), list(public.find(**keywords))
    assert printed
    assert [each.to_dict() for each in found] == printed
    assert [{name: getattr(each, name) for name in printed[0]} for each in found] == printed


def test_find_keeps_to_common_words(slovo):
    common = [each.word for each in public.find("*", common=True)]
    assert common == slovo("find", "*", "--common").out.split()
    assert len(common) < len(list(public.find("*")))


def test_results_can_be_sent_to_another_process():
    found = list(public.find("h*", hooks=True))
    results = [*found, public.check("hrad"), *public.inflect("hrad")]
    copies = pickle.loads(pickle.dumps(results))
    assert found and copies == results
    assert [each.to_dict() for each in copies[: len(found)]] == [each.to_dict() for each in found]


def test_lengths_may_be_a_range():
    assert list(public.words(lengths=range(2, 5))) == list(public.words(lengths="2-4")) != []
    assert list(public.find(length=range(4, 5))) == list(public.find(length=4)) != []


def test_a_found_word_is_described_only_when_that_is_asked_for(monkeypatch):
    monkeypatch.delattr(Results, "describe")
    assert [(each.word, each.points) for each in public.find("h?ad")] == [("hrad", 7)]


@pytest.mark.parametrize("keywords", [{}, {"rules": "cas", "lengths": "2-4"}, {"decide": True}])
def test_words(slovo, home, keywords):
    assert "hrad" in public.words(**keywords)
    rule(home, keywords.get("rules", "kriskros"), "hrad", "ban")
    ClosedLists(home).add("Blex", "cas", range(2, 3), ["es", "ťa"])
    words = public.words(**keywords)
    assert iter(words) is words
    assert list(words) == slovo("export", *options(keywords)).out.split()
    assert "hrad" not in public.words(**keywords)


@pytest.mark.parametrize(
    ("headword", "keywords"),
    [
        ("hradem", {}),
        ("dělat", {"rules": "cas", "lang": "cs"}),
        ("dělat", {"derived": True, "decide": True}),
        ("blemcák", {"pos": "noun", "gender": "ma"}),
    ],
)
def test_inflect(slovo, headword, keywords):
    lines = slovo("inflect", headword, *options(keywords)).out.splitlines()
    forms = public.inflect(headword, **keywords)
    assert forms
    assert [f"{each.form}\t{each.description}" for each in forms] == [
        line.partition(" | ")[0] for line in lines
    ]
    assert {each.supposed for each in forms} == {headword == "blemcák"}


@pytest.mark.parametrize("decide", [False, True])
def test_a_forms_verdict_is_that_of_a_check(decide):
    for form in public.inflect("dělat", "kriskros", decide=decide):
        assert form.verdicts == {"kriskros": public.check(form.form, decide=decide).verdict}


def test_decide():
    assert public.check("blemc").verdict == "unknown"
    assert public.check("blemc", decide=True).verdict == "invalid"
    assert [each.verdict for each in public.check_many(["blemc"], decide=True)] == ["invalid"]


def test_a_clubs_file_by_name_or_path(home):
    path = club(home, "klub", 'extends = "kriskros"\ndrop = ["interjection"]\n')
    for rules in ("klub", path, str(path)):
        assert "ach" in public.words(rules)
        assert [each.word for each in public.find("ach", rules)] == ["ach"]
        assert public.inflect("ach", rules)[0].verdicts == {"klub": "valid"}


@pytest.mark.parametrize(
    "call",
    [
        lambda: public.find(),
        lambda: public.find("a1"),
        lambda: public.find("a", limit=-1),
        lambda: public.find(length=0),
        lambda: public.words("chess"),
        lambda: public.words(lengths=0),
        lambda: public.inflect("hrad", pos="thing"),
        lambda: public.inflect("hrad", gender="x"),
        lambda: public.inflect("hrad", lang="de"),
        lambda: public.inflect(""),
        lambda: public.words(lengths=range(2, 9, 2)),
        lambda: public.words(lengths=range(0)),
        lambda: public.check_many("hrad"),
    ],
)
def test_a_mistake_is_refused_at_the_call(call):
    with pytest.raises(public.SlovoError) as raised:
        call()
    assert str(raised.value) != raised.value.text("cs")


def test_threads_get_the_same_answers():
    def ask(_):
        found = [each.to_dict() for each in public.find(length="2-5", hooks=True)]
        return found, list(public.words("cas")), public.inflect("žena")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4))) == [ask(0)] * 4
