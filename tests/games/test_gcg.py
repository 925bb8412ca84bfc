"""slovo game replay, import and export."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.support.errors import SlovoError
from service.games.board.records import Source, import_game, replay_record
from service.games.games import Games

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLAYERS = "#player1 a Ann\n#player2 b Bob\n"
OPENING = ">a: AEHORST 8D HORSE +24 24\n"
CZECH = """#character-encoding UTF-8
#player1 a Žofie
#player2 b Petr
>a: [CH]AT?ŽŘEE 8H [CH]AtA +12 12
>b: ŘEŽ 1A ŘEŽ +27 27
>a: MÁ H6 MÁ. +8 20
"""


@pytest.fixture
def replay(slovo):
    def run(content, game="scrabble-en", *options):
        result = slovo("game", "replay", "-", "--game", game, "--json", *options, stdin=content)
        found = json.loads(result.out)
        assert result.status == (0 if found["ok"] else 1)
        return found

    return run


def scores(found):
    return [play["score"] for play in found["plays"]]


def faults(found):
    return [(problem["line"], problem["kind"]) for problem in found["problems"]]


@pytest.mark.slow
def test_all_433_sample_plays_get_their_recorded_scores(shared, replay):
    plays = 0
    for path in sorted((shared / "samples" / "gcg").glob("*.gcg")):
        found = replay(path.read_bytes())
        recorded = re.findall(
            rb"(?m)^>\S+ +\S+ +(?:\d+[A-O]|[A-O]\d+) +\S+ +\+(\d+)", path.read_bytes()
        )
        assert (scores(found), found["problems"]) == ([*map(int, recorded)], []), path.name
        plays += len(recorded)
    assert plays == 433


@pytest.mark.slow
def test_the_samples_import_with_their_totals(shared, home):
    games = Games(home)
    for path in sorted((shared / "samples" / "gcg").glob("*.gcg")):
        content = path.read_bytes()
        totals = dict(re.findall(rb"(?m)^>(p\d):.* (-?\d+)\s*$", content))
        game, _ = import_game(games, Source(content, path.name, "scrabble-en"))
        assert game.state.scores == (int(totals[b"p1"]), int(totals[b"p2"])), path.name
        assert bool(game.state.winners) == bool(re.search(rb"\([A-Z?]+\) \+", content))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (">b: AT E7 A.T +3 3", [3]),
        (">b: AT E7 AOT +3 3", [3]),
        (">b: AT E7 A(O)T +3 3", [3]),
        (">b:   AT    e7   A.T   +3    3  \r\n\r\n", [3]),
        (">b: E7 A.T +3 3", [3]),
        (">b: AT 9G AT +8 8  SA, ET", [8]),
        (">b: ?T E7 a.T +2 2\n>a: H 7D HA +12 36", [2, 12]),  # the blank comes back in capitals
        (">b: AT -2 +0 0\n>a: Q -Q +0 24\n>b: - +0 0", []),
        (">b: AT E7 A.T +3 3\n>b: AT -- -3 0\n>a: I E7 I.N +3 27", [3, 3]),
        (">b: AT E7 A.T +3 3\n>b: AT -- +0 0", [3]),
        (">a: ADEILNT (challenge) +5 29\n>a: (challenge) +5 34", []),
        (">b: DG (DG) -4 -4\n>a: Q? (Q?) -10 14", []),
        (">b: DG (time) -10 -10\n>b: (time) +-10 -20", []),
        ("#note a #tag\nruns on\n  > quoted\n#style x\n#title\n#incomplete AB\n#rack1 AB", []),
    ],
)
def test_the_quirks_of_real_records(replay, lines, expected):
    found = replay(PLAYERS + OPENING + lines)
    assert (scores(found), found["problems"]) == ([24, *expected], [])


@pytest.mark.parametrize("nicks", [("1", "2"), ("x", "x"), ("José_(A)", "a:b")])
@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_odd_nicks(replay, nicks, encoding):
    record = (
        "#player1 {0} One\n#player2 {1} Two\n>{0}: EHORS 8D HORSE +24 24\n>{1}: AT E7 A.T +3 3\n"
        ">{1}: AT -- -3 0\n>{0}: - +0 24\n>{1}: AT E7 A.T +3 3\n>{1}: (challenge) +5 8\n"
    ).format(*nicks)
    found = replay(record.encode(encoding))
    assert (found["scores"], found["problems"]) == ([24, 8], [])


@pytest.mark.parametrize(
    ("lines", "computed", "expected"),
    [
        (">b: AT E7 A.T +4 4\n>a: - +0 24\n>b: - +0 4", [3], [(4, "score")]),
        (">b: AT E7 A.T +4 4\n>b: AT -- -4 0", [3], [(4, "score")]),
        (">b: AT E7 A.T +3 5\n>a: - +0 24\n>b: - +0 5", [3], [(4, "total")]),
        (">b: AT 1B AT +2 2\n>a: S 1B ..S +4 28", [2, 4], [(4, "illegal")]),
        (">b: AT E7 AXT +3 3", [None], [(4, "illegal")]),
        (">b: AT 8N ATE +3 3", [None], [(4, "illegal")]),
        (">b: AT 1A A.T +3 3", [None], [(4, "illegal")]),
        (">b: AT -- -24 -24", [], [(4, "illegal")]),
        (">a: (DG) +8 32", [], [(4, "illegal")]),
        (">b: DG (DG) -5 -5\n>a: Q (Q) -10 14", [], [(4, "score")]),
    ],
)
def test_each_fault_is_reported_once_on_its_line(replay, lines, computed, expected):
    found = replay(PLAYERS + OPENING + lines)
    assert (scores(found), faults(found)) == ([24, *computed], expected)


def test_a_fault_comes_with_its_arithmetic(slovo):
    result = slovo(
        "game", "replay", "-", "--game", "scrabble-en", stdin=OPENING.replace("24", "25")
    )
    assert "Line 1: 8D HORSE scores 24, not 25: (4×2 + 1 + 1 + 1 + 1) × 2." in result.out
    assert result.status == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("ch", ["[CH]", "CH"])
def test_a_czech_record(replay, encoding, ch):
    found = replay(CZECH.replace("[CH]", ch).encode(encoding), "kriskros")
    assert (scores(found), found["ok"], found["stand_in"]) == ([12, 27, 8], True, True)
    assert found["players"] == ["Žofie", "Petr"]


def test_the_game_decides_what_is_legal(replay):
    assert {(4, "illegal"), (5, "illegal")} <= {*faults(replay(CZECH, "scrabble"))}


def test_words_are_judged_only_on_request(replay, toy):
    record = PLAYERS + ">a: 8H HRADEM +22 22\n>b: 2C LESEM +8 8\n>b: -- -8 0\n>a: 1A LES +9 31\n"
    assert replay(record, "kriskros")["ok"]
    found = replay(record, "kriskros", "--words")
    assert faults(found) == [(3, "word")]
    assert [play["words"][0]["verdict"] for play in found["plays"]] == [
        "invalid",
        "invalid",
        "valid",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAYERS + ">a: ABC 8H CAB 14", "line 3: cannot read the move"),
        (PLAYERS + ">c: ABC 8H CAB +14 14", "line 3: no #player line names 'c'"),
        ("a shopping list", "not a GCG record"),
        (PLAYERS + '#slovo-setup {"format":2}', "newer slovo"),
        (PLAYERS + "#slovo-event {", "line 3: this #slovo line is damaged"),
    ],
)
def test_an_unreadable_record_names_the_cause(slovo, content, cause):
    result = slovo("game", "replay", "-", "--game", "scrabble", stdin=content)
    assert (result.status, cause in result.err) == (2, True)


def test_import_refuses_an_illegal_play_and_mends_a_wrong_score(slovo, home):
    result = slovo("game", "import", "-", "--game", "scrabble", stdin=PLAYERS + ">a: 1A LES +9 9")
    assert (result.status, "line 3: The first word" in result.err) == (2, True)
    assert Games(home).log.listing() == []
    result = slovo("game", "import", "-", "--game", "scrabble", stdin=PLAYERS + ">a: 8H LES +9 9")
    assert "scores 6, not 9" in result.err and "Ann 6, Bob 0" in result.out


def test_export_writes_ch_and_declares_utf8(slovo, tmp_path):
    slovo("game", "import", "-", "--game", "kriskros", stdin=CZECH)
    lines = slovo("game", "export", 1).out.split("\n")
    assert lines[0] == "#character-encoding UTF-8"
    assert ">Žofie: [CH]AT?ŽŘEE 8H [CH]AtA +12 12" in lines
    assert slovo("game", "export", 1, "-o", tmp_path / "a.gcg").status == 0
    assert "exists already" in slovo("game", "export", 1, "-o", tmp_path / "a.gcg").err


def test_an_edited_export_is_imported_as_it_now_reads(slovo):
    slovo("game", "start", "scrabble", "A", "B")
    slovo("game", "move", 1, "8H", "les")
    result = slovo(
        "game", "import", "-", stdin=slovo("game", "export", 1).out.replace("LES", "PES")
    )
    assert "have changed since the export" in result.err and "PES" in result.out


_TOKENS = (
    ">a: >b: >: 8H h8 99Z A[CH]? LES l.s (A) (DG) ( - -- -3 -É "
    "(time) +6 +-1 0 6 \n \n #player1 #slovo-setup {}"
)


@given(
    st.lists(st.sampled_from(_TOKENS.split(" ")) | st.text(max_size=3)).map(" ".join)
    | st.lists(
        st.tuples(
            st.sampled_from([">a:", ">b:", ">a: AB?", ">b: ß"]),
            st.sampled_from(
                [
                    "8H LES",
                    "H8 .Y",
                    "0A a",
                    "8H ß()",
                    "-",
                    "--",
                    "-9",
                    "-AB",
                    "(AB)",
                    "()",
                    "(time)",
                ]
            ),
            st.sampled_from(["+6 6", "-0 0", "-4 2"]),
        ).map(" ".join)
    ).map("\n".join),
    st.sampled_from(["kriskros", "scrabble", "scrabble-en"]),
)
def test_any_text_is_read_or_gives_our_own_error(tmp_path_factory, text, game):
    games = Games(tmp_path_factory.getbasetemp() / "any-record")
    source = Source(text.encode(), "any", game)
    try:
        _, audit = replay_record(source, games.context)
        assert all(remark.message.text("cs") for remark in audit.remarks)
        assert import_game(games, source)[0].game == game
    except SlovoError as error:
        assert error.text("cs") and error.text("en")


@pytest.mark.parametrize(
    ("line", "score", "expected"),
    [
        (">a: AACHTOOO 8H CHATA +14 14", 14, []),
        (">a: AACHTOOO 8H CHATA +20 20", 20, [(3, "illegal")]),
        (">a: AACEHTOO 8H CHATA +14 14", 20, [(3, "illegal"), (3, "score")]),
        (">a: [CH]DO 2D CHOD +11 11", 11, []),  # either way it scores 11
        (">a: ??AAT 8H chATA +6 6", 6, []),
        (">a: ??AAT 8H chATA +8 8", 8, [(3, "illegal")]),
    ],
)
def test_a_bare_ch_is_two_tiles_where_the_rack_or_the_points_say_so(replay, line, score, expected):
    found = replay(PLAYERS + line, "kriskros")
    assert (scores(found), faults(found)) == ([score], expected)


@pytest.mark.parametrize("before", ["", "#note Jiří began well.\n"])
@pytest.mark.parametrize("command", ["replay", "import"])
def test_a_move_without_its_mark_is_not_dropped(slovo, command, before):
    content = (FIXTURES / "move-without-mark.gcg").read_text("utf-8").replace("S: ", f"{before}S: ")
    result = slovo("game", command, "-", "--game", "scrabble", stdin=content)
    assert result.status == 2
    assert f"line {4 + bool(before)}: the move 'S: ADRAŽŠE" in " ".join(result.err.split())


def test_a_note_may_quote_a_move_that_was_not_made(replay):
    found = replay(f"{PLAYERS}{OPENING}#note Better was\na: AEHORST 8D EARSHOT +78 78\n")
    assert (found["ok"], scores(found)) == (True, [24])


@pytest.mark.parametrize(
    "line", ["S: ADRAŽŠE J8 .ADRA +12", "S ADRAŽŠE J8 .ADRA +12 12", "S: ADRAŽŠE J8 .ADRA"]
)
def test_nor_is_a_move_dropped_that_lacks_more_than_its_mark(slovo, line):
    start = (FIXTURES / "move-without-mark.gcg").read_text("utf-8").splitlines()[:3]
    result = slovo("game", "replay", "-", "--game", "scrabble", stdin="\n".join([*start, line]))
    assert (result.status, "line 4" in result.err) == (2, True)


def test_two_names_never_share_a_nick(slovo):
    assert slovo("game", "start", "scrabble", "A B", "A_B").status == 0
    lines = slovo("game", "export", 1).out.splitlines()
    assert len({line.split()[1] for line in lines if line.startswith("#player")}) == 2
