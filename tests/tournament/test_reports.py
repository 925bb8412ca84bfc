"""The director, a table's phones and its game all send results, and none is lost."""

import lxml.html
import pytest

from rules.tournament.results import MAX_REPORTS
from tests.support.tournament import end_game, form_fields, scores, table_path


def card(client, table=1):
    return form_fields(client.get("/tournaments/1"), f"//*[@id='table-{table}']//form[div]")


def typed(form, *scores):
    return form | {f"score{seat}": score for seat, score in enumerate(scores)}


@pytest.mark.parametrize("entry", [(310, 200), (0, None)])
def test_the_directors_entry_stands(entry, tournament, tournaments, visitor, member):
    id = tournaments.table_game(1, 1, 1).id
    tournaments.change(1, {"type": "result", "table": 1, "scores": list(entry)})
    assert "The results differ" in visitor.submit(table_path(tournament), score0=1, score1=2).text
    ended = end_game(tournaments.games, id)
    page = member.text("/tournaments/1")
    assert "reported 1 : 2" in page and f"ended {ended[0]} : {ended[1]}" in page
    tournaments.games.move(id, {"type": "undo"})
    assert scores(tournaments) == [entry, None]
    tournaments.change(1, {"type": "result", "table": 1, "scores": list(entry)})
    assert "results differ" not in member.text("/tournaments/1")


def test_a_phone_corrects_only_its_own_report(tournament, tournaments, site, visitor, slovo):
    for score in (1, 3):
        visitor.submit(table_path(tournament), score0=score, score1=2)
    second = site.client().submit(table_path(tournament), score0=9, score1=2).text
    assert "reported 3 : 2" in second and "reported 9 : 2" in second
    assert scores(tournaments) == [(3, 2), None]
    assert "table 1: the results differ" in slovo("tournament", "standings", "jaro").err


def test_a_phones_report_outlives_the_games(tournament, tournaments, visitor):
    id = tournaments.table_game(1, 1, 1).id
    ended = end_game(tournaments.games, id)
    visitor.submit(table_path(tournament), score0=ended[0], score1=ended[1])
    tournaments.games.move(id, {"type": "undo"})
    assert scores(tournaments) == [ended, None]


def test_a_tables_phones_have_a_limit(tournament, tournaments, visitor):
    for score in range(MAX_REPORTS + 1):
        answer = visitor.submit(table_path(tournament), score0=score, score1=0)
    assert "Only the director" in answer.text
    assert scores(tournaments) == [(MAX_REPORTS - 1, 0), None]


def test_a_second_tab_replaces_an_entry_only_after_seeing_it(tournament, tournaments, member):
    form = card(member)
    member.post("/tournaments/1", data=typed(form, 1, 2))
    refused = member.post("/tournaments/1", data=typed(form, 3, 4))
    assert (refused.status_code, scores(tournaments)[0]) == (409, (1, 2))
    [notice] = lxml.html.fromstring(refused.text).xpath("//*[contains(@class, 'bad')]")
    assert (notice.getparent().get("id"), "entered 1 : 2" in notice.text) == ("table-1", True)
    member.post("/tournaments/1", data=form_fields(refused, "//*[@id='table-1']//form"))
    assert scores(tournaments)[0] == (3, 4)


@pytest.mark.parametrize("asked", [{}, {"card": "1"}])
def test_a_stale_tabs_scores_appear_at_no_other_table(asked, tournament, tournaments, member):
    form = card(member)
    one, other = (table.players[0] for table in tournament.state.rounds[0].tables)
    tournaments.change(1, {"type": "swap", "player": one, "other": other})
    refused = member.post("/tournaments/1", data=typed(form, 321, 123) | asked)
    assert (refused.status_code, "321 : 123 were not saved" in refused.text) == (409, True)
    assert ('value="321"' in refused.text, scores(tournaments)) == (False, [None, None])
