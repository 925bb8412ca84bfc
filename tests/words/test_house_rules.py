import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from lexicon.support.resources import DATA, table
from rules.tiles import tile_set_names
from rules.words import BUILT_IN, load_ruleset
from rules.words.validation import validate

CLUB = """
extends = "kriskros"
title = "Náš klub"
drop = ["interjection"]

[[rule]]
id = "vocative"
before = "oblique-case"
effect = "allow"
when = { word_class = "noun", case = 5 }
cs = "Platí i 5. pád."

[[rule]]
id = "ours"
effect = "allow"
words = ["Blemc"]

[[rule]]
id = "no-dogs"
effect = "forbid"
words = ["pes"]
"""


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "klub.toml"
    path.write_text(CLUB, "cp1250", newline="\r\n")
    return path


def test_a_club_extends_a_ruleset(toy, slovo, club):
    words = ["pane", "mňau", "blemc", "nesu", "pes", "hradem", "afriko"]
    lines = slovo("check", *words, "--rules", club, "--json").out.splitlines()
    assert [(line["verdict"], line["rule"]) for line in map(json.loads, lines)] == [
        ("valid", "vocative"),
        ("valid", "headword"),
        ("valid", "ours"),
        ("valid", "verb"),
        ("invalid", "no-dogs"),
        ("invalid", "oblique-case"),
        ("invalid", "capital"),
    ]


def test_export_follows_the_club(toy, slovo, club):
    ours, base = (set(slovo("export", "--rules", r).out.split()) for r in (club, "kriskros"))
    assert {"pane", "mňau", "blemc"} <= ours - base
    assert base - ours == {"pes"}


def test_a_file_in_the_home_is_known_by_name_and_can_be_extended(toy, slovo, club):
    (toy / "rulesets").mkdir()
    club.rename(toy / "rulesets" / "klub.toml")
    (toy / "rulesets" / "deti.toml").write_text('extends = "klub.toml"\ndrop = ["no-dogs"]')
    assert slovo("check", "pane", "pes", "--rules", "deti").status == 0


def test_rules_lists_the_clauses(slovo, club):
    out = slovo("rules", "--rules", club).out
    assert out.index("vocative (allows)") < out.index("oblique-case (forbids)")
    assert "interjection" not in out
    assert "obsolete (zakazuje) [ČAS 4.1]" in slovo("rules", "cas", "--lang", "cs").out


RULE = 'extends = "cas"\n[[rule]]\nid = "x"\neffect = "forbid"\n'


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('extend = "cas"', "key extend: no such key"),
        ('extends = "chess"', 'key extends: "chess" is neither'),
        ('extends = "klub.toml"', "key extends: the files extend each other"),
        ('extends = "cas"\ndrop = ["nope"]', "key drop: the extended ruleset has no rule"),
        ('extends = "cas"\ndrop = ["doubtful"]', "cannot be dropped"),
        ('extends = "cas"\nmin_tiles = "3"', "key min_tiles: must be a whole number"),
        (RULE, "key rule.x: a new rule needs"),
        (RULE + "when = { case = 9 }", 'key rule.x.when.case: no such value "9"'),
        (RULE + "when = { pad = 1 }", "key rule.x.when.pad: no such key"),
        (RULE + "when = {}", "key rule.x"),
        (RULE + "words = [1]", "key rule.x.words: must be text"),
        (RULE.replace("forbid", "ban"), "key rule.x.effect"),
        ("extends = cas", "is not valid TOML: Invalid value (at line 1"),
        ("", "has no rules and extends none"),
    ],
)
def test_a_mistake_is_reported_with_its_key(slovo, club, content, said):
    club.write_text(content, "utf-8")
    result = slovo("rules", "--rules", club)
    assert (result.status, result.out) == (2, "")
    assert said in result.err


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_rulesets_pass_the_same_checks(name):
    validate(table(f"rulesets/{name}"), DATA, tile_set_names())
    assert all(rule.id not in (rule.cs, rule.en) for rule in load_ruleset(name).rules)


KEYS = st.sampled_from(
    ["id", "title", "extends", "drop", "tiles", "effect", "when", "unless", "words", "before"]
)
VALUES = st.sampled_from(
    [
        '"cas"',
        '"verb"',
        '"allow"',
        '""',
        "3",
        "true",
        "[]",
        '["verb"]',
        "[[1]]",
        "{}",
        "{ case = 1 }",
    ]
)
LINES = st.one_of(st.just("[[rule]]"), st.builds("{} = {}".format, KEYS, VALUES))


@given(lines=st.lists(LINES, max_size=6))
def test_any_file_gives_a_ruleset_or_our_error(tmp_path_factory, lines):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text("\n".join(['extends = "cas"', *lines]), "utf-8")
    with suppress(SlovoError):
        assert load_ruleset(path).rules


def test_an_empty_title_gives_way_to_the_id(tmp_path):
    (tmp_path / "klub.toml").write_text('extends = "cas"\ntitle = ""', "utf-8")
    assert load_ruleset(tmp_path / "klub.toml").title == {"cs": "klub", "en": "klub"}
