"""Two homes have one fingerprint when they would agree, however they came to."""

import shutil

import pytest

from lexicon.edition import Supplement
from rules.words.rulings import RuledWords
from service.judge import Judge
from service.stores.committee.rulings import Rulings
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import club, rule


@pytest.fixture
def other(toy, tmp_path):
    return shutil.copytree(toy, tmp_path / "other")


def code(home, rules="kriskros"):
    return Judge(home).decider(rules).fingerprint


def test_rulings_count_by_what_they_come_to(toy, other):
    before = code(toy)
    for word, decision in [("nesu", "admit"), ("ťap", "admit"), ("nesu", "ban")]:
        rule(toy, "kriskros", word, decision)
    rule(other, "kriskros", "nesu", "ban")
    assert len({before, code(toy), code(other)}) == 3
    rule(other, "kriskros", "ťap", "admit")
    rule(other, "cas", "hrad", "ban")
    assert code(toy) == code(other)
    rule(other, "kriskros", "nést", "admit", scope="headword")
    assert code(toy) != code(other)


@pytest.mark.parametrize("owner", ["kriskros", "cas"])
def test_lists_count_by_their_words(toy, other, owner):
    ClosedLists(other).add("Old", owner, range(2, 4), ["pes"])
    ClosedLists(toy).add("Ours", owner, range(2, 4), ["pes", "ťap"])
    assert code(toy) != code(other)
    ClosedLists(other).add("Theirs", owner, range(2, 4), ["ŤAP", "pes"])
    assert code(toy) == code(other)


def test_a_ruleset_counts_by_its_rules_and_not_their_wording(toy):
    reworded = 'extends = "kriskros"\ntitle = "Klub"\n[[rule]]\nid = "capital"\ncs = "Ne."'
    assert code(toy, club(toy, "klub", reworded)) == code(toy)
    for change in ("decide = true", 'drop = ["modern"]', "min_tiles = 3"):
        assert code(toy, club(toy, "klub", f'extends = "kriskros"\n{change}')) != code(toy)


def test_it_matters_whose_ruling_a_firm_ban_or_a_named_word_meets(toy, other):
    rules = """extends = "kriskros"
        inherit = true
        rule = [
            { id = "no-verbs", effect = "forbid", firm = true, when = { word_class = "verb" } },
            { id = "named", effect = "forbid", words = ["les"] },
        ]"""
    names = [club(home, "klub", rules) for home in (toy, other)]
    for word, alike in ("hradem", True), ("nesu", False), ("les", False):
        rule(toy, "kriskros", word, "admit")
        rule(other, "klub", word, "admit")
        verdicts = {Judge(home).check(word, "klub").verdict for home in (toy, other)}
        assert (len(verdicts) == 1) == (code(toy, names[0]) == code(other, names[1])) == alike
        rule(toy, "klub", word, "admit")


def test_fetched_words_count_in_any_order(toy, tmp_path):
    families = [{word: Judge(toy).lexemes(word)} for word in ("hrad", "pes")]
    one, other = Supplement(tmp_path / "one.db"), Supplement(tmp_path / "other.db")
    digests = [one.digest()]
    for stamp, (first, last) in enumerate(zip(families, families[::-1], strict=True)):
        one.replace(first, stamp)
        other.replace(last, stamp + 7)
        digests += [one.digest(), other.digest()]
    assert (digests[0], len(set(digests)), digests[3]) == ("", 4, digests[4])


def test_a_proposal_reloads_nothing_and_a_ruling_only_itself(toy, monkeypatch):
    judge, rulings = Judge(toy), Rulings(toy)
    first = rule(toy, "kriskros", "hrad", "ban", scope="headword")
    rule(toy, "kriskros", "ťap", "admit", scope="headword", word_class="noun", gender="mi")
    before = judge.decider()
    rulings.propose("kriskros", "ťup", "admit", reason="why", proposer="B")
    assert judge.decider() is before
    asked, forms_of = [], RuledWords._forms_of
    monkeypatch.setattr(
        RuledWords, "_forms_of", lambda self, one: asked.append(one.word) or forms_of(self, one)
    )
    rule(toy, "kriskros", "hrady", "admit")
    rulings.revoke(first.id, reason="why", member="A")
    words = ["hrad", "hrady", "ťapy"]
    assert [each.basis for each in judge.check_many(words)] == ["open-data", "ruling", "ruling"]
    assert asked == ["hrad", "hrady"]
    assert before.check("hrad").verdict == "invalid"
    assert judge.decider().fingerprint == code(toy)
