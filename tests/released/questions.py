"""What the release was asked, and what the tests ask again. `slovo` runs a command."""

import inspect
import json
import shutil
from pathlib import Path

import slovo as public
from tests.support.reference import commands

HERE = Path(__file__).parent
FILES = HERE / "files"
PASSWORD = "heslo hráče A"
RULESETS = ("kriskros", "cas", "cas-plus", "scracker", "klub")
WORDS = """a watt nesu hradem hrade afrika mňau km xyzzy si ač že kos chata hrad les lesy žena ženy
    ženu mrakobor mrakobory mrakoborem blog matka matčin strýcův chalupa chalupy chalupou robotěz
    šiška šišky šišek nezelený zelenější"""
TABLES = """forms headwords rules sources rulings lists disagreements challenges challenged_words
    unknown_words"""
RECORDS = (
    "ruling list --all --json",
    "ruling list --json",
    "ruling proposals --all --json",
    "ruling proposals --json",
    "lists --json",
    "game list --all --json",
    "game list --json",
)
SEARCHES = (
    "find --from kostela? --sort points --limit 10 --hooks --json",
    "find *k* --pos noun --length 5-9 --limit 10 --rules cas --json",
    "find mrako* --json",
)


def copy_home(home):
    shutil.copytree(HERE / "home", home)


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text("utf-8"))


def printed(slovo, *arguments):
    result = slovo(*arguments)
    assert result.status in (0, 1), result.err
    return result.out


def objects(slovo, *arguments):
    return [json.loads(line) for line in printed(slovo, *arguments).splitlines()]


def fetched(response):
    assert response.is_success, response.text
    return response.json()


def verdicts(slovo, rules):
    found = objects(slovo, "check", "--json", "--rules", rules, *WORDS.split())
    return {each["word"]: f"{each['verdict']} {each['rule']} {each['basis']}" for each in found}


def exported(slovo, rules):
    return printed(slovo, "export", "--rules", rules).split()


def game(slovo, number):
    return objects(slovo, "game", "show", number, "--hand", "A", "--json")[0]


def control(slovo, number):
    return printed(slovo, "game", "link", number).strip()


def sign_in(http, password=PASSWORD):
    http.get("/-/login")
    form = {"username": "A", "password": password, "csrftoken": http.cookies["ds_csrftoken"]}
    return http.post("/-/login", data=form)


def command_line():
    """Each command's options in every spelling, and its arguments by position."""
    found = {}
    for command, context in commands():
        parameters = command.get_params(context)
        options = [each for each in parameters if each.param_type_name == "option"]
        arguments = [each for each in parameters if each.param_type_name == "argument"]
        names = [name for each in options for name in each.opts + each.secondary_opts]
        names += [f"<{place}>" for place in range(len(arguments))]
        names += [f"<{place}>..." for place, each in enumerate(arguments) if each.nargs == -1]
        found[context.command_path] = set(names)
    return found


def python_names():
    def attributes(value):
        return {name for name in dir(value) if not name.startswith("_")}

    def parameters(function):
        every = inspect.signature(function).parameters.values()
        places = {f"{n}:{p.name}" for n, p in enumerate(every) if p.kind != p.KEYWORD_ONLY}
        return places | {p.name for p in every} | {f"{p.name}=" for p in every if optional(p)}

    def optional(parameter):
        return parameter.default is not parameter.empty

    verdict = public.check("nesu")
    found = {
        "slovo": {name for name in public.__all__ if hasattr(public, name)},
        "check": parameters(public.check),
        "check_many": parameters(public.check_many),
        "Verdict": attributes(verdict),
        "Reading": attributes(verdict.readings[0]),
    }
    try:
        public.check("nesu", "no-such-rules")
    except public.SlovoError as error:
        found["SlovoError"] = attributes(error) - attributes(Exception)
    return found


def keys(value, prefix=""):
    """Every key, as a dotted path that passes through lists."""
    if isinstance(value, list):
        return {path for each in value for path in keys(each, prefix)}
    if isinstance(value, dict):
        inner = value.keys() - {"combinations"}  # Knister's are keyed by texts
        below = {path for key in inner for path in keys(value[key], f"{prefix}{key}.")}
        return below | {prefix + key for key in value}
    return set()


def command_keys(slovo, games):
    asked = [*RECORDS, *SEARCHES, "info --json", "diff cas cas-plus --lengths 2-3 --json"]
    found = {line: objects(slovo, *line.split()) for line in asked}
    found["check"] = objects(slovo, "check", "--json", *WORDS.split())
    found["check --file"] = objects(slovo, "check", "--json", "--file", FILES / "words.txt")
    found["game replay"] = objects(
        slovo, "game", "replay", FILES / "wrong.gcg", "--game", "scrabble", "--words", "--json"
    )
    for number in games:
        view = game(slovo, number)
        found.setdefault(f"game show: {view['game']}", []).append(view)
    found["game move"] = objects(slovo, "game", "move", 1, "pass", "--json")
    found["game undo"] = objects(slovo, "game", "undo", 1, "--json")
    return {name: keys(value) for name, value in found.items()}


def server_keys(http, games):
    paths = ["/api/ping", "/api/check?word=hradem", "/api/find?from=hrad_&hooks=1", "/api/boards"]
    paths += ["/api/games", *(f"/committee/{table}.json" for table in TABLES.split())]
    found = {path: fetched(http.get(path)) for path in paths}
    for number in games:
        view = fetched(http.get(f"/api/games/{number}"))
        found.setdefault(f"/api/games/ID: {view['game']}", []).append(view)

    def post(path, **request):
        found[f"POST {path}"] = fetched(http.post(path, **request))
        return found[f"POST {path}"]

    post("/api/check", json={"words": WORDS.split()})
    post("/api/boards", json={"name": "plain", "rows": [". . . . ."] * 5})
    post("/api/games/import?game=scrabble", content=(FILES / "wrong.gcg").read_bytes())
    new = post("/api/games", json={"game": "kriskros", "players": ["A", "B"]})
    path, key = f"/api/games/{new['game']['id']}", {"Authorization": f"Bearer {new['key']}"}
    move = {"move": {"type": "play", "position": "8H", "word": "chata"}}
    found["preview"] = fetched(http.post(f"{path}/preview", json=move, headers=key))
    found["move"] = fetched(http.post(f"{path}/moves", json=move | {"seq": 0}, headers=key))
    found["stale move"] = http.post(f"{path}/moves", json=move | {"seq": 0}, headers=key).json()
    found["error"] = http.get("/api/check").json()
    return {name: keys(value) for name, value in found.items()}
