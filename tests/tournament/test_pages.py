import re
from urllib.parse import unquote

import lxml.html

from service.stores.host.defaults import Defaults
from service.tournaments import links
from tests.support.pages import as_host, text_of
from tests.support.tournament import NAMES, form_fields, scores, table_path

DIRECTORS = ["", "/players", "/standings", "/challenges", "/settings"]
PRINTS = ["/print/pairings", "/print/slips", "/print/standings"]
WATCHED = ["/hall", "/standings.csv", "/schools.csv", "/results.csv"]


def test_names_show_only_with_a_link_and_stay_text(tournament, site, visitor, tournaments):
    game = tournaments.table_game(1, 1, 1)
    for path in [f"/tournaments/1{page}" for page in DIRECTORS + PRINTS + WATCHED]:
        assert visitor.get(path).status_code == 403
    for path in ("/tournaments", "/games", "/api/games", f"/api/games/{game.id}", "/games/1/watch"):
        assert "Žák" not in visitor.get(path).text
    key = {"key": links.hall_key(tournament.heading)}
    assert NAMES[0] in visitor.text("/tournaments/1/hall", **key)
    assert visitor.get("/tournaments/1/print/slips", params=key).status_code == 403
    director = site.client()
    director.get(links.director_path(tournament.heading))
    for page in DIRECTORS + PRINTS + WATCHED:
        response = director.get(f"/tournaments/1{page}")
        assert response.status_code == 200
        assert page.endswith(".csv") or "<b>Žák" not in response.text


def test_only_the_director_or_a_member_changes_it(tournament, visitor, member, tournaments):
    result = {"type": "result", "table": 1, "round": 1, "score0": 1, "score1": 2}
    for path in ("", "/links", "/delete"):
        assert visitor.submit(f"/tournaments/1{path}", sure="on", **result).status_code == 403
    assert visitor.submit("/tournaments", name="mine", game="kriskros").status_code == 403
    assert member.submit("/tournaments/1", **result).status_code == 200
    assert scores(tournaments) == [(1, 2), None]


def test_a_table_reports_its_own_result_until_the_next_round(tournament, visitor, tournaments):
    assert visitor.submit(
        table_path(tournament), score0=7, score1="", forfeit1="on", table=2
    ).is_success
    assert scores(tournaments) == [(7, None), None]
    assert visitor.get(table_path(tournament).replace("/1-1-", "/1-2-")).status_code == 403
    refused = visitor.submit(table_path(tournament, 2), score0=123, score1="")
    assert (refused.status_code, 'value="123"' in refused.text) == (400, True)
    visitor.submit(table_path(tournament, 2), score0=1, score1=2)
    tournaments.change(1, {"type": "round"})
    assert visitor.submit(table_path(tournament), score0=9, score1=9).status_code == 403
    assert scores(tournaments) == [(7, None), (1, 2)]


def test_a_game_reports_by_itself_and_its_challenges_are_listed(
    tournament, visitor, member, tournaments
):
    assert visitor.submit(f"{table_path(tournament)}/game").url.path == "/games/1"
    assert visitor.submit(f"{table_path(tournament)}/game").url.path == "/games/1"
    games = tournaments.games
    for move in ({"type": "play", "position": "8H", "word": "les"}, {"type": "challenge"}):
        games.move(1, move)
    games.move(1, {"type": "end"})
    for tile in "ax":
        over = games.move(1, {"type": "leftovers", "tiles": [tile]})
    assert scores(tournaments) == [over.state.scores, None]
    games.move(1, {"type": "undo"})
    assert scores(tournaments) == [None, None]
    visitor.submit("/", word="hradem", rules="kriskros")
    listed = member.text("/tournaments/1/challenges")
    assert "les" in listed and "hradem" in listed
    assert member.submit("/tournaments/1/delete", sure="on").is_success
    assert (games.log.listing(), tournaments.log.headings()) == ([], [])


def test_old_links_and_old_forms_change_nothing(tournament, visitor, member, tournaments):
    tables = tournament.state.rounds[0].tables
    swap = {"type": "swap", "player": tables[0].players[0], "other": tables[1].players[0]}
    assert member.submit("/tournaments/1", version=tournament.version, **swap).is_success
    assert member.submit("/tournaments/1", version=tournament.version, **swap).status_code == 409
    assert (
        member.submit("/tournaments/1", type="undo", seq=tournament.history.seq).status_code == 409
    )
    assert visitor.get(table_path(tournament)).status_code == 403
    member.submit("/tournaments/1/links")
    assert visitor.get(links.hall_path(tournament.heading)).status_code == 200
    member.submit("/tournaments/1/links", sure="on")
    for path in (links.hall_path(tournament.heading), links.director_path(tournament.heading)):
        assert visitor.get(path).status_code == 403


def test_after_links_are_renewed_a_game_leads_back_to_its_table(tournament, visitor, tournaments):
    def back(tournament):
        page = lxml.html.fromstring(visitor.submit(f"{table_path(tournament)}/game").text)
        return page.xpath("//a[contains(@class, 'back')]/@href")

    assert back(tournament) == [table_path(tournament)]
    renewed = tournaments.renew_key(1)
    assert back(renewed) == [table_path(renewed)] != [table_path(tournament)]
    assert tournaments.games.get(1).hosting.private


def test_the_finder_is_closed_to_visitors_while_it_runs(tournament, visitor, member, tournaments):
    def statuses():
        return [one.get("/api/find?from=les").status_code for one in (visitor, member)]

    assert statuses() == [403, 200]
    for table in (1, 2):
        tournaments.change(1, {"type": "result", "table": table, "scores": [1, 2]})
    tournaments.change(1, {"type": "finish"})
    assert statuses() == [200, 200]


