"""What the user docs of the latest release show is still there. All else may change."""

import inspect
import json
from pathlib import Path

import pytest

import slovo as public
from tests.compatibility.record import PASSWORD, options
from tests.support.pages import InProcess

RELEASE = Path(__file__).parent / "9f834d7"

# `state:board:row,column` is the keys `row` and `column` within `board` within `state`.
VERDICT = """
word ruleset edition verdict basis provisional likely evidence grounds fingerprint rule clause
explanation authority spellings corrections gloss look_up links advice notes
readings:lemma,word_class,features,description,strength,derivation,base,labels,sources,verdict,rule
guesses:headword,word_class,gender look_up_links:site,word,url
"""
FOUND = "word,tiles,points,blanks,headwords,word_classes,basis,provisional,front_hooks,back_hooks"
GAME = "id game seq started_at players scores over stand_in controls own can_undo undo redo tokens"
CROSSWORD = """
state:phase,turn,first,lots,can,bag,held,unseen,hand,challenged_row,recommendation,crosses,form
state:ending,leftovers,inferred_leftovers,winners,thinking
state:table:layout,centre,letters,rack,any_letter,board_name,stand_in
state:board:row,column,letter,blank,points state:clock:allowed,left,running,paused,announced
state:sheet:seat,kind,label,points,total,correction,play
state:sheet:findings:word,verdict,provisional,likely,grounds,rule,basis,edition,reason,links
state:sheet:findings:decision,remembered,outcome,open
"""
DICE_GAME = f"{GAME} state:status,dealt,winners,stand_in"
PLAY = "position,word,score,headword,kept,provisional,bonus,tiles,words"
STARTED = "key game links:control,watch,seats"

KEYS_OF_COMMANDS = {
    "check --json hradem lesk": VERDICT,
    "find --from kosa? --hooks --json": FOUND,
    "diff cas cas-plus --json": "word change headword before after ruleset rule basis cause",
    "game show 1 --json": f"{GAME} {CROSSWORD}",
}
KEYS_OF_ROUTES = {
    "/api/ping": "ok",
    "/api/check?word=hradem&rules=cas&lang=cs": "word verdict rule basis readings:lemma",
    "/api/check": "error:code,message",
    "/api/find?anagram=hra%3F&pattern=*d&hooks=1": f"edition ruleset total offset words:{FOUND}",
    "/api/games/1": f"{GAME} {CROSSWORD}",
    "/api/games/3": f"{DICE_GAME} state:phase,turn,dice state:seats:hand",
    "/api/games/4": f"{DICE_GAME} state:phase,active,white,coloured",
    "/api/games/5": f"{DICE_GAME} state:throws,waiting state:sheets:grid",
    "/api/games/1/moves": "moves:step,type,player,text",
    "/api/boards": "boards:name,rows",
    "/api/tiles": "tile_sets",
    "/committee/forms.json": "count next rows:form,length,cas,cas_rule,cas_basis",
    "/committee/challenges.json?_size=2": "count next rows:play",
}
TABLES = """forms headwords rules sources rulings lists disagreements
challenges challenged_words unknown_words"""
PAGES = """/ /find /games /committee /committee/season /db /db?sql=select+1 /db/rulings.json
/db/rulings.csv /db/readings /db/short_words /tournaments /guide /pocket /about /api/games
/api/games?over=true /api/games/1/gcg"""


@pytest.fixture
def release():
    return RELEASE.name


@pytest.fixture
def member(upgraded):
    with InProcess(upgraded) as site:
        client = site.client()
        client.submit("/-/login", username="A", password=PASSWORD)
        yield client


def has(value, keys):
    if isinstance(value, list):
        return any(has(item, keys) for item in value)
    first, *rest = keys
    return isinstance(value, dict) and first in value and (not rest or has(value[first], rest))


def missing(answer, documented):
    return [
        (*outer, key)
        for *outer, keys in (group.split(":") for group in documented.split())
        for key in keys.split(",")
        if not has(answer, (*outer, key))
    ]


def test_the_commands_and_options_of_the_reference():
    now = options()
    for command, released in json.loads((RELEASE / "options.json").read_text("utf-8")).items():
        assert set(released) <= set(now[command]), command


@pytest.mark.slow
def test_the_commands_print_their_keys(upgraded, objects):
    for command, keys in KEYS_OF_COMMANDS.items():
        assert missing(objects(command), keys) == [], command
    replayed = """ok game stand_in players scores problems notes plays:words:arithmetic,verdict
    plays:line,seat,position,word,score,recorded,withdrawn,bonus"""
    assert missing(objects("game replay --words --json", RELEASE / "game.gcg"), replayed) == []


