"""`slovo study`."""


def test_a_search_becomes_a_deck_and_its_progress_is_kept(toy, slovo):
    quiz = slovo("study", "--pattern", "muž", "--name", "Eva", stdin="muz\nMUŽ\n")
    assert (quiz.status, "mind the accents" in quiz.err) == (0, True)
    assert all(
        part in quiz.out for part in ("Right!", "muž (noun", "1 of 1", "Come back in 2 days")
    )
    shown = slovo("study", "--progress", "--name", "Eva").out.splitlines()
    assert shown[1].split()[-3:] == ["1", "0", "0"]
    assert slovo("study", "--progress", "--name", "Petr").status == 2


def test_with_no_deck_it_starts_on_the_two_letter_words_and_then_goes_on(toy, slovo):
    first = slovo("study", "--name", "Eva", "--cards", 2, stdin="yes\nne\nyes\n").out
    assert "Two-letter words" in first and "of 2." in first
    assert slovo("study", "--name", "Eva", stdin="").out.startswith("1: Two-letter")


def test_hooks_are_asked_side_by_side(toy, slovo):
    quiz = slovo("study", "--pattern", "osa", "--kind", "hooks", "--name", "Eva", stdin="k\n\n")
    assert "KOSA: found" in quiz.out


def test_deleting_asks_first(toy, slovo, study, eva):
    slovo("study", "two", "--name", "Eva")
    assert slovo("study", "--delete", "--name", "Eva").status == 2
    assert slovo("study", "--length", 2, "--delete", "--name", "Eva", "--yes").status == 2
    assert slovo("study", "1", "--delete", "--name", "Eva", "--yes").status == 0
    assert "--progress" in slovo("study", "1", "--name", "Eva").err
    assert slovo("study", "--delete", "--name", "Eva", stdin="y\n").status == 0
    assert slovo("study", "--progress", "--name", "Eva").status == 2
    assert study.learner_with("secret") == eva


def test_the_host_deletes_idle_learners_without_seeing_them(slovo, study, clock, eva):
    clock.now = 1_000
    study.add_learner("Petr", "old")
    deleted = slovo("study", "--delete-idle", 3650, "--yes").out
    assert "1 learner" in deleted and "Petr" not in deleted
    assert (study.learner_with("old"), study.learner_with("secret")) == (None, eva)
