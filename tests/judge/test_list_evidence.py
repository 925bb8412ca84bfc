"""A closed list is evidence beyond its lengths, wherever a verdict is used."""

import json

import pytest

from rules.words import BUILT_IN, list_study, load_ruleset
from rules.words.loading import deciding
from rules.words.valid_words import valid_words
from service.build import build
from service.committee.season.comparing import Since
from service.committee.season.exporting import lists_used
from service.games.automata import automaton
from service.judge import Judge, studies
from service.judge.wording import WordedVerdict
from service.stores.sources.editions import Editions
from service.stores.sources.lists import ClosedLists
from tests.support.clubs import club, rule
from tests.support.dictionary_pages import ssjc_page
from tests.support.lists import FORMS, LISTED, import_blex
from tests.support.manifests import write_toy_manifest
from tests.support.pages import InProcess


@pytest.fixture
def judge(toy):
    import_blex(toy)
    return Judge(toy)


def said(judge, word, rules="cas"):
    verdict = judge.check(word, rules)
    return verdict.verdict, verdict.likely, verdict.evidence


def grounds(judge, word, rules="cas", language="en"):
    return WordedVerdict(judge.check(word, rules), language).grounds


@pytest.mark.slow
def test_a_doubtful_headword_that_the_list_holds_brings_its_longer_forms(home, tmp_path):
    (sources := tmp_path / "sources").mkdir()
    build(home, lambda message: None, manifest=write_toy_manifest(sources, every_source=True))
    judge = Judge(home)
    assert said(judge, "blogy")[2] != "list-holds"
    ClosedLists(home).add("Blex", "cas", range(2, 5), ["blog"])
    assert said(judge, "blogy") == ("unknown", "valid", "list-holds")
    assert grounds(judge, "blogy").endswith("The list Blex has blog.")
    assert judge.check("blogy", deciding(load_ruleset("cas"))).provisional
    assert [said(judge, "blogem", name)[1] for name in ("cas", "cas-plus")] == ["invalid", "valid"]
    assert said(judge, "blogy", "kriskros") == ("unknown", "invalid", "modern")


@pytest.mark.real_data
def test_blex_speaks_for_longer_words(real):
    ClosedLists(real).add("Blex", "cas", range(5, 6), ["ampér", "natká", "hébin"])
    for word in ("ampéry", "natkala", "hébina"):
        assert said(Judge(real), word)[:2] == ("unknown", "valid"), word
    assert said(Judge(real), "ampéry", "kriskros") == ("unknown", "valid", "list-holds")


def test_forbidden_forms_stay_forbidden(judge):
    assert said(judge, "hradem")[0] == said(judge, "nosem")[0] == "invalid"
    assert said(judge, "župou")[1] == "invalid"


def test_a_headword_that_the_list_lacks_loses_its_longer_forms(judge):
    assert said(judge, "nosem", "cas-plus") == ("unknown", "invalid", "list-lacks")
    assert grounds(judge, "nosem", "cas-plus", "cs").endswith("V seznamu Blex chybí: nos, nosy.")
    assert said(judge, "nemalý") == ("unknown", "invalid", "list-lacks")


def test_the_list_says_nothing_of_a_headword_with_no_short_form_or_only_some(judge):
    assert said(judge, "kupovat") == ("valid", "valid", "attested")
    assert said(judge, "lesem", "cas-plus") == ("valid", "valid", "attested")  # les, but no lesy


def test_a_dictionary_outranks_the_lists_silence(toy, judge, slovo):
    saved = toy.parent / "ssjc.html"
    saved.write_text(ssjc_page("<nos,> -u {m.} /část obličeje/"), "utf-8")
    assert slovo("import", "pages", saved).status == 0
    assert said(judge, "nosem", "cas-plus") == ("valid", "valid", "dictionary")


def test_words_that_fit_one_paradigm_give_a_headword_shown_as_inferred(judge, slovo):
    assert said(judge, "župou", "cas-plus") == ("unknown", "valid", "list-implies")
    shown = slovo("check", "župou", "--rules", "cas-plus").out
    assert "The list Blex has župa, župy." in shown
    assert "župa (noun, feminine; inferred from the list)" in shown
    assert [reading.lemma for reading in judge.check("župy", "cas").readings][:1] == ["župa"]


