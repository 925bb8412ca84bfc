"""A list that would make wrong verdicts is stored only when the user confirms it."""

import pytest

from service.committee import completeness
from service.judge import Judge
from service.stores.sources.lists import ClosedLists
from tests.support.pages import InProcess, as_host

LENGTHS = range(2, 6)


@pytest.fixture
def toy_words(toy, monkeypatch):
    """The toy edition is taken as a measure, and gives a ruleset's whole list."""
    monkeypatch.setattr(completeness, "_SMALLEST_EDITION", 0)
    monkeypatch.setattr(completeness, "_FEW", 3)
    return lambda rules: list(Judge(toy).valid_words(rules, LENGTHS))


@pytest.fixture
def import_words(slovo, tmp_path):
    def import_words(words, rules, *options, lengths="2-5", encoding="utf-8", stdin=""):
        path = tmp_path / "blex.txt"
        path.write_text("\n".join(words), encoding)
        options = ("--rules", rules, "--lengths", lengths, *options)
        return slovo("import", "list", path, *options, stdin=stdin)

    return import_words


@pytest.mark.parametrize(
    ("made_for", "rules", "lengths", "lost", "said"),
    [
        ("cas", "cas-plus", "2-5", "", ["it lacks", "made for KLASIK", "--rules cas."]),
        ("cas-plus", "cas", "2-5", "", ["surely forbids", "--rules cas-plus"]),
        ("cas", "cas", "2-6", "", ["Length 6: it lacks 100%", "--lengths"]),
        ("cas", "cas", "2-5", "ž", ["Under Ž", "cut short"]),
    ],
)
def test_a_list_that_is_far_off_is_refused_with_its_cause(
    toy, toy_words, import_words, made_for, rules, lengths, lost, said
):
    words = [word for word in toy_words(made_for) if word[0] != lost]
    result = import_words(words, rules, lengths=lengths)
    assert result.status == 2
    assert [part for part in [*said, "--yes"] if part not in result.err] == []
    assert ClosedLists(toy).all() == []


@pytest.mark.parametrize("rules", ["cas", "cas-plus", "kriskros"])
def test_a_whole_list_needs_no_confirmation_whatever_list_came_before(
    toy_words, import_words, rules
):
    words = toy_words(rules)
    assert import_words(["ťap"], rules, "--yes").status == 0
    result = import_words([*words[1:], "čud"], rules)
    assert (result.status, "wrong verdicts" in result.err) == (0, False)


def test_a_dry_run_warns_and_an_answer_confirms(toy, toy_words, import_words):
    result = import_words(["les"], "cas", "--dry-run")
    assert (result.status, "wrong verdicts" in result.err) == (0, True)
    assert import_words(["les"], "cas", stdin="n\n").status == 2
    assert ClosedLists(toy).all() == []
    assert import_words(["les"], "cas", stdin="ano\n").status == 0


def test_a_tiny_edition_is_no_measure(toy, import_words):
    assert import_words(["ťap"], "cas").status == 0


def test_a_long_list_is_sampled_evenly(monkeypatch):
    monkeypatch.setattr(completeness, "_SAMPLE", 2)
    assert completeness._sample([*"abcdefghij", "ab"]) == ["a", "e", "i", "ab"]


def send(host, content, **more):
    asked = {"rules": "cas", "lengths": "2-5", "file": "blex.txt"} | more
    return host.post("/api/setup/list", params=asked, content=content, timeout=300)


def test_the_page_stores_such_a_list_only_when_told_to(toy, toy_words):
    with InProcess(toy) as site:
        host = as_host(site)
        preview = send(host, "les").json()
        assert preview["far_off"]
        assert "slovo import" not in preview["report"]
        refused = send(host, "les", store="1")
        assert (refused.status_code, "wrong verdicts" in refused.text) == (400, True)
        assert ClosedLists(toy).all() == []
        assert send(host, "les", store="1", yes="1").json() == {"id": 1}


@pytest.fixture
def half_of_blex(shared):
    words = (shared / "reference" / "blex-half.txt").read_text("utf-8").split()
    return {*words, "judeţ", "pieça", "pieçy"}


@pytest.mark.real_data
@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_half_of_blex_is_stored_once_confirmed(real, half_of_blex, import_words, slovo, encoding):
    words = sorted(half_of_blex)
    refused = import_words(words, "cas", encoding=encoding)
    assert (refused.status, "only a part" in refused.err) == (2, True)
    assert "forbids" not in refused.err
    assert import_words(words, "cas", "--yes", encoding=encoding).status == 0
    assert set(slovo("export", "--rules", "cas", "--lengths", "2-5").out.split()) == half_of_blex


@pytest.mark.real_data
@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_half_of_blex_is_stored_from_the_page(real, half_of_blex, encoding):
    content = "\r\n".join(sorted(half_of_blex)).encode(encoding)
    with InProcess(real) as site:
        host = as_host(site)
        assert send(host, content).json()["far_off"]
        stored = send(host, content, store="1", yes="1").json()["id"]
    assert set(ClosedLists(real).words(stored)) == half_of_blex
