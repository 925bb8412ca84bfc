from lexicon.support.headers import Headings

HEADINGS = Headings({"points": "(bod|pocet bod).*", "count": "pocet.*", "word": "slovo|word"})


def has_words(header):
    return header.has("word", "points")


def test_a_header_is_found_below_titles_however_it_is_typed():
    rows = enumerate([["Slovo"], [" SLOVO: ", "", "Počet_bodů", "autor"], ["les", "", "3"]], 1)
    header = HEADINGS.find(rows, has_words)
    assert (header.line, header.columns) == (2, ["word", "", "points", ""])
    assert header.unknown() == ["autor"]
    assert next(rows) == (3, ["les", "", "3"])


def test_data_is_never_passed_over_as_a_title():
    rows = [(1, ["les", "3"]), (2, ["slovo", "body"])]
    assert HEADINGS.find(rows, has_words, lambda cells: cells[-1].isdecimal()) is None
