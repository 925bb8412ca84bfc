"""Knister's scoring, and `slovo knister score`."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from rules.games.knister.gridfile import parse_grid
from rules.games.knister.scoring import POINTS, combination, rating, score_lines, total
from tests.support.tablegames import KNISTER_EXAMPLE

GRID = tuple(number for row in KNISTER_EXAMPLE for number in row)


def written(separator=" ", cell="{}", row="{}"):
    rows = (separator.join(map(cell.format, numbers)) for numbers in KNISTER_EXAMPLE)
    return "".join(row.format(text, number) + "\n" for number, text in enumerate(rows, 1))


@pytest.mark.parametrize(
    ("numbers", "points"),
    [
        ("4-5-6-7-5", 1),
        ("7-8-7-7-4", 3),
        ("6-3-6-6-6", 6),
        ("8-8-8-8-8", 10),
        ("5-6-6-10-5", 3),
        ("4-9-4-4-9", 8),
        ("7-10-8-6-9", 8),
        ("3-5-6-2-4", 12),
        ("5-7-8-4-6", 8),
        ("12-8-11-9-10", 12),
        ("3-4-5-6-8", 0),
        ("11-12-2-3-4", 0),
    ],
)
def test_each_combination(numbers, points):
    assert POINTS[combination([int(number) for number in numbers.split("-")])] == points


def test_the_rulebooks_example_line_by_line():
    points = [line.points for line in score_lines(GRID)]
    assert points == [0, 8, 6, 1, 3, 1, 0, 3, 8, 1, 2 * 3, 2 * 8]
    assert total(GRID) == 53


def test_a_line_scores_as_soon_as_it_is_full_and_no_sooner():
    after_nine_rounds = (0, 0, 9, 0, 0, 3, 7, 3, 7, 7, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 8, 11, 0, 0, 0)
    assert total(after_nine_rounds) == 8


@pytest.mark.parametrize(
    ("points", "word"),
    [
        (49, None),
        (50, "good"),
        (79, "good"),
        (80, "excellent"),
        (99, "excellent"),
        (100, "phenomenal"),
    ],
)
def test_the_solo_rating(points, word):
    assert rating(points) == word


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_total_is_the_last_number_printed(slovo, language):
    result = slovo("knister", "score", "-", "--lang", language, stdin=written())
    assert (result.status, re.findall(r"\d+", result.out)[-1]) == (0, "53")
    assert re.search(r"8 +9 +10 +7 +11 .* 8 x 2 = +16", result.out)


@pytest.mark.parametrize(
    "content",
    [
        written(","),
        written(", "),
        written(";", row=";{};;"),
        written("\t\t"),
        written(" | ", row="| {} |"),
        written(";", cell="{},00"),
        written(" ", cell="{},0"),
        written(",", cell='"{},0"'),
        written(",", cell='="{}"'),
        "sep=;\nKnister 25. 12. 2026;;;;\n;;;;\n" + written(";") + "Celkem;53\n",
        ";A;B;C;D;E\n" + written(";", row="{1};{0}"),
        ";1;2;3;4;5\n" + written(";", row="řádek {1};{0}"),
        ",0,1,2,3,4\n" + "".join(f"{n},{row}\n" for n, row in enumerate(written(",").split())),
        "# 2 3 4 5 6\n\n" + written(row="  {}\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_grids_as_people_save_them(slovo, content, encoding):
    saved = content.replace("\n", "\r\n").encode(encoding)
    assert slovo("knister", "score", "-", stdin=saved).out.endswith("Total: 53\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no grid"),
        (written().replace("10", "13"), "line 3, cell 3: '13'"),
        (written().replace("10", "1"), "line 3, cell 3: '1'"),
        (written(";").replace("10", "7,5"), "line 3, cell 3: '7,5'"),
        (written(";").replace("7", "#N/A", 1), "line 1, cell 1: '#N/A'"),
        (written(";").replace("10", ""), "line 3: cell 3 is empty"),
        (written().replace("10", ""), "line 3: a row of the grid is five numbers"),
        (written(row="{} 8"), "line 1: a row of the grid is five numbers"),
        (written() + "2 3 4 5 6\n", "this has 6"),
        (written().partition("\n")[2], "this has 4"),
    ],
)
def test_a_bad_grid_is_refused_with_the_cause(slovo, content, cause):
    result = slovo("knister", "score", "-", stdin=content)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@given(st.integers(0, 60), st.integers(0, 9), st.text("0179²٣ ,;.\t|\n\"'=#-xč", max_size=9))
def test_any_text_is_a_grid_or_our_error(start, length, noise):
    clean = written(";")
    try:
        grid = parse_grid(clean[:start] + noise + clean[start + length :], "grid")
    except SlovoError as error:
        assert "grid" in error.text("cs")
    else:
        assert len(grid) == 25
        assert set(grid) <= set(range(2, 13))
