import pytest

pytestmark = pytest.mark.usefixtures("toy")


def lines(result):
    assert result.status == 0, result.err
    return dict(line.split("\t") for line in result.out.splitlines())


def test_a_form_a_line_with_the_rulesets_that_admit_it(slovo):
    forms = lines(slovo("inflect", "hrad"))
    assert next(iter(forms)) == "hrad"
    assert forms["hradem"] == "instrumental singular | playable: cas-plus, scracker"
    assert forms["hrady"].endswith("playable: kriskros, cas, cas-plus, scracker")


def test_one_ruleset_in_czech(slovo):
    forms = lines(slovo("inflect", "HRAD", "--rules", "kriskros", "--lang", "cs"))
    assert forms["hradem"] == "7. pád j. č. | neplatí"


def test_a_verb_by_its_old_infinitive_without_its_clippings(slovo):
    result = slovo("inflect", "nésti", "--rules", "cas")
    assert {"nést", "nesem", "ponesu", "nenesla"} <= lines(result).keys()
    assert "nesls" not in lines(result)
    assert "No source" not in result.err


def test_derived_words_are_named_and_shown_on_request(slovo):
    plain = slovo("inflect", "dělat")
    assert "\ndělání\tverbal noun | playable: kriskros" in plain.out
    assert "děláním" not in plain.out
    assert "\nděláním\t" in slovo("inflect", "dělat", "--derived").out


def test_a_form_leads_to_its_headword(slovo):
    result = slovo("inflect", "hradem")
    assert "a form of hrad" in result.err
    assert "hrady" in lines(result)


def test_a_headword_that_no_source_has(slovo):
    result = slovo("inflect", "blemcák", "--pos", "noun", "--gender", "ma")
    assert "No source" in result.err
    assert "is a guess" not in result.err
    assert "would be playable: kriskros" in lines(result)["blemcáci"]


def test_a_guessed_class_is_said_to_be_one(slovo):
    result = slovo("inflect", "blemcovat se")
    assert "is a guess" in result.err
    assert "blemcuju" in lines(result)


def test_a_ruling_counts(slovo):
    slovo("ruling", "ban", "hrady", "--rules", "kriskros", "--reason", "test", "--by", "A")
    assert "kriskros" not in lines(slovo("inflect", "hrad"))["hrady"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hrad", "--pos", "castle"], "noun, adjective"),
        (["hrad", "--gender", "m"], "ma, mi, f, n"),
        (["nést", "--pos", "verb", "--gender", "f"], "nouns only"),
        (["big beat"], "letters only"),
        (["a\x1b[2J"], "a\\x1b[2J"),
        ([""], "letters only"),
        (["a" * 61], "at most 60"),
    ],
)
def test_a_mistake_is_named(slovo, arguments, cause):
    result = slovo("inflect", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
