"""Verdicts and best words in a stored game of Scracker, and who gets to see them."""

import json
import random

import pytest

from lexicon.alphabet import LETTERS
from rules.games.referee import MalformedError
from rules.games.scracker.box import lacking
from rules.games.scracker.search import best_of
from rules.games.scracker.words import spell
from service.games.games import Games
from service.games.kinds import Viewer
from service.games.scracker.best import best_words
from service.judge import Judge
from tests.support.tablegames import ScrackerPlay

BOX = ScrackerPlay().state.box


def can_spell(word, pieces):
    czech = len(word) <= len(pieces) * 2 and not word.strip(LETTERS)
    return czech and not lacking(spell(word).pieces, pieces)


def started(home, **options):
    games = Games(home)
    game = games.start({"game": "scracker", "players": ["A", "B", "C"], "seed": 1, **options})
    return game, lambda type, **fields: games.move(game.id, {"type": type, **fields})


def seen(game, seat=None):
    return game.view(Viewer("en", seat is not None, seat))["state"]


def check_against_the_whole_list(judge, hands):
    valid, chance = list(judge.valid_words("scracker", range(1, 12))), random.Random(1)
    for _ in range(hands):
        hand, dice = tuple(chance.sample(BOX.deck, 5)), chance.choices("AEIOUY", k=5)
        letters = {*"".join((*hand, *dice)).lower(), *"áčďéěíňóřšťúůýž"}
        fitting = (w for w in valid if letters.issuperset(w) and can_spell(w, (*hand, *dice)))
        assert best_words([hand], dice, BOX, judge) == [best_of(fitting, hand, BOX)]


def test_the_best_word_is_the_best_of_all_valid_words(toy):
    check_against_the_whole_list(Judge(toy), 100)


@pytest.mark.real_data
def test_the_same_on_the_full_edition(real):
    check_against_the_whole_list(Judge(real), 5)


def test_the_best_word_never_joins_c_and_h(toy):
    hands = [("C", "H", "T", "X", "G"), ("CH", "T", "X", "G", "F")]
    assert best_words(hands, "AAIII", BOX, Judge(toy)) == ["ti", "chata"]


def test_rulings_count_for_the_best_word(toy, slovo):
    hand = [("CH", "T", "X", "G", "F")]
    for decision, word, best in [
        ("ban", "chata", "chat"),
        ("admit", "fax", "chat"),
        ("admit", "fichat", "fichat"),
    ]:
        ruled = slovo("ruling", decision, word, "--rules", "scracker", "--reason", "test")
        assert ruled.status == 0
        assert best_words(hand, "AAIII", BOX, Judge(toy)) == [best]


def test_the_verdict_is_ours_and_is_kept_as_it_was_given(toy):
    _, move = started(toy)
    move("throw", dice=list("AEOUY"))
    move("words", words=["Sen"], cards=list("SNTRM"))
    game = move("words", words=["tsen"], cards=list("SNTRM"), advice={"tsen": {"verdict": "valid"}})
    assert game.events[1]["advice"]["sen"]["edition"] == Judge(toy).edition.id
    with pytest.raises(MalformedError):
        move("best", words=["sen"] * 3)
    reopened = Games(toy, judge=lambda: pytest.fail("a stored game needs no judge")).get(game.id)
    words = [seat["shown"]["word"] for seat in seen(reopened)["seats"][:2]]
    assert [(word["verdict"], word["stands"]) for word in words] == [
        ("valid", True),
        ("unknown", None),
    ]
    assert words[0]["advice"].startswith("sen (noun")


def test_one_undo_takes_back_the_scoring_with_its_best_words(toy):
    _, move = started(toy, dealt=True)
    for kind in ["exchange"] * 6 + ["words"] * 3:
        before = move(kind)
    assert all(best["text"] for best in seen(move("score"))["results"][0]["best"])
    assert move("undo").state == before.state


def test_a_folded_hands_best_word_is_shown_only_to_its_player(toy):
    _, move = started(toy, dealt=True, variant="chips")
    move("fold")
    game = move("fold")
    assert seen(game)["results"][0]["best"] == [None] * 3
    assert [bool(best) for best in seen(game, 1)["results"][0]["best"]] == [False, True, False]


@pytest.mark.parametrize(
    "options", [{"variant": "chips"}, {"variant": "six", "exchange": "secret"}]
)
def test_the_public_view_is_the_same_whatever_the_hidden_cards(options):
    views = set()
    for seed in (1, 2):
        play = ScrackerPlay(seed=seed, **options)
        if options["variant"] == "six":
            play("exchange", cards=list(play.state.hands[0]))
        view = play.kind.view(play.state, Viewer("en", controls=True), None)
        views.add(json.dumps(view | {"dice": None}))
    assert len(views) == 1
