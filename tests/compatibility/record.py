"""Writes `home` and `released.json`. It is only for a checkout of the released commit, 395ccea:

python -m tests.compatibility.record
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from service.web.server import plugin
from tests.compatibility import questions
from tests.compatibility.questions import HERE, PASSWORD
from tests.support import dictionary_pages as made
from tests.support.dictionary_site import WELL_KNOWN_ENTRIES
from tests.support.manifests import write_toy_manifest
from tests.support.server import Server

CLUB = """extends = "kriskros"
drop = ["interjection"]

[[rule]]
id = "our-words"
effect = "allow"
words = ["mobil"]
"""
STEPS = """
import pages pages
import list short.txt --rules cas --lengths 2-3
ruling admit blog --headword --pos noun --gender mi --reason 'běžné slovo' --by A
ruling ban kos --reason '=zkouška; "v uvozovkách"' --by A
ruling ban hrad --rules cas --reason omyl --by B
ruling revoke 3 --reason zpět --by A
ruling admit hradem --rules klub --reason výjimka --by B
ruling propose pila --by B
ruling propose osa --ban --reason divné --by B
ruling decline 2 --reason ne --by A
game board add board.txt --name stul
game start kriskros A B --clock 0 --board stul
game start scrabble A B --seed 1
game start scracker A B --variant chips --seed 1
game start qwixx A B --board a --seed 1
game start knister A
game start scrabble-en A B
"""
MOVES = {
    1: "8H cha?ta, challenge, 1A hradem, challenge, 1A lesk, challenge, valid lesk, pass, undo",
    2: "pass",
    3: "check",
    4: "A: red, next",
    5: "8, C3, 5, A1, end",
    6: "8H word, exchange 2",
}


def main(scratch):
    home = scratch / "home"
    os.environ.update(SLOVO_HOME=str(home), SLOVO_LANG="en", PYTHONPATH=str(Path.cwd()))

    def run(command, stdin=""):
        line = [sys.executable, "-m", "service", *shlex.split(command.replace("HERE", str(HERE)))]
        done = subprocess.run(line, input=stdin, capture_output=True, text=True, cwd=scratch)
        assert done.returncode < 2, (command, done.stderr)
        return done.stdout

    run(f"build --sources {write_toy_manifest(scratch / 'sources')}")
    files = {
        "home/rulesets/klub.toml": CLUB,
        "home/components/qwixx-track-a.txt": Path("data/components/qwixx-track.txt").read_text(),
        "short.txt": "les\nosa\npil\núl\n",
        "board.txt": run("game board show").replace("3S", "2P"),
        "pages/lampa.html": made.ssjc_page("<lampa>, -y {ž.} /svítidlo/"),
        "pages/matka.html": WELL_KNOWN_ENTRIES["matka"],
    }
    for name, content in files.items():
        (scratch / name).parent.mkdir(exist_ok=True)
        (scratch / name).write_text(content, "utf-8")
    for step in STEPS.strip().splitlines():
        run(step)
    for game, moves in MOVES.items():
        for move in moves.split(", "):
            run(f"game move {game} {move}")
    run("member add A", PASSWORD)
    (HERE / "game.gcg").write_text(run("game export 1"), "utf-8")
    run("ruling export HERE/rulings.csv")
    answers = {command: questions.objects(run, command) for command in questions.COMMANDS}
    plain = {command: run(command).split() for command in questions.PLAIN_COMMANDS}
    with Server(home) as server:
        server.http.post("/-/login", data={"username": "A", "password": PASSWORD})
        answers |= {page: server.http.get(page).json() for page in questions.PAGES}
    kept = [command for command in questions.COMMANDS if command != "info --json"]
    released = {
        "answers": {
            name: questions.fixed(answers[name]) for name in [*kept, "/committee/challenges.json"]
        },
        "plain": plain,
        "keys": {name: sorted(questions.key_paths(value)) for name, value in answers.items()},
        "commands": questions.command_line(),
        "routes": [route[:2] for module in plugin._ROUTE_MODULES for route in module.ROUTES],
        "python": questions.python_names(),
    }
    lines = (
        f"{json.dumps(key)}: {json.dumps(released[key], ensure_ascii=False)}" for key in released
    )
    (HERE / "released.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    shutil.rmtree(HERE / "home", ignore_errors=True)
    shutil.copytree(home, HERE / "home", ignore=shutil.ignore_patterns("cache", "*.lock"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