def test_so_are_reviews_and_a_tables_review_stays_private(tournament, visitor, member, tournaments):
    games = tournaments.games
    table = tournaments.table_game(1, 1, 1)
    other = games.start({"game": "kriskros", "players": ["A", "B"], "dealt": True})
    games.move(other.id, {"type": "end"})
    for path in ("/games/{}/review", "/api/games/{}/review", "/api/games/{}/best?rack=les"):
        assert visitor.get(path.format(table.id)).status_code == 404
    assert visitor.get(f"/api/games/{other.id}/best?rack=les").status_code == 403
    review = f"/api/games/{other.id}/review"
    assert "A tournament is under way" in visitor.get(review).json()["no_best_plays"]
    assert member.get(review).json()["no_best_plays"] is None


def test_a_refused_list_of_players_is_not_lost(toy, visitor):
    response = visitor.submit("/tournaments", name="x", game="kriskros", players="A\r\nB;X;Y;?")
    assert (response.status_code, "line 2" in response.text) == (400, True)
    assert "B;X;Y;?" in lxml.html.fromstring(response.text).get_element_by_id("players").text


def test_pasted_rows_and_a_file_are_read_apart_and_shown_first(visitor, tournaments):
    visitor.get("/")
    pasted = "Jméno\tŠkola\nOta Bílý\tZŠ Jih\nJana Nová\tZŠ Žižkov"
    form = {"csrftoken": visitor.cookies["ds_csrftoken"], "name": "x", "game": "kriskros"}
    file = "a.csv", "Jana;Nová;ZŠ Žižkov;5.A\nPetr;Malý;ZŠ Úvaly;5.B".encode()
    shown = visitor.post("/tournaments", data=form | {"players": pasted}, files={"file": file})
    form = form_fields(shown, "//form[@action='/tournaments']")
    assert "twice" in text_of(lxml.html.fromstring(shown.text))
    [category] = (name for name, value in form.items() if value == "category")
    changed = visitor.post("/tournaments", data=form | {category: ""})
    assert tournaments.log.headings() == []
    visitor.post("/tournaments", data=form_fields(changed, "//form[@action='/tournaments']"))
    assert [player[:3] for player in tournaments.get(1).state.players] == [
        ("Ota Bílý", "ZŠ Jih", ""),
        ("Jana Nová", "ZŠ Žižkov", ""),
        ("Petr Malý", "ZŠ Úvaly", ""),
    ]


def test_more_players_are_shown_first_and_entered_once(tournament, member, tournaments):
    shown = member.submit("/tournaments/1/players", type="enter", players="Eva Nová")
    assert len(tournaments.get(1).state.players) == 4
    for _ in range(2):
        member.post("/tournaments/1/players", data=form_fields(shown, "//form[@enctype]"))
    assert tournaments.get(1).state.labels[4:] == ["Eva Nová"]
    assert "no seat in this round: Eva Nová" in member.text("/tournaments/1")


def test_a_double_click_lets_its_sender_in_and_nobody_else(site, visitor, tournaments):
    for _ in range(2):
        made = visitor.submit("/tournaments", name="x", game="kriskros")
        assert links.director_path(tournaments.get(1).heading) in made.text
        visitor.cookies.delete("slovo_director_1")  # the browser never saw this answer
    assert "Keep this link" in made.text
    assert site.client().submit("/tournaments", name="x", game="kriskros").status_code == 400


def test_the_host_reaches_every_tournament(tournament, site):
    host = as_host(site)
    assert "jaro" in host.text("/tournaments")
    assert "Round 1 of 3" in host.text("/tournaments/1")


def test_it_takes_the_hosts_ruleset_if_that_is_of_its_rulebook(toy, member, tournaments):
    Defaults(toy).choose("kriskros-school", {})
    for game in ("kriskros", "scrabble"):
        member.submit("/tournaments", name=game, game=game, ruleset="")
    assert [tournaments.get(id).state.settings.ruleset for id in (1, 2)] == [
        "kriskros-school",
        "cas",
    ]
    form = form_fields(member.get("/tournaments/1/settings"), "//form[.//*[@id='ruleset']]")
    assert form["ruleset"] == "kriskros-school"
    member.post("/tournaments/1/settings", data=form | {"ruleset": "kriskros"})
    tournaments.change(1, {"type": "enter", "players": [{"name": "A"}, {"name": "B"}]})
    tournaments.change(1, {"type": "round"})
    assert tournaments.table_game(1, 1, 1).setup["ruleset"] == "kriskros"


def test_files_bear_its_name_and_prints_a_czech_date(tournament, member):
    file = member.get("/tournaments/1/standings.csv?lang=cs").headers["content-disposition"]
    assert unquote(file).endswith("jaro - pořadí.csv")
    for page in PRINTS:
        assert re.search(r"\d+\. \d+\. 20\d\d", member.text(f"/tournaments/1{page}", lang="cs"))


def test_a_page_is_not_drawn_again_until_something_changes(tournament, member, tournaments):
    tag = member.page("/tournaments/1/hall").get_element_by_id("live").get("data-tag")
    asked = {"if-none-match": f'"{tag}"'}
    assert member.get("/tournaments/1/hall", headers=asked).status_code == 304
    tournaments.change(1, {"type": "clock"})
    assert member.get("/tournaments/1/hall", headers=asked).status_code == 200
