import shutil

import pytest

from service.stores.committee.rulings import Rulings


def admit(slovo, *arguments, **options):
    return slovo("ruling", "admit", "--reason", "new words", *arguments, **options)


def test_many_words_are_previewed_stored_and_revoked_together(slovo, home, verdicts):
    slovo("ruling", "admit", "mem", "--reason", "on its own")
    words = ["blog,", "HRADEM", "nesu", "blog"]
    assert "Becomes valid (2): blog, hradem" in admit(slovo, *words, "--dry-run").out
    assert len(Rulings(home).history()) == 1
    assert "Rulings 2–4: 3 forms are admitted" in admit(slovo, *words).out
    assert verdicts("blog", "hradem") == [("valid", "ruling")] * 2
    assert "3 rulings are revoked" in slovo("ruling", "revoke", 3, "--together").out
    assert [one.word for one in Rulings(home).in_force("kriskros")] == ["mem"]


def test_a_refused_word_stops_all_unless_it_is_skipped(toy, slovo):
    refused = admit(slovo, "blog", "web", "dobrý den")
    assert (refused.status, Rulings(toy).history()) == (2, [])
    assert all(cause in refused.err for cause in ("web cannot be laid", '"dobrý den" is not one'))
    assert admit(slovo, "blog", "web", "--skip-refused").status == 0
    assert [one.word for one in Rulings(toy).history()] == ["blog"]


def test_headwords_get_their_forms_and_answer_proposals(slovo, home, verdicts):
    Rulings(home).propose("kriskros", "vlogy")
    Rulings(home).propose("kriskros", "vlogem")
    admit(slovo, "blog", "vlog", "--headword", "--pos", "noun", "--gender", "mi")
    assert [answer for answer, _ in verdicts("blogy", "vlogem")] == ["valid", "invalid"]
    assert [one.ruling for one in Rulings(home).queue(settled_too=True)] == [2, None]


@pytest.mark.parametrize(
    "content",
    [
        "ťup\nžbluňk\n".encode(),
        "Slovo\nťup\nžbluňk\n".encode(),
        "Nová slova 2026\n\nHESLO\nŤUP\nŽBLUŇK\n".encode(),
        "Nová slova 2026\r\n\r\nťup\r\nžbluňk\r\n".encode("utf-16"),
        "slovo;význam\r\nŤUP;malá míra\r\nŽBLUŇK;pád do vody\r\n".encode("cp1250"),
    ],
)
def test_a_file_gives_its_words_and_no_gloss(toy, slovo, content):
    assert admit(slovo, "--file", "-", stdin=content).status == 0
    assert [one.word for one in Rulings(toy).history()] == ["ťup", "žbluňk"]


@pytest.mark.parametrize("content", ["slovo\n", "Slovo;Význam\nslovo;jednotka řeči\n"])
def test_the_word_slovo_can_still_be_ruled_on(toy, slovo, content):
    assert admit(slovo, "--file", "-", stdin=content).status == 0
    assert [one.word for one in Rulings(toy).history()] == ["slovo"]


def test_a_table_of_decisions_is_not_taken_for_a_list_of_words(toy, slovo):
    result = admit(slovo, "--file", "-", stdin="Slovo;Rozhodnutí;Důvod\nblog;zakázat;nové\n")
    assert (result.status, "ruling import" in result.err) == (2, True)


def test_too_many_words_or_none_are_refused(toy, slovo):
    words = [a + b + c for a in "abcdefghijk" for b in "abcdefghij" for c in "abcdefghij"]
    assert "At most 1000 headwords" in admit(slovo, "--headword", *words).err
    assert admit(slovo).status == 2


def test_they_stay_together_in_another_club(toy, slovo, tmp_path, monkeypatch):
    admit(slovo, "blog", "vlog")
    slovo("ruling", "export", tmp_path / "ours.csv")
    shutil.copytree(toy / "editions", tmp_path / "club" / "editions")
    monkeypatch.setenv("SLOVO_HOME", str(tmp_path / "club"))
    slovo("ruling", "import", tmp_path / "ours.csv")
    assert "2 rulings are revoked" in slovo("ruling", "revoke", 1, "--together").out
