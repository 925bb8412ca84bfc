"""The dice and the track that users can replace."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from rules.games.qwixx.track import parse_track
from rules.games.scracker.box import parse_dice

TRACK = "".join(f"green {12 - place} {2 * place}\n" for place in range(1, 8))
DIE = "A1 E1 I2 O1 U3 Y4\n"


def keep(home, name, content, encoding="utf-8"):
    (home / "components").mkdir(parents=True, exist_ok=True)
    (home / "components" / name).write_bytes(content.encode(encoding))


@pytest.mark.parametrize(
    "start", [("scracker", "A", "B"), ("qwixx", "A", "B", "--board", "a")], ids=lambda s: s[0]
)
def test_a_stand_in_is_labelled_wherever_scores_are_shown(slovo, start):
    assert "Stand-in" in slovo("game", "start", *start).out
    assert "stand-in" in slovo("game", "list").out
    assert "stand-in" in slovo("game", "move", 1, "end").out
    assert '"stand_in": true' in slovo("game", "show", 1, "--json").out


def test_the_original_qwixx_has_no_stand_in(slovo):
    assert "tand-in" not in slovo("game", "start", "qwixx", "A", "B").out


def test_own_dice_score_and_a_game_keeps_those_it_began_with(slovo, toy):
    keep(toy, "scracker-dice.txt", DIE)
    assert "tand-in" not in slovo("game", "start", "scracker", "A", "B").out
    keep(toy, "scracker-dice.txt", DIE.replace("U3", "U9"))
    slovo("game", "move", 1, "throw", "aeouy")
    assert "1 + 3 - 1 - 1 - 1 - 1 = 0" in slovo("game", "move", 1, "word tu / t n n n n").out


def test_each_side_of_the_board_has_its_own_file(slovo, home):
    saved = "Moje deska\r\nbarva;číslo;bonus\r\n" + TRACK.replace("green", "Žlutá").replace(
        " ", ";"
    )
    keep(home, "qwixx-track-b.csv", saved, "cp1250")
    assert "Stand-in" in slovo("game", "start", "qwixx", "A", "B", "--board", "a").out
    assert "tand-in" not in slovo("game", "start", "qwixx", "A", "B", "--board", "b").out
    played = slovo("game", "play", 2, stdin="111111\nn\nn\nmove 2\n").out
    assert "move 2: yellow 10, bonus 4" in played
    assert "A 5, B 0\n" in played


def test_a_bad_file_stops_the_start_and_names_its_line(slovo, home):
    keep(home, "scracker-dice.txt", "# mine\n" + DIE.replace("Y4", "Y"))
    result = slovo("game", "start", "scracker", "A", "B")
    assert result.status == 2
    assert "scracker-dice.txt, line 2" in result.err


def test_five_dice_may_differ():
    dice = parse_dice(DIE * 4 + "a;1;a;1;e;1;e;1;o;1;o;1\n", "dice")
    assert ["".join(vowel for vowel, _ in die) for die in dice] == ["AEIOUY"] * 4 + ["AAEEOO"]


@pytest.mark.parametrize(
    ("parse", "content", "key"),
    [
        (parse_dice, "", "scracker.dice_lines"),
        (parse_dice, DIE * 2, "scracker.dice_lines"),
        (parse_dice, DIE.replace("Y", "B"), "scracker.bad_die"),
        (parse_dice, DIE.replace("Y4", "Y4,5"), "scracker.bad_die"),
        (parse_dice, DIE.replace("Y", "Á"), "scracker.bad_die"),
        (parse_dice, DIE.replace("Y", "A"), "scracker.two_values"),
        (parse_track, "", "qwixx.track_length"),
        (parse_track, TRACK.replace("green", "gren", 1), "qwixx.bad_square"),
        (parse_track, TRACK.replace("green", "#N/A", 1), "qwixx.bad_square"),
        (parse_track, TRACK.replace("11 2", "11"), "qwixx.bad_square"),
        (parse_track, TRACK.replace("11", "13"), "qwixx.bad_square"),
        (parse_track, TRACK.replace("14", "21"), "qwixx.bad_square"),
        (parse_track, TRACK.replace("14", "1"), "qwixx.bonus_falls"),
    ],
)
def test_a_mistake_is_named(parse, content, key):
    with pytest.raises(SlovoError) as refused:
        parse(content, "file")
    assert refused.value.key == key


@pytest.mark.parametrize(("parse", "clean"), [(parse_dice, DIE), (parse_track, TRACK)])
@given(start=st.integers(0, 30), length=st.integers(0, 9), noise=st.text(max_size=9))
def test_any_text_is_a_component_or_our_error(parse, clean, start, length, noise):
    try:
        assert len(parse(clean[:start] + noise + clean[start + length :], "file")) >= 5
    except SlovoError as error:
        assert error.text("cs").startswith("file")