@pytest.mark.parametrize("typed", ["župa", "župou"])
def test_inflect_shows_an_inferred_headword(judge, slovo, typed):
    shown = slovo("inflect", typed, "--rules", "cas")
    assert "župa (noun, feminine; inferred from the list)" in shown.err
    assert "župa\tnominative singular (doubtful) | playable: cas" in shown.out


def test_the_judge_page_leads_to_the_forms_of_an_inferred_headword(judge, toy):
    with InProcess(toy) as site:
        page = site.client().page("/", word="župou", rules="cas-plus")
        path = page.xpath("//a[starts-with(@href, '/headword')]/@href")[0]
        assert "župami" in site.client().get(path).text


def test_a_lone_word_gives_a_headword_if_its_ending_tells_the_paradigm(judge):
    assert not judge.check("blem", "cas").readings
    assert said(judge, "blemy") == ("unknown", "invalid", "no-source")
    assert said(judge, "agova") == ("unknown", "valid", "list-implies")
    assert said(judge, "agova", "kriskros")[1] == "invalid"  # there a possessive needs SSJČ


def lemmas(home, word):
    return {reading.lemma for reading in Judge(home).check(word, "cas").readings}


def test_a_prefix_before_a_form_of_a_known_verb_gives_a_verb(toy):
    ClosedLists(toy).add("Blex", "cas", range(2, 5), ["vnes"])
    assert lemmas(toy, "vnes") == {"vnést"}
    for word in ("vnesla", "vneseme", "nevnesl"):
        assert said(Judge(toy), word) == ("unknown", "valid", "list-implies"), word


def test_no_prefixed_verb_is_made_if_the_list_lacks_its_other_forms(toy):
    ClosedLists(toy).add("Blex", "cas", range(2, 6), ["vnes"])
    assert said(Judge(toy), "vnesla")[1] == "invalid"


@pytest.mark.real_data
def test_a_lone_word_is_a_noun_only_if_it_looks_like_nothing_else(real):
    others = ["nežon", "odžon", "žlpoť", "žlpil", "žlomu"]
    ClosedLists(real).add("Blex", "cas", range(5, 6), ["žlpon", "žlpař", *others])
    for word in ("žlpony", "žlpaři"):
        assert said(Judge(real), word) == ("unknown", "valid", "list-implies"), word
    assert not any(lemmas(real, word) for word in others)


@pytest.mark.real_data
def test_most_forms_speak_for_a_headword_unless_it_is_itself_missing(real):
    most = ["žlpit", "žlpil", "žlpím", "žlpíš", "žlpí"]
    headless = ["žrpil", "žrpím", "žrpíš", "žrpí", "žrpi"]
    ClosedLists(real).add("Blex", "cas", range(4, 6), most + headless)
    assert said(Judge(real), "žlpila") == ("unknown", "valid", "list-implies")
    assert "žlpi," not in grounds(Judge(real), "žlpila")
    assert said(Judge(real), "žrpila")[1] == "invalid"


@pytest.mark.real_data
def test_one_missing_form_does_not_disown_a_headword_that_all_sources_have(real):
    ClosedLists(real).add("Blex", "cas", range(4, 5), ["hrad"])
    assert said(Judge(real), "mluvila")[0] == "valid"  # it lacks only mluv
    assert said(Judge(real), "mosty")[2] == "list-lacks"


def test_findings_of_an_earlier_way_of_studying_are_stale(judge, monkeypatch):
    def key():
        return Judge(judge.home).decider("cas").list_evidence.studies[0].key

    before = key()
    monkeypatch.setattr(studies, "_STUDY_VERSION", 0)
    assert key() != before


def test_a_file_of_words_cites_what_a_single_check_does(judge, slovo):
    options = "--rules", "cas-plus", "--json"
    lines = slovo("check", *options, "--file", "-", stdin="\n".join(FORMS)).out.splitlines()
    cited = [json.loads(line)["grounds"] for line in lines]
    assert cited == [grounds(judge, word, "cas-plus") for word in FORMS]


def test_many_words_get_the_verdicts_of_few(judge):
    decider = judge.decider("cas-plus")
    many = [verdict.outcome for verdict in decider.decide(FORMS * 100)]
    assert many == [decider.decide([word])[0].outcome for word in FORMS] * 100


