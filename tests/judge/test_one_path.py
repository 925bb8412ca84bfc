"""Every command gives one verdict, and no cache outlives what it was made from."""

import json
from itertools import product

import pytest

from lexicon.entries import Entry, GivenForm
from lexicon.features import STRENGTHS, Features
from lexicon.lexemes import Analysis, Tag, Traits
from lexicon.support.digests import digest_of
from lexicon.support.resources import table
from rules import tiles
from rules.words import BUILT_IN, STORED, fingerprint, load_ruleset, loading
from rules.words.fingerprint import LOGIC_VERSION
from rules.words.valid_words import valid_words
from scrapers.pages import Listing
from service.judge import Judge
from service.judge.as_json import as_dict
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists


@pytest.fixture
def reload_data():
    def forget():
        tiles._built_in.cache_clear()
        loading._built_in.cache_clear()

    yield forget
    forget()


@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_word_is_provisional_alike_in_every_output(toy, slovo, rules):
    words = ["oóó", "matčin", "nesu", "hradem", "xyzzy", "a"]
    lines = slovo("check", "--rules", rules, "--file", "-", stdin="\n".join(words)).out.splitlines()
    for word, line in zip(words, lines, strict=True):
        answer = json.loads(slovo("check", word, "--rules", rules, "--json").out)
        head = slovo("check", word, "--rules", rules).out.splitlines()[0]
        marked = answer["provisional"] and answer["verdict"] != "unknown"
        assert ("provisional" in line, "provisional" in head) == (marked, marked)
    assert rules != "cas" or "dictionary, provisional" in lines[0]


def test_export_and_find_follow_a_changed_tile_set(reload_data, toy, slovo, monkeypatch):
    def found():
        exported = slovo("export").out.split()
        return slovo("check", "žena").status, "žena" in exported, slovo("find", "žena").out

    assert found() == (0, True, "žena\n")
    monkeypatch.delitem(table("tiles/kriskros")["tiles"], "ž")
    reload_data()
    assert found() == (1, False, "")


@pytest.mark.parametrize("rules", STORED)
def test_another_version_of_the_logic_works_the_words_out_again(
    reload_data, toy, monkeypatch, rules
):
    stored = Judge(toy).decider(rules)
    monkeypatch.setattr(fingerprint, "LOGIC_VERSION", LOGIC_VERSION + 1)
    reload_data()
    fresh = Judge(toy).decider(rules)
    built = Judge(toy).edition.has_verdicts
    assert [built(rules, each.ruleset.fingerprint) for each in (stored, fresh)] == [True, False]
    assert list(valid_words(fresh)) == list(valid_words(stored))


def test_a_change_of_any_verdict_raises_the_version_of_the_logic(toy):
    ClosedLists(toy).add("Blex", "cas", range(2, 4), ["ťap", "psa", "pes"])
    for rules, word, decision, scope in [
        ("kriskros", "hnát", "ban", "headword"),
        ("kriskros", "hradem", "admit", "form"),
        ("cas", "psa", "ban", "form"),
    ]:
        Rulings(toy).add(draft(rules, word, decision, reason="-", member="A", scope=scope))
    judge = Judge(toy)
    words = sorted(form for (form,) in judge.edition.query("SELECT form FROM forms"))
    words += ["ťap", "ťup", "hradi", "ěl", "blemcat", "a-b", "a", "pengő"]
    said = []
    for name, decide in product(sorted(BUILT_IN), (False, True)):
        own = {"id": name, "decide": decide}
        decider = judge.decider(loading.extended(judge.ruleset(name), own))
        said += [
            (*v.outcome[1:], v.evidence, v.provisional, v.lemma) for v in decider.decide(words)
        ]
        said.append(list(valid_words(decider)))
    assert (LOGIC_VERSION, digest_of(said)[:8]) == (4, "5c8b6f55"), (
        "put both here; unless only the toy edition or a ruleset changed, raise LOGIC_VERSION first"
    )


def test_a_change_of_the_logic_raises_its_version(tmp_path):
    effects = {"noun": "allow", "verb": "forbid", "adverb": "undecided", "affix": "needs-listing"}
    (tmp_path / "all.toml").write_text(
        'dictionaries = ["ssjc"]\nrulebook = "cas-rulebook"\nabsence_decides = true\n'
        + "".join(
            f'[[rule]]\nid = "{name}"\neffect = "{effect}"\nwhen.word_class = "{name}"\n'
            for name, effect in effects.items()
        )
    )
    ruleset = load_ruleset(tmp_path / "all.toml")
    marks = [frozenset(), frozenset({"ssjc"})]
    sources = ["majka", "ssjc", "cas-rulebook"]
    outcomes = [
        ruleset.judge(
            Analysis(Traits((source,), strength, "", marks[0], *own), Tag(Features(name)))
        )
        for name, source, strength, *own in product(effects, sources, STRENGTHS, *[marks] * 3)
    ]
    ranks = sorted({outcome.rank for outcome in outcomes})
    ordered = [(ranks.index(outcome.rank), *outcome[1:]) for outcome in outcomes]
    digest = digest_of(ordered)[:8]
    assert (LOGIC_VERSION, digest) == (4, "5f539c79"), "raise LOGIC_VERSION, then put both here"


@pytest.mark.parametrize(
    ("record", "stored"),
    [
        (Features, "word_class gender number case person degree verb_form negated clipping"),
        (Tag, "features strength labels"),
        (Traits, "sources strength derivation labels replaced_by absent_from unlisted_in"),
        (GivenForm, "spelling features labels alternative"),
        (Listing, "entry partial animacy_guessed"),
        (
            Entry,
            "headword word_class source gender aspect plural_only indeclinable labels senses"
            " hints forms parent origin",
        ),
    ],
)
def test_fields_that_are_stored_by_position_keep_their_places(record, stored):
    released = stored.split()
    assert list(record._fields[: len(released)]) == released
    assert set(record._fields[len(released) :]) <= set(record._field_defaults)


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.slow
def test_a_long_file_gets_the_very_objects_of_the_api(toy, slovo, rules):
    lists = ClosedLists(toy)
    lists.add("Blex", "cas", range(2, 4), ["ťap", "psa", "pes"], glosses={"psa": "míra"})
    Rulings(toy).add(draft("kriskros", "hnát", "ban", reason="-", member="A", scope="headword"))
    judge = Judge(toy)
    words = [form.title() for (form,) in judge.edition.query("SELECT form FROM forms")]
    words += ["ťap", "ťup", "zelenej", "ěl", "blemcat", "a-b", 'x"', "pengő"]
    lines = slovo("check", "--json", "--rules", rules, "--file", "-", stdin="\n".join(words)).out
    asked = [json.loads(line)["word"] for line in lines.splitlines()]
    expected = [as_dict(verdict, "en") for verdict in judge.check_many(asked, rules)]
    assert lines.splitlines() == [json.dumps(each, ensure_ascii=False) for each in expected]
    assert len(asked) == len(words)
