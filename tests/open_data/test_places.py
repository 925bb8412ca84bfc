import pytest

from scrapers.merge.open_data.places import SURE, UNSURE, Places


@pytest.mark.parametrize(
    ("adjective", "nouns", "label"),
    [
        ("pražský", [("Praha", "place", True)], SURE),
        ("kladenský", [("Kladno", "place", False)], SURE),
        ("liberecký", [("Liberec", "place", False)], SURE),
        ("finský", [("Finsko", "place", False)], SURE),
        ("jihomoravský", [("Morava", "place", True)], SURE),
        ("královský", [("král", "person", True), ("Králov", "place", False)], ""),
        ("plzeňský", [("plzeň", "thing", False), ("Plzeň", "place", True)], SURE),
        ("lidský", [("lid", "thing", True), ("Lida", "place", False)], ""),
        ("wagnerovský", [("Wagner", "person", False)], ""),
        ("chemický", [("chemie", "thing", True), ("Chemy", "place", False)], ""),
        ("mladoboleslavský", [("Boleslav", "place", True)], UNSURE),
        ("kutnohorský", [], SURE),
        ("českoněmecký", [("Česko", "place", True), ("Německo", "place", True)], SURE),
        ("adamovský", [("Adamov", "place", False), ("Adam", "person", False)], UNSURE),
        ("kalický", [("Kaly", "place", False)], UNSURE),
        ("diatonický", [("Nice", "place", True)], ""),
        ("protialkoholický", [("Holice", "place", True)], ""),
        ("makroskopický", [("Pice", "place", False)], ""),
    ],
)
def test_the_better_known_base_decides(adjective, nouns, label):
    places = Places([adjective])
    for noun, kind, common in nouns:
        places.add(noun, kind, common=common)
    assert places.label(adjective) == label


@pytest.mark.parametrize(
    ("adjective", "label"), [("sydneyský", UNSURE), ("osivářský", ""), ("protipapežský", "")]
)
def test_a_rare_adjective_without_a_base_is_unsure_unless_its_end_tells(adjective, label):
    places = Places([adjective])
    places.add("papež", "person", common=True)
    assert places.label(adjective, common=False) == label
