"""Writes a release's folder here: a home, what was exported from it, and its answers.

Copy this file into a checkout of the released commit, and run there:

python -m tests.compatibility.record COMMIT
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from tests.support import dictionary_pages as made
from tests.support.dictionary_site import WELL_KNOWN_ENTRIES
from tests.support.manifests import write_toy_manifest
from tests.support.reference import commands
from tests.support.server import Server

PASSWORD = "released password"
CLUB = 'extends = "kriskros"\ndrop = ["interjection"]\ntiles = "krabice"\n'
OUR_WORDS = '\n[[rule]]\nid = "our-words"\neffect = "allow"\nwords = ["mobil", "hrade"]\n'
PLAYERS = """Jméno;Škola;Kategorie;Rating
Adam;Sever;mladší;1500
Běla;Sever;starší;1400
Cyril;Jih;mladší;1300
Dana;Jih;starší;1200
Eva;Západ;mladší;1100
"""
STEPS = """
game tiles add krabice.txt
import pages pages
import list short.txt --rules cas --lengths 2-3
ruling admit blog --headword --pos noun --gender mi --reason 'běžné slovo' --by A
ruling ban kos --reason '=zkouška; "v uvozovkách"' --by A
ruling ban hrad --rules cas --reason omyl --by B
ruling revoke 3 --reason zpět --by A
ruling admit hradem --rules klub --reason výjimka --by B
ruling ban kosy lesy --rules klub --reason společně --by A
ruling propose pila --by B
ruling propose osa --ban --reason divné --by B
ruling decline 2 --reason ne --by A
season import liga.slovo
game board add board.txt --name stul
game start kriskros A B --clock 0 --board stul --tiles krabice
game start scrabble A B --seed 1
game start scracker A B --variant chips --seed 1
game start qwixx A B --board a --seed 1
game start knister A
game start scrabble-en A B
tournament new swiss --players players.csv --seed 1 --bye-spread 50
tournament pair swiss
tournament result swiss 1 312 287
tournament result swiss 2 250 F
tournament pair swiss
tournament result swiss 1 300 300
tournament result swiss 2 199 340
tournament withdraw swiss Běla
tournament pair swiss
tournament result swiss 1 280 305
tournament result swiss 2 330 210
tournament finish swiss
tournament new robin --players players.csv --seed 1 --round-robin --game scrabble
tournament new running --players players.csv --seed 2 --rules klub --board stul --clock 0
tournament pair running
tournament result running 1 100 200
tournament undo running
tournament result running 1 200 100
tournament result running 2 240 260
tournament pair running
tournament result running 2 222 111
"""
MOVES = {
    1: "8H cha?ta, challenge, 1A hradem, challenge, 1A lesk, challenge, valid lesk, pass, undo",
    2: "pass",
    3: "check",
    4: "A: red, next",
    5: "8, C3, 5, A1, end",
    6: "8H word, exchange 2",
    7: "8H lampa",  # a table's game
}
FINISHED = ("swiss", "robin")
TOURNAMENTS = (*FINISHED, "running")

# Only what a user stored, or what follows from that alone, is recorded: no wording, and no
# verdict that rests on the edition.
WORDS = {
    "kriskros": "kos blog blogy lampa lampy",
    "cas": "les osa pil úl kos",
    "klub": "hradem kosy",
    "liga": "hrad",
}
QUESTIONS = [
    *(f"check --json --rules {rules} {words}" for rules, words in WORDS.items()),
    *(f"game show {game} --json" for game in MOVES),
    "game list --all --json",
    "ruling list --all --json",
    "ruling proposals --all --json",
    "lists --json",
    "tournament list --json",
    *(
        f"tournament {part} {name} --json"
        for name in TOURNAMENTS
        for part in ("players", "results")
    ),
    *(
        f"tournament standings {name} --json {which}".strip()
        for name in FINISHED
        for which in ("", "--schools", "--category mladší")
    ),
]
CHECKED = "word ruleset verdict basis gloss"
STORED = """
id game players scores over seq started_at moved_at state phase turn bag held board row column
letter blank points sheet seat kind total crosses findings word verdict rule basis edition decision
dealt dice active white coloured red yellow green blue throws sheets grid winners
ruleset scope reason member made_at word_class gender revoked_at revoked_by revocation_reason
proposer proposed_at settled_at settled_by answer ruling origin
name shortest longest word_count imported_at decides
number school category rating withdrawn absent round table player score
place games buchholz spread mutual ahead_by
"""
# Within a game's state, these keys of STORED only serve the page or are worded.
NOT_OF_STATE = {"table", "points", "round", "reason", "answer"}


def facts(question, answer):
    names = set((CHECKED if question.startswith("check") else STORED).split())
    return [only(names, one) for one in answer]


def only(names, value):
    if isinstance(value, list):
        return [only(names, item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: only(names, item) for key, item in value.items() if key in names}
    if "state" in kept and "game" in kept:
        unsure = NOT_OF_STATE | ({"sheets"} if kept["game"] == "qwixx" else set())
        kept["state"] = only(names - unsure, value["state"])
    return kept


def run(command, stdin=""):
    line = [sys.executable, "-m", "service", *shlex.split(command)]
    done = subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode < 2, (command, done.stderr)
    return done.stdout


def write(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(content, "utf-8")


def package_of_another_home():
    shutil.copytree("home/editions", "other/editions")
    write("other/rulesets/liga.toml", 'extends = "kriskros"\n')
    with mock.patch.dict(os.environ, SLOVO_HOME=str(Path("other").resolve())):
        run("ruling ban hrad --rules liga --reason liga --by C")
        run("season export liga.slovo --rules liga")


def fill_at_the_terminal():
    run(f"build --sources {write_toy_manifest(Path('sources').resolve())}")
    write("home/rulesets/klub.toml", CLUB)
    write("short.txt", "les\tporost stromů\nosa\tpřímka\npil\tod pít\núl\tpříbytek včel\n")
    write("players.csv", PLAYERS)
    write("board.txt", run("game board show").replace("3S", "2P"))
    write("krabice.txt", re.sub(r"(?im)^(a\s+)\d+", r"\g<1>9", run("game tiles show kriskros")))
    write("pages/lampa.html", made.ssjc_page("<lampa>, -y {ž.} /svítidlo/"))
    write("pages/matka.html", WELL_KNOWN_ENTRIES["matka"])
    package_of_another_home()
    for step in STEPS.strip().splitlines():
        run(step)
    for round in range(5):
        run("tournament pair robin")
        run(f"tournament result robin 1 {300 + 11 * round} {340 - 9 * round}")
        run(f"tournament result robin 2 {280 - 7 * round} {200 + 25 * round}")
    run("tournament finish robin")
    write("home/rulesets/klub.toml", CLUB + OUR_WORDS)  # its second version
    run("member add A", PASSWORD)


def links_in(output):
    return re.findall(r"/(?:tournaments|games)/\S+", output)


def fill_on_the_pages(server):
    """Gives the links that were handed out."""

    def submit(path, **fields):
        server.http.get("/")
        fields["csrftoken"] = server.http.cookies["ds_csrftoken"]
        assert server.http.post(path, data=fields).status_code < 400, path

    submit("/-/login", username="A", password=PASSWORD)
    submit("/-/logout")
    server.http.get(server.host_link())
    submit("/setup/defaults", rules="klub", kriskros="stul", scrabble="standard")
    submit("/", word="hradem xyzzy", rules="kriskros")
    director, hall = links_in(run("tournament links running"))
    page = server.http.get(director, follow_redirects=True).text
    table = re.search(r"/tournaments/\d+/tables/2-1-[\w-]+", page)[0]
    submit(f"{table}/game")
    pocket = re.search(r"/pocket/[\w-]{8,}/", server.http.get("/pocket").text)[0]
    return [director, hall, table, pocket, *links_in(run("game link 1"))]


def options():
    """As the command reference shows them."""
    return {
        context.command_path: [
            name
            for param in command.params
            if not getattr(param, "hidden", False)
            for name in (*param.opts, *param.secondary_opts)
            if name.startswith("-")
        ]
        for command, context in commands()
    }


def save(path, entries):
    lines = (json.dumps({key: entries[key]}, ensure_ascii=False)[1:-1] for key in entries)
    write(path, "{\n" + ",\n".join(lines) + "\n}\n")


def main(target, home):
    track = Path("data/components/qwixx-track.txt").read_text("utf-8")
    os.environ.update(SLOVO_HOME=str(home), SLOVO_LANG="en", PYTHONPATH=str(Path.cwd()))
    os.chdir(home.parent)
    home.mkdir()
    write("home/components/qwixx-track-a.txt", track)
    fill_at_the_terminal()
    with Server(home) as server:
        links = fill_on_the_pages(server)
        for game, moves in MOVES.items():
            for move in moves.split(", "):
                run(f"game move {game} {move}")
        answers = {one: list(map(json.loads, run(one).splitlines())) for one in QUESTIONS}
        (target / "backup.zip").write_bytes(server.http.get("/setup/backup").content)
        server.http.post("/-/login", data={"username": "A", "password": PASSWORD})
        challenges = server.http.get("/committee/challenges.json").json()
    write(target / "game.gcg", run("game export 1"))
    run(f"ruling export {target / 'rulings.csv'}")
    run(f"season export {target / 'season.slovo'} --rules klub --board stul")
    shown = {one: run(one).split() for one in ("game board show stul", "game tiles show krabice")}
    recorded = {one: facts(one, answer) for one, answer in answers.items()}
    recorded |= {
        "challenges": facts("challenges", challenges["rows"]),
        "links": links,
        "files": shown,
    }
    save(target / "answers.json", recorded)
    save(target / "options.json", options())
    shutil.copytree(home, target / "home", ignore=shutil.ignore_patterns("cache", "*.lock"))


if __name__ == "__main__":
    release = Path(__file__).resolve().parent / sys.argv[1]
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        main(release, Path(scratch, "home"))