def test_a_word_of_klasik_is_valid_under_plus_unless_plus_says_otherwise(toy, judge):
    verdict = judge.check("blem", "cas-plus")
    assert (verdict.verdict, verdict.basis, verdict.provisional) == ("valid", "closed-list", False)
    assert said(judge, "psa", "cas-plus") == ("valid", "valid", "attested")
    assert [each.name for each in lists_used(toy, load_ruleset("cas-plus"))] == ["Blex"] * 3
    rule(toy, "cas-plus", "blem", "ban")
    assert judge.check("blem", "cas-plus").verdict == "invalid"
    ClosedLists(toy).add("Plus", "cas-plus", range(3, 4), ["psa"])
    assert judge.check("pes", "cas-plus").verdict == "invalid"
    assert judge.check("župa", "cas-plus").verdict == "valid"


def test_a_club_follows_only_if_it_inherits(toy, judge):
    club(toy, "dědic", 'extends = "cas-plus"\ninherit = true')
    club(toy, "cizí", 'extends = "cas-plus"\ninherit = false')
    for word in ("blem", "župou"):
        assert [said(judge, word, name)[1] for name in ("dědic", "cizí")] == ["valid", "invalid"]


def test_under_another_game_it_moves_only_recommendations(judge):
    assert [said(judge, "kosti", name)[1] for name in ("kriskros", "cas")] == ["valid", "invalid"]


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("decide", [False, True])
def test_the_valid_words_are_those_that_a_check_finds_valid(judge, name, decide):
    ruleset = load_ruleset(name)
    decider = judge.decider(deciding(ruleset) if decide else ruleset)
    forms = {form for (form,) in judge.edition.query("SELECT form FROM forms")}
    forms.update(LISTED, FORMS, decider.list_evidence.marks)
    valid = {each.form for each in decider.decide(sorted(forms)) if each.verdict == "valid"}
    assert sorted(valid_words(decider)) == sorted(valid)
    assert set(valid_words(decider, range(5, 6))) == {word for word in valid if len(word) == 5}


def test_the_finder_and_the_games_follow_and_removing_the_list_takes_it_back(toy, slovo):
    judge, rules = Judge(toy), deciding(load_ruleset("cas-plus"))
    words = ("župou", "nosem", "blem")

    def state():
        options = "--rules", "cas-plus", "--decide"
        found = [slovo("find", word, *options).out.split() == [word] for word in words]
        playable = automaton(judge, judge.decider(rules), 7, ch_is_one=False)
        assert [*map(playable.holds, words)] == found
        return found, judge.decider(rules).fingerprint, list(judge.valid_words(rules))

    before = state()
    closed = import_blex(toy)
    found, fingerprint, _ = state()
    assert (before[0], found) == ([False, True, False], [True, False, True])
    assert fingerprint != before[1]
    assert slovo("lists", "--remove", closed.id).status == 0
    assert state() == before
    assert not list((toy / "cache").glob("*.findings"))


def test_a_seasons_changes_have_the_longer_words(judge):
    changes = Since(judge, "cas-plus", "2000-01-01").changes()
    assert {"nosem", "blem"} <= {change.after.form for change in changes}


def test_it_is_worked_out_once_and_again_if_its_file_is_missing_or_damaged(toy, judge, monkeypatch):
    calls, study = [], list_study.study_list
    monkeypatch.setattr(list_study, "study_list", lambda *args: calls.append(1) or study(*args))

    def studies_for_a_check():
        calls.clear()
        assert said(Judge(toy), "agova")[1] == said(Judge(toy), "župou", "cas-plus")[1] == "valid"
        return len(calls)

    assert [studies_for_a_check(), studies_for_a_check()] == [1, 0]
    [path] = (toy / "cache").glob("*.findings")
    assert path.name.startswith(Editions(toy).current_id())  # so a new edition has its own
    path.write_bytes(path.read_bytes()[:-100])
    assert [studies_for_a_check(), studies_for_a_check()] == [1, 0]


def test_a_clubs_changed_rules_make_its_findings_stale(toy):
    club(toy, "klub", 'extends = "cas"\ninherit = false')
    ClosedLists(toy).add("Náš", "klub", range(2, 5), ["les", "lesy"])
    assert said(Judge(toy), "hrady", "klub")[2] == "list-lacks"
    assert said(Judge(toy), "růžemi", "klub")[0] == "invalid"
    club(toy, "klub", 'extends = "cas-plus"\ninherit = false')
    assert grounds(Judge(toy), "růžemi", "klub").endswith("lacks růže, růži, růží.")