def test_a_checked_file_has_its_columns_and_exit_status(toy, slovo):
    result = slovo("check", "--file", "-", stdin="hradem\n")
    word, verdict, rule, _, headword = result.out.rstrip("\n").split("\t")
    assert (word, verdict, rule, headword) == ("hradem", "invalid", "oblique-case", "hrad")
    assert (slovo("check", "hrad").status, result.status) == (0, 1)


@pytest.mark.slow
def test_the_pages_are_served_and_the_routes_give_their_keys(member):
    for path in (*PAGES.split(), *(f"/committee/{table}.json" for table in TABLES.split())):
        assert member.get(path).status_code == 200, path
    for path, keys in KEYS_OF_ROUTES.items():
        assert missing(member.get(path).json(), keys) == [], path


def test_a_batch_is_checked_and_errors_keep_their_codes(member):
    answer = member.post("/api/check", json={"words": ["hradem", "lesk"], "rules": "kriskros"})
    assert missing(answer.json()["results"], VERDICT) == []
    refused = {
        "web.no_word": member.get("/api/check"),
        "web.long_word": member.get("/api/check", params={"word": "a" * 101}),
        "web.unknown_rules": member.get("/api/check?word=a&rules=none"),
        "web.bad_json": member.post("/api/check", content="{"),
        "web.not_object": member.post("/api/check", json=[]),
        "web.no_words": member.post("/api/check", json={}),
        "web.bad_item": member.post("/api/check", json={"words": [1]}),
    }
    for code, answer in refused.items():
        assert (answer.status_code, answer.json()["error"]["code"]) == (400, code)


@pytest.mark.slow
def test_a_game_is_played_through_the_api(member):
    def answer(method, path, keys, **body):
        response = member.request(method, path, **body)
        assert response.is_success, (path, response.text)
        assert missing(response.json(), keys) == [], path
        return response.json()

    setup = {"game": "kriskros", "players": ["A", "B"], "turn_seconds": 0, "hints": True}
    started = answer("POST", "/api/games", STARTED, json=setup)
    game = f"/api/games/{started['game']['id']}"
    member.headers["authorization"] = f"Bearer {started['key']}"
    play = {"type": "play", "position": "8H", "word": "chata"}
    answer("GET", f"{game}/best?rack=hradkos&limit=1", f"plays:{PLAY}")
    answer("POST", f"{game}/preview", "words tiles bonus score", json={"move": play})
    answer("POST", f"{game}/moves", GAME, json={"seq": 0, "move": play, "token": "first"})
    assert member.post(f"{game}/moves", json={"seq": 0, "move": play}).status_code == 409
    answer("GET", f"{game}/reply", GAME)
    answer("POST", f"{game}/moves", GAME, json={"seq": 1, "move": {"type": "end"}})
    turn = "row,seat,label,play,points,withdrawn,rack,rack_is_partial,best,missed,missed_bonus"
    answer("GET", f"{game}/review", f"players chart turns:{turn},wrong_words")
    renewed = answer("POST", f"{game}/key", STARTED)
    member.headers["authorization"] = f"Bearer {renewed['key']}"
    answer("POST", f"{game}/delete", "")
    record = (RELEASE / "game.gcg").read_bytes()
    answer("POST", "/api/games/import", f"{STARTED} remarks", content=record)


def test_boards_and_tile_sets_are_kept_and_removed_through_the_api(member, run):
    rows = member.get("/api/boards").json()["boards"][0]["rows"]
    tiles = run("game tiles show kriskros")
    assert member.post("/api/boards", json={"name": "nova", "rows": rows}).is_success
    assert member.post("/api/tiles?name=nova", content=tiles).is_success
    for kind in ("boards", "tiles"):
        assert member.post(f"/api/{kind}/remove", json={"name": "nova"}).is_success


def test_the_python_module(toy):
    for function, first in ((public.check, "word"), (public.check_many, "words")):
        parameters = list(inspect.signature(function).parameters)
        assert parameters[:2] == [first, "rules"]
        assert "lang" in parameters
    verdict = public.check("hradem")
    names = """word verdict likely evidence fingerprint rule basis edition provisional explanation
    authority readings"""
    assert isinstance(verdict, public.Verdict)
    assert all(hasattr(verdict, name) for name in names.split())
    reading = verdict.readings[0]
    assert isinstance(reading, public.Reading)
    assert all(
        hasattr(reading, name) for name in ("lemma", "word_class", "description", "strength")
    )
    assert list(map(bool, public.check_many(["hrad", "hradem"], "cas", lang="cs"))) == [True, False]
    with pytest.raises(public.SlovoError) as raised:
        public.check("hrad", "none")
    assert raised.value.text("cs") != str(raised.value)
