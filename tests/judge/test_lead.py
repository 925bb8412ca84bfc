"""A verdict leads with the one reason that decides."""

import pytest

from service.judge import Judge
from service.judge.wording import WordedVerdict


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("word", "rules", "lead"),
    [
        ("ahoj", "kriskros", "Citoslovce neplatí."),
        ("ahoj", "cas", "Citoslovce neplatí."),
        ("kocka", "kriskros", "Asi nesedí háčky nebo čárky. Známe: kočka."),
        ("kocka", "kriskros-school", "Asi nesedí háčky nebo čárky. Známe: kočka."),
        ("praha", "kriskros", "Slova psaná s velkým písmenem neplatí."),
    ],
)
def test_the_first_line_decides(real, slovo, word, rules, lead):
    lines = slovo("check", word, "--rules", rules, "--lang", "cs").out.splitlines()
    assert lines[1].strip().startswith(lead)


@pytest.mark.real_data
def test_a_school_is_offered_no_rude_spelling(real):
    assert Judge(real).check("curak").spellings
    assert not Judge(real).check("curak", "kriskros-school").spellings


@pytest.mark.real_data
def test_the_share_is_told_only_of_words_that_the_list_decides(real, slovo):
    assert "% are on the ČAS list" in slovo("check", "ahoj", "--rules", "cas").out
    assert "ČAS" not in slovo("check", "ahoj").out
    long_words = Judge(real).edition.query("SELECT form FROM forms WHERE length = 8 LIMIT 3000")
    verdicts = list(Judge(real).check_many([form for (form,) in long_words], "cas"))
    unsure = [WordedVerdict(verdict, "en") for verdict in verdicts if verdict.unsure]
    assert unsure
    assert not [worded for worded in unsure if "%" in " ".join(worded.lines)]


def test_a_page_folds_the_look_up_of_a_string_that_is_no_word(toy):
    def needs(word):
        return WordedVerdict(Judge(toy).check(word), "en").needs_dictionary

    assert (needs("žblabuň"), needs("zena"), needs("nezelený")) == (False, False, True)
