"""The review's chances, and hints among common words."""

import json

import pytest

from rules.games.board.racks import read_rack
from rules.games.search.chances import Choice
from rules.games.search.generator import Plays, nothing
from rules.games.search.leaves import learnt_weights, leave_value
from rules.words import is_common
from service.games.board.hints import best_plays
from service.games.board.review import game_review
from service.games.board.words import words_of
from service.games.kinds import Viewer
from service.judge import Judge
from tests.support.board import Match

HOST = Viewer("en", controls=True)


@pytest.fixture
def game(slovo, toy):
    """A and B exchange in turn, from these racks."""

    def start(*racks):
        slovo("game", "start", "kriskros", "A", "B", "--hints")
        for line, rack in enumerate(racks, 1):
            for move in (["exchange", "1"], ["held", line, rack]):
                result = slovo("game", "move", 1, *move)
                assert result.status == 0, result.err

    return start


def test_a_player_gets_three_different_words_with_most_gain_first(slovo, game, tmp_path):
    glosses = tmp_path / "glosses.csv"
    glosses.write_text("word,gloss\nchata,domek na víkend\n", "utf-8")
    assert slovo("import", "glosses", glosses).status == 0
    racks = ["chaty", "chaty", "ženy", "hrady", "kosa"]
    game(*(each for rack in racks for each in (rack, "ů")))
    first, second = json.loads(slovo("game", "review", 1, "--json").out)["players"]
    chances = first["chances"]
    assert len({chance["word"] for chance in chances}) == len(chances) == 3
    assert [c["gain"] for c in chances] == sorted((c["gain"] for c in chances), reverse=True)
    [chaty] = [chance for chance in chances if chance["headword"] == "chata"]
    assert chaty["meaning"].startswith("chata (noun, feminine): nominative")
    assert chaty["gloss"] == "domek na víkend"
    assert second["chances"] == []
    printed = slovo("game", "review", 1).out
    assert printed.startswith("A: the biggest chances") and "domek na víkend" in printed


def test_the_kept_tiles_count_as_they_do_for_the_expert(toy):
    match = Match("scrabble")
    match.play("8H LEs")  # a blank for a point or two
    settings, [row] = match.state.settings, match.state.sheet
    rack = read_rack(settings, "les?úůň")
    plays = Plays(settings, {}, rack, words_of(settings, Judge(toy)).valid)
    chance = Choice(settings, {}, plays, row, row.play).chance(nothing)
    weights = learnt_weights("scrabble")
    made = row.play.score + leave_value(tuple("súůň"), weights)
    most = max(each.play.score + leave_value(each.kept, weights) for each in plays)
    assert "?" in chance.better.kept
    assert chance.gain == pytest.approx(most - made, abs=0.01)
    assert Choice(settings, {}, plays, row, chance.better.play).chance(nothing) is None


@pytest.mark.real_data
def test_chances_and_hints_keep_to_common_words_unless_asked(real):
    judge, match = Judge(real), Match("kriskros")

    def all_common(plays):
        words = [word["word"] for play in plays for word in play["words"]]
        return all(map(is_common, judge.decider("kriskros").decide(words)))

    for common in (True, False):
        hints = best_plays(match.state, HOST, "ažůrype", None, 5, distinct=True, common=common)
        assert all_common(hints(judge)) == common
    player = game_review(match.add("pass", rack=list("ažůrype")), HOST)(judge)["players"][0]
    assert player["chances"] and all_common(player["chances"])
    assert not all_common(player["all_chances"])
