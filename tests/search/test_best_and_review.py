"""`slovo game best` and `slovo game review`."""

import json

import pytest

from service.games.games import Games


def best(slovo, *options, id=1):
    result = slovo("game", "best", id, "--json", *options)
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


def review(slovo, id=1):
    return json.loads(slovo("game", "review", id, "--json").out)


@pytest.fixture
def moves(slovo, toy):
    def make(*lines):
        for line in lines:
            result = slovo("game", "move", 1, *line.split())
            assert result.status == 0, result.err
        return result

    return make


@pytest.mark.parametrize(
    ("start", "first", "rack"),
    [
        ("scrabble", "8H les", "CHAT?_y"),
        ("kriskros", "8H les", "[ch]at?"),
        ("scrabble --cas", "H8V les", "kos?"),
    ],
)
def test_game_move_takes_each_play_and_scores_it_alike(slovo, moves, start, first, rack):
    slovo("game", "start", *start.split(), "A", "B")
    moves(first)
    plays = best(slovo, "--rack", rack, "--limit", 0)
    scores = [play["score"] for play in plays]
    assert len(plays) > 10 and scores == sorted(scores, reverse=True)
    assert best(slovo, "--rack", rack) == plays[:10]
    for play in plays[:: len(plays) // 10]:
        made = json.loads(moves(f"{play['position']} {play['word']} --json").out)
        assert made["state"]["sheet"][-1]["play"]["tiles"] == play["tiles"]
        assert made["scores"][1] == play["score"]
        moves("undo")


def test_a_play_has_its_headword_and_kept_tiles_and_follows_rulings(slovo, toy):
    slovo("game", "start", "scrabble", "A", "B")
    line = slovo("game", "best", 1, "--rack", "ženyx", "--limit", 1).out
    assert line.split()[1:] == ["ŽENY", "16", "žena;", "keeps", "X;", "provisional"]
    slovo("ruling", "admit", "xeny", "--rules", "cas", "--reason", "test")
    slovo("ruling", "ban", "ženy", "--rules", "cas", "--reason", "test")
    plays = best(slovo, "--rack", "ženyx", "--limit", 0)
    assert (plays[0]["word"], plays[0]["provisional"]) == ("XENY", False)
    assert "ŽENY" not in {play["word"] for play in plays}


@pytest.mark.parametrize(
    ("start", "rack", "cause"),
    [
        ("scrabble", "", "tiles are not known"),
        ("scrabble", "aaaaeeee", "7"),
        ("scrabble", "xx", "X"),
        ("scrabble", "a1", "a1"),
        ("scrabble --no-hints", "les", "started without hints"),
        ("scrabble-en", "les", "no words for this game"),
        ("qwixx", "les", "neither Scrabble nor Kris Kros"),
    ],
)
def test_a_refusal_names_its_cause(slovo, toy, start, rack, cause):
    slovo("game", "start", *start.split(), "A", "B")
    result = slovo("game", "best", 1, "--rack", rack)
    assert (result.status, result.out, cause in result.err) == (2, "", True)


def test_the_prompt_tells_its_commands_from_words(slovo, toy):
    slovo("game", "start", "kriskros", "A", "B")
    result = slovo("game", "play", 1, stdin="rada les\nrada 8H\nměl 2A\nměl 1 radax\nrozbor\n")
    assert (result.status, "LES " in result.out, "A A D R X" in result.out) == (0, True, True)
    assert [row.play.words[0].text for row in Games(toy).get(1).state.sheet] == ["rada", "měl"]


def test_a_real_table_is_reviewed_as_its_racks_are_added(slovo, moves, tmp_path):
    slovo("game", "start", "scrabble", "A", "B", "--no-hints")
    moves("8H les", "H8 lxy", "pass")
    early = review(slovo)
    assert "started without hints" in early["no_best_plays"]
    assert [(turn["best"], turn["wrong_words"]) for turn in early["turns"]] == [(None, [])] * 3
    moves("end", "zbytek a", "zbytek e")
    told = slovo("game", "review", 1).out
    assert "whole rack is not known: 3" in told and "LXY is" in told
    assert "lacks a tile" in slovo("game", "move", 1, "held", 1, "kosa").err
    assert "Line 9" in slovo("game", "move", 1, "held", 9, "kosa").err

    moves("held 1 nenesl?")
    found = review(slovo)
    first, second, third = found["turns"]
    assert first["missed_bonus"] == first["best"] and first["best"]["bonus"] == 50
    assert first["missed"] == first["best"]["score"] - 6 == found["players"][0]["missed"]
    assert [wrong["word"] for wrong in second["wrong_words"]] == ["lxy"]
    assert (third["rack"], third["best"]) == (None, None)
    assert found["chart"][:2] == [[0, 0], [6, 0]]
    assert found["chart"][-1] == [player["score"] for player in found["players"]]

    record = tmp_path / "game.gcg"
    record.write_text(slovo("game", "export", 1).out, "utf-8")
    assert slovo("game", "import", record).status == 0
    assert review(slovo, 2)["turns"] == found["turns"]


def test_a_rack_follows_its_move_through_a_correction(slovo, moves):
    slovo("game", "start", "scrabble", "A", "B")
    moves("8H les", "H8 lev", "held 2 evkosat", "correct 1 8H lesy")
    assert [turn["rack"] for turn in review(slovo)["turns"]] == [None, list("aekostv")]


def test_an_unfinished_english_record_is_stepped_through_with_the_reason(slovo):
    record = "#player1 a Ann\n#player2 b Bob\n>a: AEHORST 8D HORSE +24 24\n"
    slovo("game", "import", "-", "--game", "scrabble-en", stdin=record)
    result = slovo("game", "review", 1)
    assert result.status == 0
    assert "A E H O R S T" in result.out and "no words for this game" in result.out


def test_hints_once_turned_on_stay_on(slovo, moves):
    slovo("game", "start", "scrabble", "A", "B", "--no-hints")
    moves("8H lxy", "challenge", "rady")
    for line in ("valid", "undo", "undo", "correct 1 8H les", "undo", "undo", "redo"):
        moves(line)
        assert slovo("game", "best", 1, "--rack", "les").status == 0, line


@pytest.mark.parametrize("start", ["scrabble --cas", "kriskros --round 1", "scrabble-en"])
def test_hints_cannot_be_turned_on_in_a_tournament_or_without_words(slovo, toy, start):
    slovo("game", "start", *start.split(), "A", "B", "--no-hints")
    assert "only in a practice game" in slovo("game", "move", 1, "hints").err
