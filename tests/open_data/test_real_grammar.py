"""Everyday words on the full edition, a few of each kind that the sources get wrong."""

import pytest

from service.judge import Judge

pytestmark = pytest.mark.real_data


@pytest.mark.parametrize(
    ("rules", "likely", "words"),
    [
        (
            "kriskros",
            "valid",
            "vzpomněl sťal tít ženem vynechte pojet protít zaznět dodupu",
        ),
        ("kriskros", "valid", "hryzu hryze hryzou vyňal vyňat zařeknu"),
        ("kriskros", "valid", "nelze nezřídka neprávem nesmírně netřeba nehybně nehledě"),
        ("cas-plus", "valid", "kolene rizicích skalou hostmi temene tácy kecy videi leči"),
        ("cas-plus", "invalid", "rádiy sojy překladačy videy lečy páriy impresáriy"),
        ("kriskros", "invalid", "priori facto sapiens vivendi absurdum"),
        ("kriskros", "valid", "nesmírný nenávratně"),
        ("kriskros-school", "invalid", "židák teplouš negr cigoš rusáci homouš"),
        ("kriskros-school", "valid", "žid židle cigareta rákosník retardér"),
        ("kriskros", "valid", "židák teplouš"),
        ("cas", "valid", "židák teplouš negr"),
        ("kriskros", "valid", "nesen považován dělána"),
        ("kriskros", "invalid", "běhán běháno ležena hořen"),
        ("cas", "valid", "běháno spáno"),
        ("cas", "invalid", "běhán ležena"),
    ],
)
def test_what_is_recommended(real, rules, likely, words):
    verdicts = Judge(real).check_many(words.split(), rules)
    assert [each.form for each in verdicts if each.likely != likely] == []


@pytest.mark.parametrize("rules", ["kriskros", "cas", "cas-plus"])
def test_a_well_founded_headword_is_the_first_reading(real, rules):
    words = ["růže", "tiše", "plavky", "hraní", "oboje", "nemocen", "bác", "nesmírně"]
    meant = dict(zip(words, words, strict=True)) | {"vzpomněl": "vzpomenout"}
    assert {v.form: v.readings[0].lemma for v in Judge(real).check_many(meant, rules)} == meant


def test_a_word_that_a_source_has_is_no_misspelling(real):
    verdicts = Judge(real).check_many(["pojet", "tít", "ubytý", "zvést", "skout"], "cas")
    assert [each.form for each in verdicts if each.corrections] == []
